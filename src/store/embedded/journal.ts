import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeDurably } from "../durable.ts";
import { damaged, type OnDamage, SegmentFile, type StoredGraph, segmentBytes, totalLength } from "./segment.ts";

/** Where a reader has got to. The stamp tells a store from another that later took its folder. */
export interface JournalPosition {
  readonly number: number;
  readonly stamp: string;
}

export interface JournalChanges {
  readonly position: JournalPosition;
  /** Whether `contents` is all that the store holds, and not only what changed. */
  readonly isWhole: boolean;
  /** By the graph's name. They can be read until it is closed. */
  readonly contents: ReadonlyMap<string, StoredGraph>;
  /** The same for documents' metadata, which no query sees. */
  readonly metadataByName: ReadonlyMap<string, StoredGraph>;
  /** The size of the earlier versions of those graphs, in the same files. */
  readonly outdatedBytes: number;
  close(): void;
}

interface SegmentNames {
  /** The number of the last snapshot, or 0. */
  readonly base: number;
  readonly last: number;
  /** The last snapshot and the changes after it, in order. */
  readonly current: readonly string[];
  readonly outdated: readonly string[];
}

export const START: JournalPosition = { number: 0, stamp: "" };

const SEGMENT = /^(\d{12})\.(change|snapshot)\.nq$/;
const MOST_FILES = 128;
const MOST_OUTDATED_SHARE = 0.25;
const LEAST_BYTES_TO_COMPACT = 2 ** 20;
/** How often a reader starts again when a compaction deletes files under it. */
const ATTEMPTS = 20;

/**
 * A folder of numbered files that never change. A change takes the next number with a hard link, which only one
 * writer can win, so there is no lock for a killed process to leave behind. A snapshot stands for all changes up
 * to its number, which are then deleted.
 */
export class StoreJournal {
  constructor(readonly folder: string) {}

  /** Fails, with `false`, if another writer has appended since that position. */
  append(contents: readonly StoredGraph[], after: JournalPosition): boolean {
    const number = after.number + 1;
    let isAppended = false;
    writeDurably(this.folder, segmentBytes(contents), (claim) => {
      // A compaction may have freed the number since that position, and its snapshot would hide this change.
      isAppended = claim(fileName(number, "change")) && this.#list().base < number;
    });
    return isAppended;
  }

  position(): JournalPosition {
    return this.#retrying(() => this.#positionOf(this.#list()));
  }

  /** Shows `visit` what has changed since a position, as of one moment. */
  read<T>(since: JournalPosition, visit: (changes: JournalChanges) => T): T {
    const changes = this.open(since);
    try {
      return visit(changes);
    } finally {
      changes.close();
    }
  }

  /** As `read`, for a caller that will close it. */
  open(since: JournalPosition, onDamage: OnDamage = refuse): JournalChanges {
    return this.#retrying(() => {
      const listing = this.#list(onDamage);
      const seen = listing.current.findIndex((name) => numberOf(name) === since.number);
      const isWhole = seen < 0 || this.#stamp(listing.current[seen]!) !== since.stamp;
      const position = this.#positionOf(listing);
      const segments: SegmentFile[] = [];
      const close = (): void => {
        for (const segment of segments) segment.close();
      };
      try {
        for (const name of listing.current.slice(isWhole ? 0 : seen + 1))
          segments.push(new SegmentFile(this.#path(name)));
        const all = segments.flatMap((segment) => segment.contents(onDamage));
        const [contents, metadataByName] = [new Map<string, StoredGraph>(), new Map<string, StoredGraph>()];
        for (const one of all) (one.metadata === undefined ? contents : metadataByName).set(one.name, one);
        const outdatedBytes = totalLength(all) - totalLength(contents.values()) - totalLength(metadataByName.values());
        return { position, isWhole, contents, metadataByName, outdatedBytes, close };
      } catch (error) {
        close();
        throw error;
      }
    });
  }

  /** The size of its files, with all that they hold of replaced graphs. */
  bytes(): number {
    return sum(this.#sizes());
  }

  /**
   * Whether the files are many, or much of them is outdated. That takes their lists to tell, so it is asked only
   * when the last write took their size past a power of two.
   */
  needsCompaction(): boolean {
    const sizes = this.#sizes();
    if (sizes.length > MOST_FILES) return true;
    const [before, after] = [sum(sizes.slice(0, -1)), sum(sizes)];
    const power = 2 ** Math.floor(Math.log2(after));
    if (before >= power || after < LEAST_BYTES_TO_COMPACT) return false;
    return this.read(START, ({ outdatedBytes }) => outdatedBytes > after * MOST_OUTDATED_SHARE);
  }

  compact(): void {
    this.read(START, ({ position, contents, metadataByName }) => {
      const kept = [...contents.values(), ...metadataByName.values()].filter(
        ({ length, metadata }) => length > 0 || metadata,
      );
      writeDurably(this.folder, segmentBytes(kept), (claim) => claim(fileName(position.number, "snapshot")));
    });
    for (const name of this.#list().outdated) rmSync(this.#path(name), { force: true });
  }

  #list(onDamage: OnDamage = refuse): SegmentNames {
    for (let attempt = 1; ; attempt++) {
      const names = readdirSync(this.folder).filter((name) => SEGMENT.test(name));
      const snapshot = names.sort().findLastIndex((name) => name.endsWith(".snapshot.nq"));
      const base = snapshot < 0 ? 0 : numberOf(names[snapshot]!);
      const gap = names.slice(snapshot + 1).findIndex((name, index) => numberOf(name) !== base + 1 + index);
      const first = Math.max(snapshot, 0);
      const last = base + names.length - snapshot - 1;
      // A listing is not atomic, so a gap is believed only if it stays.
      if (gap >= 0 && attempt < ATTEMPTS) continue;
      if (gap >= 0) onDamage(damaged(this.folder, `${fileName(base + 1 + gap, "change")} is missing`));
      return { base, last, current: names.slice(first), outdated: names.slice(0, first) };
    }
  }

  #sizes(): number[] {
    return this.#list().current.map((name) => statSync(this.#path(name), { throwIfNoEntry: false })?.size ?? 0);
  }

  #retrying<T>(read: () => T): T {
    for (let attempt = 1; ; attempt++) {
      try {
        return read();
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOENT" || attempt === ATTEMPTS) throw error;
      }
    }
  }

  #positionOf({ last, current }: SegmentNames): JournalPosition {
    return current.length > 0 ? { number: last, stamp: this.#stamp(current.at(-1)!) } : START;
  }

  #stamp(name: string): string {
    const { ino, size, mtimeMs } = statSync(this.#path(name));
    return `${ino}-${size}-${mtimeMs}`;
  }

  #path(name: string): string {
    return join(this.folder, name);
  }
}

function refuse(error: Error): never {
  throw error;
}

function fileName(number: number, kind: "change" | "snapshot"): string {
  return `${String(number).padStart(12, "0")}.${kind}.nq`;
}

function numberOf(name: string): number {
  return Number.parseInt(name, 10);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

import { hash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { OntomarkError } from "../../errors.ts";
import { asBuffer } from "../../text/bytes.ts";
import { decodeGraph } from "../graphs/encode.ts";
import type { DocumentMetadata } from "../identity/reconcile.ts";
import type { DocumentGraph, EncodedGraph } from "../store.ts";

/** What a segment's first line says of one graph. A length of 0 removes the graph. */
export interface SegmentEntry {
  readonly name: string;
  readonly length: number;
  readonly digest: string;
  /** With this, the entry is the document's metadata, and its bytes are the original graph of a copy or a version. */
  readonly metadata?: DocumentMetadata | null;
}

export interface StoredGraph extends SegmentEntry {
  /** Its N-Quads. */
  read(): Buffer;
}

/** Hears of damage. If it returns, reading goes on with what is sound. */
export type OnDamage = (error: OntomarkError) => void;

const HEAD_CHUNK_BYTES = 2 ** 16;
const BATCH_BYTES = 2 ** 20;

export function toStoredGraph({ name, quads, metadata }: EncodedGraph & Pick<SegmentEntry, "metadata">): StoredGraph {
  return { name, length: quads.length, digest: digestOf(quads), metadata, read: () => asBuffer(quads) };
}

export function graphOf({ name, read }: StoredGraph): DocumentGraph {
  return decodeGraph({ name, quads: read() });
}

export function totalLength(entries: Iterable<SegmentEntry>): number {
  let total = 0;
  for (const { length } of entries) total += length;
  return total;
}

/** Groups graphs into batches of about a megabyte, which is the cheapest way to write or load them. */
export function* inBatches(contents: readonly StoredGraph[]): Generator<StoredGraph[]> {
  for (let end = 0; end < contents.length; ) {
    const start = end;
    for (let bytes = 0; end < contents.length && bytes < BATCH_BYTES; end++) bytes += contents[end]!.length;
    yield contents.slice(start, end);
  }
}

/** A segment is an N-Quads file. Its first line is a comment that lists the graphs that follow. */
export function* segmentBytes(contents: readonly StoredGraph[]): Generator<Buffer[]> {
  const rows = contents.map(({ name, length, digest, metadata }) => [
    name,
    length,
    digest,
    ...(metadata === undefined ? [] : [metadata]),
  ]);
  yield [Buffer.from(`# ${JSON.stringify(rows)}\n`)];
  for (const batch of inBatches(contents.filter(({ length }) => length > 0))) yield batch.map(({ read }) => read());
}

/** An open segment, which stays readable even if another process deletes its file. */
export class SegmentFile {
  readonly #descriptor: number;

  constructor(private readonly path: string) {
    this.#descriptor = openSync(path, "r");
  }

  contents(onDamage: OnDamage): StoredGraph[] {
    let head: Buffer;
    let entries: SegmentEntry[];
    try {
      head = this.#head();
      entries = this.#entries(head);
    } catch (error) {
      if (!(error instanceof OntomarkError)) throw error;
      onDamage(error);
      return [];
    }
    let end = head.length + 1;
    const shift = fstatSync(this.#descriptor).size - end - totalLength(entries);
    if (shift !== 0) onDamage(damaged(this.path, "its length is not what was written"));
    return entries.map((entry) => {
      const start = end;
      end += entry.length;
      return { ...entry, read: () => this.#verified(entry, start, shift) };
    });
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #head(): Buffer {
    for (let length = HEAD_CHUNK_BYTES; ; length *= 4) {
      const bytes = this.#bytes(0, length);
      const end = bytes.indexOf("\n");
      if (end >= 0) return bytes.subarray(0, end);
      if (bytes.length < length) throw damaged(this.path, "it is cut short");
    }
  }

  #entries(head: Buffer): SegmentEntry[] {
    try {
      const rows: [string, number, string, SegmentEntry["metadata"]][] = JSON.parse(head.toString("utf8", 2));
      return rows.map(([name, length, digest, metadata]) => ({ name, length, digest, metadata }));
    } catch {
      throw damaged(this.path, "its first line does not list its graphs");
    }
  }

  /** What follows bytes that were lost or added has shifted by their number. */
  #verified({ name, length, digest }: SegmentEntry, start: number, shift: number): Buffer {
    for (const position of [start, Math.max(start + shift, 0)]) {
      const quads = this.#bytes(position, length);
      if (digestOf(quads) === digest) return quads;
    }
    throw damaged(this.path, `the graph ${name} is not what was written`);
  }

  #bytes(start: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#descriptor, bytes, 0, length, start));
  }
}

export function damaged(file: string, cause: string): OntomarkError {
  const problem = `is damaged: ${cause}. Restore the store from a copy, or save what is sound with \`ontomark publish STORE --store NEW\`.`;
  return new OntomarkError("damaged-store", problem, { file });
}

function digestOf(quads: Uint8Array): string {
  return hash("sha256", quads, "base64url").slice(0, 22);
}

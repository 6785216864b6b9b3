import { hash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import type { Failure } from "../../annotation/annotation.ts";
import { PendingFile, statIfPossible } from "../../files.ts";
import { JOURNAL_SUFFIX } from "./sink.ts";
import type { Channel } from "./stream.ts";

const FAILURES_SUFFIX = ".ontomark-failures";

/** An output file, which failures do not rob of its earlier results. */
export class OutputFile implements Channel {
  readonly nothingToLose: boolean;
  readonly journal: string | undefined;
  readonly #file: PendingFile;
  readonly #failures = new Set<string>();

  constructor(
    private readonly path: string,
    private readonly format: string,
  ) {
    this.#file = new PendingFile(path);
    this.#file.removeAbandonedDrafts();
    this.nothingToLose = !statIfPossible(path) || this.#file.direct;
    this.journal = this.#file.direct ? undefined : this.#hidden(JOURNAL_SUFFIX);
    process.on("exit", this.discard);
  }

  write(data: Uint8Array): void {
    this.#file.write(data);
  }

  noteFailure({ source, error }: Failure): void {
    this.#failures.add(hash("sha256", `${error.code} ${source.name}`).slice(0, 16));
  }

  async commit(): Promise<string | undefined> {
    if (await this.#wouldLoseResults()) {
      const { dir, name, ext } = parse(this.path);
      const beside = join(dir, `${name}.partial${ext}`);
      this.#file.commit(beside);
      return beside;
    }
    this.#file.commit();
    if (!this.#file.direct) this.#saveFailures();
    return undefined;
  }

  readonly discard = (): void => {
    process.off("exit", this.discard);
    this.#file.discard();
  };

  async #wouldLoseResults(): Promise<boolean> {
    if (this.#failures.size === 0 || !this.#file.draft || !statIfPossible(this.path)) return false;
    // What already failed when the file was written is not in it. If a result is gone, then so is its input.
    const earlier = this.#earlierFailures();
    if ([...this.#failures].every((failure) => earlier.has(failure))) return false;
    return (await import("./earlier-results.ts")).holdsMore(this.path, this.#file.draft, this.format);
  }

  #earlierFailures(): Set<string> {
    try {
      const [stamp, ...failures] = readFileSync(this.#hidden(FAILURES_SUFFIX), "utf8").split("\n");
      return new Set(stamp === this.#stamp() ? failures : []);
    } catch {
      return new Set();
    }
  }

  #saveFailures(): void {
    const list = this.#hidden(FAILURES_SUFFIX);
    try {
      if (this.#failures.size === 0) rmSync(list, { force: true });
      else writeFileSync(list, [this.#stamp(), ...this.#failures].join("\n"));
    } catch {
      // Without the list, the next run is only more careful.
    }
  }

  /** The list's version, and the state of the file that it is true of. */
  #stamp(): string {
    const stats = statIfPossible(this.path);
    return `1 ${stats?.size} ${stats?.mtimeMs}`;
  }

  #hidden(suffix: string): string {
    return join(dirname(this.path), `.${basename(this.path).slice(0, 50)}${suffix}`);
  }
}

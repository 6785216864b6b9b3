import * as fs from "node:fs";
import { dirname } from "node:path";
import { OntomarkError } from "../errors.ts";
import { fileError } from "../files.ts";
import type { Document } from "./document.ts";
import { jobFingerprint, resultKey } from "./fingerprint.ts";
import type { Job } from "./job.ts";
import type { Outcome } from "./render.ts";
import { packOutcome, unpackOutcome } from "./wire.ts";

const HEADER = '{"format":"ontomark-journal","version":1}\n';
const BLOCK_BYTES = 2 ** 20;
const NEWLINE = 0x0a;
/** An entry is a line `["key",outcome]`. The start of its key, as a number, finds it. */
const KEY_START = 2;
const INDEXED_CHARACTERS = 8;
const INDEXED_BYTES = 6;

/**
 * The finished results of a batch, from which the same call can pick up if this one is cut short. It is only ever
 * added to, and an entry that was torn by a crash counts as missing.
 */
export class Journal {
  #descriptor: number | undefined;
  #fingerprint: string | undefined;
  #closed = false;
  /** Of the lines that earlier runs left. A line ends where the next starts. */
  readonly #lineStarts: number[] = [];
  readonly #lineOfKey = new Map<number, number>();

  constructor(
    private readonly path: string,
    private readonly job: Job,
    fresh = false,
  ) {
    if (!fs.existsSync(path)) return;
    this.#guarded((descriptor) => {
      if (fresh) fs.ftruncateSync(descriptor, HEADER.length);
      else this.#index(descriptor);
    });
  }

  keyOf(document: Document): string | undefined {
    this.#fingerprint ??= jobFingerprint(this.job);
    return resultKey(this.#fingerprint, document);
  }

  /** Whether no earlier run left anything. */
  get isEmpty(): boolean {
    return this.#lineOfKey.size === 0;
  }

  find(key: string | undefined): Outcome | undefined {
    const line = key === undefined || this.isEmpty ? undefined : this.#lineOfKey.get(indexOf(key));
    if (line === undefined || this.#closed) return undefined;
    const start = this.#lineStarts[line]!;
    const bytes = Buffer.allocUnsafe(this.#lineStarts[line + 1]! - start);
    const length = this.#guarded((descriptor) => fs.readSync(descriptor, bytes, 0, bytes.length, start));
    try {
      const [storedKey, outcome] = JSON.parse(bytes.toString("utf8", 0, bytes.subarray(0, length).indexOf(NEWLINE)));
      return storedKey === key ? unpackOutcome(outcome) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Failures are left out, so that they are tried again. */
  add(keys: readonly (string | undefined)[], outcomes: readonly Outcome[]): void {
    const lines = outcomes.map((outcome, index) =>
      keys[index] && !("error" in outcome.report) ? `${JSON.stringify([keys[index], packOutcome(outcome)])}\n` : "",
    );
    if (this.#closed || !lines.some(Boolean)) return;
    this.#guarded((descriptor) => fs.writeFileSync(descriptor, lines.join("")));
  }

  /** Ends its use, and deletes it if the batch is complete. */
  close(complete: boolean): void {
    this.#closed = true;
    if (this.#descriptor === undefined) return;
    fs.closeSync(this.#descriptor);
    this.#descriptor = undefined;
    if (complete) fs.rmSync(this.path, { force: true });
  }

  #index(descriptor: number): void {
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    const head = KEY_START + INDEXED_CHARACTERS;
    let position = HEADER.length - 1;
    for (;;) {
      const bytes = block.subarray(0, fs.readSync(descriptor, block, 0, BLOCK_BYTES, position));
      // Blocks overlap, so that no key is cut in two.
      const end = bytes.length - head;
      for (let at = bytes.indexOf(NEWLINE); at >= 0 && at < end; at = bytes.indexOf(NEWLINE, at + 1)) {
        const key = bytes.toString("latin1", at + 1 + KEY_START, at + 1 + head);
        this.#lineOfKey.set(indexOf(key), this.#lineStarts.push(position + at + 1) - 1);
      }
      if (bytes.length < BLOCK_BYTES) {
        this.#lineStarts.push(position + bytes.length);
        if (bytes.at(-1) !== NEWLINE) fs.writeFileSync(descriptor, "\n");
        return;
      }
      position += end;
    }
  }

  #guarded<T>(step: (descriptor: number) => T): T {
    try {
      this.#descriptor ??= this.#open();
      return step(this.#descriptor);
    } catch (error) {
      throw fileError(error, this.path, "write");
    }
  }

  #open(): number {
    fs.mkdirSync(dirname(this.path), { recursive: true });
    const descriptor = fs.openSync(this.path, "a+", 0o600);
    const head = Buffer.alloc(HEADER.length);
    const length = fs.readSync(descriptor, head, 0, head.length, 0);
    if (fs.fstatSync(descriptor).isFile() && head.toString("latin1", 0, length) === HEADER.slice(0, length)) {
      fs.writeFileSync(descriptor, HEADER.slice(length));
      return descriptor;
    }
    fs.closeSync(descriptor);
    const problem = "is not a journal of this release. Delete it, or name another file with --journal.";
    throw new OntomarkError("not-a-journal", problem, { file: this.path });
  }
}

const scratch = Buffer.alloc(INDEXED_BYTES);

function indexOf(key: string): number {
  scratch.fill(0).write(key.slice(0, INDEXED_CHARACTERS), "base64url");
  return scratch.readUIntBE(0, INDEXED_BYTES);
}

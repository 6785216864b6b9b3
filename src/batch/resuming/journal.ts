import * as fs from "node:fs";
import { dirname } from "node:path";
import { OntomarkError } from "../../errors.ts";
import { jobFingerprint, resultKey } from "../../executor/fingerprint.ts";
import type { Job } from "../../executor/job.ts";
import type { RenderedDocument } from "../../executor/render.ts";
import { fileError } from "../../files.ts";
import type { InputDocument } from "../../inputs/document.ts";
import { decodeBody, decodeHead, encodeEntry, HEAD_BYTES } from "./journal-entry.ts";

const SIGNATURE = '{"format":"ontomark-journal",';
const HEADER = `${SIGNATURE}"version":3}\n`;
/** The start of a key finds its entry. As a number it takes far less memory. */
const INDEXED_BYTES = 6;

/**
 * The finished results of a batch, from which the same call can pick up if this one is cut short. It is only ever
 * added to, and an entry that was torn by a crash counts as missing.
 */
export class Journal {
  #descriptor: number | undefined;
  #fingerprint: string | undefined;
  #closed = false;
  /** Of the entries that earlier runs left. */
  readonly #positions = new Map<number, number>();

  constructor(
    private readonly path: string,
    private readonly job: Job,
    fresh = false,
  ) {
    if (!fs.existsSync(path)) return;
    this.#guarded((descriptor) => fs.ftruncateSync(descriptor, fresh ? HEADER.length : this.#index(descriptor)));
  }

  keyOf(document: InputDocument): string | undefined {
    this.#fingerprint ??= jobFingerprint(this.job);
    return resultKey(this.#fingerprint, document);
  }

  /** Whether no earlier run left anything. */
  get isEmpty(): boolean {
    return this.#positions.size === 0;
  }

  find(key: string | undefined): RenderedDocument | undefined {
    const position = key === undefined || this.isEmpty ? undefined : this.#positions.get(indexOf(key));
    if (position === undefined || this.#closed) return undefined;
    return this.#guarded((descriptor) => {
      const head = decodeHead(readAt(descriptor, position, HEAD_BYTES));
      if (!head || head.key !== key) return undefined;
      return decodeBody(head, readAt(descriptor, position + HEAD_BYTES, head.length));
    });
  }

  /** Failures are left out, so that they are tried again. */
  add(keys: readonly (string | undefined)[], documents: readonly RenderedDocument[]): void {
    const parts = documents.flatMap((document, index) =>
      keys[index] && !("error" in document.report) ? encodeEntry(keys[index], document) : [],
    );
    if (this.#closed || parts.length === 0) return;
    this.#guarded((descriptor) => fs.writeFileSync(descriptor, Buffer.concat(parts)));
  }

  /** Ends its use, and deletes it if the batch is complete. */
  close(complete: boolean): void {
    this.#closed = true;
    if (this.#descriptor === undefined) return;
    fs.closeSync(this.#descriptor);
    this.#descriptor = undefined;
    if (complete) fs.rmSync(this.path, { force: true });
  }

  /** Gives the end of the last whole entry. */
  #index(descriptor: number): number {
    const { size } = fs.fstatSync(descriptor);
    for (let position = HEADER.length; ; ) {
      const head = decodeHead(readAt(descriptor, position, HEAD_BYTES));
      if (!head || position + HEAD_BYTES + head.length > size) return position;
      this.#positions.set(indexOf(head.key), position);
      position += HEAD_BYTES + head.length;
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
    const header = readAt(descriptor, 0, HEADER.length).toString("latin1");
    if (!fs.fstatSync(descriptor).isFile() || !SIGNATURE.startsWith(header.slice(0, SIGNATURE.length))) {
      fs.closeSync(descriptor);
      const problem = "is not a journal. Delete it, or name another file with --journal.";
      throw new OntomarkError("not-a-journal", problem, { file: this.path });
    }
    // The results of another release would not be reused anyway.
    if (header !== HEADER) {
      fs.ftruncateSync(descriptor);
      fs.writeFileSync(descriptor, HEADER);
    }
    return descriptor;
  }
}

function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, length, position));
}

function indexOf(key: string): number {
  return Buffer.from(key, "base64url").readUIntBE(0, INDEXED_BYTES);
}

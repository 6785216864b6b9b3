import { hash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { OntomarkError } from "../../errors.ts";
import { asBuffer } from "../../text/bytes.ts";
import { decodeGraph } from "../encoded-graph.ts";
import type { EncodedGraph, Graph } from "../store.ts";

/** What a segment's first line says of one graph. A length of 0 removes the graph. */
export interface Entry {
  readonly name: string;
  readonly length: number;
  readonly digest: string;
}

export interface Content extends Entry {
  /** Its N-Quads. */
  read(): Buffer;
}

const HEAD_CHUNK_BYTES = 2 ** 16;
const BATCH_BYTES = 2 ** 20;

export function contentOf({ name, quads }: EncodedGraph): Content {
  return { name, length: quads.length, digest: digestOf(quads), read: () => asBuffer(quads) };
}

export function graphOf({ name, read }: Content): Graph {
  return decodeGraph({ name, quads: read() });
}

export function totalLength(entries: Iterable<Entry>): number {
  let total = 0;
  for (const { length } of entries) total += length;
  return total;
}

/** Groups graphs into lots of about a megabyte, which is the cheapest way to write or load them. */
export function* inBatches(contents: readonly Content[]): Generator<Content[]> {
  for (let end = 0; end < contents.length; ) {
    const start = end;
    for (let bytes = 0; end < contents.length && bytes < BATCH_BYTES; end++) bytes += contents[end]!.length;
    yield contents.slice(start, end);
  }
}

/** A segment is an N-Quads file. Its first line is a comment that lists the graphs that follow. */
export function* segmentBytes(contents: readonly Content[]): Generator<Buffer[]> {
  yield [Buffer.from(`# ${JSON.stringify(contents.map(({ name, length, digest }) => [name, length, digest]))}\n`)];
  for (const batch of inBatches(contents)) yield batch.map(({ read }) => read());
}

/** An open segment, which stays readable even if another process deletes its file. */
export class Segment {
  readonly #descriptor: number;

  constructor(private readonly path: string) {
    this.#descriptor = openSync(path, "r");
  }

  contents(): Content[] {
    const head = this.#head();
    let end = head.length + 1;
    const contents = this.#entries(head).map((entry) => {
      const start = end;
      end += entry.length;
      return { ...entry, read: () => this.#verified(entry, start) };
    });
    if (end !== fstatSync(this.#descriptor).size) throw damaged(this.path, "its length is not what was written");
    return contents;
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

  #entries(head: Buffer): Entry[] {
    try {
      const rows: [string, number, string][] = JSON.parse(head.toString("utf8", 2));
      return rows.map(([name, length, digest]) => ({ name, length, digest }));
    } catch {
      throw damaged(this.path, "its first line does not list its graphs");
    }
  }

  #verified({ name, length, digest }: Entry, start: number): Buffer {
    const quads = this.#bytes(start, length);
    if (digestOf(quads) !== digest) throw damaged(this.path, `the graph ${name} is not what was written`);
    return quads;
  }

  #bytes(start: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#descriptor, bytes, 0, length, start));
  }
}

export function damaged(file: string, cause: string): OntomarkError {
  const problem = `is damaged: ${cause}. Restore the store from a copy, or publish to a new folder.`;
  return new OntomarkError("damaged-store", problem, { file });
}

function digestOf(quads: Uint8Array): string {
  return hash("sha256", quads, "base64url").slice(0, 22);
}

import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { OntomarkError } from "../../errors.ts";
import { MAX_FILE_BYTES } from "../../files.ts";
import { blocksOf } from "../../text/bytes.ts";
import type { Archive } from "./archive.ts";
import { type Fields, holdsDocument, splitHead, type WarcRecord } from "./warc-record.ts";

const BLOCK_BYTES = 2 ** 16;
const MAX_HEADER_BYTES = 2 ** 18;
const INCOMPLETE = "its last record is incomplete";

/** The records of a WARC file that bear on pages, texts and PDFs. */
export async function* readWarc(archive: Archive): AsyncGenerator<WarcRecord> {
  const file = archive.bytes ? Readable.from(blocksOf(archive.bytes)) : createReadStream(archive.name);
  const reader = new WarcReader(archive, file);
  let found = 0;
  try {
    for (let fields = await reader.header(); fields; fields = await reader.header()) {
      const declared = fields.get("content-length") ?? "";
      if (!fields.has("warc-type") || !/^\d+$/.test(declared)) throw new Error("a record lacks its headers");
      const length = Number(declared);
      const start = await reader.take(Math.min(length, MAX_HEADER_BYTES), true);
      const isWanted = holdsDocument(fields, Buffer.concat(start));
      const keeps = isWanted && length <= MAX_FILE_BYTES;
      const rest = await reader.take(length - Math.min(length, MAX_HEADER_BYTES), keeps);
      await reader.endRecord();
      if (!isWanted && !fields.has("warc-segment-number")) continue;
      archive.estimate(Math.round(++found / reader.share));
      const block = keeps ? Buffer.concat([...start, ...rest]) : undefined;
      yield { key: `${found} ${archive.name}`, fields, block, isWanted, expansionLimit: archive.expansionLimit };
    }
  } finally {
    file.destroy();
    archive.estimate(found);
  }
}

/** Unpacks the file, hands it out in parts, and keeps count of it. */
class WarcReader {
  #packed = 0;
  #isFirst = true;
  #held: Buffer = Buffer.alloc(0);
  readonly #blocks: AsyncGenerator<Buffer>;

  constructor(
    private readonly archive: Archive,
    file: Readable,
  ) {
    this.#blocks = this.#unpacked(file);
  }

  /** How much of the file has been read, from 0 to 1. */
  get share(): number {
    return this.#packed / this.archive.size;
  }

  /** The next record's fields, or nothing at the end of the file. */
  async header(): Promise<Fields | undefined> {
    if (!(await this.#skipBlankLines())) return undefined;
    await this.#hold(5);
    if (this.#held.toString("latin1", 0, 5) !== "WARC/") {
      if (!this.#isFirst) throw new Error("a record is not where the last one ends");
      throw new OntomarkError("bad-archive", "is not a WARC file. Check what it holds.", { file: this.archive.name });
    }
    this.#isFirst = false;
    for (;;) {
      const head = splitHead(this.#held);
      if (head) {
        this.#held = head.body;
        return head.fields;
      }
      if (this.#held.length > MAX_HEADER_BYTES) throw new Error("a header has no end");
      if (!(await this.#hold(this.#held.length + 1))) throw new Error(INCOMPLETE);
    }
  }

  async take(length: number, keep: boolean): Promise<Buffer[]> {
    const parts: Buffer[] = [];
    for (let left = length; left > 0; ) {
      if (!(await this.#hold(1))) throw new Error(INCOMPLETE);
      const part = this.#held.subarray(0, left);
      if (keep) parts.push(part);
      this.#held = this.#held.subarray(part.length);
      left -= part.length;
    }
    return parts;
  }

  /** A line break follows each block. If none does, its length was wrong, and it is not the whole document. */
  async endRecord(): Promise<void> {
    if ((await this.#hold(1)) && !isLineBreak(this.#held[0]!)) throw new Error("a record's length is wrong");
  }

  async #skipBlankLines(): Promise<boolean> {
    while (await this.#hold(1)) {
      const start = this.#held.findIndex((byte) => !isLineBreak(byte));
      this.#held = this.#held.subarray(start < 0 ? this.#held.length : start);
      if (start >= 0) return true;
    }
    return false;
  }

  /** Reads on until so many bytes are at hand, and says whether they are. */
  async #hold(length: number): Promise<boolean> {
    while (this.#held.length < length) {
      const { done, value } = await this.#blocks.next();
      if (done) return false;
      this.archive.expansionLimit.spend(value.length);
      this.#held = this.#held.length > 0 ? Buffer.concat([this.#held, value]) : value;
    }
    return true;
  }

  async *#unpacked(file: Readable): AsyncGenerator<Buffer> {
    const blocks = file[Symbol.asyncIterator]();
    const first: Buffer = (await blocks.next()).value ?? Buffer.alloc(0);
    const packed = this.#counted(first, blocks);
    const isPacked = first[0] === 0x1f && first[1] === 0x8b;
    yield* isPacked ? pipeline(packed, createGunzip({ chunkSize: BLOCK_BYTES }), () => {}) : packed;
  }

  async *#counted(first: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    this.#packed = first.length;
    yield first;
    for await (const block of rest) {
      this.#packed += block.length;
      yield block;
    }
  }
}

function isLineBreak(byte: number): boolean {
  return byte === 0x0a || byte === 0x0d;
}

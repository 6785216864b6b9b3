import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { brotliDecompressSync, createGunzip, inflateRawSync, unzipSync } from "node:zlib";
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from "warcio";
import type { Failure } from "../../../annotation/annotation.ts";
import type { Source } from "../../../annotation/source.ts";
import { OntomarkError } from "../../../errors.ts";
import { MAX_FILE_BYTES, readStreamBytes, tooLarge } from "../../../files.ts";
import { isWebAddress, parseAddress, urlToIri, withoutLogin } from "../../../net/address.ts";
import { charsetIn } from "../../../net/content-type.ts";
import { failure, toFailure } from "../../failure.ts";
import { isDocumentName } from "../folders.ts";
import { type Allowance, type Archive, damaged, type Members } from "./archive.ts";

const DOCUMENT_TYPE = /^\s*(text\/(html|plain)|application\/(xhtml\+xml|(x-)?pdf)|message\/rfc822)\b/i;
const UNTOLD_TYPE = /^\s*($|(application|binary)\/octet-stream)/i;
const BLOCK_BYTES = 2 ** 16;
const GZIP = "\x1f\x8b";
const MAX_HEADER_BYTES = 2 ** 18;

/** The pages, texts and PDFs that a crawl fetched, each under the address that it came from. */
export async function* readWarc(archive: Archive): Members {
  const file = archive.bytes ? Readable.from(blocksOf(archive.bytes)) : createReadStream(archive.name);
  const meter = new Meter(archive);
  let found = 0;
  try {
    for await (const record of new WARCParser(new AsyncIterReader(meter.read(file), null))) {
      if (!record.warcType || !record.warcHeader("Content-Length")) throw new Error("a record lacks its headers");
      const url = record.warcTargetURI?.replace(/^<(.*)>$/, "$1") ?? "";
      const isWanted = isWebAddress(url) && holdsDocument(record, url);
      const stored = await meter.readBlock(record, isWanted && record.warcContentLength <= MAX_FILE_BYTES);
      if (!isWanted) continue;
      const member = await documentIn(record, stored, url, archive.allowance);
      archive.estimate(Math.round(++found / meter.share));
      yield member;
    }
    if (!meter.endedWell) throw new Error("its last record is incomplete");
  } finally {
    file.destroy();
    archive.estimate(found);
  }
}

function* blocksOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) yield bytes.subarray(start, start + BLOCK_BYTES);
}

/** Unpacks the file, and keeps count of it. */
class Meter {
  #packed = 0;
  #unpacked = 0;
  #allowed = MAX_HEADER_BYTES;
  #tail = "";

  constructor(private readonly archive: Archive) {}

  /** How much of the file has been read, from 0 to 1. */
  get share(): number {
    return this.#packed / this.archive.size;
  }

  get endedWell(): boolean {
    return this.#unpacked === 0 || /\n\r?\n$/.test(this.#tail);
  }

  /** The parser's own way to skip a record never ends if the file is cut short. */
  async readBlock({ reader }: WARCRecord, keep: boolean): Promise<Buffer> {
    this.#allowed = Number.POSITIVE_INFINITY;
    const parts: Uint8Array[] = [];
    for await (const part of reader as LimitReader) if (keep) parts.push(part);
    if ((reader as LimitReader).limit > 0) throw new Error("its last record is incomplete");
    this.#allowed = this.#unpacked + MAX_HEADER_BYTES;
    return Buffer.concat(parts);
  }

  async *read(file: Readable): AsyncGenerator<Buffer> {
    const blocks = file[Symbol.asyncIterator]();
    const first: Buffer = (await blocks.next()).value ?? Buffer.alloc(0);
    const packed = this.#counted(first, blocks);
    const isPacked = first.toString("latin1", 0, 2) === GZIP;
    // Node's gunzip is several times as fast as the parser's own.
    for await (const block of isPacked
      ? pipeline(packed, createGunzip({ chunkSize: BLOCK_BYTES }), () => {})
      : packed) {
      if (this.#unpacked === 0 && !/^\s*WARC\//.test(block.toString("latin1", 0, 16))) throw this.#notWarc();
      if (this.#unpacked > this.#allowed) throw new Error("a header has no end");
      this.archive.allowance.spend(block.length);
      this.#unpacked += block.length;
      this.#tail = (this.#tail + block.toString("latin1", Math.max(0, block.length - 3))).slice(-3);
      yield block;
    }
  }

  async *#counted(first: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    this.#packed = first.length;
    yield first;
    for await (const block of rest) {
      this.#packed += block.length;
      yield block;
    }
  }

  #notWarc(): OntomarkError {
    return new OntomarkError("bad-archive", "is not a WARC file. Check what it holds.", { file: this.archive.name });
  }
}

function contentTypeOf({ httpHeaders, warcContentType }: WARCRecord): string {
  return (httpHeaders ? httpHeaders.headers.get("Content-Type") : warcContentType) ?? "";
}

function holdsDocument(record: WARCRecord, url: string): boolean {
  const wasFetched = record.warcType === "response" && Number(record.httpHeaders?.statusCode) === 200;
  if (!wasFetched && record.warcType !== "resource") return false;
  const type = contentTypeOf(record);
  const name =
    url
      .replace(/[?#].*/, "")
      .split("/")
      .slice(3)
      .at(-1) ?? "";
  if (UNTOLD_TYPE.test(type) || /^\s*text\/plain/i.test(type)) return isDocumentName(name);
  return DOCUMENT_TYPE.test(type);
}

async function documentIn(
  record: WARCRecord,
  stored: Buffer,
  target: string,
  allowance: Allowance,
): Promise<Source | Failure> {
  const name = withoutLogin(target);
  if (record.warcContentLength > MAX_FILE_BYTES) return toFailure(name, tooLarge(name));
  if (record.warcHeader("WARC-Truncated"))
    return failure(name, "truncated", "was cut short by the crawler. Fetch it again.");
  const header = (field: string): string => record.httpHeaders?.headers.get(field)?.trim().toLowerCase() ?? "";
  let source: Source;
  try {
    const isChunked = header("Transfer-Encoding") === "chunked";
    const body = isChunked ? await readStreamBytes(new AsyncIterReader([stored], null, true), name) : stored;
    const url = urlToIri(parseAddress(target).url);
    const charset = charsetIn(contentTypeOf(record));
    source = { name, iri: url, url, charset, bytes: decoded(body, header("Content-Encoding"), name) };
  } catch (error) {
    const isBomb = (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
    if (isBomb) allowance.spend(MAX_FILE_BYTES);
    return toFailure(name, isBomb ? tooLarge(name) : damaged(name, error));
  }
  allowance.spend(Math.max(0, source.bytes.length - stored.length));
  return source;
}

function decoded(body: Buffer, coding: string, file: string): Buffer {
  const limit = { maxOutputLength: MAX_FILE_BYTES };
  // Some crawlers store the body unpacked, and keep the header.
  if (/^(x-)?gzip$/.test(coding)) return body.toString("latin1", 0, 2) === GZIP ? unzipSync(body, limit) : body;
  if (coding === "deflate") return (body[0] === 0x78 ? unzipSync : inflateRawSync)(body, limit);
  if (coding === "br") return brotliDecompressSync(body, limit);
  if (!/^(zstd|compress|dc[bz])$/.test(coding)) return body;
  throw new OntomarkError("bad-archive", `is stored as ${coding}. Only gzip, deflate and br are read.`, { file });
}

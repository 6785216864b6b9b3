import type { Failure } from "../../annotation/annotation.ts";
import { toFailure } from "../../annotation/failure.ts";
import type { Source } from "../../annotation/source.ts";
import type { OntomarkError } from "../../errors.ts";
import { MAX_FILE_BYTES, tooLarge } from "../../files.ts";
import { isWebAddress, parseAddress, urlToIri, withoutLogin } from "../../net/address.ts";
import { cutShort, decompress } from "../../net/content-coding.ts";
import { charsetIn } from "../../net/content-type.ts";
import { decodeText } from "../../text/decode.ts";
import { isDocumentName } from "../folders.ts";
import type { ExpansionLimit } from "./expansion-limit.ts";

/** By their names in lower case. */
export type Fields = ReadonlyMap<string, string>;

export interface WarcRecord {
  /** Its place among the inputs, which is the same each time that they are read. */
  readonly key: string;
  readonly fields: Fields;
  /** Only the first segment of another kind of file is not. It tells that the later ones are not wanted either. */
  readonly isWanted: boolean;
  /** Missing if it is too large. */
  readonly block?: Buffer;
  readonly expansionLimit: ExpansionLimit;
}

const DOCUMENT_TYPE = /^\s*(text\/(html|plain)|application\/(xhtml\+xml|(x-)?pdf|mbox)|message\/rfc822)\b/i;
const UNTOLD_TYPE = /^\s*($|(application|binary)\/octet-stream|text\/plain)/i;
const CHUNK_SIZE = /^(?:\r?\n)?([\da-f]+)[ \t]*(?:;.*)?\r?\n/i;

/** The header of a WARC record or of an HTTP response, with either kind of line end, and what follows it. */
export function splitHead(bytes: Buffer): { first: string; fields: Fields; body: Buffer } | undefined {
  let end = 0;
  for (let start = 0; end === 0; ) {
    const next = bytes.indexOf(0x0a, start) + 1;
    if (next === 0) return undefined;
    if (next - start <= (bytes[start] === 0x0d ? 2 : 1)) end = next;
    start = next;
  }
  const [first = "", ...lines] = decodeText(bytes.subarray(0, end))
    .replace(/\r?\n[ \t]+/g, " ")
    .split("\n");
  const fields = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(":");
    if (colon > 0) fields.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  return { first, fields, body: bytes.subarray(end) };
}

/** WARC 1.0 put addresses in angle brackets. */
export function uriIn(fields: Fields, name = "warc-target-uri"): string {
  return fields.get(name)?.replace(/^<(.*)>$/, "$1") ?? "";
}

export function isNamedAsDocument(url: string): boolean {
  const steps = url.replace(/[?#].*/, "").split("/");
  return isDocumentName(steps.slice(3).at(-1) ?? "");
}

/** `start` is the start of the record's block. */
export function holdsDocument(fields: Fields, start: Buffer): boolean {
  const [kind, url] = [fields.get("warc-type")!.toLowerCase(), uriIn(fields)];
  if (!isWebAddress(url) || !/^(response|resource|revisit|continuation)$/.test(kind)) return false;
  if (kind === "continuation") return true;
  const head = kind === "resource" ? { first: "", fields } : splitHead(start);
  if (head?.first && !/^\S+\s+(200|304)\b/.test(head.first)) return false;
  if (kind === "response" && /^\S+\s+304/.test(head?.first ?? "")) return false;
  const type = head?.fields.get("content-type") ?? "";
  return UNTOLD_TYPE.test(type) ? isNamedAsDocument(url) : DOCUMENT_TYPE.test(type);
}

export function addressOf(target: string): Pick<Source, "name" | "iri" | "url"> {
  const url = urlToIri(parseAddress(target).url);
  return { name: withoutLogin(target), iri: url, url };
}

/** The document in a whole `response` or `resource` record. */
export function documentIn({ fields, block, expansionLimit }: WarcRecord): Source | Failure {
  const name = withoutLogin(uriIn(fields));
  if (!block) return toFailure(name, tooLarge(name));
  let source: Source;
  try {
    if (fields.has("warc-truncated")) throw cutShort(name, "the crawler stopped reading it");
    const isResource = fields.get("warc-type")!.toLowerCase() === "resource";
    const head = isResource ? { fields, body: block } : splitHead(block);
    if (!head) throw cutShort(name, "its header has no end");
    const bytes = isResource ? block : payloadOf(head.fields, head.body, name);
    source = { ...addressOf(uriIn(fields)), charset: charsetIn(head.fields.get("content-type") ?? ""), bytes };
  } catch (error) {
    if ((error as OntomarkError).code === "too-large") expansionLimit.spend(MAX_FILE_BYTES);
    return toFailure(name, error);
  }
  expansionLimit.spend(Math.max(0, source.bytes.length - block.length));
  return source;
}

function payloadOf(fields: Fields, stored: Buffer, name: string): Buffer {
  const transfer = fields.get("transfer-encoding") ?? "";
  // Some crawlers join the chunks, and keep the header.
  const isChunked = /chunked/i.test(transfer) && CHUNK_SIZE.test(stored.toString("latin1", 0, 256));
  const declared = Number(fields.get("content-length"));
  if (!isChunked && stored.length < declared) throw cutShort(name, `it has ${stored.length} of ${declared} bytes`);
  const codings = [fields.get("content-encoding"), transfer].filter(Boolean).join(", ");
  return decompress(isChunked ? joinChunks(stored, name) : stored, codings, name, MAX_FILE_BYTES);
}

function joinChunks(stored: Buffer, name: string): Buffer {
  const chunks: Buffer[] = [];
  for (let at = 0; ; ) {
    const line = CHUNK_SIZE.exec(stored.toString("latin1", at, at + 256));
    if (!line) throw cutShort(name, "its last chunk is missing");
    const size = Number.parseInt(line[1]!, 16);
    if (size === 0) return Buffer.concat(chunks);
    at += line[0].length + size;
    chunks.push(stored.subarray(at - size, at));
  }
}

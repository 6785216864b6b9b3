import { crc32 } from "node:zlib";
import { pack, unpack } from "../../executor/packing.ts";
import type { RenderedDocument } from "../../executor/render.ts";

/** An entry starts with a line that has its key, and the length and checksum of its body. */
const HEAD = /^([\w-]{24}) ([\da-f]{8}) ([\da-f]{8})\n$/;
export const HEAD_BYTES = 43;

export interface EntryHead {
  readonly key: string;
  readonly length: number;
  readonly checksum: number;
}

export function encodeEntry(key: string, document: RenderedDocument): Uint8Array[] {
  const body = pack(document);
  const hex = (number: number): string => number.toString(16).padStart(8, "0");
  return [Buffer.from(`${key} ${hex(body.length)} ${hex(crc32(body))}\n`), body];
}

export function decodeHead(bytes: Buffer): EntryHead | undefined {
  const [, key, length = "", checksum = ""] = HEAD.exec(bytes.toString("latin1")) ?? [];
  return key ? { key, length: Number.parseInt(length, 16), checksum: Number.parseInt(checksum, 16) } : undefined;
}

/** Nothing if it is damaged. */
export function decodeBody({ checksum }: EntryHead, body: Buffer): RenderedDocument | undefined {
  return crc32(body) === checksum ? unpack(body) : undefined;
}

import { brotliDecompressSync, gunzipSync, inflateRawSync, inflateSync } from "node:zlib";
import { OntomarkError } from "../errors.ts";
import { tooLarge } from "../files.ts";

export const ACCEPTED_CODINGS = "gzip, deflate, br";

export function cutShort(file: string, cause: string): OntomarkError {
  return new OntomarkError("truncated", `is cut short or damaged (${cause}). Fetch it again.`, { file });
}

/** Undoes the codings that a `Content-Encoding` lists. A body that breaks off is an error, never a part of a page. */
export function decompress(body: Buffer, codings: string, file: string, maxBytes: number): Buffer {
  const limit = { maxOutputLength: maxBytes };
  const undo = (bytes: Buffer, coding: string): Buffer => {
    // Some crawlers and proxies decompress the body, and keep the header.
    if (/^(x-)?gzip$/.test(coding)) return bytes[0] === 0x1f ? gunzipSync(bytes, limit) : bytes;
    if (coding === "deflate") return ((bytes[0]! & 0x0f) === 8 ? inflateSync : inflateRawSync)(bytes, limit);
    if (coding === "br") return brotliDecompressSync(bytes, limit);
    if (!/^(zstd|(x-)?compress|dc[bz])$/.test(coding)) return bytes;
    throw new OntomarkError("bad-coding", `is packed as ${coding}. Only gzip, deflate and br are read.`, { file });
  };
  try {
    return (codings.toLowerCase().match(/[\w-]+/g) ?? []).reduceRight(undo, body);
  } catch (error) {
    if (error instanceof OntomarkError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === "ERR_BUFFER_TOO_LARGE" ? tooLarge(file, maxBytes) : cutShort(file, `${codings}: ${message}`);
  }
}

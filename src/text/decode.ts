import { isAscii, isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding, type SnifferOptions } from "encoding-sniffer";

/**
 * Valid UTF-8 outranks a declaration, which often survives the re-saving that made it false. Mere ASCII does not,
 * since ISO-2022-JP is written in it.
 */
function sniffing(bytes: Uint8Array, charset?: string): SnifferOptions {
  if (isAscii(bytes)) return { userEncoding: charset, defaultEncoding: "utf-8" };
  return { userEncoding: isUtf8(bytes) ? "utf-8" : charset, defaultEncoding: "windows-1252" };
}

/** The text of a file, without its byte order mark. `charset` is what its HTTP response declared. */
export function decodeText(bytes: Buffer, charset?: string): string {
  return legacyHookDecode(bytes, encodingOf(bytes, charset));
}

/** The encoding that `decodeText` reads these bytes in. */
export function encodingOf(bytes: Buffer, charset?: string): string {
  return getEncoding(bytes, sniffing(bytes, charset));
}

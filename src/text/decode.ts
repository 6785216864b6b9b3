import { isAscii, isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding, type SnifferOptions } from "encoding-sniffer";
import { OntomarkError } from "../errors.ts";

/** What bytes become that their encoding does not allow. */
export const LOST = "\ufffd";
/** Browsers also heed a declaration that comes after the 1,024 bytes where it belongs. */
const DECLARATION_BYTES = 2 ** 14;

/**
 * Valid UTF-8 outranks a declaration, which often survives the re-saving that made it false. Mere ASCII does not,
 * since ISO-2022-JP is written in it.
 */
function sniffing(bytes: Uint8Array, charset?: string): SnifferOptions {
  if (isAscii(bytes)) return { userEncoding: charset, defaultEncoding: "utf-8" };
  if (isUtf8(bytes)) return { userEncoding: "utf-8" };
  // Servers often declare UTF-8 wrongly. Where the bytes rule it out, the page's own declaration counts.
  const isFalse = /^utf-?8$/i.test(charset ?? "") && !isMostlyUtf8(bytes);
  const declared = isFalse ? { defaultEncoding: "utf-8" } : { userEncoding: charset, defaultEncoding: "windows-1252" };
  return { ...declared, maxBytes: DECLARATION_BYTES };
}

/** Whether UTF-8 reads at least as many characters beyond ASCII as it loses, as when a stray byte has got in. */
export function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = legacyHookDecode(bytes, "utf-8").replace(/\p{ASCII}+/gu, "");
  return 2 * beyondAscii.replaceAll(LOST, "").length >= beyondAscii.length;
}

export function wrongEncoding({
  name,
  bytes,
  charset,
}: {
  name: string;
  bytes: Buffer;
  charset?: string;
}): OntomarkError {
  const problem = `is declared as ${encodingOf(bytes, charset).toUpperCase()}, but has text in another encoding, which would spoil its values. Declare the right charset, or save it as UTF-8.`;
  return new OntomarkError("bad-encoding", problem, { file: name });
}

/** The text of a file, without its byte order mark. `charset` is what its HTTP response declared. */
export function decodeText(bytes: Buffer, charset?: string): string {
  return legacyHookDecode(bytes, encodingOf(bytes, charset));
}

/** The encoding that `decodeText` reads these bytes in. */
export function encodingOf(bytes: Buffer, charset?: string): string {
  const encoding = getEncoding(bytes, sniffing(bytes, charset));
  return encoding === "windows-1252" && !isAscii(bytes) && isMostlyUtf8(bytes) ? "UTF-8" : encoding;
}

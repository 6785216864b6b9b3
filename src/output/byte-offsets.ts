import { TextDecoder } from "@exodus/bytes/encoding.js";
import type { Source } from "../annotation/source.ts";
import { encodingOf } from "../text/decode.ts";

/** The most bytes that a decoder holds back while it waits for the rest of a character. */
const PENDING_BYTES = 4;
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = {
  "utf-8": "efbbbf",
  "utf-16le": "fffe",
  "utf-16be": "feff",
};

/** Where offsets into a source's decoded text lie in its bytes. It reads the source once. */
export function byteOffsets({ bytes, charset }: Source, offsets: Iterable<number>): Map<number, number> {
  const encoding = encodingOf(bytes, charset).toLowerCase();
  const mark = Buffer.from(BYTE_ORDER_MARKS[encoding] ?? "", "hex");
  const unit = encoding.startsWith("utf-16") ? 2 : 1;
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const found = new Map<number, number>();
  let read = mark.equals(bytes.subarray(0, mark.length)) ? mark.length : 0;
  let decoded = 0;
  for (const offset of [...offsets].sort((a, b) => a - b)) {
    while (decoded < offset && read < bytes.length) {
      // No byte yields more than one code unit, so a step this long cannot pass the offset.
      const end = Math.min(bytes.length, read + Math.max(1, offset - decoded - PENDING_BYTES));
      decoded += decoder.decode(bytes.subarray(read, end), { stream: true }).length;
      read = end;
    }
    // A broken character shows only once the next has been read, which is then one too many.
    found.set(offset, read - Math.max(0, decoded - offset) * unit);
  }
  return found;
}

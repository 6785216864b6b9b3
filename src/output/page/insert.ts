import { isAscii } from "node:buffer";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import type { Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { encodingOf } from "../../text/decode.ts";
import { byteOffsets } from "../byte-offsets.ts";

/** Text to put at an offset into a page's decoded text. Those at one offset keep their order. */
export interface Insertion {
  readonly offset: number;
  readonly text: string;
}

const MULTI_BYTE = /^(gbk|gb18030|big5|euc-jp|iso-2022-jp|shift_jis|euc-kr)$/;
const ESCAPE = 0x1b;
const SHIFT_TO_ASCII = Buffer.from("\x1b(B");

export function inOrder(insertions: readonly Insertion[]): Insertion[] {
  return insertions.toSorted((a, b) => a.offset - b.offset);
}

/** The source's own bytes, never decoded and encoded again, with the insertions in its encoding. */
export function insertInto(source: Source, insertions: readonly Insertion[]): Buffer {
  const { bytes } = source;
  const encoding = encodingOf(bytes, source.charset).toLowerCase();
  const positions = byteOffsets(
    source,
    insertions.map(({ offset }) => offset),
  );
  const texts = new Map<number, string>();
  for (const { offset, text } of inOrder(insertions)) {
    const position = positions.get(offset)!;
    texts.set(position, (texts.get(position) ?? "") + text);
  }
  const pieces: Uint8Array[] = [];
  let copied = 0;
  for (const [position, text] of texts) {
    const encoded = encode(text, encoding, source.name);
    pieces.push(
      bytes.subarray(copied, position),
      encoding === "iso-2022-jp" ? shifted(encoded, bytes, position) : encoded,
    );
    copied = position;
  }
  return Buffer.concat([...pieces, bytes.subarray(copied)]);
}

function encode(text: string, encoding: string, file: string): Uint8Array {
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  const utf8 = Buffer.from(text);
  if (encoding === "utf-8" || isAscii(utf8)) return utf8;
  try {
    return (MULTI_BYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(text);
  } catch (cause) {
    const problem = `${text} cannot be written in the page's encoding, ${encoding}. Save the page as UTF-8.`;
    throw new OntomarkError("unwritable-label", problem, { file }, { cause });
  }
}

/** ISO-2022-JP has modes, and two changes of mode in a row are an error. */
function shifted(ascii: Uint8Array, bytes: Buffer, position: number): Uint8Array {
  const last = position > 0 ? bytes.lastIndexOf(ESCAPE, position - 1) : -1;
  const mode = last < 0 ? SHIFT_TO_ASCII : bytes.subarray(last, last + SHIFT_TO_ASCII.length);
  if (mode.equals(SHIFT_TO_ASCII)) return ascii;
  return Buffer.concat([SHIFT_TO_ASCII, ascii, ...(bytes[position] === ESCAPE ? [] : [mode])]);
}

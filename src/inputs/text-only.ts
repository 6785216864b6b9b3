import type { Source } from "../annotation/source.ts";
import { OntomarkError } from "../errors.ts";
import { decodeText } from "../text/decode.ts";

const HEAD_BYTES = 512;
/** Compressed data has about a tenth, and a text seldom has any. */
const MOST_CONTROL_SHARE = 0.03;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const CONTROL = /[\0-\x08\x10-\x1a\x1c-\x1f]/g;

/** By its content or by its name, so that a login page saved as `paper.pdf` is told as that. */
export function isPdf({ name, bytes }: Pick<Source, "name" | "bytes">): boolean {
  return /^(?:\xef\xbb\xbf)?\s*%PDF-/.test(bytes.toString("latin1", 0, 32)) || /\.pdf$/i.test(name);
}

/** Refuses what is not a page of HTML or text. */
export function requireText(source: Source): void {
  const { name: file, bytes, charset } = source;
  if (bytes.length === 0) throw new OntomarkError("empty-document", "is empty. Save or download it again.", { file });
  if (isPdf(source)) throw new OntomarkError("not-text", "is a PDF. Rules read only HTML and plain text.", { file });
  const head = bytes.subarray(0, HEAD_BYTES);
  // UTF-16 is full of control bytes until it is decoded.
  if (hasManyControls(head.toString("latin1")) && hasManyControls(decodeText(head, charset))) {
    const problem = "is a binary file, such as an image or an archive. Only HTML, plain text and PDF are read.";
    throw new OntomarkError("not-text", problem, { file });
  }
}

function hasManyControls(text: string): boolean {
  return (text.match(CONTROL)?.length ?? 0) > Math.max(1, text.length * MOST_CONTROL_SHARE);
}

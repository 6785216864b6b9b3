import { inflateSync } from "node:zlib";
import { OntomarkError, type Warning } from "../../errors.ts";
import { pdfProblem } from "./problems.ts";

/** The dictionary of a page's content stream has only a filter and a length. */
const CONTENT_DICTIONARY =
  /obj\s*<<(?:\s*\/(?:Length\s+\d+(?:\s+\d+\s+R)?|Filter\s*\[?\s*\/FlateDecode\s*\]?)){2}\s*>>\s*$/;
const LONGEST_DICTIONARY = 100;
/** A longer stream draws a figure, and is not worth the time. */
const LONGEST_CHECKED = 2 ** 18;
const SYMPTOMS = ["no-text-layer", "unreadable-text", "not-a-paper"];
const [CARRIAGE_RETURN, LINE_FEED] = [0x0d, 0x0a];

/** PDFium silently stops reading a page's content where it is damaged, so this checks the streams' checksums. */
export function damageIn(bytes: Buffer): Warning[] {
  const damaged = [...contentStreams(bytes)].filter(isDamaged).length;
  if (damaged === 0 || bytes.includes("/Encrypt")) return [];
  const message = `The PDF is damaged in ${damaged === 1 ? "one place" : `${damaged} places`}, so text may be missing. Download it again.`;
  return [{ code: "partly-damaged", message }];
}

/** Damaged pages look like a scan or like no paper. This reports the damage instead. */
export function explainedByDamage(error: unknown, bytes: Buffer, file: string): unknown {
  const isSymptom = error instanceof OntomarkError && SYMPTOMS.includes(error.code);
  return isSymptom && damageIn(bytes).length > 0 ? pdfProblem("damaged-pdf", file, error) : error;
}

function* contentStreams(bytes: Buffer): Generator<Buffer> {
  for (let at = bytes.indexOf("stream"); at >= 0; ) {
    const end = bytes.indexOf("endstream", at);
    if (end < 0) return;
    if (CONTENT_DICTIONARY.test(bytes.toString("latin1", Math.max(0, at - LONGEST_DICTIONARY), at))) {
      let start = at + "stream".length;
      if (bytes[start] === CARRIAGE_RETURN) start++;
      if (bytes[start] === LINE_FEED) start++;
      yield bytes.subarray(start, end);
    }
    at = bytes.indexOf("stream", end + "endstream".length);
  }
}

function isDamaged(stream: Buffer): boolean {
  try {
    inflateSync(stream, { maxOutputLength: LONGEST_CHECKED });
    return false;
  } catch (error) {
    return !(error instanceof RangeError) && stream.length > 2;
  }
}

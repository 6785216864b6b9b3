import type { PageBox } from "../../annotation/annotation.ts";
import type { Passage } from "../../scholarly/record.ts";

/** Offsets into a passage's text. `end` is exclusive. */
export interface SentenceRange {
  readonly start: number;
  readonly end: number;
}

/** A stop, closing marks, perhaps a raised citation such as `³,⁴`, and the space before a capital. */
const SENTENCE_END = /[.!?]["'”’)\]]{0,3}(?:(?:\p{No}|(?<=\p{L}{2}\.)\d)[\p{N},⁻–-]{0,20})? (?=["'“‘([]?\p{Lu})/gu;
const ABBREVIATION = /(?:^|[^\p{L}])(?:\p{Lu}|al|e\.g|i\.e|cf|vs|[Ff]igs?|[Ee]qs?|[Rr]efs?|Sec|Dr|Prof|Mrs?|St|No)$/u;

/** No sentence ends inside a citation. One space lies between each and the next. */
export function sentencesOf({ text, citations = [] }: Passage): SentenceRange[] {
  const sentences: SentenceRange[] = [];
  let start = 0;
  for (const { index, 0: match } of text.matchAll(SENTENCE_END)) {
    const end = index + match.length - 1;
    if (ABBREVIATION.test(text.slice(Math.max(0, index - 6), index))) continue;
    if (citations.some((citation) => citation.start <= end && end < citation.start + citation.text.length)) continue;
    sentences.push({ start, end });
    start = end + 1;
  }
  return [...sentences, { start, end: text.length }];
}

/** Estimates where a stretch stands, by spreading the passage's characters evenly along its lines. */
export function boxesOfRange(lines: readonly PageBox[], length: number, { start, end }: SentenceRange): PageBox[] {
  const characterWidth = lines.reduce((sum, { width }) => sum + width, 0) / length;
  const boxes: PageBox[] = [];
  let passed = 0;
  for (const line of lines) {
    const left = Math.max(0, start * characterWidth - passed);
    const right = Math.min(line.width, end * characterWidth - passed);
    if (right > left) boxes.push({ ...line, x: line.x + left, width: right - left });
    passed += line.width;
  }
  return boxes;
}

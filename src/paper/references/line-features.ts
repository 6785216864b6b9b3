import type { TextLine } from "../../layout/layout.ts";
import { headingPattern } from "../../text/headings.ts";

const SPACED_OUT = /^(?:\S{1,2} ){4,}\S{1,2}$/;
const HEADING = new RegExp(
  String.raw`^[^\p{L}\d]{0,3}(?:(?:\d{1,2}|[IVX]+)\b[.| ]*)?${headingPattern("references", "otherReferences")}[:.]?$`,
  "iu",
);

export function isBibliographyHeading({ text }: TextLine): boolean {
  return text.length < 45 && HEADING.test(SPACED_OUT.test(text) ? text.replaceAll(" ", "") : text);
}

const LETTER_LABEL = String.raw`(?:[A-Z]\.? )?`;
const BACK_MATTER = new RegExp(
  String.raw`^(?:${LETTER_LABEL}${headingPattern("appendix")}\b|${headingPattern("backMatter", "afterReferences")})`,
  "i",
);
const APPENDIX = new RegExp(String.raw`^${LETTER_LABEL}${headingPattern("appendix", "supplement")}\b`, "i");
const CAPTION = /^(?:fig(?:ure|\.)?|table|tab\.) ?[A-Z]?\d+\b/i;

/** Whether a line starts a section or a notice that ends a bibliography. */
export function opensBackMatter({ text }: TextLine): boolean {
  return !/^[a-z]/.test(text) && BACK_MATTER.test(text);
}

export function opensAppendix({ text }: TextLine): boolean {
  return APPENDIX.test(text);
}

export function isCaption({ text }: TextLine): boolean {
  return CAPTION.test(text);
}

const DATE = /\b(?:1[89]|20)\d\d[a-z]?\b/;
const INITIALS = /[a-zà-ž], [A-Z]\.|[a-zà-ž] [A-Z]{1,3}[,.:;] |(?:^|[,\].] |and )[A-Z]\. ?(?:[A-Z]\. ?)?[A-Z][a-zà-ž]/;
const LOCATOR =
  /\d ?[:,(] ?[eS]?\d+\)?(?: ?[-–:,] ?[eS]?\d|\.)|\bpp?\. ?\d|\bpages \d|doi|https?:|arXiv|\b(?:Press|Journal|Proceedings|Conference|Verlag|Springer)\b/;
const PROSE = /\b(?:is|are|was|were|we|We|our|that|this|This|these|which|be|been|has|have|had|it|It|not|can|also)\b/g;

/** Thresholds of `referenceScore`. */
export const LIKELY = 0.45;
export const FAIR = 0.7;
export const SURE = 0.95;

/** Counts dates, initials and locators, less the words of running text, per 80 characters. */
export function referenceScore(lines: readonly Pick<TextLine, "text">[]): number {
  let score = 0;
  let length = 0;
  for (const { text } of lines) {
    score += Number(DATE.test(text)) + Number(INITIALS.test(text)) + Number(LOCATOR.test(text));
    score -= 0.6 * (text.match(PROSE)?.length ?? 0);
    length += Math.min(Math.max(text.length, 40), 100);
  }
  return (80 * score) / (length || 1);
}

export function hasYear(text: string): boolean {
  return DATE.test(text);
}

const PARTICLE = "(?:(?:van|von|de[rnl]?|d[aiou]s?|l[ae]|ten|ter|al|el)[ -])*";
const NAME = String.raw`${PARTICLE}\p{Lu}[\p{L}’'-]+`;
const SURNAME_FIRST = String.raw`${NAME}(?: ${NAME})?(?:,? \p{Lu}{1,3}\b[.,: ]|, \p{Lu}\p{Ll}+[.,]? )`;
const INITIALS_FIRST = String.raw`(?:\p{Lu}\.[ -]?)+${NAME}`;
const GIVEN_NAME_FIRST = String.raw`${NAME}(?: \p{Lu}\.)* ${NAME}(?:,| and) `;
const OPENS_WITH_NAME = new RegExp(`^(?:${SURNAME_FIRST}|${INITIALS_FIRST}|${GIVEN_NAME_FIRST}|[—_–-]{2})`, "u");

export function opensWithName(text: string): boolean {
  return OPENS_WITH_NAME.test(text);
}

export function sameSize(line: TextLine, other: TextLine): boolean {
  return Math.abs(line.size - other.size) <= 0.07 * other.size;
}

/** Wider than the cells of most tables. */
export function isWide({ left, right, size, text }: TextLine): boolean {
  return right - left > 13 * size && text.length >= 20;
}

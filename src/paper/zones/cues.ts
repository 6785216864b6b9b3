import type { LayoutPage, Zone } from "../../layout/layout.ts";
import { headingPattern } from "../../text/headings.ts";

const FIRST_NUMBER = String.raw`(?:(?:1|I)\.? ?\|? ?)`;

/** The words that open a part of a paper, as a heading or at the start of its first line. Features bear these names. */
const CUES = {
  abstract: headingPattern("abstract"),
  keywords: headingPattern("keywords"),
  dates: headingPattern("dates"),
  correspondence: headingPattern("correspondence"),
  editor: headingPattern("editor"),
  citation: headingPattern("citation"),
  rights: headingPattern("rights"),
  affiliations: headingPattern("affiliations"),
  note: headingPattern("frontNote", "backMatter", "appendix"),
  introduction: `${FIRST_NUMBER}?${headingPattern("introduction")}|${FIRST_NUMBER}background|background$`,
  references: String.raw`(?:[\dIVX]+\.? ?)?${headingPattern("references")}[:.]?$`,
};

export type SectionCue = keyof typeof CUES;
export const CUE_NAMES = Object.keys(CUES) as SectionCue[];

const PATTERN = new RegExp(
  `^[^A-Za-z©À-ÿА-я\\d一-鿿]{0,4}(?:${CUE_NAMES.map((cue) => `(${CUES[cue]})`).join("|")})(?![A-Za-zà-ÿ])`,
  "i",
);
const SPACED_OUT = /^(?:\S{1,2} ){4,}\S{1,2}(?: ?:)?$/;
const LOWER_CASE_HEADING = /^(?:abstract|summary|key ?words|article info)$/;
const SEPARATOR = /^[\s:.|—–-]*/;

/** The cue that a line starts with, and where the text after it begins. */
export function readCue(line: string): { cue: SectionCue; words: string; end: number } | undefined {
  const text = line[1] === " " && SPACED_OUT.test(line) ? line.replaceAll(" ", "").replace(/(?=info)/i, " ") : line;
  const match = PATTERN.exec(text);
  if (!match) return undefined;
  const group = match.findIndex((words, at) => at > 0 && words);
  const words = match[group]!;
  const rest = text.slice(match[0].length);
  const separator = SEPARATOR.exec(rest)![0];
  // In lower case, only a few headings count, or a cue before a colon.
  if (/^[a-zà-ÿ]/.test(words) && !separator.includes(":") && !LOWER_CASE_HEADING.test(text)) return undefined;
  const cue = CUE_NAMES[group - 1]!;
  if (ALSO_IN_PROSE.has(cue) && /^(?:,| [a-z]|-[a-z])/.test(rest) && !(cue === "keywords" && /s$/i.test(words))) {
    return undefined;
  }
  // A long line that starts so is the first part of a structured abstract.
  if (cue === "introduction" && rest.length > 25 && !rest.startsWith(" and")) return undefined;
  return { cue, words, end: text === line ? match[0].length + separator.length : line.length };
}

/** These also start sentences and titles, as in "Summary statistics of". */
const ALSO_IN_PROSE = new Set<SectionCue>(["abstract", "keywords", "editor", "introduction", "affiliations"]);

/** A heading with nothing after it. */
export function isBareCue({ lines }: Zone): boolean {
  const { text } = lines[0]!;
  return lines.length === 1 && readCue(text)?.end === text.length;
}

export function cueOf(line: string): SectionCue | undefined {
  return readCue(line)?.cue;
}

export function hasCue({ zones }: LayoutPage, cue: SectionCue): boolean {
  return zones.some(({ lines }) => cueOf(lines[0]!.text) === cue);
}

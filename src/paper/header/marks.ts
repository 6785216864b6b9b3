import type { TextLine, Word } from "../../layout/layout.ts";

/** Text in which the marks that tie authors to their affiliations and notes stand as `⟦1,2⟧`. */
export type MarkedText = string;

const MARK_SYMBOLS = "*∗⁎†‡§¶#✉☯⋆★☆♦◊◆♠♣♡♢♥‖∥¤⊥∇✝";
const MARK = /⟦([^⟧]*)⟧/g;
const SYMBOL_RUN = new RegExp(`[${MARK_SYMBOLS}](?<!⟦[^⟧]*)[${MARK_SYMBOLS}]*`, "g");
const SUPERSCRIPT_DIGITS = /[⁰¹²³⁴-⁹]+/g;
const ONE_MARK = new RegExp(`\\d+ ?[-–−] ?\\d+|\\d+|[IVX]+|([${MARK_SYMBOLS}])\\1*|[^\\s,;()[\\]·]`, "gu");

/** `wideGap` replaces a gap of about an em or more, which separates items that have no comma between them. */
export function spacedLine(
  { words, size }: TextLine,
  wideGap: string,
  spell = (word: Word, _before: string): string => word.text,
): string {
  let text = "";
  let previous: Word | undefined;
  for (const word of words) {
    if (previous && !word.attached) text += word.left - previous.right > 0.85 * size ? wideGap : " ";
    text += spell(word, text);
    previous = word;
  }
  return text;
}

function markedWord({ text, script, attached }: Word, before: string): string {
  const isOrdinal = /^(?:st|nd|rd|th|o|º|ª|e|er|ème)$/.test(text) && attached && /(?:\d|\b[nN]\.?)$/.test(before);
  return script === "super" && !isOrdinal ? `⟦${text}⟧` : text;
}

export function markedLine(line: TextLine, wideGap = " "): MarkedText {
  return spacedLine(line, wideGap, markedWord)
    .replace(SYMBOL_RUN, "⟦$&⟧")
    .replace(SUPERSCRIPT_DIGITS, (digits) => `⟦${digits.normalize("NFKC")}⟧`)
    .replace(/⟧[ ,]*⟦/g, ",");
}

/** The single marks in the likes of `1-3,a*`. */
export function splitMarks(marks: string): string[] {
  return (
    marks
      .replace(/\biD\b/gi, "")
      .replace(/[∗⁎]/g, "*")
      .match(ONE_MARK) ?? []
  ).flatMap((mark) => {
    const [from, to] = mark.split(/[-–−]/).map(Number) as [number, number?];
    return to && to > from && to - from < 30
      ? Array.from({ length: to - from + 1 }, (_, at) => String(from + at))
      : mark;
  });
}

export function marksIn(text: MarkedText): string[] {
  return [...text.matchAll(MARK)].flatMap((match) => splitMarks(match[1]!));
}

export function withoutMarks(text: MarkedText): string {
  return text.replace(MARK, " ").replace(/\s+/g, " ").trim();
}

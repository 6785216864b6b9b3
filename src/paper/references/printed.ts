import type { Layout, Line } from "../../annotation/layout.ts";
import { type Spelling, spellingOf } from "../layout/text.ts";
import type { Range } from "../strings/words.ts";
import { type Bibliography, findBibliographies } from "./find.ts";
import { citingFootnotes } from "./footnotes.ts";
import { type Entry, splitEntries } from "./split.ts";

/** One reference as it stands on the page. */
export interface PrintedReference {
  readonly label?: string;
  /** Without a number. */
  readonly text: string;
  readonly italics: Range[];
  readonly lines: readonly Line[];
}

/** The entries of a document's bibliographies or, if it has none, the footnotes that cite works. */
export function printedReferences(
  layout: Layout,
  bibliographies: Bibliography[] = findBibliographies(layout),
): PrintedReference[] {
  const entries =
    bibliographies.length > 0 ? bibliographies.flatMap(({ lines }) => splitEntries(lines)) : citingFootnotes(layout);
  return entries.flatMap((entry) => worksIn(entry, spellingOf(layout))).filter(({ text }) => /\p{L}{2}/u.test(text));
}

/** In chemistry one number often holds several works: "a) ...; b) ...". */
const PART_LABEL = /(?:^ ?|[;.] )\(?([a-z])\) /g;

function worksIn({ lines, number }: Entry, spelling: Spelling): PrintedReference[] {
  const { text, italics } = joinLines(lines, spelling);
  const first = number?.length ?? 0;
  const parts: Range[] = [];
  for (const { index, 0: mark, 1: letter } of text.slice(first).matchAll(PART_LABEL)) {
    if (letter!.charCodeAt(0) === 97 + parts.length)
      parts.push({ start: first + index, end: first + index + mark.length });
  }
  const works =
    parts.length > 1
      ? parts.map(({ end }, at) => [end, parts[at + 1]?.start])
      : [[text[first] === " " ? first + 1 : first]];
  return works.map(([start, end = text.length]) => ({
    label: number && `${number.value}`,
    text: text.slice(start, end),
    italics: italics
      .filter((range) => range.end > start! && range.start < end)
      .map((range) => ({ start: range.start - start!, end: range.end - start! })),
    lines,
  }));
}

const OPEN_LINK = /(?::\/|www\.|\b10\.\d{4,9}\/|doi:10\.)\S*$|https?:$/i;
/** A piece of an address has digits or inner punctuation, and is not a year, a bracket or the next link. */
const REST_OF_LINK =
  /^(?![([]|https?:|www\.|doi:|PM(?:C?ID|C\d)|ISBN|(?:19|20)\d\d[a-z]?[.,;](?: |$))(?:\S*[\d/_=%]|\S*\w[.-]\w|(?:html?|pdf|x)\b)/;

function joinLines(lines: readonly Line[], spelling: Spelling): { text: string; italics: Range[] } {
  const italics: Range[] = [];
  let text = "";
  for (const [at, line] of lines.entries()) {
    const tail = text.slice(text.lastIndexOf(" ") + 1);
    const inLink =
      OPEN_LINK.test(tail) && !/[,;\]]$/.test(tail) && (tail.endsWith("-") || REST_OF_LINK.test(line.text));
    const seam = at === 0 || inLink ? "tight" : spelling.seam(lines[at - 1]!.text, line.text);
    if (seam !== "tight") text = seam === "space" ? `${text} ` : text.slice(0, -1);
    addItalics(line, text.length, italics);
    text += line.text;
  }
  return { text, italics };
}

function addItalics({ words, text }: Line, offset: number, italics: Range[]): void {
  let end = 0;
  for (const word of words) {
    const start = text[end] === " " ? end + 1 : end;
    end = start + word.text.length;
    if (word.font.italic) italics.push({ start: offset + start, end: offset + end });
  }
}

import type { Layout, Line } from "../../layout/layout.ts";
import { withScripts } from "../layout/scripts.ts";
import { type Spelling, spellingOf } from "../layout/text.ts";
import type { Range } from "../strings/words.ts";
import { type Bibliography, findBibliographies } from "./find.ts";
import { numberedFootnotes } from "./footnotes.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { hasYear } from "./signs.ts";
import { type Entry, splitEntries } from "./split.ts";

/** One reference as it stands on the page. */
export interface PrintedReference {
  readonly label?: string;
  /** Without a number. */
  readonly text: string;
  readonly italics: Range[];
  readonly lines: readonly Line[];
}

/** A whole footnote, with its number. */
export interface PrintedNote extends PrintedReference {
  readonly label: string;
  readonly mentions: readonly Mention[];
}

/** The works in a document's bibliographies or, if it has none, in its footnotes. */
export function printedReferences(
  layout: Layout,
  bibliographies: Bibliography[] = findBibliographies(layout),
): PrintedReference[] {
  if (bibliographies.length === 0) {
    return printedNotes(layout).flatMap((note) =>
      note.mentions.filter(({ form }) => form === "full").map((mention) => partOf(note, mention)),
    );
  }
  return bibliographies
    .flatMap(({ lines }) => splitEntries(lines))
    .flatMap((entry) => {
      const printed = printedEntry(entry, spellingOf(layout));
      const start = textStart(printed.text, entry);
      const works = letteredWorks(printed.text, start) ?? chainedWorks(printed.text, start);
      return works.map((range) => partOf(printed, range));
    })
    .filter(({ text }) => /\p{L}{2}/u.test(text));
}

export function printedNotes(layout: Layout): PrintedNote[] {
  return numberedFootnotes(layout).map((entry) => {
    const printed = printedEntry(entry, spellingOf(layout));
    return { ...printed, label: printed.label!, mentions: mentionsIn(printed.text, textStart(printed.text, entry)) };
  });
}

function printedEntry({ lines, number }: Entry, spelling: Spelling): PrintedReference {
  return { label: number && `${number.value}`, ...joinLines(lines.map(withScripts), spelling), lines };
}

function textStart(text: string, { number }: Entry): number {
  const length = number?.length ?? 0;
  return text[length] === " " ? length + 1 : length;
}

function partOf({ label, text, italics, lines }: PrintedReference, { start, end }: Range): PrintedReference {
  const own = italics
    .filter((range) => range.end > start && range.start < end)
    .map((range) => ({ start: range.start - start, end: range.end - start }));
  return { label, text: text.slice(start, end), italics: own, lines };
}

const PART_LABEL = /(?:^|[;.] )\(?([a-z])\) /g;

/** In chemistry one number often holds several works: "a) ...; b) ...". */
function letteredWorks(text: string, start: number): Range[] | undefined {
  const labels: Range[] = [];
  for (const { index, 0: mark, 1: letter } of text.slice(start).matchAll(PART_LABEL)) {
    if (letter === String.fromCharCode("a".charCodeAt(0) + labels.length))
      labels.push({ start: start + index, end: start + index + mark.length });
  }
  if (labels.length < 2) return undefined;
  return labels.map(({ end }, at) => ({ start: end, end: labels[at + 1]?.start ?? text.length }));
}

/** A semicolon between a number and initials, unless they are an editor's. */
const NEXT_WORK = /(?<=[\d)\]]); (?=(?:\p{Lu}\.[ -]?)+\p{L}{2}(?![^;]*\b[Ee]d(?:s?\.|itors?)))/u;

/** In physics only a semicolon parts the works of one number. Each has its year. */
function chainedWorks(text: string, first: number): Range[] {
  const pieces = text.slice(first).split(NEXT_WORK);
  if (pieces.length === 1 || !pieces.every(hasYear)) return [{ start: first, end: text.length }];
  let start = first;
  return pieces.map(({ length }) => {
    const range = { start, end: start + length };
    start = range.end + "; ".length;
    return range;
  });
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

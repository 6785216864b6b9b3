import type { Layout, TextLine } from "../../layout/layout.ts";
import { type Dehyphenator, dehyphenatorOf } from "../layout/dehyphenation.ts";
import { withScripts } from "../layout/scripts.ts";
import type { TextRange } from "../strings/tokens.ts";
import { type Bibliography, findBibliographies } from "./find.ts";
import { numberedFootnotes } from "./footnotes.ts";
import { hasYear } from "./line-features.ts";
import { type NoteSegment, segmentsIn } from "./note-segments.ts";
import { type ReferenceLines, splitEntries } from "./split.ts";

/** One reference before it is parsed. */
export interface RawReference {
  readonly label?: string;
  /** Without a number. */
  readonly text: string;
  readonly italics: TextRange[];
  readonly lines: readonly TextLine[];
}

/** A whole footnote, with its number. */
export interface RawNote extends RawReference {
  readonly label: string;
  readonly segments: readonly NoteSegment[];
}

/** The works in a document's bibliographies or, if it has none, in its footnotes. */
export function rawReferences(
  layout: Layout,
  bibliographies: Bibliography[] = findBibliographies(layout),
): RawReference[] {
  if (bibliographies.length === 0) {
    return rawNotes(layout).flatMap((note) =>
      note.segments.filter(({ form }) => form === "full").map((segment) => partOf(note, segment)),
    );
  }
  return bibliographies
    .flatMap(({ lines }) => splitEntries(lines))
    .flatMap((entry) => {
      const raw = rawEntry(entry, dehyphenatorOf(layout));
      const start = textStart(raw.text, entry);
      const works = letteredWorks(raw.text, start) ?? chainedWorks(raw.text, start);
      return works.map((range) => partOf(raw, range));
    })
    .filter(({ text }) => /\p{L}{2}/u.test(text));
}

export function rawNotes(layout: Layout): RawNote[] {
  return numberedFootnotes(layout).map((entry) => {
    const raw = rawEntry(entry, dehyphenatorOf(layout));
    return { ...raw, label: raw.label!, segments: segmentsIn(raw.text, textStart(raw.text, entry)) };
  });
}

function rawEntry({ lines, number }: ReferenceLines, dehyphenator: Dehyphenator): RawReference {
  return { label: number && `${number.value}`, ...joinLines(lines.map(withScripts), dehyphenator), lines };
}

function textStart(text: string, { number }: ReferenceLines): number {
  const length = number?.length ?? 0;
  return text[length] === " " ? length + 1 : length;
}

function partOf({ label, text, italics, lines }: RawReference, { start, end }: TextRange): RawReference {
  const own = italics
    .filter((range) => range.end > start && range.start < end)
    .map((range) => ({ start: range.start - start, end: range.end - start }));
  return { label, text: text.slice(start, end), italics: own, lines };
}

const PART_LABEL = /(?:^|[;.] )\(?([a-z])\) /g;

/** In chemistry one number often holds several works: "a) ...; b) ...". */
function letteredWorks(text: string, start: number): TextRange[] | undefined {
  const labels: TextRange[] = [];
  for (const { index, 0: mark, 1: letter } of text.slice(start).matchAll(PART_LABEL)) {
    if (letter === String.fromCharCode("a".charCodeAt(0) + labels.length))
      labels.push({ start: start + index, end: start + index + mark.length });
  }
  if (labels.length < 2) return undefined;
  return labels.map(({ end }, at) => ({ start: end, end: labels[at + 1]?.start ?? text.length }));
}

/** A semicolon between a number and initials, unless they are an editor's. */
const NEXT_WORK = /(?<=[\d)\]]); (?=(?:\p{Lu}\.[ -]?)+\p{L}{2}(?![^;]*\b[Ee]d(?:s?\.|itors?)))/u;

/** In physics only a semicolon separates the works of one number. Each has its year. */
function chainedWorks(text: string, first: number): TextRange[] {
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

function joinLines(lines: readonly TextLine[], dehyphenator: Dehyphenator): { text: string; italics: TextRange[] } {
  const italics: TextRange[] = [];
  let text = "";
  for (const [at, line] of lines.entries()) {
    const tail = text.slice(text.lastIndexOf(" ") + 1);
    const inLink =
      OPEN_LINK.test(tail) && !/[,;\]]$/.test(tail) && (tail.endsWith("-") || REST_OF_LINK.test(line.text));
    const seam = at === 0 || inLink ? "tight" : dehyphenator.lineBreak(lines[at - 1]!.text, line.text);
    if (seam !== "tight") text = seam === "space" ? `${text} ` : text.slice(0, -1);
    addItalics(line, text.length, italics);
    text += line.text;
  }
  return { text, italics };
}

function addItalics({ words, text }: TextLine, offset: number, italics: TextRange[]): void {
  let end = 0;
  for (const word of words) {
    const start = text[end] === " " ? end + 1 : end;
    end = start + word.text.length;
    if (word.font.italic) italics.push({ start: offset + start, end: offset + end });
  }
}

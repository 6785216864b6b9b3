import type { Layout, LayoutPage, TextLine, Zone } from "../../layout/layout.ts";
import { commonSize } from "../zones/paper-start.ts";
import { leadingNumber } from "./numbering.ts";
import type { ReferenceLines } from "./split.ts";

const SAMPLE_PAGES = 8;
const LEAST_SHARE_MARKED = 0.8;

/** The numbered footnotes, in which papers in law and the humanities cite instead of in a list. */
export function numberedFootnotes({ pages }: Layout): ReferenceLines[] {
  // Long notes make up much of a paper's text, so its size is taken from the heads of the pages.
  const heads = pages
    .slice(0, SAMPLE_PAGES)
    .map((page) => ({ ...page, zones: page.zones.filter(({ top }) => top < page.height / 3) }));
  const textSize = commonSize(heads);
  const notes: ReferenceLines[] = [];
  for (const { zones, height } of pages) {
    const isSmall = ({ lines }: Zone): boolean => lines[0]!.size <= 0.95 * textSize;
    const raw = zones.filter(({ artifact, label }) => !artifact && label !== "affiliation");
    const endOfText = raw.findLast((zone) => !isSmall(zone))?.bottom ?? height;
    for (const zone of raw.filter(isSmall)) {
      if (zone.bottom > height / 2 || zone.top > endOfText) addLines(zone.lines, notes);
    }
  }
  return notes;
}

function addLines(lines: readonly TextLine[], notes: ReferenceLines[]): void {
  const last = notes.at(-1);
  let open = last && runsOn(last.lines.at(-1)!, lines[0]!) ? last : undefined;
  for (const line of lines) {
    const number = noteNumber(line);
    if (number && (isRaisedNumber(line) || !open || number.value === open.number!.value + 1)) {
      open = { lines: [line], number };
      notes.push(open);
    } else open?.lines.push(line);
  }
}

/** A note that the end of a page or a column has cut off in the middle of a sentence. */
function runsOn(last: TextLine, next: TextLine): boolean {
  return (
    next.page <= last.page + 1 && Math.abs(next.size - last.size) < 0.3 && !/\p{Ll}{3}\.$|[\d)]\.$/u.test(last.text)
  );
}

/** Footnotes look like a list with no heading, but their marks stand in the text of their own page. */
export function areFootnotes(lines: readonly TextLine[], pages: readonly LayoutPage[]): boolean {
  const { page, size } = lines[0]!;
  const marks = new Set(
    pages
      .find(({ number }) => number === page)!
      .zones.flatMap((zone) => zone.lines.filter((line) => line.size > size))
      .flatMap(({ words }) => words.filter(({ script }) => script === "super").map(({ text }) => Number(text))),
  );
  const numbers = lines.flatMap((line) => (line.page === page ? (noteNumber(line)?.value ?? []) : []));
  return (
    numbers.length > 0 && numbers.filter((number) => marks.has(number)).length >= LEAST_SHARE_MARKED * numbers.length
  );
}

function noteNumber(line: TextLine): ReferenceLines["number"] {
  const { text } = line.words[0]!;
  return isRaisedNumber(line) ? { value: Number(text), length: text.length } : leadingNumber(line.text);
}

function isRaisedNumber({ words: [first] }: TextLine): boolean {
  return first!.script === "super" && /^\d{1,3}$/.test(first!.text);
}

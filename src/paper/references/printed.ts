import type { Layout, Line } from "../../annotation/layout.ts";
import { spellingOf } from "../layout/text.ts";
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
  if (bibliographies.length === 0) return citingFootnotes(layout).map((entry) => joinEntry(entry, layout));
  const entries = bibliographies.flatMap(({ lines }) => splitEntries(lines));
  return entries.map((entry) => joinEntry(entry, layout)).filter(({ text }) => /\p{L}{2}/u.test(text));
}

function joinEntry({ lines, number }: Entry, layout: Layout): PrintedReference {
  const whole = spellingOf(layout).join(lines);
  const text = whole.slice(number?.length ?? 0).trim();
  return {
    label: number && `${number.value}`,
    text,
    italics: italicRanges(lines, whole, whole.length - text.length),
    lines,
  };
}

function italicRanges(lines: readonly Line[], whole: string, skipped: number): Range[] {
  const ranges: { start: number; end: number }[] = [];
  let at = 0;
  let wasItalic = false;
  for (const { words } of lines) {
    for (const { text, font } of words) {
      if (whole[at] === " ") at++;
      // Joining may have dropped a hyphen.
      const end = at + text.length - (whole.startsWith(text, at) ? 0 : 1);
      if (font.italic && wasItalic) ranges.at(-1)!.end = end - skipped;
      else if (font.italic) ranges.push({ start: at - skipped, end: end - skipped });
      wasItalic = font.italic;
      at = end;
    }
  }
  return ranges;
}

import type { Layout } from "../../layout/layout.ts";
import type { Reference } from "../../scholarly/record.ts";
import { foldText } from "../zones/text.ts";
import { rawNotes } from "./raw.ts";

/** A label that the text may cite, and the page on which it stands. */
export interface CitationTarget {
  readonly label: string;
  readonly page: number;
  /** Indexes into the paper's references. */
  readonly references: readonly number[];
}

/** The number of the note that a short form points to. */
const NOTE_NUMBER = /\b(?:notes?|n|Fn)\.? ?(\d+)/;

/** The footnotes that cite any of the references: in full, by "Ibid.", or by an author's name. */
export function citingNotes(layout: Layout, references: readonly Reference[]): CitationTarget[] {
  const places = new Map(references.map(({ label, text }, place) => [foldText(label + text), place]));
  let last: number | undefined;
  let citedSoFar = 0;
  return rawNotes(layout).flatMap(({ label, text, lines, segments }) => {
    const cited = new Set<number>();
    for (const { form, start, end } of segments) {
      const words = text.slice(start, end);
      if (form === "prose") continue;
      if (form === "full") last = places.get(foldText(label + words));
      else if (form === "short") last = shortened(words, references.slice(0, citedSoFar));
      if (last === undefined) continue;
      cited.add(last);
      citedSoFar = Math.max(citedSoFar, last + 1);
    }
    return cited.size > 0 ? { label, page: lines[0]!.page, references: [...cited] } : [];
  });
}

/** Of the works by the author whom a short form names: the one in the note that it names, with its title, or the last. */
function shortened(words: string, earlier: readonly Reference[]): number | undefined {
  const [opening = "", ...rest] = words.split(/,| \(/);
  const names = new Set(opening.split(" ").map(foldText));
  const [note, shortTitle] = [NOTE_NUMBER.exec(words)?.[1], foldText(rest[0] ?? "")];
  const isByAuthor = ({ authors, editors }: Reference): boolean =>
    names.has(foldText((authors ?? editors)?.[0]?.family.split(" ").at(-1) ?? "?"));
  const isNamed = ({ label, title = "" }: Reference): boolean =>
    note ? label === note : shortTitle.length > 3 && foldText(title).includes(shortTitle);
  const candidates = [...earlier.keys()].filter((place) => isByAuthor(earlier[place]!));
  return candidates.findLast((place) => isNamed(earlier[place]!)) ?? candidates.at(-1);
}

import type { Affiliation } from "../../scholarly/record.ts";
import { anyOf } from "../../text/patterns.ts";
import type { ZoneContext } from "../zones/context.ts";
import { readCue } from "../zones/cues.ts";
import { foldText } from "../zones/text.ts";
import { countInClasses, namesOrganisation } from "../zones/word-classes.ts";
import {
  affiliationText,
  CONTACT,
  endsWithCountry,
  namesPlace,
  unmarkedAffiliations,
  withoutNames,
} from "./affiliation-text.ts";
import { affiliationZones } from "./affiliation-zones.ts";
import type { BylineAuthor } from "./authors.ts";
import type { FrontMatter } from "./front-matter.ts";
import { type MarkedText, markedLine, splitMarks } from "./marks.ts";

/** An affiliation, with what ties it to authors. */
export interface AffiliationEntry {
  readonly affiliation: Affiliation;
  readonly marks: readonly string[];
  /** The authors whom its own text names. */
  readonly named: readonly BylineAuthor[];
  readonly context: ZoneContext;
}

/** The text from one mark to the next, with its line breaks. */
interface MarkedSegment {
  readonly marks: string[];
  text: string;
  readonly contexts: ZoneContext[];
}

const NOTE_OPENING = anyOf(
  "present|current|permanent|now at|deceased|joint (?:first|senior)|co-?first|senior author",
  "lead contact|to whom|full list|this (?:work|research|study)|(?:paper|article) (?:extracted|based)",
  "supported|work (?:done|performed)",
);
const NOTE = new RegExp(String.raw`contribut|equal(?:ly)?\b|listed (?:at|in)|10\.\d{4,}\/|^${NOTE_OPENING}`, "i");

export function readAffiliations(front: FrontMatter, authors: readonly BylineAuthor[]): AffiliationEntry[] {
  const authorMarks = new Set(authors.flatMap((person) => person.marks));
  const entries = segmentsOf(affiliationZones(front, authors), authorMarks);
  const isNumbered = entries.some(({ marks }) => marks.some((mark) => /\w/.test(mark) && authorMarks.has(mark)));
  const affiliations = new Map<string, Affiliation>();
  return entries.flatMap((entry) => {
    const { marks, contexts } = entry;
    if (isNumbered && marks.length === 0) return [];
    const parts =
      marks.length > 0
        ? [{ text: affiliationText(front, entry.text, false), named: [] }]
        : unmarkedAffiliations(entry.text, authors).map((part) =>
            withoutNames(affiliationText(front, part, true), authors),
          );
    return parts
      .filter(({ text }) => isAffiliation(text, entry, authorMarks))
      .map(({ text, named }) => {
        const affiliation = affiliations.get(foldText(text)) ?? { text, origin: front.origin(contexts, "affiliation") };
        affiliations.set(foldText(text), affiliation);
        return { affiliation, marks, named, context: contexts[0]! };
      });
  });
}

/** Tells affiliations from notes on the authors, which have the same marks. */
function isAffiliation(text: string, { marks, contexts }: MarkedSegment, authorMarks: ReadonlySet<string>): boolean {
  if (!/\p{L}{3}/u.test(text) || NOTE.test(text) || countInClasses(text, "verb") > 1) return false;
  // A conference's line has a place too, but with a date.
  if (/\b(?:19|20)\d\d\b/.test(text) && countInClasses(text, "month") > 0 && !namesOrganisation(text)) return false;
  if (namesPlace(text)) return true;
  const { pageOffset, stats } = contexts[0]!;
  if (marks.length === 0) return pageOffset === 0 && stats.firstLine.size < 14 && stats.totalWords < 30;
  return marks.some((mark) => /\w/.test(mark) && authorMarks.has(mark));
}

/** Splits the zones' text at its marks. A zone that starts without one may continue the segment before it. */
function segmentsOf(contexts: readonly ZoneContext[], authorMarks: ReadonlySet<string>): MarkedSegment[] {
  const entries: MarkedSegment[] = [];
  const numbering = new Numbering(authorMarks);
  for (const context of contexts) {
    const lines = context.zone.lines.map((line) => markedLine(line).replace(/\(⟦[^⟧]*⟧\)/g, ""));
    if (context.stats.cue) lines[0] = lines[0]!.slice(readCue(lines[0]!)?.end ?? 0);
    const [start, ...marked] = numbering.raise(lines.join("\n")).split(/⟦([^⟧]*)⟧/);
    const last = entries.at(-1);
    if (last && start!.trim() && continues(last, context)) {
      last.text += `\n${start}`;
      last.contexts.push(context);
    } else entries.push({ marks: [], text: start!, contexts: [context] });
    for (let at = 0; at < marked.length; at += 2) {
      entries.push({ marks: splitMarks(marked[at]!), text: marked[at + 1]!, contexts: [context] });
    }
  }
  return entries.filter(({ text }) => text.trim());
}

function continues({ text, marks, contexts }: MarkedSegment, { zone, stats, previous }: ZoneContext): boolean {
  const last = contexts.at(-1)!;
  const isEnded = CONTACT.test(text) || /\.\s*$/.test(text) || endsWithCountry(text);
  if (isEnded || Math.abs(stats.firstLine.size - last.stats.firstLine.size) > 0.5) return false;
  const gap = zone.top - last.zone.bottom;
  const isRightBelow = zone.top > last.zone.top && gap < 0.5 * stats.firstLine.size && zone.left < last.zone.right;
  return isRightBelow || (marks.length > 0 && previous === last);
}

/** Finds marks that are not superscripts, as in "1. Department" or "France, 2 Centre", by their sequence. */
class Numbering {
  #next = 1;

  constructor(private readonly authorMarks: ReadonlySet<string>) {}

  raise(text: MarkedText): MarkedText {
    if (/⟦\d/.test(text)) return text;
    return text
      .replace(
        /(?<=^|\s|\p{L}[.,;])[([]?(\d{1,2})[.)\]]?\s?(?=\p{Lu}|\p{Ll}{3})/gu,
        (match, number: string, at: number) => {
          if (Number(number) !== this.#next || !this.#mayStart(text.slice(0, at))) return match;
          return `⟦${this.#next++}⟧`;
        },
      )
      .replace(/^[([]?([a-z])[.)\]]? ?(?=\p{Lu})/gmu, (match, letter: string) =>
        this.authorMarks.has(letter) ? `⟦${letter}⟧` : match,
      );
  }

  #mayStart(before: string): boolean {
    if (this.#next === 1) return before === "";
    return (
      before === "" || this.authorMarks.has(String(this.#next)) || /[\n,;.]\s?$/.test(before) || endsWithCountry(before)
    );
  }
}

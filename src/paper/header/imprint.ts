import { type TextLine, wordsText } from "../../layout/layout.ts";
import { union } from "../../text/patterns.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { isInSideMargin } from "../zones/margin.ts";
import { foldText } from "../zones/text.ts";
import type { FrontMatter } from "./front-matter.ts";

/** A text that may hold the paper's own bibliographic data: a running head, a "cite as" note, a masthead. */
export interface Imprint {
  readonly text: string;
  readonly context: ZoneContext;
  /** How sure it is that the text is about this paper and no other, from 1 to 3. */
  readonly weight: number;
}

const OTHER_WORK = union(
  [
    /\b(?:correction|erratum|corrigendum|comment(?:ary)?|reply|response|retraction) (?:to|on|of)\b/,
    /original (?:article|version)(?: can| is| was|:)|refers to|related (?:article|paper|content)/,
    /see (?:also|the|related)|^[^a-z]{0,4}(?:see|cf\.) (?!front)|for (?:an?|the) [\w ]{3,30}, see/,
    /linked article|companion|(?:earlier|preliminary|previous|shorter|conference) version/,
    /extended (?:version|abstract)|appeared in|data (?:availab|set|are|is)|available from the/,
  ],
  "i",
);
/** Some journals end the abstract or the keywords with the paper's citation. */
const CLOSING_CITATION = /\d ?[;:(] ?e?\d+\)?[-–:]\S*\d|doi/i;

export function findImprints(front: FrontMatter, title: string | undefined): Imprint[] {
  const titleStart = foldText(title ?? "").slice(0, 40) || undefined;
  return [...front.all, ...front.cover].flatMap((context) => {
    const { zone, stats, pageOffset } = context;
    const weight = weightOf(context);
    if (weight === 0) return [];
    if (zone.label === "abstract" || zone.label === "keywords") {
      const tail = front.join(zone.lines.slice(-2));
      return CLOSING_CITATION.test(tail) ? { text: tail, context, weight: 1 } : [];
    }
    const text = front.join(zone.lines.map(withoutPageNumber));
    if (titleStart && foldText(text).includes(titleStart)) return { text, context, weight: 3 };
    const isForeign = (pageOffset > 0 && !zone.artifact) || OTHER_WORK.test(text) || (weight === 1 && isProse(stats));
    return isForeign ? [] : { text, context, weight };
  });
}

/** A page number may stand at the end of any line of a running head. */
function withoutPageNumber({ text, words, page, size }: TextLine): string {
  const [before, last] = words.slice(-2);
  return last?.text === String(page) && last.left - before!.right > size / 2 ? wordsText(words.slice(0, -1)) : text;
}

function weightOf({ zone, stats, pageOffset, lastCued, previous, page }: ZoneContext): number {
  if (
    zone.artifact === "line-numbers" ||
    (zone.artifact === "rotated" && pageOffset > 0 && !isInSideMargin(zone, page))
  )
    return 0;
  if (zone.artifact) return pageOffset <= 2 && stats.totalWords < 80 ? 3 : 0;
  if (stats.cue === "citation" || (previous?.stats.cue === "citation" && previous.stats.totalWords < 10)) return 3;
  if (zone.lines.slice(0, 3).some(({ text }) => text.startsWith("Cite this"))) return 3;
  if (pageOffset > 0 || lastCued?.stats.cue === "references" || zone.category === "references") return 0;
  // A numbered footnote cites other works.
  if (stats.firstLine.words[0]!.script === "super" && /^\d+ ?\p{L}/u.test(stats.text) && zone.label !== "affiliation")
    return 0;
  if (zone.label === "title" || zone.label === "author") return 0;
  return zone.label === "bibInfo" || zone.label === "dates" ? 2 : 1;
}

/** What the PDF's Info and XMP say under any of some names. It is often wrong, so it only ever confirms the page. */
export function pdfMetadata({ layout: { info, xmp = "" } }: FrontMatter, ...names: string[]): string[] {
  return names.flatMap((name) => {
    const tagged = name.includes(":") ? new RegExp(`<${name}>([^<]+)<|${name}="([^"]+)"`).exec(xmp) : undefined;
    return (tagged?.[1] ?? tagged?.[2])?.replaceAll("&amp;", "&") ?? info[name] ?? [];
  });
}

/** Sums the weights of the imprints that give each value. */
export class ImprintVotes {
  readonly #votes = new Map<string, { value: string; weight: number; imprint: Imprint }>();

  add(value: string | undefined, imprint: Imprint, weight: number = imprint.weight): void {
    if (!value) return;
    const vote = this.#votes.get(value.toLowerCase()) ?? { value, weight: 0, imprint };
    vote.weight += weight;
    this.#votes.set(value.toLowerCase(), vote);
  }

  /** The heaviest first. */
  get ranked(): { value: string; weight: number; imprint: Imprint }[] {
    return [...this.#votes.values()].sort((a, b) => b.weight - a.weight);
  }
}

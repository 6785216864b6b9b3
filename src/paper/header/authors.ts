import type { Author } from "../../annotation/paper-record.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { looksLikeNames } from "../zones/split.ts";
import { squeeze } from "../zones/text.ts";
import { readByline } from "./byline.ts";
import { bestOf, type Front } from "./front.ts";
import type { Title } from "./title.ts";

/** An author, with what ties them to affiliations and notes: their marks, and where their name stands. */
export interface Signer {
  readonly author: Author;
  readonly marks: readonly string[];
  readonly context: ZoneContext;
}

export function readAuthors(front: Front, title: Title | undefined): Signer[] {
  const signers = new Map<string, Signer>();
  for (const context of bylineZones(front, title)) {
    const origin = front.origin([context], "author");
    const signatures = readByline(context.zone.lines);
    const earlier = new Set(signers.keys());
    for (const [at, { name, marks }] of signatures.entries()) {
      const key = nameKey(name);
      // Two authors of one byline may share a name; one that comes again elsewhere is the same person.
      if (!earlier.has(key))
        signers.set(signers.has(key) ? `${key} ${at}` : key, { author: { ...name, origin }, marks, context });
    }
  }
  return [...signers.values()];
}

function nameKey({ given = "", family }: Author): string {
  return squeeze(given + family);
}

/** The likeliest byline, and the other zones of names that are set in its type. */
function bylineZones(front: Front, title: Title | undefined): ZoneContext[] {
  const end = title?.zones.at(-1);
  const candidates = front.opening.filter(
    (context) =>
      !title?.zones.includes(context) &&
      !context.own.lead &&
      !isProse(context.own) &&
      readByline(context.zone.lines).length > 0,
  );
  const nearness = ({ zone }: ZoneContext): number =>
    end && zone.top > end.zone.top && zone.right > end.zone.left
      ? Math.max(0, 1 - (zone.top - end.zone.bottom) / 150)
      : 0;
  const score = (context: ZoneContext): number =>
    Math.min(1, front.margin(context, "author")) +
    1.5 * nearness(context) +
    (looksLikeNames(context.own.text) ? 0.5 : -0.5);
  const main = bestOf(candidates, score);
  if (!main || score(main) < 0) return [];
  const { size, font } = main.own.first;
  const inStyle = ({ own: { first } }: ZoneContext): boolean =>
    Math.abs(first.size - size) < 0.6 && first.font.bold === font.bold && first.font.italic === font.italic;
  const zones = candidates.filter((context) => {
    if (context === main) return true;
    if (!inStyle(context) || (end && context.zone.bottom < end.zone.top && main.zone.top > end.zone.top)) return false;
    const isLevel = context.zone.top < main.zone.bottom && context.zone.bottom > main.zone.top;
    const isEarly = context.proseBefore === main.proseBefore && !context.passed.has("abstract");
    const isPlain = (isLevel || (isEarly && context.zone.label !== "affiliation")) && looksLikeNames(context.own.text);
    return front.margin(context, "author") > (isPlain ? -0.6 : 0);
  });
  return inRows(zones);
}

/** Names that stand side by side are read across the page, though each has its address below it. */
function inRows(zones: readonly ZoneContext[]): ZoneContext[] {
  return zones.toSorted((a, b) => {
    const rise = a.own.first.baseline - b.own.first.baseline;
    return Math.abs(rise) < 4 ? a.zone.left - b.zone.left : rise;
  });
}

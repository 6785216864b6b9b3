import { best } from "../../collections.ts";
import type { Line } from "../../layout/layout.ts";
import type { Author } from "../../scholarly/record.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { looksLikeNames } from "../zones/split.ts";
import { squeeze } from "../zones/text.ts";
import { readByline } from "./byline.ts";
import type { Front } from "./front.ts";
import { nameLocator } from "./name-boxes.ts";
import type { Title } from "./title.ts";

/** An author, with what ties them to affiliations and notes: their marks, and where their name stands. */
export interface Signer {
  readonly author: Author;
  readonly marks: readonly string[];
  readonly context: ZoneContext;
}

export function readAuthors(front: Front, title: Title | undefined): Signer[] {
  const signers: Signer[] = [];
  for (const { context, lines } of inRows(bylineZones(front, title))) {
    // Two authors in one line may share a name; one that comes again elsewhere is the same person.
    const earlier = new Set(signers.map(({ author }) => nameKey(author)));
    const origin = front.origin([context], "author", lines);
    const locate = nameLocator(lines);
    for (const { name, marks } of readByline(lines)) {
      const author = { ...name, origin: { ...origin, boxes: locate(name) ?? origin.boxes } };
      if (!earlier.has(nameKey(name))) signers.push({ author, marks, context });
    }
  }
  return signers;
}

function nameKey({ given = "", family }: Author): string {
  return squeeze(given + family);
}

/** The likeliest byline, and the other zones of names that are set in its type. */
function bylineZones(front: Front, title: Title | undefined): ZoneContext[] {
  const end = title?.zones.at(-1)?.zone;
  const candidates = front.opening.filter((context) => !title?.zones.includes(context) && mayBeByline(context));
  const isUnderTitle = ({ zone }: ZoneContext): boolean => !end || (zone.top > end.top && zone.right > end.left);
  const highest = Math.min(...candidates.filter(isUnderTitle).map(({ zone }) => zone.top));
  const score = (context: ZoneContext): number => {
    const { zone, own } = context;
    const nearness = end && isUnderTitle(context) ? Math.max(0, 1 - (zone.top - end.bottom) / 150) : 0;
    const isNames = looksLikeNames(own.text);
    const isFirst = isNames && Math.abs(zone.top - highest) < 3;
    return Math.min(1, front.margin(context, "author")) + nearness + (isNames ? 0.5 : -0.5) + (isFirst ? 0.7 : 0);
  };
  const main = best(candidates, score);
  if (!main || score(main) < 0) return signature(front);
  const { size, font } = main.own.first;
  const inStyle = ({ own: { first } }: ZoneContext): boolean =>
    Math.abs(first.size - size) < 0.6 && first.font.bold === font.bold && first.font.italic === font.italic;
  return candidates.filter((context) => {
    if (context === main) return true;
    if (!inStyle(context) || (end && context.zone.top < end.top + 5 && main.zone.top > end.top)) return false;
    const isLevel = areLevel(context, main);
    if (!isLevel && front.isBelowText(context) && !front.isBelowText(main)) return false;
    const isPlain = (isLevel || context.zone.label !== "affiliation") && looksLikeNames(context.own.text);
    return front.margin(context, "author") > (isPlain ? -1 : 0);
  });
}

/** A letter or an editorial is signed at its end, over the address. */
function signature(front: Front): ZoneContext[] {
  const signed = front.zones.find((context) => {
    const { own, next, proseBefore, passed } = context;
    if (proseBefore === 0 || passed.has("references") || !next || isProse(next.own) || next.own.lead) return false;
    return next.own.mentions("institution", "unit") && looksLikeNames(own.text) && mayBeByline(context);
  });
  return signed ? [signed] : [];
}

function namesIn(lines: readonly Line[]): string {
  return readByline(lines)
    .map(({ name }) => nameKey(name))
    .join();
}

function mayBeByline({ own, zone }: ZoneContext): boolean {
  return (
    !own.lead &&
    own.small < 0.5 * own.words &&
    !own.text.startsWith("(") &&
    !/^(?:\d+\.?|[IVX]{2,}\.) /.test(own.raised > 0 ? "" : own.text) &&
    readByline(zone.lines).length > 0
  );
}

function areLevel({ zone: one }: ZoneContext, { zone: other }: ZoneContext): boolean {
  return one.top < other.bottom && other.top < one.bottom;
}

/** Names that stand side by side are read across the page, though each has its address below it. */
function inRows(zones: readonly ZoneContext[]): { context: ZoneContext; lines: Line[] }[] {
  const parts = zones.flatMap((context) => {
    const { lines } = context.zone;
    const isColumn = zones.some((other) => other !== context && areLevel(context, other));
    const standApart = isColumn && namesIn(lines) === lines.map((line) => namesIn([line])).join();
    return standApart ? lines.map((line) => ({ context, lines: [line] })) : [{ context, lines }];
  });
  return parts.sort(({ lines: [a] }, { lines: [b] }) => {
    const rise = a!.baseline - b!.baseline;
    return Math.abs(rise) < 4 ? a!.left - b!.left : rise;
  });
}

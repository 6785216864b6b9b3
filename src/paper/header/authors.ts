import { best } from "../../collections.ts";
import type { TextLine } from "../../layout/layout.ts";
import type { Author } from "../../scholarly/record.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { looksLikeNames } from "../zones/split.ts";
import { foldText } from "../zones/text.ts";
import { readByline } from "./byline.ts";
import type { FrontMatter } from "./front-matter.ts";
import { nameLocator } from "./name-boxes.ts";
import type { Title } from "./title.ts";

/** An author, with what ties them to affiliations and notes: their marks, and where their name stands. */
export interface BylineAuthor {
  readonly author: Author;
  readonly marks: readonly string[];
  readonly context: ZoneContext;
}

export function readAuthors(front: FrontMatter, title: Title | undefined): BylineAuthor[] {
  const authors: BylineAuthor[] = [];
  for (const { context, lines } of inRows(bylineZones(front, title))) {
    // Two authors in one line may share a name; one that comes again elsewhere is the same person.
    const earlier = new Set(authors.map(({ author }) => nameKey(author)));
    const origin = front.origin([context], "author", lines);
    const locate = nameLocator(lines);
    for (const { name, marks } of readByline(lines)) {
      const author = { ...name, origin: { ...origin, boxes: locate(name) ?? origin.boxes } };
      if (!earlier.has(nameKey(name))) authors.push({ author, marks, context });
    }
  }
  return authors;
}

function nameKey({ given = "", family }: Author): string {
  return foldText(given + family);
}

/** The likeliest byline, and the other zones of names in the same font. */
function bylineZones(front: FrontMatter, title: Title | undefined): ZoneContext[] {
  const end = title?.zones.at(-1)?.zone;
  const candidates = front.titlePage.filter((context) => !title?.zones.includes(context) && mayBeByline(context));
  const isUnderTitle = ({ zone }: ZoneContext): boolean => !end || (zone.top > end.top && zone.right > end.left);
  const highest = Math.min(...candidates.filter(isUnderTitle).map(({ zone }) => zone.top));
  const score = (context: ZoneContext): number => {
    const { zone, stats } = context;
    const nearness = end && isUnderTitle(context) ? Math.max(0, 1 - (zone.top - end.bottom) / 150) : 0;
    const isNames = looksLikeNames(stats.text);
    const isFirst = isNames && Math.abs(zone.top - highest) < 3;
    return Math.min(1, front.margin(context, "author")) + nearness + (isNames ? 0.5 : -0.5) + (isFirst ? 0.7 : 0);
  };
  const main = best(candidates, score);
  if (!main || score(main) < 0) return closingByline(front);
  const { size, font } = main.stats.firstLine;
  const inStyle = ({ stats: { firstLine } }: ZoneContext): boolean =>
    Math.abs(firstLine.size - size) < 0.6 && firstLine.font.bold === font.bold && firstLine.font.italic === font.italic;
  return candidates.filter((context) => {
    if (context === main) return true;
    if (!inStyle(context) || (end && context.zone.top < end.top + 5 && main.zone.top > end.top)) return false;
    const isLevel = areLevel(context, main);
    if (!isLevel && front.isBelowText(context) && !front.isBelowText(main)) return false;
    const isPlain = (isLevel || context.zone.label !== "affiliation") && looksLikeNames(context.stats.text);
    return front.margin(context, "author") > (isPlain ? -1 : 0);
  });
}

/** A letter or an editorial is signed at its end, over the address. */
function closingByline(front: FrontMatter): ZoneContext[] {
  const signed = front.firstPages.find((context) => {
    const { stats, next, proseBefore, cuesSeen } = context;
    if (proseBefore === 0 || cuesSeen.has("references") || !next || isProse(next.stats) || next.stats.cue) return false;
    return next.stats.mentions("institution", "unit") && looksLikeNames(stats.text) && mayBeByline(context);
  });
  return signed ? [signed] : [];
}

function namesIn(lines: readonly TextLine[]): string {
  return readByline(lines)
    .map(({ name }) => nameKey(name))
    .join();
}

function mayBeByline({ stats, zone }: ZoneContext): boolean {
  return (
    !stats.cue &&
    stats.small < 0.5 * stats.words &&
    !stats.text.startsWith("(") &&
    !/^(?:\d+\.?|[IVX]{2,}\.) /.test(stats.superscripts > 0 ? "" : stats.text) &&
    readByline(zone.lines).length > 0
  );
}

function areLevel({ zone: one }: ZoneContext, { zone: other }: ZoneContext): boolean {
  return one.top < other.bottom && other.top < one.bottom;
}

/** Names that stand side by side are read across the page, though each has its address below it. */
function inRows(zones: readonly ZoneContext[]): { context: ZoneContext; lines: TextLine[] }[] {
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

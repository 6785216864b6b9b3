import { overlapAcross } from "../boxes.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { cueOf } from "../zones/cues.ts";
import { namesOrganisation } from "../zones/word-classes.ts";
import { withoutNames } from "./affiliation-text.ts";
import type { BylineAuthor } from "./authors.ts";
import type { FrontMatter } from "./front-matter.ts";
import { markedLine, marksIn } from "./marks.ts";

/** The zones that hold affiliations: those that the classifier chose, and those that the authors point to. */
export function affiliationZones(front: FrontMatter, authors: readonly BylineAuthor[]): ZoneContext[] {
  const marks = new Set(authors.flatMap((person) => person.marks));
  const bylines = new Set(authors.map(({ context }) => context));
  const chosen: ZoneContext[] = [];
  const isClosingByline = (context?: ZoneContext): boolean =>
    bylines.size === 1 && bylines.has(context!) && context!.proseBefore > 0;
  const isPointedTo = (context: ZoneContext): boolean =>
    (isClosingByline(context.previous) && context.stats.mentions("institution", "unit")) ||
    (context.pageOffset === 0 && isUnderByline(context, bylines, marks) && !front.isBelowText(context)) ||
    isAnnounced(context, marks);
  for (const context of front.all) {
    const { zone, stats, pageOffset } = context;
    if (bylines.has(context) || (stats.cue && stats.cue !== "affiliations") || (zone.artifact && pageOffset > 0))
      continue;
    if (isPointedTo(context) || isLabelled(context, chosen) || readsAsAddress(context, chosen, authors))
      chosen.push(context);
  }
  return chosen;
}

/** Classified as an affiliation, and not that of an editor or a reviewer. */
function isLabelled({ zone, stats, pageOffset, lastCued }: ZoneContext, chosen: readonly ZoneContext[]): boolean {
  if (zone.label !== "affiliation") return false;
  const isReferees =
    lastCued && /^(?:reviewed|edited) by/i.test(lastCued.stats.text) && overlapAcross(lastCued.zone, zone);
  return !isReferees && (pageOffset <= 1 || (chosen.length === 0 && stats.totalWords > 5));
}

function readsAsAddress(
  context: ZoneContext,
  chosen: readonly ZoneContext[],
  authors: readonly BylineAuthor[],
): boolean {
  const { zone, stats, pageOffset, previous } = context;
  if (!stats.mentions("institution", "unit", "country")) return false;
  const namesAuthor = (other: ZoneContext): boolean => withoutNames(other.stats.text, authors).named.length > 0;
  if (isProse(stats) || isCitation(context))
    return pageOffset === 0 && namesAuthor(context) && / (?:with|at) /.test(stats.text);
  const follows = previous === chosen.at(-1) && stats.firstLine.size === previous?.stats.firstLine.size;
  if (follows && zone.label !== "correspondence") return true;
  if (chosen.every((other) => other.pageOffset > 1) && isClosingAddress(context)) return true;
  return !isPostal(context) && chosen.every(namesAuthor) && namesAuthor(context);
}

/** Whatever stands right under some names, such as "DeepMind", is their affiliation, unless it is a date or a link. */
function isUnderByline(
  { zone, stats }: ZoneContext,
  bylines: ReadonlySet<ZoneContext>,
  marks: ReadonlySet<string>,
): boolean {
  if (stats.small > 0.5 * stats.words || stats.mentions("month", "history")) return false;
  if (
    /^\S*[@{]|^\S+,.*@|^(?:https?:|www\.|0000)/.test(stats.firstLine.text) ||
    (marks.size > 1 && !stats.mentions("institution"))
  )
    return false;
  return [...bylines].some(({ zone: names }) => {
    const gap = zone.top - names.bottom;
    return gap > -3 && gap < 1.2 * stats.firstLine.size && overlapAcross(zone, names);
  });
}

/** Whether a heading or an author's mark introduces the zone. */
function isAnnounced({ stats, previous, pageOffset }: ZoneContext, marks: ReadonlySet<string>): boolean {
  if (!stats.mentions("institution", "unit")) return false;
  if (stats.cue === "affiliations" || (previous?.stats.cue === "affiliations" && previous.stats.totalWords < 5))
    return true;
  if (pageOffset > 0 && (stats.superscripts === 0 || isProse(stats))) return false;
  const line = markedLine(stats.firstLine);
  const start = /^⟦[^⟧]*⟧/.exec(line)?.[0];
  return start
    ? marksIn(start).some((mark) => marks.has(mark))
    : marks.has(/^\d+(?=\.? ?\p{Lu})/u.exec(line)?.[0] ?? "");
}

function isCitation({ stats, pageOffset }: ZoneContext): boolean {
  return pageOffset > 0 && /[.(] ?(?:19|20)\d\d[a-z]?[.)]/.test(stats.text);
}

/** A correspondence address, which repeats an affiliation with its street. */
function isPostal({ pageOffset, lastCued }: ZoneContext): boolean {
  return pageOffset === 0 && lastCued?.stats.cue === "correspondence" && !/^e-?mail/i.test(lastCued.stats.text);
}

/** Mathematics papers end with each author's address over their e-mail. */
function isClosingAddress({ zone, stats, next, page, layout }: ZoneContext): boolean {
  if (page.number < layout.pageCount - 1 || !namesOrganisation(stats.text) || stats.mentions("verb")) return false;
  const following = [...zone.lines.slice(1, 4), ...(next ? [next.stats.firstLine] : [])];
  return following.some(({ text }) => text.includes("@") && cueOf(text) === "correspondence");
}

import { overlapAcross } from "../boxes.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import { leadOf } from "../zones/leads.ts";
import { namesOrganisation } from "../zones/lexicon.ts";
import { withoutNames } from "./address-text.ts";
import type { Signer } from "./authors.ts";
import type { Front } from "./front.ts";
import { markedLine, marksIn } from "./marks.ts";

/** The zones that hold affiliations: those that the classifier chose, and those that the authors point to. */
export function addressZones(front: Front, signers: readonly Signer[]): ZoneContext[] {
  const marks = new Set(signers.flatMap((signer) => signer.marks));
  const bylines = new Set(signers.map(({ context }) => context));
  const chosen: ZoneContext[] = [];
  const isSignature = (context?: ZoneContext): boolean =>
    bylines.size === 1 && bylines.has(context!) && context!.proseBefore > 0;
  const isPointedTo = (context: ZoneContext): boolean =>
    (isSignature(context.previous) && context.own.mentions("institution", "unit")) ||
    (context.depth === 0 && isUnderByline(context, bylines, marks) && !front.isBelowText(context)) ||
    isAnnounced(context, marks);
  for (const context of front.all) {
    const { zone, own, depth } = context;
    if (bylines.has(context) || (own.lead && own.lead !== "affiliations") || (zone.furniture && depth > 0)) continue;
    if (isPointedTo(context) || isLabelled(context, chosen) || readsAsAddress(context, chosen, signers))
      chosen.push(context);
  }
  return chosen;
}

/** Editors and reviewers have affiliations too. */
function isLabelled({ zone, own, depth, under }: ZoneContext, chosen: readonly ZoneContext[]): boolean {
  if (zone.label !== "affiliation") return false;
  const isReferees = under && /^(?:reviewed|edited) by/i.test(under.own.text) && overlapAcross(under.zone, zone);
  return !isReferees && (depth <= 1 || (chosen.length === 0 && own.allWords > 5));
}

function readsAsAddress(context: ZoneContext, chosen: readonly ZoneContext[], signers: readonly Signer[]): boolean {
  const { zone, own, depth, previous } = context;
  if (!own.mentions("institution", "unit", "country")) return false;
  const isSigned = (other: ZoneContext): boolean => withoutNames(other.own.text, signers).named.length > 0;
  if (isProse(own) || isCitation(context)) return depth === 0 && isSigned(context) && / (?:with|at) /.test(own.text);
  const follows = previous === chosen.at(-1) && own.first.size === previous?.own.first.size;
  if (follows && zone.label !== "correspondence") return true;
  if (chosen.every((other) => other.depth > 1) && isClosingAddress(context)) return true;
  return !isPostal(context) && chosen.every(isSigned) && isSigned(context);
}

/** Whatever stands right under some names, such as "DeepMind", is their affiliation, unless it is a date or a link. */
function isUnderByline(
  { zone, own }: ZoneContext,
  bylines: ReadonlySet<ZoneContext>,
  marks: ReadonlySet<string>,
): boolean {
  if (own.small > 0.5 * own.words || own.mentions("month", "history")) return false;
  if (
    /^\S*[@{]|^\S+,.*@|^(?:https?:|www\.|0000)/.test(own.first.text) ||
    (marks.size > 1 && !own.mentions("institution"))
  )
    return false;
  return [...bylines].some(({ zone: names }) => {
    const gap = zone.top - names.bottom;
    return gap > -3 && gap < 1.2 * own.first.size && overlapAcross(zone, names);
  });
}

/** By a heading, or by an author's mark. */
function isAnnounced({ own, previous, depth }: ZoneContext, marks: ReadonlySet<string>): boolean {
  if (!own.mentions("institution", "unit")) return false;
  if (own.lead === "affiliations" || (previous?.own.lead === "affiliations" && previous.own.allWords < 5)) return true;
  if (depth > 0 && (own.raised === 0 || isProse(own))) return false;
  const line = markedLine(own.first);
  const start = /^⟦[^⟧]*⟧/.exec(line)?.[0];
  return start
    ? marksIn(start).some((mark) => marks.has(mark))
    : marks.has(/^\d+(?=\.? ?\p{Lu})/u.exec(line)?.[0] ?? "");
}

function isCitation({ own, depth }: ZoneContext): boolean {
  return depth > 0 && /[.(] ?(?:19|20)\d\d[a-z]?[.)]/.test(own.text);
}

/** The address to write to repeats an affiliation, with the street. */
function isPostal({ depth, under }: ZoneContext): boolean {
  return depth === 0 && under?.own.lead === "correspondence" && !/^e-?mail/i.test(under.own.text);
}

/** Mathematics papers end with each author's address over their e-mail. */
function isClosingAddress({ zone, own, next, page, layout }: ZoneContext): boolean {
  if (page.number < layout.pageCount - 1 || !namesOrganisation(own.text) || own.mentions("verb")) return false;
  const following = [...zone.lines.slice(1, 4), ...(next ? [next.own.first] : [])];
  return following.some(({ text }) => text.includes("@") && leadOf(text) === "correspondence");
}

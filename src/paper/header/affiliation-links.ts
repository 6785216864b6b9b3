import { best } from "../../collections.ts";
import type { Affiliation, Author } from "../../scholarly/record.ts";
import { overlapAcross } from "../boxes.ts";
import type { ZoneContext } from "../zones/context.ts";
import type { AffiliationEntry } from "./affiliations.ts";
import type { BylineAuthor } from "./authors.ts";

/** Returns the distinct affiliations, and gives each author their indexes in that list. */
export function linkAffiliations(
  authors: readonly BylineAuthor[],
  addresses: readonly AffiliationEntry[],
): Affiliation[] {
  const affiliations = [...new Set(addresses.map(({ affiliation }) => affiliation))];
  const unmarked = addresses.filter(({ marks, named }) => marks.length === 0 && named.length === 0);
  const ownersOf = new Map(unmarked.map((address) => [address, ownersByPlace(address, authors, unmarked)]));
  for (const person of authors) {
    const own = addresses.filter(
      (address) =>
        address.marks.some((mark) => person.marks.includes(mark)) ||
        address.named.includes(person) ||
        ownersOf.get(address)?.includes(person),
    );
    const linked = own.length === 0 && addresses.length === 1 && person.author.given ? addresses : own;
    const places: Author["affiliations"] = linked.map(({ affiliation }) => affiliations.indexOf(affiliation));
    if (places.length > 0) person.author.affiliations = [...new Set(places)];
  }
  return affiliations;
}

/**
 * An address with no mark belongs to the names above it. Several under one list of names cannot be told apart.
 * At the end of a paper, it belongs to the owner of the e-mail under it.
 */
function ownersByPlace(
  { context }: AffiliationEntry,
  authors: readonly BylineAuthor[],
  unmarked: readonly AffiliationEntry[],
): BylineAuthor[] {
  if (authors.length === 1) return [...authors];
  if (context.pageOffset > 1) {
    const contact = [context, context.next, context.next?.next, context.next?.next?.next];
    const beside = contact.find((zone) => zone?.stats.text.includes("@"))?.stats.text ?? "";
    return authors.filter(({ author }) => author.email && beside.includes(author.email));
  }
  const bylines = new Set(authors.map((person) => person.context));
  if (bylines.size === 1) return unmarked.length === 1 ? [...authors] : [];
  const above = bylinesAbove(context, bylines);
  return authors.filter((person) => above.includes(person.context));
}

/** The nearest row of names over a zone. */
export function bylinesAbove({ zone, page }: ZoneContext, bylines: Iterable<ZoneContext>): ZoneContext[] {
  const higher = [...bylines].filter((other) => other.page === page && other.zone.top < zone.top);
  const over = higher.filter((other) => overlapAcross(other.zone, zone));
  const candidates = over.length > 0 ? over : higher;
  const nearest = best(candidates, (other) => other.zone.bottom);
  return nearest ? candidates.filter((other) => other.zone.bottom > nearest.zone.top) : [];
}

export function lacksAffiliations(authors: readonly BylineAuthor[], addresses: readonly AffiliationEntry[]): boolean {
  const answered = new Set(addresses.flatMap(({ marks }) => marks));
  const isUnanswered = (mark: string): boolean => /^\d+$/.test(mark) && !answered.has(mark);
  if (addresses.length === 0) return authors.length > 0;
  return [...answered].some((mark) => /\d/.test(mark)) && authors.some(({ marks }) => marks.some(isUnanswered));
}

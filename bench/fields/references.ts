import { readFileSync } from "node:fs";
import { pairByAgreement } from "../../src/evaluation/pairing.ts";
import { parseJats } from "../../src/paper/training/jats.ts";
import { foldText } from "../../src/paper/zones/text.ts";
import type { Reference } from "../../src/scholarly/record.ts";
import type { Extraction } from "../papers/extraction.ts";
import { Scorecard } from "./scorecard.ts";

const FIELDS = ["authors", "firstAuthor", "title", "source", "year", "volume", "issue", "firstPage"] as const;
type Fields = Partial<Record<(typeof FIELDS)[number], string>>;

/** Publishers' types, by the kind that they stand for. They call a chapter a book, and much else `other`. */
const KINDS = {
  article: /^journal$/,
  book: /^book$/,
  "conference-paper": /^(?:conf|paper-conf)/,
  thesis: /^thesis$/,
  report: /^report$/,
  webpage: /^web/,
};

/** Which references are found, and their fields. */
export function scoreReferenceLists(papers: readonly Extraction[]): void {
  const [entries, card] = [new Scorecard(["references"]), new Scorecard(FIELDS)];
  for (const { truth, record } of papers) {
    const listed = (truth.record.references ?? []) as Reference[];
    // One that the publisher did not parse has only its text.
    const parsed = listed.filter(({ text }) => !text);
    if (truth.unknown?.includes("references") || parsed.length < 0.9 * listed.length) continue;
    const [wanted, found] = [parsed.map(fieldsOf), ((record.references ?? []) as Reference[]).map(fieldsOf)];
    const partners = [...pairByAgreement(wanted.map(factsOf), found.map(factsOf))];
    const taken = new Set(partners.map(([, place]) => place));
    const spare = found.filter((_, place) => !taken.has(place)).slice(listed.length - parsed.length);
    const partnerOf = new Map(partners.map(([own, place]) => [own, found[place]]));
    const pairs = [...wanted.map((own, at) => [own, partnerOf.get(at)]), ...spare.map((other) => [undefined, other])];
    for (const [own, other] of pairs) {
      entries.compare("references", own && "entry", other && "entry");
      for (const field of FIELDS) card.compare(field, own?.[field], other?.[field]);
    }
  }
  entries.print("References found");
  card.print("Fields of references");
}

function fieldsOf({ authors = [], title, source, year, volume, issue, pages }: Reference): Fields {
  // JATS calls a book that is cited whole a source.
  const names = title || volume ? { title, source } : { title: source };
  return {
    ...names,
    authors: authors.map(({ family }) => family).join(" "),
    firstAuthor: authors[0]?.family,
    year: /\d{4}/.exec(year ?? "")?.[0],
    volume,
    issue,
    firstPage: pages?.split(/[-–]/)[0],
  };
}

/** A year or a volume alone does not tell one reference from another. */
function factsOf({ firstAuthor, title, source, year, volume, firstPage }: Fields): Set<string> {
  const facts = [[title], [firstAuthor, year], [firstAuthor, source], [volume, firstPage], [year, firstPage]];
  return new Set(facts.filter((parts) => parts.every(Boolean)).map((parts) => foldText(parts.join())));
}

/** The kind of each reference against its `publication-type`. */
export function scoreKinds(papers: readonly Extraction[]): void {
  const card = new Scorecard(Object.keys(KINDS));
  for (const [wanted, { kind = "other" }] of papers.flatMap(typedReferences)) {
    const said = kind === "chapter" ? "book" : kind;
    for (const each of new Set([wanted, said])) {
      card.compare(each, each === wanted ? each : undefined, each === said ? each : undefined);
    }
  }
  card.print("Kinds of references");
}

/** References pair with the JATS by position, where the two lists are of one length and the entries start alike. */
function typedReferences({ jats, record }: Extraction): [string, Reference][] {
  const found = (record.references ?? []) as Reference[];
  if (!jats) return [];
  const entries = parseJats(readFileSync(jats, "utf8"), jats)("ref");
  if (entries.length !== found.length) return [];
  return found.flatMap((reference, at): [string, Reference][] => {
    const entry = entries.eq(at);
    const typed = entry.find("[publication-type], [citation-type]");
    const type = typed.attr("publication-type") ?? typed.attr("citation-type") ?? "";
    const wanted = Object.entries(KINDS).find(([, types]) => types.test(type))?.[0];
    const firstWord = /\p{L}{4,}/u.exec(reference.text)?.[0] ?? "";
    return wanted && foldText(entry.text()).includes(foldText(firstWord)) ? [[wanted, reference]] : [];
  });
}

import type { PersonName, WorkKind } from "../../scholarly/record.ts";
import { type BibliographyEntry, citationKey, kindOf, unparsedText } from "./entry.ts";
import { dateOfIssue, fullName, givenNames, pageRange } from "./parts.ts";

const TYPES: Partial<Record<WorkKind, string>> = {
  article: "article-journal",
  "conference-paper": "paper-conference",
  preprint: "article",
  other: "document",
};

export const CSL_IDS: RegExp = /(?<=\{"id":")[\w-]+/g;

/** One item of a CSL-JSON 1.0.2 array. */
export function cslItem(entry: BibliographyEntry): string {
  const kind = kindOf(entry);
  const { first, last } = pageRange(entry.pages);
  const issued = dateOfIssue(entry)?.split("-").map(Number);
  const item = {
    id: citationKey(entry),
    type: TYPES[kind] ?? kind,
    title: entry.title,
    author: entry.authors?.map(cslName),
    editor: entry.editors?.map(cslName),
    [kind === "book" ? "collection-title" : "container-title"]: entry.source,
    issued: issued ? { "date-parts": [issued] } : entry.year && { literal: entry.year },
    volume: entry.volume,
    issue: entry.issue,
    page: last ? `${first}-${last}` : first,
    publisher: entry.publisher,
    "publisher-place": entry.place,
    ISSN: entry.issn?.join(", "),
    DOI: entry.doi,
    archive: entry.arxiv && "arXiv",
    archive_location: entry.arxiv,
    URL: entry.url,
    keyword: entry.keywords?.join(", "),
    abstract: entry.abstract,
    note: unparsedText(entry),
  };
  return `  ${JSON.stringify(item)}`;
}

function cslName(person: PersonName): object {
  const { given, family, suffix } = person;
  return given && family ? { family, given: givenNames(person), suffix } : { literal: fullName(person) };
}

import type { PersonName, WorkKind } from "../../scholarly/record.ts";
import { type BibliographyEntry, kindOf, unparsedText } from "./entry.ts";
import { dateOfIssue, fullName, givenNames, oneLine, pageRange } from "./parts.ts";

const TYPES: Readonly<Record<WorkKind, string>> = {
  article: "JOUR",
  "conference-paper": "CPAPER",
  book: "BOOK",
  chapter: "CHAP",
  thesis: "THES",
  report: "RPRT",
  preprint: "UNPB",
  webpage: "ELEC",
  dataset: "DATA",
  software: "COMP",
  patent: "PAT",
  other: "GEN",
};

export function risRecord(entry: BibliographyEntry): string {
  const { first, last } = pageRange(entry.pages);
  const [year, month, day = ""] = dateOfIssue(entry)?.split("-") ?? [];
  const fields = {
    TY: TYPES[kindOf(entry)],
    AU: entry.authors?.map(risName),
    A2: entry.editors?.map(risName),
    TI: entry.title,
    T2: entry.source,
    PY: year,
    DA: month && `${year}/${month}/${day}/`,
    VL: entry.volume,
    IS: entry.issue,
    SP: first,
    EP: last,
    PB: entry.publisher,
    CY: entry.place,
    SN: entry.issn,
    DO: entry.doi,
    UR: [entry.url, entry.arxiv && `https://arxiv.org/abs/${entry.arxiv}`],
    KW: entry.keywords,
    AB: entry.abstract,
    N1: unparsedText(entry),
  };
  const lines = Object.entries(fields).flatMap(([tag, values]) =>
    [values].flat().flatMap((value) => (value && oneLine(value) ? `${tag}  - ${oneLine(value)}\r\n` : [])),
  );
  return `${lines.join("")}ER  - \r\n`;
}

function risName(person: PersonName): string {
  const { given, family, suffix } = person;
  return given && family ? [family, givenNames(person), suffix].filter(Boolean).join(", ") : fullName(person);
}

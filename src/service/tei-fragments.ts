import { plainYear } from "../output/paper/parts.ts";
import { teiAffiliation } from "../output/paper/tei-header.ts";
import { teiPerson } from "../output/paper/tei-reference.ts";
import { required, serialise, TEI, type XmlElement } from "../output/paper/xml.ts";
import { readNames } from "../paper/header/byline.ts";
import { isoOf } from "../paper/header/dates.ts";
import { type ParseOptions, parseAffiliation, parseNames } from "../paper/strings/index.ts";
import type { Affiliation, PersonName } from "../scholarly/record.ts";
import { readDate } from "../text/dates.ts";
import { TEXT_KINDS } from "../text/kinds.ts";
import { matchesIn } from "../text/patterns.ts";
import { collapseSpaces } from "../text/spaces.ts";

export type FragmentKind = "date" | "header-names" | "citation-names" | "affiliation-list";

const READERS: Readonly<Record<FragmentKind, (text: string, options: ParseOptions) => XmlElement[]>> = {
  date,
  "header-names": (text, options) => people(headerNames(text, options)),
  "citation-names": (text, options) => people(parseNames(text, options)),
  "affiliation-list": (text, options) => affiliations(text, options).map((one) => teiAffiliation(one)),
};

export function isFragmentKind(kind: string): kind is FragmentKind {
  return kind in READERS;
}

/** What a string holds, as TEI elements with no root around them. */
export function teiFragments(kind: FragmentKind, text: string, options: ParseOptions): string {
  return READERS[kind](text, options).map(serialise).join("");
}

/** Of a date that can be read in two ways, only the year is certain. */
function date(text: string): XmlElement[] {
  const phrase = matchesIn(text, TEXT_KINDS.DATE!())[0]?.[0];
  const readings = phrase ? readDate(phrase).filter(({ year }) => year !== undefined) : [];
  const when = isoOf(readings, undefined) ?? plainYear(text);
  return when ? [required("date", { when }, collapseSpaces(text))] : [];
}

function people(names: readonly PersonName[]): XmlElement[] {
  return names.flatMap((name) => teiPerson(name, TEI) ?? []);
}

/** A byline has degrees and marks. One with the family name first is read as a citation's. */
function headerNames(text: string, options: ParseOptions): PersonName[] {
  const byline = readNames(collapseSpaces(text.normalize("NFKC"))).map(({ name }) => name);
  const isInverted = /^\s*[\p{L}\p{M}'’-]+,/u.test(text);
  return byline.length > 0 && !isInverted ? byline : parseNames(text, options);
}

/** The next affiliation starts after a semicolon or on a new line, with an organisation that follows an institution. */
function affiliations(text: string, options: ParseOptions): Affiliation[] {
  const groups: string[][] = [];
  let hasInstitution = false;
  for (const piece of text.split(/[;\n]/).filter((part) => part.trim())) {
    const { institution, department } = parseAffiliation(piece, options);
    if (groups.length === 0 || (hasInstitution && (institution || department))) {
      groups.push([]);
      hasInstitution = false;
    }
    groups.at(-1)!.push(piece.trim().replace(/,$/, ""));
    hasInstitution ||= institution !== undefined;
  }
  return groups.map((pieces) => parseAffiliation(pieces.join(", "), options));
}

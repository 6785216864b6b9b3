import type { Element } from "../ontology/element.ts";
import { capitalise } from "../ontology/names.ts";
import { BIBO, DCTERMS, FOAF, PAPER, SCHEMA, XSD } from "../rdf/vocabulary.ts";

// The part of ontologies/paper.ttl that extraction uses, written out so that no run has to parse it.
// A test checks that the two agree.

type Shape = Pick<Element, "class" | "broaderClasses" | "datatype" | "compound" | "children">;

const TEXT: Shape = { children: [] };
const typed = (datatype: string): Shape => ({ datatype: XSD + datatype, children: [] });

function thing(iri: string, inSchema: string | undefined, children: readonly Element[]): Shape {
  return { class: iri, broaderClasses: inSchema ? [SCHEMA + inSchema] : [], compound: true, children };
}

function one(key: string, property: string | undefined, inSchema?: string, shape: Shape = TEXT): Element {
  return { name: capitalise(key), key, property, broaderProperties: inSchema ? [SCHEMA + inSchema] : [], ...shape };
}

function many(key: string, property: string | undefined, inSchema?: string, shape: Shape = TEXT): Element {
  return { ...one(key, property, inSchema, shape), list: true };
}

/** A plain list that records have for convenience. It repeats what other elements say, so it has no property. */
const derivedList = (key: string): Element => many(key, undefined);

const label = one("label", `${PAPER}label`);
const title = one("title", `${DCTERMS}title`, "name");
const abstract = one("abstract", `${DCTERMS}abstract`, "abstract");
const keywords = many("keywords", `${PAPER}keyword`, "keywords");
const year = one("year", `${PAPER}year`, undefined, typed("gYear"));
const publisher = one("publisher", `${PAPER}publisher`);
const content = one("text", `${PAPER}text`);

const locators = [
  one("volume", `${BIBO}volume`, "volumeNumber"),
  one("issue", `${BIBO}issue`, "issueNumber"),
  one("pages", `${BIBO}pages`, "pagination"),
];

const identifiers = [
  one("doi", `${BIBO}doi`, "identifier"),
  one("arxiv", `${PAPER}arxiv`, "identifier"),
  one("url", `${PAPER}url`, "url"),
];

const person = thing(`${PAPER}Person`, "Person", [
  one("given", `${FOAF}givenName`, "givenName"),
  one("family", `${FOAF}familyName`, "familyName"),
  one("suffix", `${BIBO}suffixName`, "honorificSuffix"),
  one("email", `${PAPER}email`, "email"),
  one("orcid", `${PAPER}orcid`, "identifier"),
  many("affiliations", `${PAPER}affiliation`, "affiliation"),
]);
const authors = many("authors", `${DCTERMS}creator`, "author", person);
const editors = many("editors", `${BIBO}editor`, "editor", person);

const affiliation = thing(`${PAPER}Affiliation`, "Organization", [
  one("text", `${FOAF}name`, "name"),
  many("institution", `${PAPER}institution`),
  many("department", `${PAPER}department`),
  many("city", `${PAPER}city`),
  many("country", `${PAPER}country`),
  many("address", `${PAPER}address`),
]);

const reference = thing(`${PAPER}Reference`, "CreativeWork", [
  label,
  one("text", `${DCTERMS}bibliographicCitation`),
  one("kind", `${PAPER}kind`),
  authors,
  editors,
  title,
  one("source", `${PAPER}source`),
  year,
  ...locators,
  publisher,
  one("place", `${PAPER}place`),
  ...identifiers,
]);

const citation = thing(`${PAPER}Citation`, undefined, [
  content,
  one("start", `${PAPER}start`, undefined, typed("nonNegativeInteger")),
  many("references", `${PAPER}pointsTo`),
]);
const passage = [content, many("citations", `${PAPER}citation`, undefined, citation)];
const note = thing(`${PAPER}Note`, undefined, [label, ...passage]);

const sectionParts = [
  label,
  one("heading", `${PAPER}heading`),
  many("paragraphs", `${PAPER}paragraph`, undefined, thing(`${PAPER}Passage`, undefined, passage)),
];
const section = thing(`${PAPER}Section`, undefined, sectionParts);
sectionParts.push(many("sections", `${PAPER}section`, undefined, section));

const translation = thing(`${PAPER}Translation`, "CreativeWork", [
  one("language", `${PAPER}language`, "inLanguage"),
  title,
  abstract,
  keywords,
]);

/** The root of a paper's annotation. Sections hold sections, so the tree has no end. */
export const PAPER_ELEMENT: Element = one(
  "paper",
  undefined,
  undefined,
  thing(`${PAPER}Paper`, "ScholarlyArticle", [
    title,
    authors,
    derivedList("affiliations"),
    many("parsedAffiliations", `${PAPER}affiliationLine`, undefined, affiliation),
    many("emails", `${PAPER}contact`),
    abstract,
    keywords,
    many("translations", `${PAPER}translation`, "workTranslation", translation),
    one("journal", `${PAPER}journal`),
    ...locators,
    year,
    publisher,
    ...identifiers,
    many("issn", `${BIBO}issn`, "issn"),
    one("type", `${PAPER}type`, "genre"),
    editors,
    one("licence", `${DCTERMS}license`, "license"),
    one("received", `${DCTERMS}dateSubmitted`, undefined, typed("date")),
    one("revised", `${PAPER}dateRevised`, undefined, typed("date")),
    one("accepted", `${DCTERMS}dateAccepted`, undefined, typed("date")),
    one("published", `${DCTERMS}issued`, "datePublished", typed("date")),
    derivedList("sections"),
    many("body", `${PAPER}section`, undefined, section),
    many("figures", `${PAPER}figure`, undefined, note),
    many("tables", `${PAPER}table`, undefined, note),
    many("footnotes", `${PAPER}footnote`, undefined, note),
    many("references", `${PAPER}reference`, undefined, reference),
  ]),
);

/** The root of the annotation of a reference that was parsed alone. */
export const REFERENCE_ELEMENT: Element = one("reference", undefined, undefined, reference);

/** The root of the annotation of an affiliation that was parsed alone. */
export const AFFILIATION_ELEMENT: Element = one("affiliation", undefined, undefined, affiliation);

/** Whether a root is one of the three above, and not that of a page. */
export function isScholarly(root: Element): boolean {
  return root === PAPER_ELEMENT || root === REFERENCE_ELEMENT || root === AFFILIATION_ELEMENT;
}

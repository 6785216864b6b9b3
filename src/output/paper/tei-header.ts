import { packageFacts } from "../../bundled.ts";
import type { Affiliation, Author, PaperHeader, Traced } from "../../scholarly/record.ts";
import { dateOfIssue, fullName, isWebLink, languageTag, strayEmails } from "./parts.ts";
import { teiIdentifiers, teiImprint, teiName } from "./tei-reference.ts";
import { type Attributes, optional, required, TEI, tag, type XmlContent, type XmlElement } from "./xml.ts";

/** The `coords` of a field, if they are wanted on an element of that name. */
type CoordinatesOf = (name: string, holder: Traced, key: string) => string | undefined;

export function teiHeader(paper: PaperHeader, abstract: XmlContent, locate: CoordinatesOf): XmlElement {
  const { licence, published } = paper;
  const translations = (paper.translations ?? []).map((other) => ({
    ...other,
    attributes: { "xml:lang": languageTag(other.language) },
  }));
  const title = required("title", { level: "a", type: "main", coords: locate("title", paper, "title") }, paper.title);
  const otherTitles = translations.map((other) =>
    optional("title", { level: "a", type: "alt", ...other.attributes }, other.title),
  );
  const publication = tag(
    "publicationStmt",
    required("publisher", {}, paper.publisher),
    tag("availability", optional("licence", { target: isWebLink(licence) ? licence : undefined }, licence)),
    optional("date", { type: "published", when: published?.iso ?? dateOfIssue(paper) }, published?.text ?? paper.year),
  );
  const source = tag("sourceDesc", description(paper, title, locate));
  const profile = required(
    "profileDesc",
    {},
    tag(
      "textClass",
      keywords({}, paper.keywords),
      translations.map((other) => keywords(other.attributes, other.keywords)),
    ),
    required("abstract", {}, optional("div", TEI, abstract)),
    translations.map((other) => optional("abstract", other.attributes, optional("div", TEI, tag("p", other.abstract)))),
  );
  const file = tag("fileDesc", tag("titleStmt", title, otherTitles), publication, source);
  return required("teiHeader", {}, file, tag("encodingDesc", tag("appInfo", application())), profile);
}

/** Clients require `when`. With no time of day in it, two runs still give the same file. */
function application(): XmlContent {
  const attributes = {
    version: packageFacts().version,
    ident: "Ontomark",
    when: new Date().toISOString().slice(0, 10),
  };
  return required("application", attributes, tag("desc", "Ontomark turns documents into linked data"));
}

function description(paper: PaperHeader, title: XmlElement, locate: CoordinatesOf): XmlContent {
  const { authors = [], affiliations = [] } = paper;
  const affiliation = (index: number): XmlContent => teiAffiliation(affiliations[index]!, `aff${index}`);
  const author = (person: Author): XmlContent =>
    tag(
      "author",
      teiName(person, locate("persName", person, "family")),
      tag("email", person.email),
      optional("idno", { type: "ORCID" }, person.orcid),
      person.affiliations?.map(affiliation),
    );
  // As in GROBID, what belongs to no known author goes to one without a name.
  const claimed = new Set(authors.flatMap((person) => person.affiliations ?? []));
  const unclaimed = [
    ...[...affiliations.keys()].filter((index) => !claimed.has(index)).map(affiliation),
    ...strayEmails(paper).map((email) => tag("email", email)),
  ];
  const history = (["received", "revised", "accepted"] as const).map((type) =>
    optional("date", { type, when: paper[type]?.iso }, paper[type]?.text),
  );
  return tag(
    "biblStruct",
    tag(
      "analytic",
      authors.map(author),
      unclaimed.map((part) => tag("author", part)),
      title,
    ),
    tag(
      "monogr",
      required("title", { level: "j", type: "main" }, paper.journal),
      paper.issn?.map((issn) => optional("idno", { type: "ISSN" }, issn)),
      // As text, since scipdf takes every `persName` in the header for an author.
      paper.editors?.map((person) => tag("editor", fullName(person))),
      teiImprint(paper, dateOfIssue(paper)),
    ),
    teiIdentifiers(paper),
    optional("note", { type: "submission" }, history),
    optional("note", { type: "article_type" }, paper.type),
  );
}

export function teiAffiliation(affiliation: Affiliation, key?: string): XmlElement {
  const each = (name: string, attributes: Attributes, texts: readonly string[] = []): XmlContent =>
    texts.map((text) => optional(name, attributes, text));
  return required(
    "affiliation",
    { key },
    optional("note", { type: "raw_affiliation" }, affiliation.text),
    each("orgName", { type: "department" }, affiliation.department),
    each("orgName", { type: "institution" }, affiliation.institution),
    tag(
      "address",
      each("addrLine", {}, affiliation.address),
      each("settlement", {}, affiliation.city),
      each("country", {}, affiliation.country),
    ),
  );
}

function keywords(attributes: Attributes, words: readonly string[] = []): XmlContent {
  return optional(
    "keywords",
    attributes,
    words.map((word) => tag("term", word)),
  );
}

import type { Affiliation, Author, PaperDate, PaperHeader, Translation } from "../../scholarly/record.ts";
import { jatsName, jatsPages } from "./jats-reference.ts";
import { dateOfIssue, isWebLink, languageTag, strayEmails } from "./parts.ts";
import { type Attributes, optional, required, running, tag, type XmlContent, type XmlElement } from "./xml.ts";

/** The element and the `content-type` of each part of an affiliation. */
const AFFILIATION_PARTS = [
  ["institution", "institution", undefined],
  ["department", "institution", "dept"],
  ["city", "city", undefined],
  ["country", "country", undefined],
  ["address", "addr-line", undefined],
] as const;

const affiliationId = (index: number): string => `aff${index + 1}`;
const language = (translation: Translation): Attributes => ({ "xml:lang": languageTag(translation.language) });

export function jatsFront(paper: PaperHeader): XmlElement {
  const journal = tag(
    "journal-meta",
    tag("journal-title-group", tag("journal-title", paper.journal)),
    paper.issn?.map((issn) => tag("issn", issn)),
    tag("publisher", tag("publisher-name", paper.publisher)),
  );
  return required("front", {}, journal, required("article-meta", {}, articleMeta(paper)));
}

function articleMeta(paper: PaperHeader): XmlContent {
  const { translations = [], url } = paper;
  const issued = dateOfIssue(paper);
  const online = paper.published?.iso === issued ? undefined : paper.published;
  const otherTitles = translations.map((other) =>
    optional("trans-title-group", language(other), tag("trans-title", other.title)),
  );
  const emails = strayEmails(paper).map((email) => tag("corresp", tag("email", email)));
  const history = [
    date("date", { "date-type": "received" }, paper.received),
    date("date", { "date-type": "rev-recd" }, paper.revised),
    date("date", { "date-type": "accepted" }, paper.accepted),
  ];
  return [
    optional("article-id", { "pub-id-type": "doi" }, paper.doi),
    optional("article-id", { "pub-id-type": "arxiv" }, paper.arxiv),
    tag("article-categories", optional("subj-group", { "subj-group-type": "heading" }, tag("subject", paper.type))),
    tag("title-group", required("article-title", {}, paper.title), otherTitles),
    contributors("author", paper.authors),
    contributors("editor", paper.editors),
    paper.affiliations?.map((affiliation, index) => jatsAffiliation(affiliation, affiliationId(index))),
    tag("author-notes", emails),
    date("pub-date", { "date-type": online ? "collection" : "pub" }, { text: paper.year ?? "", iso: issued }),
    date("pub-date", { "date-type": "pub" }, online),
    tag("volume", paper.volume),
    tag("issue", paper.issue),
    jatsPages(paper.pages),
    tag("history", history),
    tag("permissions", licence(paper.licence)),
    optional("self-uri", { "xlink:href": isWebLink(url) ? url : undefined }, url),
    tag("abstract", tag("p", paper.abstract)),
    translations.map((other) => optional("trans-abstract", language(other), tag("p", other.abstract))),
    keywords({}, paper.keywords),
    translations.map((other) => keywords(language(other), other.keywords)),
  ];
}

function contributors(type: string, people: readonly Author[] = []): XmlContent {
  const contributor = (person: Author): XmlContent =>
    optional(
      "contrib",
      { "contrib-type": type },
      optional("contrib-id", { "contrib-id-type": "orcid" }, person.orcid && `https://orcid.org/${person.orcid}`),
      jatsName(person),
      tag("email", person.email),
      person.affiliations?.map((index) => required("xref", { "ref-type": "aff", rid: affiliationId(index) })),
    );
  return tag("contrib-group", people.map(contributor));
}

/** The text as printed, with each part tagged where it stands. */
export function jatsAffiliation(affiliation: Affiliation, id?: string): XmlElement {
  let runs: XmlContent[] = [affiliation.text];
  for (const [key, name, type] of AFFILIATION_PARTS) {
    for (const part of affiliation[key] ?? []) {
      // A city's name is often in an institution's too, but that stretch is tagged by now.
      const index = runs.findIndex((run) => typeof run === "string" && run.includes(part));
      if (index < 0) continue;
      const run = runs[index] as string;
      const start = run.indexOf(part);
      const tagged = optional(name, { "content-type": type }, part);
      runs = runs.toSpliced(index, 1, run.slice(0, start), tagged, run.slice(start + part.length));
    }
  }
  return running("aff", { id }, runs) ?? required("aff", { id });
}

function date(name: string, attributes: Attributes, { text, iso }: Partial<PaperDate> = {}): XmlContent {
  const [year, month, day] = iso?.split("-") ?? [];
  const parts = iso ? [tag("day", day), tag("month", month), tag("year", year)] : tag("string-date", text);
  return optional(name, { ...attributes, "iso-8601-date": iso }, parts);
}

function licence(text: string | undefined): XmlContent {
  return optional("license", { "xlink:href": isWebLink(text) ? text : undefined }, tag("license-p", text));
}

function keywords(attributes: Attributes, words: readonly string[] = []): XmlContent {
  return optional(
    "kwd-group",
    attributes,
    words.map((word) => tag("kwd", word)),
  );
}

import type { PersonName, Reference, Work } from "../../scholarly/record.ts";
import { givenNames, pageRange, plainYear } from "./parts.ts";
import { type Attributes, optional, required, tag, type XmlContent, type XmlElement } from "./xml.ts";

export function teiReference(reference: Reference, attributes: Attributes = {}): XmlElement {
  const { title, source, kind } = reference;
  const authors = reference.authors?.map((person) => tag("author", teiName(person)));
  const level = kind === undefined || kind === "article" ? "j" : "m";
  const own = [
    optional("title", { level: source ? "a" : "m", type: "main" }, title),
    authors,
    teiIdentifiers(reference),
  ];
  const monogr = required(
    "monogr",
    {},
    source ? required("title", { level }, source) : [title ? undefined : required("title", {}), own],
    reference.editors?.map((person) => tag("editor", teiName(person))),
    teiImprint(reference, plainYear(reference.year), reference.place),
  );
  const raw = optional("note", { type: "raw_reference" }, reference.text);
  return required("biblStruct", attributes, source && tag("analytic", own), monogr, raw);
}

/** A name with no given part is a group's, unless it is a single word and no acronym. */
export function teiName(person: PersonName, coords?: string): XmlContent {
  const isGroup = !person.given && !person.suffix && /\s|^\p{Lu}+$/u.test(person.family);
  return isGroup ? optional("orgName", { type: "collaboration" }, person.family) : teiPerson(person, { coords });
}

/** As in GROBID, each initial is a forename, and has no full stop. */
export function teiPerson(person: PersonName, attributes: Attributes): XmlElement | undefined {
  const [first, ...middle] = (givenNames(person) ?? "")
    .split(/ |(?<=\p{Lu}\.)(?=\p{Lu})/u)
    .map((name) => name.replace(/(?<=\p{Lu})\./gu, ""));
  return optional(
    "persName",
    attributes,
    optional("forename", { type: "first" }, first),
    optional("forename", { type: "middle" }, middle.join(" ")),
    tag("surname", person.family),
    tag("genName", person.suffix),
  );
}

export function teiIdentifiers({ doi, arxiv, url }: Work): XmlContent {
  return [
    optional("idno", { type: "DOI" }, doi),
    optional("idno", { type: "arXiv" }, arxiv && `arXiv:${arxiv}`),
    url && required("ptr", { target: url }),
  ];
}

export function teiImprint(work: Work, when: string | undefined, place?: string): XmlElement {
  const { first, last } = pageRange(work.pages);
  return required(
    "imprint",
    {},
    tag("publisher", work.publisher),
    tag("pubPlace", place),
    optional("biblScope", { unit: "volume" }, work.volume),
    optional("biblScope", { unit: "issue" }, work.issue),
    last
      ? required("biblScope", { unit: "page", from: first, to: last })
      : optional("biblScope", { unit: "page" }, first),
    required("date", { type: "published", when }, work.year),
  );
}

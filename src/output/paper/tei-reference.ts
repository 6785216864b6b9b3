import type { PersonName, Reference, Work } from "../../annotation/paper-record.ts";
import { pageRange, plainYear } from "./parts.ts";
import { type Attributes, type Content, optional, required, tag, type XmlElement } from "./xml.ts";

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
    teiEditors(reference),
    teiImprint(reference, plainYear(reference.year), reference.place),
  );
  const raw = optional("note", { type: "raw_reference" }, reference.text);
  return required("biblStruct", attributes, source && tag("analytic", own), monogr, raw);
}

export function teiName({ given = "", family, suffix }: PersonName, coords?: string): Content {
  if (!given) return optional("orgName", { type: "collaboration" }, family);
  const [first, ...middle] = given.split(" ");
  return optional(
    "persName",
    { coords },
    optional("forename", { type: "first" }, first),
    optional("forename", { type: "middle" }, middle.join(" ")),
    tag("surname", family),
    tag("genName", suffix),
  );
}

export function teiEditors({ editors }: Work): Content {
  return editors?.map((person) => tag("editor", teiName(person)));
}

export function teiIdentifiers({ doi, arxiv, url }: Work): Content {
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

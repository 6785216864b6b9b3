import type { PersonName, Reference, WorkKind } from "../../scholarly/record.ts";
import { isWebLink, pageRange } from "./parts.ts";
import { optional, tag, type XmlContent, type XmlElement } from "./xml.ts";

const PUBLICATION_TYPES: Partial<Record<WorkKind, string>> = {
  article: "journal",
  "conference-paper": "confproc",
  chapter: "book",
  dataset: "data",
};

export function jatsReference(reference: Reference): XmlElement | undefined {
  const { kind, title, source, url } = reference;
  // JATS calls a work that is cited whole a source.
  const isWhole = !source && (kind === "book" || kind === "report" || kind === "thesis");
  return optional(
    "element-citation",
    { "publication-type": kind && (PUBLICATION_TYPES[kind] ?? kind) },
    optional("person-group", { "person-group-type": "author" }, reference.authors?.map(jatsName)),
    optional("person-group", { "person-group-type": "editor" }, reference.editors?.map(jatsName)),
    tag(isWhole ? "source" : kind === "chapter" ? "chapter-title" : "article-title", title),
    tag("source", source),
    tag("year", reference.year),
    tag("volume", reference.volume),
    tag("issue", reference.issue),
    jatsPages(reference.pages),
    tag("publisher-name", reference.publisher),
    tag("publisher-loc", reference.place),
    optional("pub-id", { "pub-id-type": "doi" }, reference.doi),
    optional("pub-id", { "pub-id-type": "arxiv" }, reference.arxiv),
    optional("uri", { "xlink:href": isWebLink(url) ? url : undefined }, url),
  );
}

export function jatsName({ given, family, suffix }: PersonName): XmlContent {
  if (!given && !suffix) return tag("collab", family);
  if (!given && !family) return undefined;
  return tag("name", tag("surname", family), tag("given-names", given), tag("suffix", suffix));
}

export function jatsPages(pages: string | undefined): XmlContent {
  const { first, last } = pageRange(pages);
  return [tag("fpage", first), tag("lpage", last)];
}

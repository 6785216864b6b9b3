import { XSD } from "../../rdf/vocabulary.ts";
import { encodeIri, forEachTriple, isLiteral, type Literal, type Resource } from "../../rdf/write/graph.ts";
import { describerFor } from "../rdf.ts";
import type { SourcedStatement } from "../triples.ts";
import type { Writer, WriterOptions } from "../writer.ts";
import { type Enclosure, nest } from "./enclosures.ts";
import { type HtmlPage, openHtmlPage } from "./html-page.ts";
import { pageWriter } from "./page-writer.ts";

/** The element makes no box, and takes none of the page's own styles for spans. */
const INVISIBLE = 'style="all:unset;display:contents"';

/**
 * The page with RDFa. A value that lies in one run of text is marked there, and the other triples go in the head.
 * Every element states a whole triple in full IRIs, so it neither depends on the page's own RDFa nor alters it.
 */
export function rdfaWriter(options: WriterOptions): Writer {
  const describe = describerFor(options);
  return pageWriter((annotation) => markUp(openHtmlPage(annotation.source), describe(annotation)));
}

function markUp(page: HtmlPage, resources: readonly Resource[]): Uint8Array {
  const inPlace: (Enclosure & { readonly inHead: string })[] = [];
  let head = "";
  forEachTriple(resources, (subject, { predicate, object, items }: SourcedStatement) => {
    const about = `about="${attribute(subject)}" property="${attribute(encodeIri(predicate))}"`;
    if (!isLiteral(object)) {
      head += `<link ${about} href="${attribute(object.iri)}"/>`;
      return;
    }
    const attributes = `${about} ${literalAttributes(object)}`;
    const span = items?.length === 1 && !items[0]!.derived ? items[0]!.span : undefined;
    const inHead = `<meta ${attributes}/>`;
    if (span && page.canEnclose(span))
      inPlace.push({ span, open: `<span ${attributes} ${INVISIBLE}>`, close: "</span>", inHead });
    else head += inHead;
  });
  const { insertions, leftOut } = nest(inPlace);
  return page.write(head + leftOut.map(({ inHead }) => inHead).join(""), insertions);
}

/** A string states its datatype, or it would take the page's language. */
function literalAttributes({ lexical, datatype = `${XSD}string` }: Literal): string {
  return `content="${attribute(lexical)}" datatype="${attribute(encodeIri(datatype))}"`;
}

/** In ASCII, which every encoding has. */
function attribute(text: string): string {
  return text.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

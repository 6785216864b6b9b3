import { execFileSync } from "node:child_process";
import jsonld from "jsonld";
import { Parser } from "n3";
import { RdfaParser } from "rdfa-streaming-parser";
import { loadOntology } from "../../src/ontology/load.ts";
import { openWriter } from "../../src/output/formats.ts";
import { PREFIXES, XSD } from "../../src/rdf/vocabulary.ts";
import { decodeText } from "../../src/text/decode.ts";

export const DOCUMENT = "https://example.org/talk.html";
export const talkElement = (await loadOntology("talk")).element();

/** The part of an element's tree that has these keys, as a rules file holds it. */
export function only(element, shape) {
  const children = Object.entries(shape).map(([key, parts]) => {
    const child = element.children.find((candidate) => candidate.key === key);
    return { ...only(child, [parts].flat()[0]), list: Array.isArray(parts) };
  });
  return { ...element, compound: children.length > 0, children };
}

export const pageOf = (element) => ({
  name: "Page",
  key: "page",
  compound: true,
  children: [{ ...element, property: "urn:ontomark:term#talk", list: true }],
});

export const typed = (text, lexical, type, more = {}) => ({
  $text: text,
  $value: { lexical, datatype: XSD + type },
  ...more,
});

/** An annotation from a record. Keys such as `$text` set an item's own fields; a text is given its span in `page`. */
export function annotate(element, record, { page = "", ...source } = {}) {
  const bytes = Buffer.from(page);
  const decoded = decodeText(bytes, source.charset);
  const build = (element, given) => {
    const item = { element, children: [] };
    for (const [key, value] of Object.entries(typeof given === "string" ? { $text: given } : given)) {
      if (key.startsWith("$")) item[key.slice(1)] = value;
      else {
        const child = element.children.find((candidate) => candidate.key === key);
        item.children.push(...[value].flat().map((part) => build(child, part)));
      }
    }
    const start = item.text && !item.derived ? decoded.indexOf(item.text) : -1;
    return start < 0 ? item : { span: { start, end: start + item.text.length }, ...item };
  };
  return { source: { name: "talk.html", iri: DOCUMENT, bytes, ...source }, root: build(element, record), warnings: [] };
}

export async function writeBytes(format, results, options = {}) {
  const { header, separator, footer, render } = await openWriter(format, options);
  const pieces = [results]
    .flat()
    .map(render)
    .filter((piece) => piece.length > 0);
  const parts = [header, ...pieces.flatMap((piece, index) => (index > 0 ? [separator, piece] : [piece])), footer];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

export const write = async (format, results, options = {}) => decodeText(await writeBytes(format, results, options));

const rapper = (syntax) => (input) =>
  new Parser({ format: "N-Quads" }).parse(
    execFileSync("rapper", ["-q", "-i", syntax, "-o", "nquads", "-", "http://base.invalid/"], { input }).toString(),
  );

const readJsonLd = (text) =>
  jsonld.toRDF(JSON.parse(text), { safe: true, documentLoader: (url) => Promise.reject(new Error(`fetched ${url}`)) });

export const READERS = {
  turtle: rapper("turtle"),
  ntriples: rapper("ntriples"),
  nquads: rapper("nquads"),
  trig: rapper("trig"),
  rdfxml: rapper("rdfxml"),
  daml: rapper("rdfxml"),
  jsonld: readJsonLd,
  embedded: (html) => readJsonLd(/<script type="application\/ld\+json">(.*?)<\/script/is.exec(html)[1]),
  rdfa: (html) => new RdfaParser({ baseIRI: "http://base.invalid/", contentType: "text/html" }).end(html).toArray(),
};

function short(term) {
  if (term.termType === "BlankNode") throw new Error("a blank node");
  if (term.termType === "Literal") {
    const suffix = term.datatype.value === `${XSD}string` ? "" : `^^${short(term.datatype)}`;
    return JSON.stringify(term.value) + suffix;
  }
  const [prefix, namespace] = Object.entries(PREFIXES).find(([, iri]) => term.value.startsWith(iri)) ?? [];
  return prefix ? `${prefix}:${term.value.slice(namespace.length)}` : `<${term.value.replace(DOCUMENT, "")}>`;
}

export const lines = (quads) =>
  [...new Set(quads.map(({ subject, predicate, object }) => [subject, predicate, object].map(short).join(" ")))].sort();

/** The triples of the output as sorted lines, read back by a parser that is not the project's. */
export const graphOf = async (format, results, options = {}) =>
  lines(await READERS[format](await write(format, results, options)));

export const triplesOf = async (results, options = {}) =>
  lines(new Parser().parse(await write("ntriples", results, options)));

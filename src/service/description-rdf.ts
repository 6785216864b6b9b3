import type { Quad, Quad_Subject } from "@rdfjs/types";
import { DataFactory, Writer } from "n3";
import { PREFIXES } from "../rdf/vocabulary.ts";
import { toTerm } from "../store/sparql/terms.ts";
import type { Description } from "./description.ts";

const { namedNode, quad } = DataFactory;

export type DescriptionSyntax = "text/turtle" | "application/n-triples" | "application/ld+json";

/** Uses general writers, since an outside store may hold blank nodes and language tags, which Ontomark's lack. */
export async function descriptionAsRdf({ triples, incoming }: Description, syntax: DescriptionSyntax): Promise<string> {
  const all = [...triples, ...incoming].sort((a, b) => Number(a.s.value > b.s.value) - Number(a.s.value < b.s.value));
  const quads = all.map(({ s, p, o }) =>
    quad(toTerm(s, DataFactory) as Quad_Subject, namedNode(p.value), toTerm(o, DataFactory)),
  );
  const iris = [...new Set(all.flatMap(({ p, o }) => [p.value, o.type === "uri" ? o.value : (o.datatype ?? "")]))];
  const prefixes = Object.fromEntries(
    Object.entries(PREFIXES).filter(([, namespace]) => iris.some((iri) => iri.startsWith(namespace))),
  );
  if (syntax !== "application/ld+json") return written(quads, new Writer({ format: syntax, prefixes }));
  const { default: jsonld } = await import("jsonld");
  const expanded = await jsonld.fromRDF(quads);
  return `${JSON.stringify(await jsonld.compact(expanded, prefixes), null, 2)}\n`;
}

function written(quads: Quad[], writer: Writer): Promise<string> {
  writer.addQuads(quads);
  return new Promise((resolve, reject) => writer.end((error, text) => (error ? reject(error) : resolve(text!))));
}

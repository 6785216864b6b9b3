import { type Annotation, isFailure } from "../annotation/annotation.ts";
import { DCTERMS, OA, PROV, RDF, RDFS, SCHEMA, TALK, XSD } from "../rdf/vocabulary.ts";
import { encodeIri, type Prefixes, type Resource } from "../rdf/write/graph.ts";
import type { Syntax } from "../rdf/write/syntax.ts";
import { describe } from "./triples.ts";
import type { Writer, WriterOptions } from "./writer.ts";

export type Describer = (annotation: Annotation) => Resource[];

export async function openDescriber(_options: WriterOptions): Promise<Describer> {
  return describe;
}

export async function rdfWriter(open: (prefixes: Prefixes) => Syntax, options: WriterOptions): Promise<Writer> {
  const describer = await openDescriber(options);
  const { write, ...frame } = open({
    rdf: RDF,
    rdfs: RDFS,
    xsd: XSD,
    prov: PROV,
    dcterms: DCTERMS,
    schema: SCHEMA,
    talk: TALK,
    oa: OA,
  });
  return {
    ...frame,
    render(result) {
      if (isFailure(result)) return "";
      const resources = describer(result);
      return resources.length > 0 ? write(resources, encodeIri(result.source.iri)) : "";
    },
  };
}

import { type Annotation, isFailure, type Result } from "../annotation/annotation.ts";
import { OntomarkError } from "../errors.ts";
import { EXAMPLE_TERMS } from "../examples/terms.ts";
import { BIBO, DCTERMS, FOAF, OA, ONTOMARK, PAPER, PROV, RDF, RDFS, SCHEMA, TALK, XSD } from "../rdf/vocabulary.ts";
import { encodeIri, type Prefixes, type Resource } from "../rdf/write/graph.ts";
import type { Syntax } from "../rdf/write/syntax.ts";
import { isScholarly } from "../scholarly/elements.ts";
import { Utf8Builder } from "../text/utf8-builder.ts";
import type { Vocabulary } from "./entity.ts";
import { provenanceOf } from "./provenance.ts";
import { describe } from "./triples.ts";
import { schemaVocabulary } from "./vocabularies/schema.ts";
import type { Writer, WriterOptions } from "./writer.ts";

type Describer = (annotation: Annotation) => Resource[];

export function describerFor(
  { vocabulary, provenance }: WriterOptions,
  terms: Vocabulary | undefined = vocabulary === "schema" ? schemaVocabulary : undefined,
): Describer {
  if (vocabulary !== undefined && vocabulary !== "ontology" && vocabulary !== "schema") {
    throw new OntomarkError("bad-option", `There is no vocabulary "${vocabulary}". Choose ontology or schema.`);
  }
  return (annotation) => {
    const resources = describe(annotation, terms);
    return provenance ? resources.concat(provenanceOf(resources, annotation)) : resources;
  };
}

export function prefixesFor({ provenance, element }: WriterOptions): Prefixes {
  const own: Prefixes =
    element && isScholarly(element)
      ? { dcterms: DCTERMS, bibo: BIBO, foaf: FOAF, paper: PAPER }
      : { talk: TALK, term: EXAMPLE_TERMS };
  const common = { rdf: RDF, rdfs: RDFS, xsd: XSD, prov: PROV, schema: SCHEMA, ...own };
  return provenance ? { ...common, oa: OA, ontomark: ONTOMARK } : common;
}

export function rdfWriter(syntax: (prefixes: Prefixes) => Syntax, options: WriterOptions): Writer {
  return syntaxWriter(syntax(prefixesFor(options)), describerFor(options));
}

export function syntaxWriter({ write, ...frame }: Syntax, describer: Describer): Writer {
  const output = new Utf8Builder();
  const encode = (result: Result): Buffer =>
    output.build(() => {
      if (isFailure(result)) return;
      const resources = describer(result);
      if (resources.length > 0) write(resources, encodeIri(result.source.iri), output);
    });
  return { ...frame, encode, render: (result) => encode(result).toString() };
}

import type { DataFactory, Quad } from "@rdfjs/types";
import { isFailure, type Result } from "../annotation/annotation.ts";
import { encodeIri, forEachTriple, isLiteral } from "../rdf/write/graph.ts";
import type { RdfOptions } from "./writer.ts";

export interface QuadOptions extends RdfOptions {
  /** Makes the terms and quads. Default: N3.js's. */
  readonly factory?: Pick<DataFactory, "namedNode" | "literal" | "quad">;
}

/** The statements of the N-Quads output, in the document's graph. A failure has none. */
export async function toQuads(result: Result, options: QuadOptions = {}): Promise<Quad[]> {
  if (isFailure(result)) return [];
  const factory = options.factory ?? (await import("n3")).DataFactory;
  const resources = (await import("./rdf.ts")).describerFor(options)(result);
  const named = (iri: string) => factory.namedNode(encodeIri(iri));
  const graph = named(result.source.iri);
  const quads: Quad[] = [];
  forEachTriple(resources, (subject, { predicate, object }) => {
    const term = isLiteral(object)
      ? factory.literal(object.lexical, object.datatype ? named(object.datatype) : undefined)
      : named(object.iri);
    quads.push(factory.quad(named(subject), named(predicate), term, graph));
  });
  return quads;
}

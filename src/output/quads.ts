import type { Quad } from "@rdfjs/types";
import { isFailure, type Result } from "../annotation/annotation.ts";
import { encodeIri, forEachTriple, isLiteral } from "../rdf/write/graph.ts";
import type { RdfOptions } from "./writer.ts";

/** The part of an RDF/JS `DataFactory` that is needed, typed loosely enough for rdflib's. */
export interface QuadFactory<Made> {
  namedNode(iri: string): unknown;
  literal(value: string, datatype?: unknown): unknown;
  quad(subject: unknown, predicate: unknown, object: unknown, graph: unknown): Made;
}

export interface QuadOptions<Made> extends RdfOptions {
  /** Makes the terms and quads, in place of N3.js's. */
  readonly factory: QuadFactory<Made>;
}

/** The statements of the N-Quads output, in the document's graph. A failure has none. */
export function toQuads<Made>(result: Result, options: QuadOptions<Made>): Promise<Made[]>;
export function toQuads(result: Result, options?: RdfOptions): Promise<Quad[]>;
export async function toQuads(result: Result, options: Partial<QuadOptions<unknown>> = {}): Promise<unknown[]> {
  if (isFailure(result)) return [];
  const factory: QuadFactory<unknown> = options.factory ?? (await import("n3")).DataFactory;
  const resources = (await import("./rdf.ts")).describerFor(options)(result);
  const named = (iri: string): unknown => factory.namedNode(encodeIri(iri));
  const graph = named(result.source.iri);
  const quads: unknown[] = [];
  forEachTriple(resources, (subject, { predicate, object }) => {
    const term = isLiteral(object)
      ? factory.literal(object.lexical, object.datatype ? named(object.datatype) : undefined)
      : named(object.iri);
    quads.push(factory.quad(named(subject), named(predicate), term, graph));
  });
  return quads;
}

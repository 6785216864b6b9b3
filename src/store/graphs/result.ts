import { isFailure, type Result } from "../../annotation/annotation.ts";
import { openWriter, type WriterOptions } from "../../output/formats.ts";
import { pieceOf } from "../../output/writer.ts";
import { hashedIri, isLocalIri } from "../../rdf/document-iri.ts";
import { encodeIri } from "../../rdf/write/graph.ts";
import type { EncodedGraph } from "../store.ts";
import { checkEncodedGraph } from "./check.ts";

export type MakeGraph = (result: Result) => EncodedGraph | undefined;

/** Makes a result's graph. A failure has none, and an extraction that found nothing has one with no triples. */
export async function graphMaker(options: WriterOptions): Promise<MakeGraph> {
  const writer = await openWriter("nquads", options);
  return (result) => {
    if (isFailure(result)) return undefined;
    const graph = { name: encodeIri(result.source.iri), quads: pieceOf(writer, result) };
    checkEncodedGraph(graph);
    return isLocalIri(graph.name) ? { ...graph, origin: { content: hashedIri(result.source.bytes) } } : graph;
  };
}

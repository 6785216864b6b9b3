import type { Result } from "../annotation/annotation.ts";
import { isFailure } from "../annotation/annotation.ts";
import { openWriter, type WriterOptions } from "../output/formats.ts";
import { encodeIri } from "../rdf/write/graph.ts";
import { checkGraph } from "../store/change.ts";
import type { Graph } from "../store/store.ts";

/** Makes a result's graph. A failure has none, and an extraction that found nothing has one with no triples. */
export async function graphMaker(options: WriterOptions): Promise<(result: Result) => Graph | undefined> {
  const writer = await openWriter("ntriples", options);
  return (result) => {
    if (isFailure(result)) return undefined;
    const graph = { name: encodeIri(result.source.iri), triples: writer.render(result) as string };
    checkGraph(graph);
    return graph;
  };
}

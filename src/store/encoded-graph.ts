import { asBuffer } from "../text/bytes.ts";
import { checkGraph } from "./change.ts";
import type { EncodedGraph, Graph } from "./store.ts";

export function encodeGraph(graph: Graph): EncodedGraph {
  checkGraph(graph);
  const { name, triples } = graph;
  return { name, quads: Buffer.from(triples.split(" .\n").join(` <${name}> .\n`)) };
}

export function decodeGraph({ name, quads }: EncodedGraph): Graph {
  return { name, triples: asBuffer(quads).toString().split(` <${name}> .\n`).join(" .\n") };
}

import { asBuffer } from "../../text/bytes.ts";
import type { DocumentGraph, EncodedGraph } from "../store.ts";
import { checkGraph } from "./check.ts";

export function encodeGraph(graph: DocumentGraph): EncodedGraph {
  checkGraph(graph);
  const { name, triples } = graph;
  return { name, quads: Buffer.from(triples.split(" .\n").join(` <${name}> .\n`)) };
}

export function decodeGraph({ name, quads }: EncodedGraph): DocumentGraph {
  return { name, triples: asBuffer(quads).toString().split(` <${name}> .\n`).join(" .\n") };
}

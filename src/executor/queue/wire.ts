import { isUtf8 } from "node:buffer";
import { asBuffer } from "../../text/bytes.ts";
import type { RenderedDocument } from "../render.ts";

type WireBytes = string | { readonly base64: string };

/** The form that an outcome takes in JSON, which has no bytes. */
export interface WireOutcome extends Omit<RenderedDocument, "piece" | "graph"> {
  readonly piece: WireBytes;
  readonly graph?: { readonly name: string; readonly quads: WireBytes };
}

export function packOutcome({ piece, graph, ...rest }: RenderedDocument): WireOutcome {
  return { ...rest, piece: pack(piece), graph: graph && { ...graph, quads: pack(graph.quads) } };
}

export function unpackOutcome({ piece, graph, ...rest }: WireOutcome): RenderedDocument {
  return { ...rest, piece: unpack(piece), graph: graph && { ...graph, quads: unpack(graph.quads) } };
}

function pack(bytes: Uint8Array): WireBytes {
  return isUtf8(bytes) ? asBuffer(bytes).toString() : { base64: asBuffer(bytes).toString("base64") };
}

function unpack(packed: WireBytes): Buffer {
  return typeof packed === "string" ? Buffer.from(packed) : Buffer.from(packed.base64, "base64");
}

import type { Failure } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Outcome } from "./render.ts";

/** The forms that documents and outcomes take in JSON, which has no bytes. */
export type WireSource = Failure | (Omit<Source, "bytes"> & { readonly base64: string });
export type WireOutcome = Omit<Outcome, "piece"> & { readonly piece: string | { readonly base64: string } };

export function packSource(source: Source | Failure): WireSource {
  if ("error" in source) return source;
  const { bytes, ...rest } = source;
  return { ...rest, base64: bytes.toString("base64") };
}

export function unpackSource(packed: WireSource): Source | Failure {
  if ("error" in packed) return packed;
  const { base64, ...rest } = packed;
  return { ...rest, bytes: Buffer.from(base64, "base64") };
}

export function packOutcome({ piece, ...rest }: Outcome): WireOutcome {
  return { ...rest, piece: typeof piece === "string" ? piece : { base64: Buffer.from(piece).toString("base64") } };
}

export function unpackOutcome({ piece, ...rest }: WireOutcome): Outcome {
  return { ...rest, piece: typeof piece === "string" ? piece : Buffer.from(piece.base64, "base64") };
}

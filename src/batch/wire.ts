import { isUtf8 } from "node:buffer";
import { asBuffer } from "../text/bytes.ts";
import type { Outcome } from "./render.ts";

/** The form that an outcome takes in JSON, which has no bytes. */
export type WireOutcome = Omit<Outcome, "piece"> & { readonly piece: string | { readonly base64: string } };

export function packOutcome({ piece, ...rest }: Outcome): WireOutcome {
  const bytes = asBuffer(piece);
  return { ...rest, piece: isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString("base64") } };
}

export function unpackOutcome({ piece, ...rest }: WireOutcome): Outcome {
  return { ...rest, piece: typeof piece === "string" ? Buffer.from(piece) : Buffer.from(piece.base64, "base64") };
}

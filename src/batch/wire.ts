import type { Outcome } from "./render.ts";

/** The form that an outcome takes in JSON, which has no bytes. */
export type WireOutcome = Omit<Outcome, "piece"> & { readonly piece: string | { readonly base64: string } };

export function packOutcome({ piece, ...rest }: Outcome): WireOutcome {
  return { ...rest, piece: typeof piece === "string" ? piece : { base64: Buffer.from(piece).toString("base64") } };
}

export function unpackOutcome({ piece, ...rest }: WireOutcome): Outcome {
  return { ...rest, piece: typeof piece === "string" ? piece : Buffer.from(piece.base64, "base64") };
}

import type { WireOutcome, WireSource } from "../wire.ts";

/**
 * A batch stores its order in Redis, and adds a task to the queue for each chunk. A worker pushes its answer on the
 * batch's list. The batch alone knows what is done, so Redis may lose anything and a worker may answer twice.
 */
export const PREFIX = "ontomark";

/** Each release has a queue of its own, so that no result comes from other code or models. */
export const queueName = (release: string): string => `extract-${release}`;
export const orderKey = (batch: string): string => `${PREFIX}:order:${batch}`;
export const answersKey = (batch: string): string => `${PREFIX}:answers:${batch}`;

/** How long Redis keeps the keys of a batch that has gone silent. */
export const KEEP_SECONDS = 600;

export interface Task {
  readonly batch: string;
  readonly sources: readonly WireSource[];
}

export type Answer = { readonly task: string } & (
  | { readonly outcomes: readonly WireOutcome[]; readonly milliseconds: number }
  | { readonly error: { readonly code: string; readonly message: string } }
);

import type { WireOutcome } from "./wire.ts";

/**
 * A batch stores its order in Redis, and for each chunk a parcel of documents and a task on the queue. A worker
 * pushes its answer on the batch's list. The batch alone knows what is done, so Redis may lose anything and a worker
 * may answer twice.
 */
export const PREFIX = "ontomark";

/** Each release has a queue of its own, so that no result comes from other code or models. */
export const queueName = (release: string): string => `extract-${release}`;
export const orderKey = (batch: string): string => `${PREFIX}:order:${batch}`;
export const parcelKey = (task: string): string => `${PREFIX}:parcel:${task}`;
export const answersKey = (batch: string): string => `${PREFIX}:answers:${batch}`;

/** How long Redis keeps the keys of a batch that has gone silent. */
export const KEEP_SECONDS = 600;

export interface Task {
  readonly batch: string;
}

export type Answer = { readonly task: string } & (
  | { readonly outcomes: readonly WireOutcome[]; readonly milliseconds: number }
  | { readonly error: { readonly code: string; readonly message: string } }
);

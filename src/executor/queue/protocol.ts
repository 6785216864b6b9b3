import type { RenderedChunk } from "../render.ts";

/**
 * A client stores each job in Redis, and for each chunk its documents and a task on the queue. A worker pushes its
 * answer on the client's list. The client alone knows what is done, so Redis may lose anything and a worker may answer
 * twice. A BullMQ task holds only JSON, so whatever has bytes is packed under a key of its own.
 */
export const PREFIX = "ontomark";

/** Each release has a queue of its own, so that no result comes from other code or models. */
export const queueName = (release: string): string => `extract-${release}`;
export const jobKey = ({ client, job }: QueueTask): string => `${PREFIX}:job:${client}:${job}`;
export const documentsKey = (task: string): string => `${PREFIX}:documents:${task}`;
export const answersKey = (client: string): string => `${PREFIX}:answers:${client}`;

/** How long Redis keeps the keys of a client that has gone silent. */
export const KEEP_SECONDS = 600;

export interface QueueTask {
  readonly client: string;
  /** The digest of the packed job. */
  readonly job: string;
}

export type QueueAnswer = { readonly task: string } & (
  | { readonly rendered: RenderedChunk }
  | { readonly error: { readonly code: string; readonly message: string } }
);

import type { DocumentChunk } from "./chunks.ts";
import type { Job } from "./job.ts";
import { type Pipeline, type RenderedChunk, renderChunk } from "./render.ts";

/** Extracts chunks of documents within their job's limits, on threads or on the queue. It serves any number of jobs. */
export interface Executor {
  /** How many chunks keep it busy. */
  readonly capacity: number;
  /**
   * Fails with `time-limit`, `memory-limit` or `worker-died` if some document of the chunk stopped its worker.
   * `signal` withdraws a chunk that is still waiting.
   */
  render(job: Job, chunk: DocumentChunk, signal?: AbortSignal): Promise<RenderedChunk>;
  close(): Promise<void>;
}

/** For code that cannot be sent to another thread. No limit holds. */
export function onThisThread(pipelineOf: (job: Job) => Promise<Pipeline>): Executor {
  return {
    capacity: 1,
    render: async (job, { documents }) => renderChunk(documents, await pipelineOf(job)),
    close: async () => {},
  };
}

import type { Chunk } from "./chunks.ts";
import type { RenderedChunk } from "./render.ts";

/** Whoever does the work of a batch: this thread, a pool of threads, or the workers of a queue. */
export interface Executor {
  /** How many chunks it takes at once. */
  readonly capacity: number;
  /** Fails with `time-limit`, `memory-limit` or `worker-died` if some document of the chunk stopped its worker. */
  render(chunk: Chunk): Promise<RenderedChunk>;
  close?(): Promise<void>;
}

import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { bundledPath } from "../../bundled.ts";
import { isNamedPdf, sizeOf } from "../../inputs/document.ts";
import type { Chunk } from "../chunks.ts";
import type { Executor } from "../executor.ts";
import { type DocumentLimits, type Job, largestPageFor } from "../job.ts";
import type { Pipeline, RenderedChunk } from "../render.ts";
import type { WorkerPool } from "./pool.ts";
import { Semaphore } from "./semaphore.ts";
import { renderIfSmall } from "./small-batch.ts";
import type { BatchTasks } from "./worker.ts";

/** One to work on and one in hand, so that a thread never waits for the inputs. */
const CHUNKS_FOR_A_THREAD = 2;

/** Does a job on worker threads, which start only as they are needed. */
export class ThreadExecutor implements Executor {
  readonly capacity: number;
  readonly #gate: Semaphore;
  readonly #closing = new AbortController();
  #pool: Promise<WorkerPool<BatchTasks>> | undefined;

  /** @param pipeline The job's, on this thread. With it, a few small pages start no thread at all. */
  constructor(
    private readonly job: Job,
    private readonly limits: DocumentLimits,
    private readonly threads: number = availableParallelism(),
    private readonly pipeline?: Pipeline,
  ) {
    this.#gate = new Semaphore(threads);
    setMaxListeners(0, this.#closing.signal);
    this.capacity = threads * CHUNKS_FOR_A_THREAD;
  }

  async render({ documents, isWhole }: Chunk): Promise<RenderedChunk> {
    const rendered = isWhole && this.pipeline && (await renderIfSmall(documents, this.pipeline));
    if (rendered) return rendered;
    const heavyBytes = largestPageFor(this.limits.memoryMegabytes);
    const isHeavy = documents.some((document) => !isNamedPdf(document) && sizeOf(document) > heavyBytes);
    const { signal } = this.#closing;
    return this.#gate.run(async () => {
      signal.throwIfAborted();
      if (isHeavy)
        return (await import("./own-process.ts")).renderInOwnProcess(documents, this.job, this.limits, signal);
      this.#pool ??= this.#openPool();
      return (await this.#pool).run("render", documents);
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await (await this.#pool)?.close();
  }

  async #openPool(): Promise<WorkerPool<BatchTasks>> {
    const { WorkerPool } = await import("./pool.ts");
    return new WorkerPool(bundledPath("dist", "batch-worker.js"), {
      threads: this.threads,
      seconds: this.limits.extractSeconds,
      megabytes: this.limits.memoryMegabytes,
      warmUp: { task: "open", input: this.job },
    });
  }
}

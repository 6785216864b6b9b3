import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { bundledPath } from "../../bundled.ts";
import { hasBytes, type InputDocument, isNamedPdf, sizeOf } from "../../inputs/document.ts";
import { isPdf } from "../../inputs/text-only.ts";
import type { DocumentChunk } from "../chunks.ts";
import type { Executor } from "../executor.ts";
import { DOCUMENT_LIMITS, type Job, largestPageFor, openJob } from "../job.ts";
import type { RenderedChunk } from "../render.ts";
import type { ChunkTasks } from "./chunk-tasks.ts";
import type { WorkerPool } from "./pool.ts";
import { renderIfSmall } from "./small-batch.ts";

/** One to work on and one waiting, so that a thread never waits for the inputs. */
const CHUNKS_FOR_A_THREAD = 2;

/**
 * Works on a pool of threads, which start only as they are needed. Two kinds of chunk go elsewhere: a whole batch of a
 * few small pages stays on this thread, and a very large page gets a process of its own.
 */
export class ThreadExecutor implements Executor {
  readonly capacity: number;
  readonly #closing = new AbortController();
  readonly #module = bundledPath("dist", "executor-worker.js");
  #pool: Promise<WorkerPool<ChunkTasks>> | undefined;

  /** @param pool One that has other tasks too, in place of its own. */
  constructor(
    private readonly threads: number = availableParallelism(),
    pool?: WorkerPool<ChunkTasks>,
  ) {
    this.capacity = threads * CHUNKS_FOR_A_THREAD;
    this.#pool = pool && Promise.resolve(pool);
    setMaxListeners(0, this.#closing.signal);
  }

  async render(job: Job, { documents, isWhole }: DocumentChunk, signal?: AbortSignal): Promise<RenderedChunk> {
    const rendered = isWhole && (await renderIfSmall(documents, await openJob(job)));
    if (rendered) return rendered;
    this.#pool ??= this.#openPool();
    const pool = await this.#pool;
    const { extractSeconds: seconds, memoryMegabytes: megabytes } = job.limits;
    const input = { job, documents };
    if (
      !job.pdfOnly &&
      documents.some((document) => sizeOf(document) > largestPageFor(megabytes) && !isKnownPdf(document))
    ) {
      const { renderInOwnProcess } = await import("./own-process.ts");
      return pool.inTurn(() => renderInOwnProcess(this.#module, input, this.#closing.signal), signal);
    }
    return pool.run("render", input, { signal, seconds, megabytes, preload: { task: "preload", input: job } });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await (await this.#pool)?.close();
  }

  async #openPool(): Promise<WorkerPool<ChunkTasks>> {
    const { WorkerPool } = await import("./pool.ts");
    const { extractSeconds: seconds, memoryMegabytes: megabytes } = DOCUMENT_LIMITS;
    const pool = new WorkerPool<ChunkTasks>(this.#module, { threads: this.threads, seconds, megabytes });
    if (this.#closing.signal.aborted) await pool.close();
    return pool;
  }
}

function isKnownPdf(document: InputDocument): boolean {
  return hasBytes(document) ? isPdf(document) : isNamedPdf(document);
}

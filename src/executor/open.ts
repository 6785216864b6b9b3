import { type Executor, onThisThread } from "./executor.ts";
import { openJob } from "./job.ts";
import type { QueueWorker, WorkerOptions } from "./queue/worker.ts";

export type { QueueWorker, WorkerOptions };

export interface ExecutorOptions {
  /** The most working threads. Default: one a core. With `queue`, how many to keep busy on all machines. */
  readonly jobs?: number;
  /** The address of a Redis server, whose workers then do the work. */
  readonly queue?: string;
  /** Hears why work on a queue is waiting. */
  readonly onNotice?: (message: string) => void;
}

/** Threads load the built package, so the source, run as it is, keeps to one thread and its own code. */
const IS_BUILT = !import.meta.url.endsWith(".ts");

export async function openExecutor({ jobs, queue, onNotice }: ExecutorOptions): Promise<Executor> {
  if (queue !== undefined) return (await import("./queue/executor.ts")).QueueExecutor.open(queue, jobs, onNotice);
  return IS_BUILT ? new (await import("./threads/executor.ts")).ThreadExecutor(jobs) : onThisThread(openJob);
}

/** What `ontomark worker` does. It resolves once the worker is waiting for work. */
export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  return (await import("./queue/worker.ts")).startWorker(options);
}

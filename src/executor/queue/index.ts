export interface WorkerOptions {
  /** The address of a Redis server. */
  readonly queue: string;
  /** The most working threads. Default: one a core. */
  readonly jobs?: number;
  /** How long it may be out of touch before its documents go to another worker. Default: 30. */
  readonly leaseSeconds?: number;
  /** Hears when Redis goes and comes back. */
  readonly onNotice?: (message: string) => void;
}

export interface QueueWorker {
  /** It takes work only from batches of the same release. */
  readonly release: string;
  readonly threads: number;
  /** Finishes the documents in hand, and stops. */
  close(): Promise<void>;
}

/** What `ontomark worker` does. It resolves once the worker is waiting for work. */
export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  return (await import("./worker.ts")).startWorker(options);
}

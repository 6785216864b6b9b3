import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { OntomarkError } from "../../errors.ts";
import type { InputDocument } from "../../inputs/document.ts";
import type { Executor } from "../executor.ts";
import { releaseId } from "../fingerprint.ts";
import type { Job } from "../job.ts";
import { pack, unpack } from "../packing.ts";
import { ThreadExecutor } from "../threads/executor.ts";
import { connect } from "./connect.ts";
import { unpackJob } from "./packed-job.ts";
import {
  answersKey,
  documentsKey,
  jobKey,
  KEEP_SECONDS,
  PREFIX,
  type QueueAnswer,
  type QueueTask,
  queueName,
} from "./protocol.ts";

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

const LEASE_SECONDS = 30;
/** How many workers may die or lose touch over one task before its documents are blamed. */
const MOST_LOST_LEASES = 3;
const KEPT_JOBS = 16;

export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  const { jobs = availableParallelism(), leaseSeconds = LEASE_SECONDS, onNotice } = options;
  const release = releaseId();
  const redis = await connect(options.queue, onNotice);
  const handler = new TaskHandler(redis, new ThreadExecutor(jobs));
  const worker = new Worker<QueueTask>(queueName(release), ({ id, data }) => handler.handle(id!, data), {
    connection: redis,
    prefix: PREFIX,
    // One spare, so that no thread waits for Redis.
    concurrency: jobs + 1,
    lockDuration: leaseSeconds * 1000,
    stalledInterval: leaseSeconds * 500,
    maxStalledCount: MOST_LOST_LEASES - 1,
    runRetryDelay: 1000,
  });
  // These are lost connections and leases, which the client makes up for.
  worker.on("error", () => {});
  await worker.waitUntilReady();
  return {
    release,
    threads: jobs,
    async close(): Promise<void> {
      await worker.close(redis.status !== "ready");
      await handler.close();
      redis.disconnect();
    },
  };
}

/** Passes the tasks that a worker takes to its threads, and answers them. */
class TaskHandler {
  readonly #jobs = new Map<string, Job>();
  /** For the models and corrections that come with jobs. */
  readonly #folder = join(tmpdir(), `ontomark-${randomUUID()}`);

  constructor(
    private readonly redis: Redis,
    private readonly executor: Executor,
  ) {}

  async handle(id: string, task: QueueTask): Promise<void> {
    const answer = await this.#answer(id, task);
    if (!answer) return;
    const key = answersKey(task.client);
    await this.redis.multi().rpush(key, pack(answer)).expire(key, KEEP_SECONDS).del(documentsKey(id)).exec();
  }

  async close(): Promise<void> {
    await this.executor.close();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #answer(id: string, task: QueueTask): Promise<QueueAnswer | undefined> {
    const [job, documents] = await Promise.all([
      this.#jobs.get(task.job) ?? this.redis.getBuffer(jobKey(task)),
      this.redis.getBuffer(documentsKey(id)),
    ]);
    // The client has gone, or else will notice and ask again.
    if (!job || !documents) return undefined;
    try {
      const opened = Buffer.isBuffer(job) ? this.#keep(task.job, unpackJob(job, this.#folder)) : job;
      // A document without bytes would be read from this machine's disk.
      const sent = unpack<InputDocument[]>(documents).filter((one) => "bytes" in one || "error" in one);
      return { task: id, rendered: await this.executor.render(opened, { documents: sent }) };
    } catch (error) {
      if (error instanceof OntomarkError) return { task: id, error: { code: error.code, message: error.message } };
      return { task: id, error: { code: "worker-failed", message: `A worker could not do its task (${error}).` } };
    }
  }

  #keep(digest: string, job: Job): Job {
    if (this.#jobs.size >= KEPT_JOBS) this.#jobs.clear();
    this.#jobs.set(digest, job);
    return job;
  }
}

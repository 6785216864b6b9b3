import { hash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Failure } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { attached, sum } from "../../collections.ts";
import { OntomarkError } from "../../errors.ts";
import { readDocument } from "../../inputs/document.ts";
import type { DocumentChunk } from "../chunks.ts";
import type { Executor } from "../executor.ts";
import { releaseId } from "../fingerprint.ts";
import type { Job } from "../job.ts";
import { pack, unpack } from "../packing.ts";
import type { RenderedChunk } from "../render.ts";
import { connect } from "./connect.ts";
import { packJob } from "./packed-job.ts";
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

interface PendingTask {
  readonly job: Job;
  readonly documents: Buffer;
  /** Whether the last check could not find it. */
  wasMissing?: boolean;
  resolve(rendered: RenderedChunk): void;
  reject(error: unknown): void;
}

const DEFAULT_JOBS = 16;
const TASKS_FOR_A_THREAD = 2;
const CHECK_MILLISECONDS = 1000;
/** Redis takes no value over 512 MB, so a chunk of large files goes in parts. */
const MOST_TASK_BYTES = 2 ** 23;
const TASK_OPTIONS = { removeOnComplete: true, removeOnFail: { age: KEEP_SECONDS } };
/** Redis says so while it starts, or after a failover. */
const TRANSIENT_ERROR = /^(LOADING|READONLY|MASTERDOWN|TRYAGAIN|BUSY|UNBLOCKED)\b/;

const packedJob = attached((job: Job) => {
  const bytes = packJob(job);
  return { bytes, digest: hash("sha256", bytes) };
});

/** Has the work done by the workers of a queue. Each task is settled once, by the first answer to it. */
export class QueueExecutor implements Executor {
  readonly capacity: number;
  readonly #client = randomUUID();
  readonly #release = releaseId();
  readonly #queue: Queue<QueueTask>;
  readonly #listener: Redis;
  readonly #pending = new Map<string, PendingTask>();
  readonly #closing = new AbortController();
  /** A batch has one job, which goes when the batch ends. A server's others expire. */
  #lastJobKey: string | undefined;
  #tasks = 0;
  #hadWorkers = true;

  /** `jobs` is how many threads to keep busy, on all machines together. */
  static async open(
    address: string,
    jobs: number = DEFAULT_JOBS,
    onNotice?: (message: string) => void,
  ): Promise<QueueExecutor> {
    return new QueueExecutor(await connect(address, onNotice), jobs, onNotice);
  }

  private constructor(
    private readonly redis: Redis,
    jobs: number,
    private readonly onNotice?: (message: string) => void,
  ) {
    this.capacity = jobs * TASKS_FOR_A_THREAD;
    this.#listener = redis.duplicate().on("error", () => {});
    const streams = { events: { maxLen: 100 } };
    this.#queue = new Queue<QueueTask>(queueName(this.#release), { connection: redis, prefix: PREFIX, streams });
    this.#queue.on("error", () => {});
    this.#repeat(() => this.#takeAnswer(), 0);
    this.#repeat(() => this.#check(), CHECK_MILLISECONDS);
  }

  async render(job: Job, { documents }: DocumentChunk, signal?: AbortSignal): Promise<RenderedChunk> {
    const parts: RenderedChunk[] = [];
    let [sources, length]: [(Source | Failure)[], number] = [[], 0];
    for (const [index, document] of documents.entries()) {
      const source = readDocument(document);
      sources.push(source);
      if ("bytes" in source) length += source.bytes.length;
      if (length < MOST_TASK_BYTES && index < documents.length - 1) continue;
      parts.push(await this.#submit(job, pack(sources), signal));
      [sources, length] = [[], 0];
    }
    const milliseconds = sum(parts.map((part) => part.milliseconds));
    return { ...parts[0]!, documents: parts.flatMap((part) => part.documents), milliseconds };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    // Workers drop the tasks whose documents are gone.
    const keys = [answersKey(this.#client), this.#lastJobKey ?? [], [...this.#pending.keys()].map(documentsKey)];
    const tidying = this.redis.del(keys.flat()).then(() => this.#queue.close());
    await Promise.race([tidying.catch(() => {}), sleep(CHECK_MILLISECONDS, undefined, { ref: false })]);
    this.#listener.disconnect();
    this.redis.disconnect();
  }

  async #submit(job: Job, documents: Buffer, signal?: AbortSignal): Promise<RenderedChunk> {
    signal?.throwIfAborted();
    // Throws here if a file of the job cannot be read.
    packedJob(job);
    const id = `${this.#client}-${this.#tasks++}`;
    const withdraw = (): void => {
      this.#pending.get(id)?.reject(signal!.reason);
      this.redis.del(documentsKey(id)).catch(() => {});
    };
    signal?.addEventListener("abort", withdraw);
    try {
      return await new Promise((resolve, reject) => {
        const pending = { job, documents, resolve, reject };
        this.#pending.set(id, pending);
        this.#enqueue(id, pending).catch((error) => this.#fail(error));
      });
    } finally {
      this.#pending.delete(id);
      signal?.removeEventListener("abort", withdraw);
    }
  }

  async #enqueue(id: string, { job, documents }: PendingTask): Promise<void> {
    const { bytes, digest } = packedJob(job);
    const task = { client: this.#client, job: digest };
    const key = jobKey(task);
    this.#lastJobKey = key;
    const [hasJob] = await Promise.all([
      this.redis.expire(key, KEEP_SECONDS),
      this.redis.set(documentsKey(id), documents, "EX", KEEP_SECONDS),
    ]);
    if (!hasJob) await this.redis.set(key, bytes, "EX", KEEP_SECONDS);
    await this.#queue.add("extract", task, { ...TASK_OPTIONS, jobId: id });
  }

  async #takeAnswer(): Promise<void> {
    const popped = await this.#listener.blpopBuffer(answersKey(this.#client), 5);
    if (!popped) return;
    const answer = unpack<QueueAnswer>(popped[1]);
    const pending = this.#pending.get(answer.task);
    if ("error" in answer) pending?.reject(new OntomarkError(answer.error.code, answer.error.message));
    else pending?.resolve(answer.rendered);
  }

  /** Puts back whatever Redis has lost, and gives up on tasks that keep killing their workers. */
  async #check(): Promise<void> {
    await Promise.all([...this.#pending].map(([id, pending]) => this.#checkTask(id, pending)));
    // Hosted servers may refuse to list their clients.
    const hasWorkers = (await this.#queue.getWorkersCount().catch(() => 1)) > 0;
    if (this.#hadWorkers && !hasWorkers) {
      this.onNotice?.(`Waiting for a worker of release ${this.#release}. Start one with \`ontomark worker\`.`);
    }
    this.#hadWorkers = hasWorkers;
  }

  async #checkTask(id: string, pending: PendingTask): Promise<void> {
    const state = await this.#queue.getJobState(id);
    if (!this.#pending.has(id)) return;
    if (state === "failed") {
      pending.reject(
        new OntomarkError("worker-died", "Each worker that took it died. Please report this, with the input."),
      );
      await this.#queue.remove(id);
    } else if (state === "unknown" && pending.wasMissing) {
      pending.wasMissing = false;
      await this.#enqueue(id, pending);
    } else {
      // A task that has just gone may have its answer on the way.
      pending.wasMissing = state === "unknown";
    }
  }

  async #repeat(step: () => Promise<void>, pause: number): Promise<void> {
    const { signal } = this.#closing;
    const rest = (milliseconds: number): Promise<void> => sleep(milliseconds, undefined, { signal }).catch(() => {});
    while (!signal.aborted) {
      if (pause > 0) await rest(pause);
      if (signal.aborted) return;
      await step().catch((error) => {
        this.#fail(error);
        return rest(CHECK_MILLISECONDS);
      });
    }
  }

  /** A lost connection mends itself. A refusal, as when Redis is full, fails all that is pending. */
  #fail(error: Error): void {
    if (error.name !== "ReplyError" || TRANSIENT_ERROR.test(error.message)) return;
    const problem = `Redis refused the work (${error.message}). If it is short of memory, use fewer --jobs.`;
    const refusal = new OntomarkError("queue-refused", problem, {}, { cause: error });
    for (const { reject } of this.#pending.values()) reject(refusal);
  }
}

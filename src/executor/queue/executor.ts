import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Failure } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { OntomarkError } from "../../errors.ts";
import { readDocument } from "../../inputs/document.ts";
import type { Chunk } from "../chunks.ts";
import type { Executor } from "../executor.ts";
import { releaseId } from "../fingerprint.ts";
import type { DocumentLimits, Job } from "../job.ts";
import type { RenderedChunk, RenderedDocument } from "../render.ts";
import { connect } from "./connect.ts";
import { packOrder } from "./order.ts";
import { packParcel } from "./parcel.ts";
import {
  type Answer,
  answersKey,
  KEEP_SECONDS,
  orderKey,
  PREFIX,
  parcelKey,
  queueName,
  type Task,
} from "./protocol.ts";
import { unpackOutcome } from "./wire.ts";

export interface QueueOptions {
  /** How many threads to keep busy, on all machines together. */
  readonly jobs?: number;
  readonly onNotice?: (message: string) => void;
}

interface Pending {
  readonly parcel: Buffer;
  /** Whether the last check could not find it. */
  wasMissing?: boolean;
  resolve(rendered: RenderedChunk): void;
  reject(error: unknown): void;
}

const DEFAULT_JOBS = 16;
const TASKS_FOR_A_THREAD = 2;
const CHECK_MILLISECONDS = 1000;
/** Redis takes no value over 512 MB, so a chunk of large files goes in parts. */
const MOST_PARCEL_BYTES = 2 ** 23;
const TASK_OPTIONS = { removeOnComplete: true, removeOnFail: { age: KEEP_SECONDS } };
/** Redis says so while it starts, or after a failover. */
const PASSING_TROUBLE = /^(LOADING|READONLY|MASTERDOWN|TRYAGAIN|BUSY|UNBLOCKED)\b/;

/** Has a job done by the workers of a queue. Each chunk is settled once, by the first answer to it. */
export class QueueExecutor implements Executor {
  readonly capacity: number;
  readonly #batch = randomUUID();
  readonly #release = releaseId();
  readonly #queue: Queue<Task>;
  readonly #listener: Redis;
  readonly #pending = new Map<string, Pending>();
  readonly #closing = new AbortController();
  #tasks = 0;
  #hadWorkers = true;
  #fault: unknown;

  static async open(address: string, job: Job, limits: DocumentLimits, options: QueueOptions): Promise<QueueExecutor> {
    const order = packOrder(job, limits);
    const crew = new QueueExecutor(await connect(address, options.onNotice), order, options);
    await crew.#storeOrder().catch((error) => crew.#fail(error));
    crew.#repeat(() => crew.#takeAnswer(), 0);
    crew.#repeat(() => crew.#check(), CHECK_MILLISECONDS);
    return crew;
  }

  private constructor(
    private readonly redis: Redis,
    private readonly order: string,
    private readonly options: QueueOptions,
  ) {
    this.capacity = (options.jobs ?? DEFAULT_JOBS) * TASKS_FOR_A_THREAD;
    this.#listener = redis.duplicate().on("error", () => {});
    const streams = { events: { maxLen: 100 } };
    this.#queue = new Queue<Task>(queueName(this.#release), { connection: redis, prefix: PREFIX, streams });
    this.#queue.on("error", () => {});
  }

  async render({ documents }: Chunk): Promise<RenderedChunk> {
    const rendered = { outcomes: [] as RenderedDocument[], milliseconds: 0 };
    let [sources, length]: [(Source | Failure)[], number] = [[], 0];
    for (const [index, document] of documents.entries()) {
      const source = readDocument(document);
      sources.push(source);
      if ("bytes" in source) length += source.bytes.length;
      if (length < MOST_PARCEL_BYTES && index < documents.length - 1) continue;
      const { documents: outcomes, milliseconds } = await this.#submit(packParcel(sources));
      rendered.outcomes.push(...outcomes);
      rendered.milliseconds += milliseconds;
      [sources, length] = [[], 0];
    }
    return rendered;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    // Without the order, workers drop the tasks that are left.
    const keys = [orderKey(this.#batch), answersKey(this.#batch), ...[...this.#pending.keys()].map(parcelKey)];
    const tidying = this.redis.del(keys).then(() => this.#queue.close());
    await Promise.race([tidying.catch(() => {}), sleep(CHECK_MILLISECONDS, undefined, { ref: false })]);
    this.#listener.disconnect();
    this.redis.disconnect();
  }

  #submit(parcel: Buffer): Promise<RenderedChunk> {
    if (this.#fault) throw this.#fault;
    const id = `${this.#batch}-${this.#tasks++}`;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { parcel, resolve, reject });
      this.#enqueue(id, parcel).catch((error) => this.#fail(error));
    });
  }

  async #enqueue(jobId: string, parcel: Buffer): Promise<void> {
    await this.redis.set(parcelKey(jobId), parcel, "EX", KEEP_SECONDS);
    await this.#queue.add("extract", { batch: this.#batch }, { ...TASK_OPTIONS, jobId });
  }

  async #storeOrder(): Promise<void> {
    const key = orderKey(this.#batch);
    if (!(await this.redis.expire(key, KEEP_SECONDS))) await this.redis.set(key, this.order, "EX", KEEP_SECONDS);
  }

  async #takeAnswer(): Promise<void> {
    const popped = await this.#listener.blpop(answersKey(this.#batch), 5);
    if (!popped) return;
    const answer: Answer = JSON.parse(popped[1]);
    const pending = this.#pending.get(answer.task);
    this.#pending.delete(answer.task);
    if ("error" in answer) pending?.reject(new OntomarkError(answer.error.code, answer.error.message));
    else pending?.resolve({ documents: answer.outcomes.map(unpackOutcome), milliseconds: answer.milliseconds });
  }

  /** Puts back whatever Redis has lost, and gives up on tasks that keep killing their workers. */
  async #check(): Promise<void> {
    await this.#storeOrder();
    await Promise.all([...this.#pending].map(([id, pending]) => this.#checkTask(id, pending)));
    // Hosted servers may refuse to list their clients.
    const hasWorkers = (await this.#queue.getWorkersCount().catch(() => 1)) > 0;
    if (this.#hadWorkers && !hasWorkers) {
      this.options.onNotice?.(`Waiting for a worker of release ${this.#release}. Start one with \`ontomark worker\`.`);
    }
    this.#hadWorkers = hasWorkers;
  }

  async #checkTask(id: string, pending: Pending): Promise<void> {
    const state = await this.#queue.getJobState(id);
    if (!this.#pending.has(id)) return;
    if (state === "failed") {
      this.#pending.delete(id);
      pending.reject(
        new OntomarkError("worker-died", "Each worker that took it died. Please report this, with the input."),
      );
      await this.#queue.remove(id);
    } else if (state === "unknown" && pending.wasMissing) {
      pending.wasMissing = false;
      await this.#enqueue(id, pending.parcel);
    } else {
      // A task that has just gone may have its answer on the way.
      pending.wasMissing = state === "unknown";
    }
  }

  async #repeat(step: () => Promise<void>, pause: number): Promise<void> {
    const { signal } = this.#closing;
    const rest = (milliseconds: number): Promise<void> => sleep(milliseconds, undefined, { signal }).catch(() => {});
    while (!signal.aborted && !this.#fault) {
      if (pause > 0) await rest(pause);
      if (signal.aborted) return;
      await step().catch((error) => {
        this.#fail(error);
        return rest(CHECK_MILLISECONDS);
      });
    }
  }

  /** A lost connection mends itself. A refusal, as when Redis is full, ends the batch. */
  #fail(error: Error): void {
    if (error.name !== "ReplyError" || PASSING_TROUBLE.test(error.message)) return;
    const problem = `Redis refused the work (${error.message}). If it is short of memory, use fewer --jobs.`;
    this.#fault = new OntomarkError("queue-refused", problem, {}, { cause: error });
    for (const { reject } of this.#pending.values()) reject(this.#fault);
    this.#pending.clear();
  }
}

import { availableParallelism } from "node:os";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { OntomarkError } from "../../errors.ts";
import { releaseId } from "../fingerprint.ts";
import { Semaphore } from "../threads/semaphore.ts";
import { connect } from "./connect.ts";
import { Crews } from "./crews.ts";
import type { QueueWorker, WorkerOptions } from "./index.ts";
import { unpackParcel } from "./parcel.ts";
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
import { packOutcome } from "./wire.ts";

const LEASE_SECONDS = 30;
/** How many workers may die or lose touch over one task before its documents are blamed. */
const MOST_LOST_LEASES = 3;
const KEPT_ORDERS = 16;

export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  const { jobs = availableParallelism(), leaseSeconds = LEASE_SECONDS, onNotice } = options;
  const release = releaseId();
  const redis = await connect(options.queue, onNotice);
  const desk = new Desk(redis, jobs);
  const worker = new Worker<Task>(queueName(release), ({ id, data }) => desk.handle(id!, data), {
    connection: redis,
    prefix: PREFIX,
    // One in hand, so that no thread waits for Redis.
    concurrency: jobs + 1,
    lockDuration: leaseSeconds * 1000,
    stalledInterval: leaseSeconds * 500,
    maxStalledCount: MOST_LOST_LEASES - 1,
    runRetryDelay: 1000,
  });
  // These are lost connections and leases, which the batch makes up for.
  worker.on("error", () => {});
  await worker.waitUntilReady();
  return {
    release,
    threads: jobs,
    async close(): Promise<void> {
      await worker.close(redis.status !== "ready");
      await desk.crews.close();
      redis.disconnect();
    },
  };
}

/** Does the tasks that a worker takes, and answers them. */
class Desk {
  readonly crews: Crews;
  readonly #gate: Semaphore;
  readonly #orders = new Map<string, string>();

  constructor(
    private readonly redis: Redis,
    threads: number,
  ) {
    this.crews = new Crews(threads);
    this.#gate = new Semaphore(threads);
  }

  async handle(id: string, { batch }: Task): Promise<void> {
    const [order, parcel] = await Promise.all([this.#orderOf(batch), this.redis.getBuffer(parcelKey(id))]);
    // The batch has ended, or else will notice and ask again.
    if (!order || !parcel) return;
    const answer = await this.#gate.run(() => this.#answer(id, order, parcel));
    const key = answersKey(batch);
    await this.redis.multi().rpush(key, JSON.stringify(answer)).expire(key, KEEP_SECONDS).del(parcelKey(id)).exec();
  }

  async #answer(task: string, order: string, parcel: Buffer): Promise<Answer> {
    try {
      const chunk = { documents: unpackParcel(parcel), isWhole: false };
      const { documents: outcomes, milliseconds } = await this.crews.use(order, (crew) => crew.render(chunk));
      return { task, outcomes: outcomes.map(packOutcome), milliseconds };
    } catch (error) {
      if (error instanceof OntomarkError) return { task, error: { code: error.code, message: error.message } };
      return { task, error: { code: "worker-failed", message: `A worker could not do its task (${error}).` } };
    }
  }

  async #orderOf(batch: string): Promise<string | undefined> {
    const known = this.#orders.get(batch);
    if (known) return (await this.redis.exists(orderKey(batch))) ? known : undefined;
    const order = await this.redis.get(orderKey(batch));
    if (order === null) return undefined;
    if (this.#orders.size >= KEPT_ORDERS) this.#orders.clear();
    this.#orders.set(batch, order);
    return order;
  }
}

import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Executor } from "../executor.ts";
import { ThreadExecutor } from "../threads/executor.ts";
import { unpackOrder } from "./order.ts";

interface Hired {
  readonly crew: Executor;
  readonly folder: string;
  users: number;
  idleTimer?: NodeJS.Timeout;
}

const IDLE_MILLISECONDS = 60_000;

/** A worker's threads for each order. Batches with the same order share them, and they go when they stand idle. */
export class Crews {
  readonly #hired = new Map<string, Hired>();

  constructor(private readonly threads: number) {}

  async use<T>(order: string, work: (crew: Executor) => Promise<T>): Promise<T> {
    const hired = this.#hired.get(order) ?? this.#hire(order);
    clearTimeout(hired.idleTimer);
    hired.users++;
    try {
      return await work(hired.crew);
    } finally {
      if (--hired.users === 0) hired.idleTimer = setTimeout(() => this.#dismiss(order), IDLE_MILLISECONDS).unref();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#hired.keys()].map((order) => this.#dismiss(order)));
  }

  #hire(order: string): Hired {
    // Idle threads hold models and rules, so a new order takes their place.
    for (const [other, { users }] of this.#hired) if (users === 0) this.#dismiss(other);
    const folder = join(tmpdir(), `ontomark-${randomUUID()}`);
    const { job, limits } = unpackOrder(order, folder);
    const hired = { crew: new ThreadExecutor(job, limits, this.threads), folder, users: 0 };
    this.#hired.set(order, hired);
    return hired;
  }

  async #dismiss(order: string): Promise<void> {
    const { crew, folder, idleTimer } = this.#hired.get(order)!;
    this.#hired.delete(order);
    clearTimeout(idleTimer);
    await crew.close?.();
    rmSync(folder, { recursive: true, force: true });
  }
}

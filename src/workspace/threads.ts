import { bundledPath } from "../bundled.ts";
import { WorkerPool } from "../executor/threads/pool.ts";
import type { Limits } from "../service/limits.ts";
import type { WorkspaceTasks } from "./worker.ts";

type Pool = WorkerPool<WorkspaceTasks>;

const BATCH_SECONDS = 86_400;

/** A thread for each kind of wait, so that a click never queues behind learning, nor learning behind a batch. */
export class Threads {
  readonly viewing: Pool;
  readonly drafting: Pool;
  readonly background: Pool;
  readonly publishing: Pool;

  constructor({ extractSeconds, memoryMegabytes: megabytes }: Limits) {
    const pool = (seconds: number): Pool =>
      new WorkerPool(bundledPath("dist", "workspace-worker.js"), { threads: 1, seconds, megabytes });
    this.viewing = pool(extractSeconds);
    this.drafting = pool(extractSeconds);
    this.background = pool(extractSeconds);
    this.publishing = pool(BATCH_SECONDS);
  }

  async close(): Promise<void> {
    await Promise.all([this.viewing, this.drafting, this.background, this.publishing].map((pool) => pool.close()));
  }
}

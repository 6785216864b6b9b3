import { bundledPath } from "../bundled.ts";
import { WorkerPool } from "../executor/threads/pool.ts";
import type { Limits } from "../service/limits.ts";
import type { WorkspaceTasks } from "./worker.ts";

type Pool = WorkerPool<WorkspaceTasks>;

/** The studio's work other than extraction. Each kind has a thread, so that none waits behind a slower kind. */
export class Threads {
  /** Answers clicks. */
  readonly viewing: Pool;
  /** Learns quick rules from the label that was just made. */
  readonly drafting: Pool;
  /** Learns the full rules, and tries them on every page. */
  readonly background: Pool;

  constructor({ extractSeconds: seconds, memoryMegabytes: megabytes }: Limits) {
    const pool = (): Pool =>
      new WorkerPool(bundledPath("dist", "workspace-worker.js"), { threads: 1, seconds, megabytes });
    [this.viewing, this.drafting, this.background] = [pool(), pool(), pool()];
  }

  async close(): Promise<void> {
    await Promise.all([this.viewing, this.drafting, this.background].map((pool) => pool.close()));
  }
}

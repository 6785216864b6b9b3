import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunningTask } from "./views.ts";

const LONGEST_WAIT_MILLISECONDS = 5000;
const PROGRESS_MILLISECONDS = 250;

/** Tells those who watch a workspace that it has changed, and what it is busy with. */
export class Activity {
  revision = 1;
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #work = new Set<{ what: string; total?: number; done: Int32Array }>();

  get work(): RunningTask[] {
    return [...this.#work].map(({ what, total, done }) => ({ what, total, done: done[0] }));
  }

  changed(): void {
    this.revision++;
    this.#events.emit("change");
  }

  /** Returns at the next change, when there is progress to show, or after a while. */
  async changeAfter(revision: number): Promise<void> {
    if (revision !== this.revision) return;
    const waiting = new AbortController();
    const { signal } = waiting;
    const timeout = this.#work.size > 0 ? PROGRESS_MILLISECONDS : LONGEST_WAIT_MILLISECONDS;
    await Promise.race([once(this.#events, "change", { signal }), sleep(timeout, undefined, { signal, ref: false })]);
    waiting.abort();
  }

  /** Shows a job while it runs. It counts its steps in `done[0]`, which any thread may do. */
  async during<Result>(what: string, job: (done: Int32Array) => Promise<Result>, total?: number): Promise<Result> {
    const work = { what, total, done: new Int32Array(new SharedArrayBuffer(4)) };
    this.#work.add(work);
    this.changed();
    try {
      return await job(work.done);
    } finally {
      this.#work.delete(work);
      this.changed();
    }
  }
}

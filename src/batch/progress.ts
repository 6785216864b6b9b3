import { setImmediate as nextTurn } from "node:timers/promises";
import { isLocal, listFiles } from "../inputs/paths.ts";
import type { FinishedChunk } from "./scheduler.ts";

export interface Progress {
  /** Documents that have their result, failures included. */
  readonly done: number;
  readonly failed: number;
  /** Unknown until the inputs are counted. Each archive and sitemap corrects it when it is opened. */
  readonly total?: number;
  /** Documents a second, lately. Results that an interrupted run left do not count. */
  readonly rate: number;
  readonly secondsLeft?: number;
}

const TICK_MILLISECONDS = 500;
const SILENT_TICKS = 1;
const RATE_TICKS = 60;
const FILES_IN_A_TURN = 2000;

/** Counts the results of a run, and tells a listener how far it is. */
export class ProgressMeter {
  succeeded = 0;
  failed = 0;
  resumed = 0;
  #listed: number | undefined;
  #unpacked = 0;
  #ticks = 0;
  #timer: NodeJS.Timeout | undefined;
  readonly #samples: { time: number; worked: number }[] = [];

  constructor(
    private readonly inputs: readonly string[],
    private readonly listener?: (progress: Progress) => void,
  ) {}

  start(): void {
    if (!this.listener) return;
    this.#sample();
    this.#timer = setInterval(() => this.#tick(), TICK_MILLISECONDS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  count({ documents: rendered, resumed }: FinishedChunk): void {
    for (const { report } of rendered) this["error" in report ? "failed" : "succeeded"]++;
    this.resumed += resumed;
  }

  expect(more: number): void {
    this.#unpacked += more;
  }

  #tick(): void {
    this.#sample();
    if (this.#ticks++ === 0) this.#countInputs().catch(() => {});
    if (this.#ticks <= SILENT_TICKS) return;
    const [first, last] = [this.#samples[0]!, this.#samples.at(-1)!];
    const rate = (1000 * (last.worked - first.worked)) / (last.time - first.time);
    const done = this.succeeded + this.failed;
    const total = this.#listed === undefined ? undefined : Math.max(done, this.#listed + this.#unpacked);
    const secondsLeft = total === undefined || rate === 0 ? undefined : (total - done) / rate;
    this.listener!({ done, failed: this.failed, total, rate, secondsLeft });
  }

  #sample(): void {
    this.#samples.push({ time: performance.now(), worked: this.succeeded + this.failed - this.resumed });
    if (this.#samples.length > RATE_TICKS) this.#samples.shift();
  }

  /** A walk of its own, beside the work, so that the first results do not wait for it. */
  async #countInputs(): Promise<void> {
    let count = 0;
    for (const input of this.inputs) {
      for (const _ of isLocal(input) ? await listFiles(input) : [input]) {
        if (++count % FILES_IN_A_TURN === 0) await nextTurn();
        if (!this.#timer) return;
      }
    }
    this.#listed = count;
  }
}

import type { SingleBar } from "cli-progress";
import type { Progress } from "../index.ts";

const LOG_MILLISECONDS = 10_000;

/** Shows progress on standard error: a bar on a terminal, and elsewhere a line every ten seconds. */
export class ProgressDisplay {
  #bar: Promise<SingleBar> | undefined;

  async show(progress: Progress): Promise<void> {
    const line = describe(progress);
    this.#bar ??= start(line);
    (await this.#bar).update(progress.total ? progress.done / progress.total : 0, { line });
  }

  async stop(): Promise<void> {
    (await this.#bar)?.stop();
  }
}

async function start(line: string): Promise<SingleBar> {
  const { SingleBar } = (await import("cli-progress")).default;
  const { isTTY } = process.stderr;
  const bar = new SingleBar({
    format: isTTY ? "[{bar}] {line}" : "{line}",
    barsize: 14,
    // A message wipes the bar.
    forceRedraw: true,
    clearOnComplete: isTTY,
    // Otherwise an interruption would leave the terminal without wrapping.
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_MILLISECONDS,
  });
  bar.start(1, 0, { line });
  return bar;
}

function describe({ done, failed, total, rate, secondsLeft }: Progress): string {
  const parts = [
    total === undefined ? `${done} done` : `${done} of ${total}`,
    failed > 0 && `${failed} failed`,
    `${rate.toFixed(rate < 10 ? 1 : 0)} a second`,
    secondsLeft !== undefined && `${duration(Math.ceil(secondsLeft))} left`,
  ];
  return parts.filter(Boolean).join(", ");
}

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

import type { Command } from "commander";
import { startWorker, type WorkerOptions } from "../index.ts";
import { jobsOption, wholeNumber } from "./options.ts";
import { say } from "./problems.ts";

export function define(command: Command): void {
  command
    .requiredOption("--queue <url>", "the Redis server, as in redis://localhost:6379")
    .addOption(jobsOption())
    .option(
      "--lease-seconds <n>",
      "how long it may be silent before others take over (default: 30)",
      wholeNumber(1, 3600),
    )
    .action(work);
}

async function work(options: WorkerOptions): Promise<void> {
  const worker = await startWorker({ ...options, onNotice: say });
  const stop = async (): Promise<void> => {
    // A second signal then has its usual effect.
    process.off("SIGINT", stop).off("SIGTERM", stop);
    say("Finishing the documents in hand.");
    await worker.close();
    process.exit();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  say(`Waiting for work: release ${worker.release}, ${worker.threads} ${worker.threads === 1 ? "thread" : "threads"}.`);
}

import { constants } from "node:os";
import { CommanderError } from "commander";
import { OntomarkError } from "../errors.ts";
import { fileError } from "../index.ts";

/** Some input failed, and the others were still written. */
export const SOME_FAILED = 1;
/** The call itself was wrong. */
const WRONG_CALL = 2;

/** A stream tells of its error at every write. */
let lastReported: string | undefined;

/** Tells the user what was wrong with the call. Only a fault of Ontomark's own shows a stack trace. */
export function reportError(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
    return;
  }
  // The reader has all that it wants, as after `| head`.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
  if (!(error instanceof OntomarkError)) throw error;
  if (error.message !== lastReported) console.error(`ontomark: ${error.message}`);
  lastReported = error.message;
  process.exitCode = WRONG_CALL;
}

/** A reader that goes away must not end the process, which may still have a store or a file to complete. */
export function outliveClosedOutputs(): void {
  process.stdout.on("error", (error) => reportError(fileError(error, "standard output", "write")));
  process.stderr.on("error", () => {});
}

/** Makes an interruption run the `exit` handlers, which remove unfinished files. */
export function tidyUpOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

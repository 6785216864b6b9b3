import { constants } from "node:os";
import { CommanderError } from "commander";
import { OntomarkError } from "../errors.ts";
import { fileError } from "../index.ts";

/** Some input failed, and the others were still written. */
export const SOME_FAILED = 1;
/** The call itself was wrong. */
const WRONG_CALL = 2;

/** Tells the user what was wrong with the call. Only a fault of Ontomark's own shows a stack trace. */
export function reportError(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
    return;
  }
  // The reader has all that it wants, as after `| head`.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
  if (!(error instanceof OntomarkError)) throw error;
  console.error(`ontomark: ${error.message}`);
  process.exitCode = WRONG_CALL;
}

export function exitOnOutputError(error: Error): never {
  reportError(fileError(error, "standard output", "write"));
  process.exit();
}

/** Makes an interruption run the `exit` handlers, which remove unfinished files. */
export function tidyUpOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

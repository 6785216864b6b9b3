import type { BatchSummary, DocumentReport, Failure } from "../index.ts";
import { SOME_FAILED } from "./exit.ts";

const SHOWN_OF_A_KIND = { failure: 20, warning: 3 };

/** Tells of failures and warnings on standard error: the first few of each kind, and then a count of the rest. */
export class ProblemLog {
  readonly #counts = new Map<string, { seen: number; hidden: number }>();

  constructor(private readonly showAll = false) {}

  add(result: DocumentReport): void {
    if ("error" in result) {
      if (this.#admit("failure", result.error.code)) say(result.error.message);
      return;
    }
    for (const { code, message, element } of result.warnings) {
      const kind = element ? `${code}, ${element}` : code;
      if (this.#admit("warning", kind)) say(`warning: ${result.source.name}: ${message}`);
    }
  }

  finish({ succeeded, failed, partialOutput }: BatchSummary = { succeeded: 0, failed: 0 }): void {
    for (const [kind, { hidden }] of this.#counts) {
      if (hidden > 0) say(`${hidden} more of the ${kind}. To see them all, use --verbose.`);
    }
    if (failed > 0 && succeeded + failed > 1) say(`${failed} of ${succeeded + failed} inputs failed.`);
    if (!partialOutput) return;
    say(`The existing output holds results that this run lacks, so it is kept. The new ones are in ${partialOutput}.`);
    say("Mend or leave out the inputs that failed, or move that file over the old one.");
  }

  #admit(level: keyof typeof SHOWN_OF_A_KIND, code: string): boolean {
    const kind = `${level} (${code})`;
    const count = this.#counts.get(kind) ?? { seen: 0, hidden: 0 };
    this.#counts.set(kind, count);
    if (this.showAll || count.seen++ < SHOWN_OF_A_KIND[level]) return true;
    count.hidden++;
    return false;
  }
}

/** A message may quote a document, whose control characters must not drive the terminal. */
export function printable(message: string): string {
  return message.replace(/\p{Cc}/gu, " ");
}

export function say(message: string): void {
  // It takes the place of a progress bar.
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  console.error(`ontomark: ${printable(message)}`);
}

/** For a command that goes on without the inputs that it could not read. */
export function reportFailures(failures: readonly Failure[], { verbose }: { verbose?: boolean }): void {
  const problems = new ProblemLog(verbose);
  for (const failure of failures) problems.add(failure);
  problems.finish();
  if (failures.length > 0) process.exitCode = SOME_FAILED;
}

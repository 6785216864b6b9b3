import type { Warning } from "../errors.ts";
import type { Exchange } from "./context.ts";

export const PROBLEM_HEADERS = ["Ontomark-Failures", "Ontomark-Warnings"] as const;

const SHOWN_PROBLEMS = 5;
const LONGEST_MESSAGE = 200;

/** Most formats have no place for a failure or a warning, so a header counts them and gives the first few, in JSON. */
export function tellOfProblems(c: Exchange, header: (typeof PROBLEM_HEADERS)[number], all: readonly Warning[]): void {
  if (all.length === 0) return;
  const first = all
    .slice(0, SHOWN_PROBLEMS)
    .map(({ code, message }) => ({ code, message: message.slice(0, LONGEST_MESSAGE) }));
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  c.header(header, JSON.stringify({ count: all.length, first }).replace(/[^\x20-\x7e]/g, escaped));
}

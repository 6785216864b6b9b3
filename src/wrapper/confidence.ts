import { startAt } from "./edges.ts";
import type { Language } from "./language/language.ts";
import { rounded } from "./profile.ts";
import type { Value } from "./values.ts";

/** The log-odds that a value is right, by the record of its rules and its likeness to the examples. */
export function meritOf({ start, end, likeness }: Value): number {
  return 3 * start.score * (end?.score ?? 1) + 0.8 * likeness - 0.5;
}

/** The probability that a value is right. It runs the witnesses, so it costs more than finding the value did. */
export function confidenceOf(language: Language, value: Value): number {
  const logOdds = meritOf(value) + 1.2 * agreementOn(language, value);
  return rounded(Math.min(0.99, 1 / (1 + Math.exp(-logOdds))));
}

/** From 1 when every witness finds the same start, to -1 when every one finds another. */
export function agreementOn(language: Language, { from, rules, scope: { page, cursor } }: Value): number {
  const votes = rules.start
    .filter(({ role }) => role === "witness")
    .map(({ rule }) => {
      const stop = language.rule(rule)(page, cursor);
      const start = stop && startAt(page, stop);
      return start === undefined ? 0 : start === from ? 1 : -1;
    });
  return votes.reduce((total: number, vote) => total + vote / votes.length, 0);
}

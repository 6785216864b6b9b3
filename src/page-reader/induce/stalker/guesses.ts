import { best, evenSample } from "../../../collections.ts";
import { completeValue, type Scope } from "../../propose/rules/values.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { ScoredRule } from "../../rules/rules.ts";
import type { InductionTask, PositiveExample } from "./task.ts";
import type { ValueScorer } from "./value-scorer.ts";

/** The log-odds of a text that is much like the examples. */
export const TYPICAL = 0.6;
const MOST_SCOPES = 8;
const MOST_TOKENS = 80;
const LEAST_LOG_ODDS = 1;

/** Among the runs of text in the scopes, the one most like the examples, if it is a likely value. */
export function likeliestValue(
  { language }: InductionTask,
  scorer: ValueScorer,
  ends: readonly ScoredRule[],
  scopes: readonly Scope[],
): PositiveExample | undefined {
  const guesses = evenSample(scopes, MOST_SCOPES).flatMap((scope) => {
    const { page, cursor } = scope;
    const first = page.tokenAt(cursor.from);
    const count = cursor.at > cursor.from ? 0 : Math.min(MOST_TOKENS, page.tokenAt(cursor.to) - first);
    return Array.from({ length: count }, (_, offset) => first + offset).flatMap((token) => {
      const start = page.isText(token) && cursorIn(cursor, Math.max(cursor.from, page.start(token)));
      const target = start && completeValue(language, ends, scope, start)?.occurrence;
      return target && scorer.text(page, target) >= TYPICAL
        ? [{ scope, target, logOdds: scorer.place(page, target) + scorer.text(page, target) }]
        : [];
    });
  });
  const guess = best(guesses, ({ logOdds }) => logOdds);
  return guess && guess.logOdds > LEAST_LOG_ODDS ? guess : undefined;
}

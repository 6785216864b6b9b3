import { probability } from "../../learning/logistic.ts";
import { endAt, startAt } from "../context/edges.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import type { Language } from "../rules/language/language.ts";
import { cursorIn } from "../rules/language/steps.ts";
import { rounded } from "../rules/profile.ts";

/** How many voting rules put one boundary of a value at the same place, elsewhere, or nowhere. */
interface BoundaryVotes {
  readonly same: number;
  readonly elsewhere: number;
  readonly silent: number;
}

/** The log-odds that a value is right, from the scores of its rules and its likeness to the examples. */
export function scoreOf({ start, end, likeness }: ExtractedValue): number {
  return 3 * start.score * (end?.score ?? 1) + 0.8 * likeness - 0.5;
}

/** The probability that a value is right. It runs the voting rules, so it costs more than finding the value did. */
export function confidenceOf(language: Language, value: ExtractedValue): number {
  const logOdds =
    scoreOf(value) +
    1.2 * balanceOf(votesOn(language, value, "start")) +
    0.6 * balanceOf(votesOn(language, value, "end"));
  return rounded(Math.min(0.99, probability(logOdds)));
}

function balanceOf({ same, elsewhere, silent }: BoundaryVotes): number {
  return (same - elsewhere) / Math.max(1, same + elsewhere + silent);
}

export function votesOn(
  language: Language,
  { found, rules, scope: { page, cursor } }: ExtractedValue,
  side: "start" | "end",
): BoundaryVotes {
  const votes = { same: 0, elsewhere: 0, silent: 0 };
  const own = side === "start" ? found.from : found.to;
  const origin = side === "start" ? cursor : cursorIn(cursor, found.from);
  for (const { rule, role } of side === "end" && found.attribute ? [] : rules[side]) {
    if (role !== "witness") continue;
    const stop = language.rule(rule)(page, origin);
    const boundary = stop && (side === "start" ? startAt(page, stop) : endAt(page, { from: found.from, to: stop.at }));
    if (boundary === undefined) votes.silent++;
    else votes[boundary === own ? "same" : "elsewhere"]++;
  }
  return votes;
}

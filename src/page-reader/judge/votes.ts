import { endAt, startAt } from "../context/edges.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import type { Language } from "../rules/language/language.ts";
import { cursorIn } from "../rules/language/steps.ts";

/** How many voting rules put one boundary of a value at the same place, elsewhere, or nowhere. */
interface BoundaryVotes {
  readonly same: number;
  readonly elsewhere: number;
  readonly silent: number;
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

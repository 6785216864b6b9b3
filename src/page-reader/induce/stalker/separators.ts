import { cheapest } from "../../../collections.ts";
import type { Side } from "../../rules/profile.ts";
import type { CandidatePool } from "./boundaries.ts";
import { type Candidate, RIGHT, WRONG } from "./selection.ts";
import type { InductionTask } from "./task.ts";

const SEPARATORS = ["', '", "'('", "DASH", "':'"];
const SEPARATOR = "(?:' ?[-–—,(:] ?'|DASH)";
const LAST_SKIP = new RegExp(`SkipTo\\(${SEPARATOR}\\)$`);
const STOP = new RegExp(`StopAt\\(${SEPARATOR}\\) (?=SkipToEnd\\(\\)$)`);
const MOST_VARIED = 4;
const VARIANT_COST = 0.4;

/**
 * Hand-edited items divide their fields now with a comma, now with a bracket or a dash. This adds variants of the best
 * rules for the separators that no example has. Only unlabelled items can speak for them.
 */
export function withOtherSeparators(
  { path, techniques }: InductionTask,
  side: Side,
  pool: CandidatePool,
  gainsOf: (rule: string) => Candidate<string>["gains"],
): CandidatePool {
  if (!techniques.structure || path.length < 2) return pool;
  const pattern = side === "start" ? LAST_SKIP : STOP;
  const sound = pool.proposed.filter(
    ({ rule, gains }) => pattern.test(rule) && gains.includes(RIGHT) && !gains.includes(WRONG),
  );
  const stopsAt = (separators: readonly string[]): string => separators.map((one) => `StopAt(${one}) `).join("");
  const replacements =
    side === "start"
      ? SEPARATORS.map((separator) => `SkipTo(${separator})`)
      : [...SEPARATORS.map((separator) => `$&${stopsAt([separator])}`), stopsAt(SEPARATORS)];
  const variants = cheapest(sound, MOST_VARIED).flatMap(({ rule, cost }) =>
    replacements.map((replacement) => {
      const variant = rule.replace(pattern, replacement);
      return { rule: variant, cost: cost + VARIANT_COST, gains: gainsOf(variant) };
    }),
  );
  return { ...pool, proposed: [...pool.proposed, ...variants] };
}

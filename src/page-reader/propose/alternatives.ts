import type { Occurrence } from "../context/edges.ts";
import { completeValue } from "./rules/values.ts";
import type { Target } from "./target.ts";

/** What each start rule finds with each end rule, voters included. */
export function byEveryRule({ language, rules, scope }: Target): Occurrence[] {
  const starts = rules.start.flatMap(({ rule }) => language.rule(rule)(scope.page, scope.cursor) ?? []);
  const ends = rules.end.length > 0 ? rules.end.map(({ rule, score }) => [{ rule, score }]) : [[]];
  return ends.flatMap((end) => starts.flatMap((start) => completeValue(language, end, scope, start)?.occurrence ?? []));
}

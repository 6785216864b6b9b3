import { cheapest, memoised } from "../../../collections.ts";
import type { Cursor } from "../../rules/language/steps.ts";
import { NextSteps } from "./next-steps.ts";
import { apply, type InductionTask, joined, type PositiveExample, type Proposal } from "./task.ts";

/** The first steps of a rule, with their cursor on each example. It is undefined where the target is out of reach. */
interface RulePrefix extends Proposal {
  readonly cursors: readonly (Cursor | undefined)[];
}

const MOST_EXTENSIONS = 4;
const BEAM_WIDTH = 40;
const PREFIXES_PER_POSITION = 3;
const HIGHEST_COST = 9;
const LOST_EXAMPLE_COST = 2;

const placeOf = (cursor: Cursor | undefined): string => (cursor ? `${cursor.at} ${cursor.from} ${cursor.to}` : "");

/**
 * Beam search for rule prefixes that lead towards the first example's target, by skipping to landmarks and entering
 * elements. Prefixes that also work on the other examples rank higher.
 */
export function searchPrefixes(task: InductionTask, positives: readonly PositiveExample[]): RulePrefix[] {
  const nextSteps = new NextSteps(task, positives[0]!);
  const cursorAt = new Map<string, Cursor>();
  const stepsFrom = memoised((place: string) => nextSteps.from(cursorAt.get(place)!));
  const extend = (prefix: RulePrefix): RulePrefix[] => {
    const place = placeOf(prefix.cursors[0]);
    cursorAt.set(place, prefix.cursors[0]!);
    return stepsFrom(place).flatMap((step) =>
      prefix.cost + step.cost > HIGHEST_COST ? [] : advanced(task, positives, prefix, step),
    );
  };
  const rank = ({ cost, cursors }: RulePrefix): number =>
    cost + (LOST_EXAMPLE_COST * cursors.filter((cursor) => !cursor).length) / Math.sqrt(positives.length);

  let prefixes: RulePrefix[] = [{ rule: "", cost: 0, cursors: positives.map(({ scope }) => scope.cursor) }];
  let frontier = prefixes;
  for (let depth = 0; depth < MOST_EXTENSIONS; depth++) {
    const longer = new Set(frontier.flatMap(extend));
    prefixes = cheapest([...prefixes, ...longer], PREFIXES_PER_POSITION, ({ cursors }) => cursors.map(placeOf).join());
    frontier = prefixes
      .filter((prefix) => longer.has(prefix))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, BEAM_WIDTH);
  }
  return prefixes.sort((a, b) => rank(a) - rank(b));
}

function advanced(
  task: InductionTask,
  positives: readonly PositiveExample[],
  prefix: RulePrefix,
  step: Proposal,
): RulePrefix[] {
  const cursors = positives.map(({ scope: { page }, target }, index) => {
    const before = prefix.cursors[index];
    const cursor = before && apply(task, step.rule, { page, cursor: before });
    const onTag = target.attribute !== undefined && cursor?.element === page.tokenAt(target.from);
    return cursor && (onTag || (cursor.from <= target.from && target.from < cursor.to)) ? cursor : undefined;
  });
  const [cursor] = cursors;
  const isUseless =
    !cursor ||
    placeOf(cursor) === placeOf(prefix.cursors[0]) ||
    (step.rule === "BackToStart()" && prefix.rule.endsWith("SkipToEnd()"));
  return isUseless ? [] : [{ ...joined(prefix, step), cursors }];
}

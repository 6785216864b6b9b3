import { cheapest } from "../../../collections.ts";
import type { Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { trimmed } from "../../context/edges.ts";
import { classesOf, holderOf, holdersOf, holds } from "../../context/surroundings.ts";
import { writeStep } from "../../rules/language/notation.ts";
import { tagLandmarks } from "./landmarks.ts";
import type { InductionTask, PositiveExample, Proposal } from "./task.ts";

const MOST_DISTRACTORS = 6;
const GUARD_COST = 0.1;

/** Other texts in an example that have the same tag and class as its value, such as a related product's price. */
export function distractorsIn({ scope: { page, cursor }, target }: PositiveExample): Range[] {
  const holder = holderOf(page, target);
  const [name] = target.attribute || holder === NONE ? [] : classesOf(page, holder);
  if (!name) return [];
  const value = page.print(target);
  const distractors: Range[] = [];
  for (
    let token = page.tokenAt(cursor.from);
    page.start(token) < cursor.to && distractors.length < MOST_DISTRACTORS;
    token++
  ) {
    const mayBeAlike = page.tokens.codes[token] === page.tokens.codes[holder] && page.written(token).includes(name);
    if (!mayBeAlike || classesOf(page, token)[0] !== name) continue;
    const content = trimmed(page, page.content(token));
    if (content && !page.print(content).includes(value)) distractors.push(content);
  }
  return distractors;
}

/**
 * A step into the largest named element that holds the value and no distractor. A rule that starts with it cannot
 * extract a distractor from a page that lacks the value.
 */
export function guardsOf(task: InductionTask, positive: PositiveExample): Proposal[] {
  const {
    scope: { page, cursor },
    target,
  } = positive;
  const distractors = distractorsIn(positive);
  const candidates = holdersOf(page, target)
    .filter((element) => page.start(element) >= cursor.from && distractors.length > 0)
    .filter((element) => !distractors.some((distractor) => holds(page, element, distractor)))
    .map((element) => tagLandmarks(task, page, element).filter(({ landmark }) => landmark.includes("=")))
    .findLast(({ length }) => length > 0);
  return cheapest(candidates ?? [], 1).map(({ landmark }) => ({
    rule: writeStep("SkipInto", landmark),
    cost: GUARD_COST,
  }));
}

/** Whether a rule is the other rule with a guard before it. */
export function isGuarded(rule: string, other: string): boolean {
  return rule.startsWith("SkipInto(") && rule.endsWith(`) ${other}`);
}

import { cheapest } from "../../../collections.ts";
import type { Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { trimmed } from "../../context/edges.ts";
import { classesOf, holderOf, holdersOf, holds } from "../../context/surroundings.ts";
import { writeStep } from "../../rules/language/notation.ts";
import { tagSigns } from "./landmarks.ts";
import type { Goal, Proposal, Task } from "./task.ts";

const MOST_DECOYS = 6;
const FENCE_COST = 0.1;

/** The places in an example that are marked up as its value is and hold another, as a related product does. */
export function decoysIn({ scope: { page, cursor }, target }: Goal): Range[] {
  const holder = holderOf(page, target);
  const [name] = target.attribute || holder === NONE ? [] : classesOf(page, holder);
  if (!name) return [];
  const value = page.print(target);
  const decoys: Range[] = [];
  for (let token = page.tokenAt(cursor.from); page.start(token) < cursor.to && decoys.length < MOST_DECOYS; token++) {
    const mayBeAlike = page.tokens.codes[token] === page.tokens.codes[holder] && page.written(token).includes(name);
    if (!mayBeAlike || classesOf(page, token)[0] !== name) continue;
    const content = trimmed(page, page.content(token));
    if (content && !page.print(content).includes(value)) decoys.push(content);
  }
  return decoys;
}

/** Steps into the largest named element that holds the value and no decoy. If the value is missing, they take none. */
export function fencesOf(task: Task, goal: Goal): Proposal[] {
  const {
    scope: { page, cursor },
    target,
  } = goal;
  const decoys = decoysIn(goal);
  const signs = holdersOf(page, target)
    .filter((element) => page.start(element) >= cursor.from && decoys.length > 0)
    .filter((element) => !decoys.some((decoy) => holds(page, element, decoy)))
    .map((element) => tagSigns(task, page, element).filter(({ landmark }) => landmark.includes("=")))
    .findLast(({ length }) => length > 0);
  return cheapest(signs ?? [], 1).map(({ landmark }) => ({ rule: writeStep("SkipInto", landmark), cost: FENCE_COST }));
}

/** Whether a rule only does within an element what the other does. */
export function isFenced(rule: string, other: string): boolean {
  return rule.startsWith("SkipInto(") && rule.endsWith(`) ${other}`);
}

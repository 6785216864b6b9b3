import type { Item } from "../../../annotation/annotation.ts";
import { best } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { occurrencesOf } from "../../context/occurrences.ts";
import { hasBreak } from "../../context/surroundings.ts";
import { within } from "../../propose/rules/findings.ts";
import { findItems } from "../../propose/rules/lists.ts";
import { findValue, type Scope } from "../../propose/rules/values.ts";
import type { ListRules } from "../../rules/rules.ts";
import { PROSE_LENGTH } from "./end-scorer.ts";
import { learnIterations } from "./iteration.ts";
import { keyFinder, type ListLesson, matchItems, type PlacedList, placed, placings } from "./list-labels.ts";
import type { OpenScope } from "./list-scorer.ts";
import type { Task } from "./task.ts";
import { extentOf, learnHolder, learnSeparators, namesPeople } from "./text-lists.ts";
import { learnValue } from "./value-learner.ts";

export interface LearnedList {
  readonly rules: ListRules;
  /** Each labelled item that the rules find, in its own scope. */
  readonly items: readonly { readonly lesson: ListLesson; readonly scope: Scope; readonly label: Item }[];
  /** The items that they find and nobody labelled, each with the scope of its list. */
  readonly unlabelled: readonly { readonly outer: Scope; readonly scope: Scope }[];
  /** What they find where the examples say that there is no item. */
  readonly skipped: readonly Scope[];
}

interface Plan {
  readonly rules: ListRules;
  readonly lists: readonly PlacedList[];
}

const MOST_PLACINGS = 2;

/** Learns to divide a scope into the items of a list. What is in an item is learned afterwards, as for a page. */
export function learnList(task: Task, lessons: readonly ListLesson[], unlabelled: readonly Scope[]): LearnedList {
  const planner = lessons.some(({ labels }) => labels.length > 1) ? planForSeveral : planForOne;
  const plan = task.techniques.structure ? planner(task, lessons, unlabelled) : undefined;
  if (!plan) {
    const items = lessons.flatMap((lesson) =>
      lesson.labels.slice(0, 1).map((label) => ({ lesson, scope: lesson.scope, label })),
    );
    return { rules: {}, items, unlabelled: unlabelled.map((scope) => ({ outer: scope, scope })), skipped: [] };
  }
  const others = unlabelled.flatMap((outer) =>
    findItems(task.language, plan.rules, outer).map((range) => ({ outer, scope: within(outer, range) })),
  );
  const sorted = plan.lists.map((list, index) => sortItems(task, plan.rules, list, lessons[index]!));
  return {
    rules: plan.rules,
    items: sorted.flatMap(({ items }) => items),
    unlabelled: [...others, ...sorted.flatMap((one) => one.unlabelled)],
    skipped: sorted.flatMap(({ skipped }) => skipped),
  };
}

/** What the rules find in one labelled list, by what its labels say of it. */
function sortItems(
  { language }: Task,
  rules: ListRules,
  list: PlacedList,
  lesson: ListLesson,
): Omit<LearnedList, "rules"> {
  const ranges = findItems(language, rules, list.scope);
  const scopes = ranges.map((range) => within(list.scope, range));
  const matches = matchItems(list.items, ranges);
  const labelled = new Set(matches);
  const first = matches.find((match) => match >= 0) ?? ranges.length;
  const last = matches.findLast((match) => match >= 0) ?? -1;
  const isAllPlaced = !labelled.has(-1) && matches.length === list.labels.length;
  const isSkipped = (at: number): boolean => !labelled.has(at) && (list.complete || (first < at && at < last));
  return {
    items: list.items.flatMap(({ label }, at) =>
      matches[at]! < 0 ? [] : { lesson, scope: scopes[matches[at]!]!, label },
    ),
    unlabelled: scopes.slice(last + 1).map((scope) => ({ outer: list.scope, scope })),
    skipped: isAllPlaced ? scopes.filter((_, at) => isSkipped(at)) : [],
  };
}

function planForSeveral(task: Task, lessons: readonly ListLesson[], unlabelled: readonly Scope[]): Plan | undefined {
  const options = placings(task, lessons).slice(0, MOST_PLACINGS);
  const [likeliest] = options;
  if (!likeliest) return undefined;
  const open = unlabelled.map((scope) => ({ scope }));
  const iterated = (sharesRuns(likeliest) ? [] : options).flatMap((lists) => {
    const learned = sharesRuns(lists) ? undefined : learnIterations(task, lists, open);
    return learned ? [{ merit: learned.merit, rules: { iterations: learned.iterations }, lists }] : [];
  });
  const byElements = best(iterated, ({ merit }) => merit);
  if (byElements && missed(task, byElements) === 0) return byElements;
  const plans = [byElements, byText(task, likeliest, unlabelled)].filter((plan) => plan !== undefined);
  return best(plans, (plan) => -missed(task, plan));
}

/** One labelled item does not show how items repeat, but the unlabelled scopes may. */
function planForOne(task: Task, lessons: readonly ListLesson[], unlabelled: readonly Scope[]): Plan | undefined {
  const keyOf = keyFinder(lessons);
  const keyLessons = lessons.map(({ scope, labels: [label], pruning }) => {
    const key = label && keyOf(label);
    return { scope, pruning, occurrences: key ? occurrencesOf(scope.page, key, scope.cursor) : [] };
  });
  const key = learnValue(task, keyLessons, unlabelled);
  if (!key) return undefined;
  const lists = lessons.map((lesson, index) => {
    const target = key.targets[index];
    return target ? placed(lesson, lesson.labels, [target]) : { ...lesson, items: [] };
  });
  const inOneRun = lists.every(({ scope: { page }, items }) =>
    items.every(({ key }) => firstRunOf(page, key).to === key.to),
  );
  const open = unlabelled.map((scope) => {
    const found = findValue(task.language, key.rules, scope)?.occurrence;
    // Rules for one item do not know where it ends if another follows.
    return { scope, key: found ? (inOneRun ? firstRunOf(scope.page, found) : found) : null };
  });
  return repeatingPlan(task, lists, open) ?? dividingPlan(task, lists, unlabelled);
}

/** Steps from item to item, if some scope has several or if that finds just what the rules for one item do. */
function repeatingPlan(task: Task, lists: readonly PlacedList[], open: readonly OpenScope[]): Plan | undefined {
  const learned = learnIterations(task, lists, open);
  if (!learned) return undefined;
  const people = namesPeople(task, lists);
  const rules = { iterations: learned.iterations, ...(people && { itemsStartWith: "PERSON" }) };
  if (missed(task, { rules, lists }) > 0) return undefined;
  const holdsKeyAlone = ({ scope, key }: OpenScope): boolean => {
    const [first, ...others] = findItems(task.language, rules, scope);
    if (!first || !key) return !first && !key;
    return scope.page.print(first) === scope.page.print(key) && (learned.repeats || others.length === 0);
  };
  const isTight = [...lists.map(({ scope, items }) => ({ scope, key: items[0]?.key })), ...open].every(holdsKeyAlone);
  if (isTight && people) return { rules: { ...rules, ...learnSeparators(task, lists) }, lists };
  return isTight || learned.repeats ? { rules, lists } : undefined;
}

/** Where one name stands, another page may have "A, B and C", and where one short line stands, several. */
function dividingPlan(task: Task, lists: readonly PlacedList[], unlabelled: readonly Scope[]): Plan | undefined {
  const placedItems = lists.flatMap(({ scope: { page }, items }) => items.map((item) => ({ page, item })));
  if (placedItems.some(({ page, item }) => item.key.attribute || hasBreak(page, extentOf(page, item))))
    return undefined;
  const isBare = placedItems.every(({ item }) => item.fields.length === 1);
  const areShort = placedItems.every(({ page, item }) => page.print(item.key).length < PROSE_LENGTH);
  const people = namesPeople(task, lists);
  const holder = people || (isBare && areShort) ? learnHolder(task, lists, unlabelled) : undefined;
  if (!holder) return undefined;
  const rules = { holder, ...(people ? learnSeparators(task, lists) : { separators: ["BLOCK"] }) };
  const isShown = isBare || unlabelled.some((scope) => findItems(task.language, rules, scope).length > 1);
  return isShown && missed(task, { rules, lists }) === 0 ? { rules, lists } : undefined;
}

function byText(task: Task, lists: readonly PlacedList[], unlabelled: readonly Scope[]): Plan | undefined {
  const holder = learnHolder(task, lists, unlabelled);
  return holder && { rules: { holder, ...learnSeparators(task, lists) }, lists };
}

/** Whether two items stand in one run of text, so that no tag can divide them. */
function sharesRuns(lists: readonly PlacedList[]): boolean {
  return lists.some(({ scope: { page }, items }) =>
    items.some(
      (item, index) => index > 0 && page.tokenAt(item.key.from) === page.tokenBefore(items[index - 1]!.key.to),
    ),
  );
}

/** How many labelled items get no range of their own. */
function missed({ language }: Task, { rules, lists }: Plan): number {
  return lists
    .flatMap(({ scope, items }) => matchItems(items, findItems(language, rules, scope)))
    .filter((match) => match < 0).length;
}

function firstRunOf(page: Page, { from, to }: Range): Range {
  return { from, to: Math.min(to, page.end(page.tokenAt(from))) };
}

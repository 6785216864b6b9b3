import type { Item } from "../../../annotation/annotation.ts";
import { best, sum } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { occurrencesOf } from "../../context/occurrences.ts";
import { hasBreak, holdersOf, signatureOf } from "../../context/surroundings.ts";
import { within } from "../../propose/rules/findings.ts";
import { findItems } from "../../propose/rules/lists.ts";
import { findValue, type Scope } from "../../propose/rules/values.ts";
import type { ListRules } from "../../rules/rules.ts";
import { PROSE_LENGTH } from "./end-scorer.ts";
import { learnIterations } from "./iteration.ts";
import {
  completenessOf,
  keyFinder,
  type ListExample,
  matchItems,
  type PlacedList,
  placed,
  placements,
} from "./list-labels.ts";
import type { UnlabelledScope } from "./list-scorer.ts";
import type { InductionTask } from "./task.ts";
import { extentOf, learnHolder, learnSeparators, namesPeople } from "./text-lists.ts";
import { learnValue } from "./value-learner.ts";

export interface LearnedList {
  readonly rules: ListRules;
  /** Each labelled item that the rules find, in its own scope. */
  readonly items: readonly { readonly example: ListExample; readonly scope: Scope; readonly label: Item }[];
  /** The items that they find and nobody labelled, each with the scope of its list. */
  readonly unlabelled: readonly { readonly outer: Scope; readonly scope: Scope }[];
  /** What they find where the examples say that there is no item. */
  readonly skipped: readonly Scope[];
}

interface ListPlan {
  readonly rules: ListRules;
  readonly lists: readonly PlacedList[];
}

const MOST_PLACEMENTS = 2;
/** People who label only the start of a list stop by this item. */
const LONGEST_SAMPLE = 3;

/** Learns to divide a scope into the items of a list. What is in an item is learned afterwards, as for a page. */
export function learnList(
  task: InductionTask,
  examples: readonly ListExample[],
  unlabelled: readonly Scope[],
): LearnedList {
  const planner = examples.some(({ labels }) => labels.length > 1) ? planForSeveral : planForOne;
  const open = task.techniques.structure ? planner(task, examples, unlabelled) : undefined;
  if (!open) {
    const items = examples.flatMap((example) =>
      example.labels.slice(0, 1).map((label) => ({ example, scope: example.scope, label })),
    );
    return { rules: {}, items, unlabelled: unlabelled.map((scope) => ({ outer: scope, scope })), skipped: [] };
  }
  const plan = withFixedLength(task, open);
  const others = unlabelled.flatMap((outer) =>
    findItems(task.language, plan.rules, outer).map((range) => ({ outer, scope: within(outer, range) })),
  );
  const sorted = plan.lists.map((list, index) => sortItems(task, plan.rules, list, examples[index]!));
  return {
    rules: plan.rules,
    items: sorted.flatMap(({ items }) => items),
    unlabelled: [...others, ...sorted.flatMap((one) => one.unlabelled)],
    skipped: sorted.flatMap(({ skipped }) => skipped),
  };
}

/** Inner lists that are all labelled to one length, and all followed by as many further cells, have that length. */
function withFixedLength({ language, path }: InductionTask, plan: ListPlan): ListPlan {
  const { rules, lists } = plan;
  if (path.length < 2 || lists.length < 2 || !rules.iterations) return plan;
  const most = lists[0]!.labels.length;
  const [found, ...otherCounts] = new Set(lists.map(({ scope }) => findItems(language, rules, scope).length));
  const isFixed =
    most > LONGEST_SAMPLE && lists.every(({ labels }) => labels.length === most) && otherCounts.length === 0;
  return isFixed && found! > most ? { lists, rules: { ...rules, most } } : plan;
}

/** Sorts the items that the rules find in a labelled list into labelled, unlabelled and skipped. */
function sortItems(
  { language }: InductionTask,
  rules: ListRules,
  list: PlacedList,
  example: ListExample,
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
      matches[at]! < 0 ? [] : { example, scope: scopes[matches[at]!]!, label },
    ),
    unlabelled: scopes.slice(last + 1).map((scope) => ({ outer: list.scope, scope })),
    skipped: isAllPlaced ? scopes.filter((_, at) => isSkipped(at)) : [],
  };
}

function planForSeveral(
  task: InductionTask,
  examples: readonly ListExample[],
  unlabelled: readonly Scope[],
): ListPlan | undefined {
  const options = placements(task, examples).slice(0, MOST_PLACEMENTS);
  const [likeliest] = options;
  if (!likeliest) return undefined;
  const scopes = unlabelled.map((scope) => ({ scope }));
  const iterated = (sharesRuns(likeliest) ? [] : options).flatMap((lists) => {
    const learned = sharesRuns(lists) ? undefined : learnIterations(task, lists, scopes);
    return learned ? [{ score: learned.score, rules: { iterations: learned.iterations }, lists }] : [];
  });
  const byElements = best(iterated, ({ score }) => score);
  const inTwo = planForTwoTemplates(task, likeliest, scopes);
  if (inTwo && (!byElements || completeness(task, inTwo) > completeness(task, byElements))) return inTwo;
  if (byElements && missed(task, byElements) === 0) return byElements;
  const plans = [byElements, byText(task, likeliest, unlabelled)].filter((plan) => plan !== undefined);
  return best(plans, (plan) => -missed(task, plan));
}

/** A plan for a list whose first or last labelled record is in other markup than the rest, as a featured one is. */
function planForTwoTemplates(
  task: InductionTask,
  lists: readonly PlacedList[],
  scopes: readonly UnlabelledScope[],
): ListPlan | undefined {
  const [list, ...others] = lists;
  if (!list || others.length > 0 || list.items.length < 2 || list.items.some(({ fields }) => fields.length < 2))
    return undefined;
  const blocks = list.items.map(({ key }) =>
    holdersOf(list.scope.page, key).find((one) => list.scope.page.isBlock(one)),
  );
  const markups = blocks.map((block) => signatureOf(list.scope.page, block ?? NONE));
  const split = markups.findIndex((markup) => markup !== markups[0]);
  if (split < 0) return undefined;
  const [first, second] = [list.items.slice(0, split), list.items.slice(split)].map(
    (items) => learnIterations(task, [{ ...list, items, labels: items.map(({ label }) => label) }], scopes)?.iterations,
  );
  if (!first || !second) return undefined;
  const plan = { rules: { iterations: [...second, { ...first[0]!, adds: true }] }, lists };
  return missed(task, plan) === 0 ? plan : undefined;
}

/** The share of the labelled texts that lie within their own items, less a little for each doubling of their size. */
function completeness({ language }: InductionTask, { rules, lists: [list] }: ListPlan): number {
  const found = findItems(language, rules, list!.scope);
  const ranges = matchItems(list!.items, found).map((match) => found[match]);
  const size = sum(ranges.map((range) => (range ? range.to - range.from : 0)));
  return completenessOf(list!.items, ranges) - 0.05 * Math.floor(Math.log2(1 + size));
}

/** One labelled item does not show how items repeat, but the unlabelled scopes may. */
function planForOne(
  task: InductionTask,
  examples: readonly ListExample[],
  unlabelled: readonly Scope[],
): ListPlan | undefined {
  const keyOf = keyFinder(examples);
  const keyExamples = examples.map(({ scope, labels: [label], pruning }) => {
    const key = label && keyOf(label);
    return { scope, pruning, occurrences: key ? occurrencesOf(scope.page, key, scope.cursor) : [] };
  });
  const key = learnValue(task, keyExamples, unlabelled);
  if (!key) return undefined;
  const lists = examples.map((example, index) => {
    const target = key.targets[index];
    return target ? placed(example, example.labels, [target]) : { ...example, items: [] };
  });
  const inOneRun = lists.every(({ scope: { page }, items }) =>
    items.every(({ key }) => firstRunOf(page, key).to === key.to),
  );
  const scopes = unlabelled.map((scope) => {
    const found = findValue(task.language, key.rules, scope)?.occurrence;
    // Rules for one item do not know where it ends if another follows.
    return { scope, key: found ? (inOneRun ? firstRunOf(scope.page, found) : found) : null };
  });
  return repeatingPlan(task, lists, scopes) ?? dividingPlan(task, lists, unlabelled);
}

/**
 * A plan with iteration rules, if some scope has several items, or if they find just what the rules for one item do.
 */
function repeatingPlan(
  task: InductionTask,
  lists: readonly PlacedList[],
  scopes: readonly UnlabelledScope[],
): ListPlan | undefined {
  const learned = learnIterations(task, lists, scopes);
  if (!learned) return undefined;
  const people = namesPeople(task, lists);
  const rules = { iterations: learned.iterations, ...(people && { itemsStartWith: "PERSON" }) };
  if (missed(task, { rules, lists }) > 0) return undefined;
  const holdsKeyAlone = ({ scope, key }: UnlabelledScope): boolean => {
    const [first, ...others] = findItems(task.language, rules, scope);
    if (!first || !key) return !first && !key;
    return scope.page.print(first) === scope.page.print(key) && (learned.repeats || others.length === 0);
  };
  const isTight = [...lists.map(({ scope, items }) => ({ scope, key: items[0]?.key })), ...scopes].every(holdsKeyAlone);
  if (isTight && people) return { rules: { ...rules, ...learnSeparators(task, lists) }, lists };
  return isTight || learned.repeats ? { rules, lists } : undefined;
}

/** A plan that splits one text: where the example has one name or short line, another page may have several. */
function dividingPlan(
  task: InductionTask,
  lists: readonly PlacedList[],
  unlabelled: readonly Scope[],
): ListPlan | undefined {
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

function byText(task: InductionTask, lists: readonly PlacedList[], unlabelled: readonly Scope[]): ListPlan | undefined {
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
function missed({ language }: InductionTask, { rules, lists }: ListPlan): number {
  return lists
    .flatMap(({ scope, items }) => matchItems(items, findItems(language, rules, scope)))
    .filter((match) => match < 0).length;
}

function firstRunOf(page: Page, { from, to }: Range): Range {
  return { from, to: Math.min(to, page.end(page.tokenAt(from))) };
}

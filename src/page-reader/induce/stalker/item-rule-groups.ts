import { addTo, cheapest } from "../../../collections.ts";
import type { Range } from "../../../page/page.ts";
import { holds } from "../../context/surroundings.ts";
import { within } from "../../propose/rules/findings.ts";
import { iterate } from "../../propose/rules/lists.ts";
import { type ItemRule, proposeItemRules } from "./item-rules.ts";
import { type ExampleItem, gapBetween, ItemScorer } from "./item-scorer.ts";
import { boundingRangeOf, completenessOf, matchItems, type PlacedItem, type PlacedList } from "./list-labels.ts";
import type { InductionTask } from "./task.ts";

/** Item rules that segment the seed list in the same way, and so share one scorer and one set of regions. */
export interface ItemRuleGroup {
  readonly rules: readonly ItemRule[];
  /** Where the first labelled item starts. */
  readonly from: number;
  /** The share of the labelled texts that lie within their own items. */
  readonly completeness: number;
  readonly scorer: ItemScorer;
}

/** An item rule with the range that it gives each labelled item. */
interface Segmentation extends ItemRule {
  readonly ranges: readonly Range[];
}

const ITEMS_IN_SEED = 10;
const MOST_RANGES = 400;
/** One labelled item does not show how far an item extends, so more groups are tried, with fewer rules each. */
const BREADTH = { several: { count: 3, rules: 5 }, one: { count: 9, rules: 2 } };
/** More letters than this between two items are data, which differs from gap to gap. */
const LONGEST_SEPARATOR = 20;
const MOST_COMPARED = 30;
const MOST_VARIED = 6;
const INCOMPLETENESS_COST = 12;

/** Proposes item rules for the seed list and groups them. The other lists give the scorers further examples. */
export function groupItemRules(task: InductionTask, seed: PlacedList, others: readonly PlacedList[]): ItemRuleGroup[] {
  const items = seed.items.slice(0, ITEMS_IN_SEED);
  const breadth = items.length > 1 ? BREADTH.several : BREADTH.one;
  const exemplars = new Set([items[0]!, items[items.length >> 1]!]);
  const proposed = [...exemplars].flatMap((item) => proposeItemRules(task, seed, item));
  const windows = windowsOn(seed, items);
  const groups = new Map<string, Segmentation[]>();
  for (const rule of cheapest(proposed, 1, ({ rule, run }) => rule + run)) {
    const segmentation = firstSegmentation(task, seed, items, rule, windows);
    if (!segmentation) continue;
    const places = `${rule.run} ${segmentation.ranges.map(({ from, to }) => (rule.run ? from : `${from}-${to}`))}`;
    addTo(groups, places, segmentation);
  }
  const ranked = [...groups.values()].map((segmentations) => {
    const completeness = completenessOf(items, segmentations[0]!.ranges);
    const cost =
      Math.min(...segmentations.map((segmentation) => segmentation.cost)) + INCOMPLETENESS_COST * (1 - completeness);
    return { segmentations, completeness, cost };
  });
  return cheapest(ranked, breadth.count).map(({ segmentations, completeness }) => ({
    rules: [
      ...new Set([
        ...cheapest(segmentations, breadth.rules, ({ rule }) => rule.slice(0, rule.indexOf("("))),
        ...(items.length > 1 ? variedRules(task, seed, segmentations) : []),
      ]),
    ],
    from: segmentations[0]!.ranges[0]!.from,
    completeness,
    scorer: scorerOf(task, seed, others, cheapest(segmentations, 1)[0]!),
  }));
}

/** Rules that agree on the labelled items may differ on the rest. This gives the cheapest for each number of items. */
function variedRules(task: InductionTask, { scope }: PlacedList, rules: readonly Segmentation[]): Segmentation[] {
  const countOf = ({ rule, run }: Segmentation): string =>
    `${iterate(task.language, { region: "", item: rule, run }, scope, MOST_RANGES).length}`;
  return cheapest(cheapest(rules, MOST_COMPARED), 1, countOf).slice(0, MOST_VARIED);
}

/** With no region learned yet, item rules are tried where the labelled items are known to be. */
function windowsOn({ scope: { page, cursor }, items: all }: PlacedList, items: readonly PlacedItem[]): Range[] {
  const keys = { from: items[0]!.key.from, to: items.at(-1)!.key.to };
  const ancestors = page.ancestors(page.tokenAt(keys.from));
  if (items.length === 1) {
    const starts = [cursor.from, ...ancestors.slice(0, 6).map((element) => page.start(element))];
    return starts.filter((from) => from >= cursor.from).map((from) => ({ from, to: cursor.to }));
  }
  const container = ancestors.find((element) => holds(page, element, keys));
  const { from, to } = container === undefined ? cursor : page.content(container);
  const beyond = all[ITEMS_IN_SEED + 1]?.key.from ?? cursor.to;
  return [{ from: Math.max(from, cursor.from), to: Math.min(to, cursor.to, beyond) }];
}

/** The rule's segmentation of the first window in which each item gets its own range. Extra ranges add to its cost. */
function firstSegmentation(
  task: InductionTask,
  seed: PlacedList,
  items: readonly PlacedItem[],
  rule: ItemRule,
  windows: readonly Range[],
): Segmentation | undefined {
  const iteration = { region: "", item: rule.rule, run: rule.run };
  for (const window of windows) {
    const found = iterate(task.language, iteration, within(seed.scope, window), MOST_RANGES);
    const matches = matchItems(items, found);
    if (matches.includes(-1)) continue;
    const unplaced = seed.labels.length - seed.items.length;
    const between = Math.max(0, matches.at(-1)! - matches[0]! + 1 - items.length - unplaced);
    const before = items.length > 1 && matches[0]! > 0 ? 0.7 : 0;
    return { ...rule, cost: rule.cost + Math.min(3, between + before), ranges: matches.map((index) => found[index]!) };
  }
  return undefined;
}

function scorerOf(
  task: InductionTask,
  seed: PlacedList,
  others: readonly PlacedList[],
  segmentation: Segmentation,
): ItemScorer {
  const { scope, items } = seed;
  const { ranges } = segmentation;
  const further = others.flatMap((list) => {
    const some = list.items.slice(0, ITEMS_IN_SEED);
    const alike = some.length > 0 && firstSegmentation(task, list, some, segmentation, windowsOn(list, some));
    return alike ? exampleItemsOf(list, alike) : [];
  });
  const gaps = new Set(ranges.slice(1).map((range, index) => gapBetween(scope.page, ranges[index]!, range)));
  const allowsAnyGap =
    gaps.size > 2 ||
    [...gaps].some(({ length }) => length > LONGEST_SEPARATOR) ||
    (ranges.length > 1 && items[0]!.fields.length > 1);
  return new ItemScorer(
    task,
    [...exampleItemsOf(seed, segmentation), ...further],
    allowsAnyGap ? undefined : gaps.add(""),
    items[0]!.fields.length > 1,
  );
}

function exampleItemsOf({ scope: { page }, items }: PlacedList, { ranges, run }: Segmentation): ExampleItem[] {
  // With no region, the last of a run of siblings goes on to the end of its parent.
  const last = run ? { from: ranges.at(-1)!.from, to: boundingRangeOf(items[ranges.length - 1]!).to } : ranges.at(-1)!;
  return ranges.with(-1, last).map((range, index) => ({ page, range, isFirst: index === 0 }));
}

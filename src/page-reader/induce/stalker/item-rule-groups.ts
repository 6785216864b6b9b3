import { addTo, cheapest } from "../../../collections.ts";
import type { Range } from "../../../page/page.ts";
import { holds } from "../../context/surroundings.ts";
import { within } from "../../propose/rules/findings.ts";
import { iterate } from "../../propose/rules/lists.ts";
import { type ItemRule, proposeItemRules } from "./item-rules.ts";
import { gapBetween, ItemJudge, type Specimen } from "./item-scorer.ts";
import { completenessOf, hullOf, matchItems, type PlacedItem, type PlacedList } from "./list-labels.ts";
import type { Task } from "./task.ts";

/** Item rules that cut the seed list in the same places, so that one judge and one set of regions serve them all. */
export interface Family {
  readonly rules: readonly ItemRule[];
  /** Where the first labelled item starts. */
  readonly from: number;
  /** The share of the labelled texts that lie within their own items. */
  readonly completeness: number;
  readonly judge: ItemJudge;
}

/** An item rule with the range that it gives each labelled item. */
interface Cut extends ItemRule {
  readonly ranges: readonly Range[];
}

const ITEMS_IN_SEED = 10;
const MOST_RANGES = 400;
/** One labelled item does not show how much around it repeats, so more extents are tried, with fewer rules each. */
const BREADTH = { several: { families: 3, rules: 5 }, one: { families: 9, rules: 2 } };
const INCOMPLETENESS_COST = 12;

/** The other lists show the judge what else an item may look like. */
export function familiesOf(task: Task, seed: PlacedList, others: readonly PlacedList[]): Family[] {
  const items = seed.items.slice(0, ITEMS_IN_SEED);
  const breadth = items.length > 1 ? BREADTH.several : BREADTH.one;
  const exemplars = new Set([items[0]!, items[items.length >> 1]!]);
  const proposed = [...exemplars].flatMap((item) => proposeItemRules(task, seed, item));
  const windows = windowsOn(seed, items);
  const groups = new Map<string, Cut[]>();
  for (const rule of cheapest(proposed, 1, ({ rule, run }) => rule + run)) {
    const cut = firstCut(task, seed, items, rule, windows);
    if (!cut) continue;
    const places = `${rule.run} ${cut.ranges.map(({ from, to }) => (rule.run ? from : `${from}-${to}`))}`;
    addTo(groups, places, cut);
  }
  const ranked = [...groups.values()].map((cuts) => {
    const completeness = completenessOf(items, cuts[0]!.ranges);
    const cost = Math.min(...cuts.map((cut) => cut.cost)) + INCOMPLETENESS_COST * (1 - completeness);
    return { cuts, completeness, cost };
  });
  return cheapest(ranked, breadth.families).map(({ cuts, completeness }) => ({
    rules: cheapest(cuts, breadth.rules, ({ rule }) => rule.slice(0, rule.indexOf("("))),
    from: cuts[0]!.ranges[0]!.from,
    completeness,
    judge: judgeOf(task, seed, others, cheapest(cuts, 1)[0]!),
  }));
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

/** The rule's cut in the first window where each item gets a range of its own. Ranges that are no item add to its cost. */
function firstCut(
  task: Task,
  seed: PlacedList,
  items: readonly PlacedItem[],
  rule: ItemRule,
  windows: readonly Range[],
): Cut | undefined {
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

function judgeOf(task: Task, seed: PlacedList, others: readonly PlacedList[], cut: Cut): ItemJudge {
  const { scope, items } = seed;
  const { ranges } = cut;
  const further = others.flatMap((list) => {
    const some = list.items.slice(0, ITEMS_IN_SEED);
    const alike = some.length > 0 && firstCut(task, list, some, cut, windowsOn(list, some));
    return alike ? specimensOf(list, alike) : [];
  });
  const gaps = new Set(ranges.slice(1).map((range, index) => gapBetween(scope.page, ranges[index]!, range)));
  const allowsAnyGap = gaps.size > 2 || (ranges.length > 1 && items[0]!.fields.length > 1);
  return new ItemJudge(task, [...specimensOf(seed, cut), ...further], allowsAnyGap ? undefined : gaps.add(""));
}

function specimensOf({ scope: { page }, items }: PlacedList, { ranges, run }: Cut): Specimen[] {
  // With no region, the last of a run of siblings goes on to the end of its parent.
  const last = run ? { from: ranges.at(-1)!.from, to: hullOf(items[ranges.length - 1]!).to } : ranges.at(-1)!;
  return ranges.with(-1, last).map((range, index) => ({ page, range, isFirst: index === 0 }));
}

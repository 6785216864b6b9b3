import { attached, evenSample, mean, sum } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { iterate } from "../../propose/rules/lists.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { Iteration } from "../../rules/rules.ts";
import type { ItemRuleGroup } from "./item-rule-groups.ts";
import { gapBetween } from "./item-scorer.ts";
import { completenessOf, contains, matchItems, type PlacedList } from "./list-labels.ts";
import { expectedGain, RIGHT, WRONG } from "./selection.ts";
import { apply, type InductionTask } from "./task.ts";

/** An unlabelled scope, with the place of one item if that is known, or null if there seems to be none. */
export interface UnlabelledScope {
  readonly scope: Scope;
  readonly key?: Range | null;
}

export interface IterationCandidate {
  readonly iteration: Iteration;
  readonly cost: number;
  readonly group: ItemRuleGroup;
}

/** The ranges that a candidate finds in a labelled list, by their position relative to the labelled items. */
interface ListMatch {
  readonly group: ItemRuleGroup;
  /** For each labelled item, its range. */
  readonly matched: readonly (Range | undefined)[];
  readonly before: readonly Range[];
  readonly between: readonly Range[];
  readonly after: readonly Range[];
}

type Gain = number | undefined;

const MOST_ITEMS = 2000;
const SCORED_ITEMS = 30;
/** An unlabelled range counts in a rule's favour if its probability of being an item is above this. */
const BREAK_EVEN = 0.5;

/** Scores all candidates on one scope together, since a candidate's gain is relative to the best one's. */
export class ListScorer {
  private readonly found = attached((_: Page) => new Map<string, Range[]>());

  constructor(
    private readonly task: InductionTask,
    /** Whether the labels may be only the first items of each list. Lists labelled to different lengths are not. */
    private readonly mayBeSamples: boolean,
  ) {}

  ranges({ iteration }: IterationCandidate, scope: Scope): Range[] {
    const region = apply(this.task, iteration.region, scope);
    if (!region) return [];
    const found = this.found(scope.page);
    const key = `${region.at} ${region.to} ${iteration.item} ${iteration.run}`;
    if (!found.has(key)) {
      const inRegion = { page: scope.page, cursor: cursorIn(region, region.at) };
      found.set(key, iterate(this.task.language, { ...iteration, region: "" }, inRegion, MOST_ITEMS));
    }
    return found.get(key)!;
  }

  onLabelled(candidates: readonly IterationCandidate[], list: PlacedList): Gain[] {
    if (list.items.length === 0) return candidates.map((candidate) => this.onEmpty(candidate, list));
    const { page } = list.scope;
    const listMatches = candidates.map((candidate) => this.matchOf(candidate, list));
    const goesOn = !list.complete && listMatches.some((match) => match && this.showsMore(match, list));
    const further = listMatches.map((match) => (match ? netItemsOf(match.group, page, match.after, BREAK_EVEN) : 0));
    const mostFurther = Math.max(1, ...further);
    const mostComplete = Math.max(...candidates.map(({ group }) => group.completeness));
    return listMatches.map((match, index) => {
      if (!match) return undefined;
      const incompleteness = Math.max(0, mostComplete - completenessOf(list.items, match.matched));
      const shortfall = goesOn ? 1 - Math.max(-1, further[index]! / mostFurther) : undefined;
      return Math.max(WRONG, RIGHT - lossOf(match, list, shortfall) - 2.5 * incompleteness);
    });
  }

  onUnlabelled(candidates: readonly IterationCandidate[], { scope, key }: UnlabelledScope): Gain[] {
    const netItems = candidates.map((one) => netItemsOf(one.group, scope.page, this.ranges(one, scope), BREAK_EVEN));
    const most = Math.max(0.5, ...netItems);
    return candidates.map((candidate, index) => {
      const [first] = this.ranges(candidate, scope);
      if (!first) return undefined;
      if (key && !contains(first, key)) return WRONG;
      const belief = (key === null ? 0.5 : 1) * candidate.group.scorer.opening(scope.page, first);
      return expectedGain(belief * (0.5 + 0.5 * Math.max(-1, netItems[index]! / most)));
    });
  }

  /** Whether the candidate finds two likely items, one right after the other. */
  findsRepetition(candidate: IterationCandidate, { scope, key }: UnlabelledScope): boolean {
    const { scorer } = candidate.group;
    const pair = this.ranges(candidate, scope).slice(0, 2);
    if (pair.length < 2 || (key && !contains(pair[0]!, key))) return false;
    return scorer.unbroken(scope.page, pair) === 2 && pair.every((range) => scorer.item(scope.page, range) > 0.6);
  }

  private onEmpty(candidate: IterationCandidate, { scope, labels }: PlacedList): Gain {
    const ranges = this.ranges(candidate, scope);
    if (ranges.length === 0 || labels.length > 0) return undefined;
    return WRONG * Math.min(1, netItemsOf(candidate.group, scope.page, ranges, 0));
  }

  private matchOf(candidate: IterationCandidate, { scope, items }: PlacedList): ListMatch | undefined {
    const ranges = this.ranges(candidate, scope);
    if (ranges.length === 0) return undefined;
    const matches = matchItems(items, ranges);
    const labelled = new Set(matches);
    const first = matches.find((index) => index >= 0) ?? ranges.length;
    const last = matches.findLast((index) => index >= 0) ?? ranges.length;
    return {
      group: candidate.group,
      matched: matches.map((index) => ranges[index]),
      before: ranges.slice(0, first),
      between: ranges.slice(first, last).filter((_, offset) => !labelled.has(first + offset)),
      after: ranges.slice(last + 1),
    };
  }

  /**
   * Whether the list continues past its last label: a similar item follows at once, or similar records follow in the
   * same parent or in several others. Records in just one other parent are another list.
   */
  private showsMore({ group: { scorer }, matched, after }: ListMatch, { scope: { page }, items }: PlacedList): boolean {
    const [last, next] = [matched.at(-1), after[0]];
    if (!last || !next || matched.includes(undefined)) return false;
    if (scorer.item(page, next) > 0.7 && gapBetween(page, last, next) === "") return true;
    if (!this.mayBeSamples || items.length < 2 || items[0]!.fields.length < 2) return false;
    const likely = after.slice(0, 3 * SCORED_ITEMS).filter((range) => scorer.item(page, range) > 0.8);
    const groups = new Set(likely.map(({ from }) => page.elementAround(from)));
    return (groups.size > 1 || groups.has(page.elementAround(last.from))) && likely.length >= Math.min(items.length, 5);
  }
}

/** `shortfall` is how much less than the best candidate this one finds of a list that continues past its labels. */
function lossOf(
  { group, matched, before, between, after }: ListMatch,
  list: PlacedList,
  shortfall: number | undefined,
): number {
  const { scope, items, labels, complete } = list;
  const missed = matched.filter((range) => !range).length;
  if (missed === items.length) return RIGHT - WRONG;
  const weigh = (count: number): number => 0.3 * Math.min(1, count) + Math.min(1, count / items.length);
  const weighExtra = (count: number): number => weigh(Math.max(0, count - (labels.length - items.length)));
  // A range that is unlike a record will lack a record's parts, and then be dropped.
  const likelyKept = (ranges: readonly Range[]): number =>
    items[0]!.fields.length > 2
      ? 0.1 * ranges.length + sum(ranges.slice(0, SCORED_ITEMS).map((range) => group.scorer.item(scope.page, range)))
      : ranges.length;
  const tail = shortfall === undefined ? (complete ? 1 : 0.5) * weighExtra(after.length) : 0.8 * shortfall;
  return 1.5 * weigh(missed) + weighExtra(likelyKept(between)) + 0.6 * weighExtra(likelyKept(before)) + tail;
}

/** The sum over the ranges of how far their probability of being items exceeds `par`. */
function netItemsOf({ scorer }: ItemRuleGroup, page: Page, ranges: readonly Range[], breakEven: number): number {
  const unbroken = ranges.slice(0, scorer.unbroken(page, ranges));
  const likelihood = mean(evenSample(unbroken, SCORED_ITEMS).map((range) => scorer.item(page, range)));
  return unbroken.length * likelihood - breakEven * ranges.length;
}

import { attached, evenSample, mean, sum } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { iterate } from "../../propose/rules/lists.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { Iteration } from "../../rules/rules.ts";
import type { Family } from "./item-rule-groups.ts";
import { gapBetween } from "./item-scorer.ts";
import { completenessOf, contains, matchItems, type PlacedList } from "./list-labels.ts";
import { expectedGain, RIGHT, WRONG } from "./selection.ts";
import { apply, type Task } from "./task.ts";

/** An unlabelled scope, with the place of one item if that is known, or null if there seems to be none. */
export interface OpenScope {
  readonly scope: Scope;
  readonly key?: Range | null;
}

/** A way to step through a list. */
export interface Contender {
  readonly iteration: Iteration;
  readonly cost: number;
  readonly family: Family;
}

/** The ranges that a contender finds in a labelled list, sorted by what the labels say of them. */
interface Outcome {
  readonly family: Family;
  /** For each labelled item, its range. */
  readonly matched: readonly (Range | undefined)[];
  readonly before: readonly Range[];
  readonly between: readonly Range[];
  readonly after: readonly Range[];
}

type Gain = number | undefined;

const MOST_ITEMS = 2000;
const JUDGED_ITEMS = 30;
/** An unlabelled range adds to a rule's worth if it is likelier than this to be an item. */
const PAR = 0.5;

/** Gives all contenders their gains on one scope at a time, since one that finds more good items outdoes the rest. */
export class ListScorer {
  private readonly found = attached((_: Page) => new Map<string, Range[]>());

  constructor(
    private readonly task: Task,
    /** False where lists are labelled to unlike lengths, and so to their ends or nearly. */
    private readonly mayBeSamples: boolean,
  ) {}

  ranges({ iteration }: Contender, scope: Scope): Range[] {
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

  onLabelled(contenders: readonly Contender[], list: PlacedList): Gain[] {
    if (list.items.length === 0) return contenders.map((contender) => this.onEmpty(contender, list));
    const { page } = list.scope;
    const outcomes = contenders.map((contender) => this.outcomeOf(contender, list));
    const goesOn = !list.complete && outcomes.some((outcome) => outcome && this.showsMore(outcome, list));
    const further = outcomes.map((outcome) => (outcome ? worthOf(outcome.family, page, outcome.after, PAR) : 0));
    const mostFurther = Math.max(1, ...further);
    const mostComplete = Math.max(...contenders.map(({ family }) => family.completeness));
    return outcomes.map((outcome, index) => {
      if (!outcome) return undefined;
      const incompleteness = Math.max(0, mostComplete - completenessOf(list.items, outcome.matched));
      const shortfall = goesOn ? 1 - Math.max(-1, further[index]! / mostFurther) : undefined;
      return Math.max(WRONG, RIGHT - lossOf(outcome, list, shortfall) - 2.5 * incompleteness);
    });
  }

  onOpen(contenders: readonly Contender[], { scope, key }: OpenScope): Gain[] {
    const worths = contenders.map((one) => worthOf(one.family, scope.page, this.ranges(one, scope), PAR));
    const most = Math.max(0.5, ...worths);
    return contenders.map((contender, index) => {
      const [first] = this.ranges(contender, scope);
      if (!first) return undefined;
      if (key && !contains(first, key)) return WRONG;
      const belief = (key === null ? 0.5 : 1) * contender.family.judge.opening(scope.page, first);
      return expectedGain(belief * (0.5 + 0.5 * Math.max(-1, worths[index]! / most)));
    });
  }

  /** Whether the contender finds two sure items, one right after the other. */
  convinces(contender: Contender, { scope, key }: OpenScope): boolean {
    const { judge } = contender.family;
    const pair = this.ranges(contender, scope).slice(0, 2);
    if (pair.length < 2 || (key && !contains(pair[0]!, key))) return false;
    return judge.unbroken(scope.page, pair) === 2 && pair.every((range) => judge.item(scope.page, range) > 0.6);
  }

  private onEmpty(contender: Contender, { scope, labels }: PlacedList): Gain {
    const ranges = this.ranges(contender, scope);
    if (ranges.length === 0 || labels.length > 0) return undefined;
    return WRONG * Math.min(1, worthOf(contender.family, scope.page, ranges, 0));
  }

  private outcomeOf(contender: Contender, { scope, items }: PlacedList): Outcome | undefined {
    const ranges = this.ranges(contender, scope);
    if (ranges.length === 0) return undefined;
    const matches = matchItems(items, ranges);
    const labelled = new Set(matches);
    const first = matches.find((index) => index >= 0) ?? ranges.length;
    const last = matches.findLast((index) => index >= 0) ?? ranges.length;
    return {
      family: contender.family,
      matched: matches.map((index) => ranges[index]),
      before: ranges.slice(0, first),
      between: ranges.slice(first, last).filter((_, offset) => !labelled.has(first + offset)),
      after: ranges.slice(last + 1),
    };
  }

  /**
   * Nobody labels a hundred rows. A list goes on if a like item follows at once, or if like records follow beside
   * it or in several groups. One further group is another list.
   */
  private showsMore({ family: { judge }, matched, after }: Outcome, { scope: { page }, items }: PlacedList): boolean {
    const [last, next] = [matched.at(-1), after[0]];
    if (!last || !next || matched.includes(undefined)) return false;
    if (judge.item(page, next) > 0.7 && gapBetween(page, last, next) === "") return true;
    if (!this.mayBeSamples || items.length < 2 || items[0]!.fields.length < 2) return false;
    const convincing = after.slice(0, 3 * JUDGED_ITEMS).filter((range) => judge.item(page, range) > 0.8);
    const groups = new Set(convincing.map(({ from }) => page.elementAround(from)));
    return (
      (groups.size > 1 || groups.has(page.elementAround(last.from))) && convincing.length >= Math.min(items.length, 5)
    );
  }
}

/** `shortfall` is how far the outcome falls short of the best in finding the rest of a list that goes on. */
function lossOf(
  { family, matched, before, between, after }: Outcome,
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
      ? 0.1 * ranges.length + sum(ranges.slice(0, JUDGED_ITEMS).map((range) => family.judge.item(scope.page, range)))
      : ranges.length;
  const tail = shortfall === undefined ? (complete ? 1 : 0.5) * weighExtra(after.length) : 0.8 * shortfall;
  return 1.5 * weigh(missed) + weighExtra(likelyKept(between)) + 0.6 * weighExtra(likelyKept(before)) + tail;
}

/** The sum over the ranges of how far their probability of being items exceeds `par`. */
function worthOf({ judge }: Family, page: Page, ranges: readonly Range[], par: number): number {
  const unbroken = ranges.slice(0, judge.unbroken(page, ranges));
  const likelihood = mean(evenSample(unbroken, JUDGED_ITEMS).map((range) => judge.item(page, range)));
  return unbroken.length * likelihood - par * ranges.length;
}

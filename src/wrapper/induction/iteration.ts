import type { Page, Range } from "../../page/page.ts";
import { trimmed } from "../edges.ts";
import { within } from "../findings.ts";
import { writeStep } from "../language/notation.ts";
import { cursorIn } from "../language/steps.ts";
import { iterate } from "../lists.ts";
import type { Iteration } from "../rules.ts";
import type { Scope } from "../values.ts";
import { attached, cheapest, evenSample, mean, sum } from "./collections.ts";
import { stopSigns } from "./ends.ts";
import { gapBetween, ItemJudge } from "./item-judge.ts";
import { type ItemRule, proposeItemRules } from "./item-rules.ts";
import { contains, hullOf, matchItems, type PlacedItem, type PlacedList } from "./list-labels.ts";
import { holds } from "./moves.ts";
import { routesTo } from "./routes.ts";
import { type Candidate, decisionList, expectedGain, RIGHT, trialWeights, WRONG } from "./selection.ts";
import { apply, joined, type Proposal, type Task } from "./task.ts";

/** An unlabelled scope, with the place of one item if that is known. */
export interface OpenScope {
  readonly scope: Scope;
  readonly key?: Range | null;
}

export interface LearnedIterations {
  readonly iterations: Iteration[];
  readonly merit: number;
  /** Whether some scope has two or more convincing items. */
  readonly repeats: boolean;
}

/** Item rules that cut the seed list in the same places, so that one judge and one set of regions serve them all. */
interface Family {
  readonly rules: readonly ItemRule[];
  readonly ranges: readonly Range[];
  readonly completeness: number;
}

interface Trial {
  readonly iteration: Iteration;
  readonly cost: number;
  readonly family: number;
  readonly judge: ItemJudge;
  readonly completeness: number;
}

const MOST_SEEDS = 3;
const ITEMS_IN_SEED = 10;
const MOST_FAMILIES = 3;
const RULES_OF_A_FORM = 5;
const MOST_REGIONS = 12;
const MOST_FINALISTS = 14;
const LISTS_IN_HEAT = 4;
const OPEN_SCOPES_IN_HEAT = 3;
const JUDGED_ITEMS = 30;
const MOST_OPEN_SCOPES = 20;

/** Learns how to step through a list: the region that it fills, and the rule that finds each item in it. */
export function learnIterations(
  task: Task,
  lists: readonly PlacedList[],
  open: readonly OpenScope[],
): LearnedIterations | undefined {
  const scopes = evenSample(open, MOST_OPEN_SCOPES);
  const seeds = lists
    .filter(({ items, pruning }) => items.length > 0 && !pruning)
    .sort((a, b) => b.items.length - a.items.length);
  const scorer = new ListScorer(task, new Set(seeds.map(({ items }) => items.length)).size === 1);
  const finalists: Trial[] = [];
  for (let round = 0, unsolved = seeds; unsolved.length > 0 && round < MOST_SEEDS; round++) {
    const heat = [
      unsolved[0]!,
      ...evenSample(
        lists.filter((list) => list !== unsolved[0] && (round === 0 || unsolved.includes(list))),
        LISTS_IN_HEAT - 1,
      ),
    ];
    const trials = familiesOf(task, unsolved[0]!).flatMap((family, index) =>
      trialsOf(task, family, heat).map((trial) => ({ ...trial, family: index })),
    );
    const gains = [
      ...heat.map((list) => scorer.onLabelled(trials, list)),
      ...tellingScopes(scorer, trials, scopes).map((scope) => scorer.onOpen(trials, scope)),
    ];
    const ranked = trials.map((trial, index) => ({
      trial,
      cost: trial.cost - 4 * sum(gains.map((row, at) => row[index] ?? (heat[at]?.items.length ? WRONG : 0))),
    }));
    const winners = cheapest(ranked, 5, ({ trial }) => trial.iteration.item)
      .slice(0, MOST_FINALISTS)
      .map(({ trial }) => trial);
    finalists.push(...winners);
    unsolved = unsolved
      .slice(1)
      .filter((list) => !winners[0] || matchItems(list.items, scorer.ranges(winners[0], list.scope)).includes(-1));
  }
  const rows = [
    ...lists.map((list) => scorer.onLabelled(finalists, list)),
    ...scopes.map((scope) => scorer.onOpen(finalists, scope)),
  ];
  const candidates: Candidate<Trial>[] = finalists.map((trial, index) => ({
    rule: trial,
    cost: trial.cost,
    gains: rows.map((row) => row[index]),
  }));
  const { candidates: chosen, merit } = decisionList(candidates, trialWeights(lists.length, scopes.length));

  const first = chosen[0]?.rule;
  if (!first) return undefined;
  const repeats = [...lists, ...open].some((one) => scorer.convinces(first, one));
  return { iterations: chosen.map(({ rule }) => rule.iteration), merit, repeats };
}

/** Where each example has one item, only a scope with several shows which rule is right. */
function tellingScopes(scorer: ListScorer, trials: readonly Trial[], scopes: readonly OpenScope[]): OpenScope[] {
  const scouts = cheapest(trials, 1, ({ iteration, family }) => `${family} ${iteration.region}`);
  const telling: OpenScope[] = [];
  for (const open of scopes) {
    if (open.key && telling.length < OPEN_SCOPES_IN_HEAT && scouts.some((trial) => scorer.convinces(trial, open)))
      telling.push(open);
  }
  return [...new Set([...telling, ...evenSample(scopes, OPEN_SCOPES_IN_HEAT)])];
}

/** The share of the items' texts that their ranges hold. */
function completenessOf(items: readonly PlacedItem[], ranges: readonly (Range | undefined)[]): number {
  return mean(
    items.flatMap(({ fields }, index) =>
      fields.map((field) => Number(field.some((one) => ranges[index] && contains(ranges[index], one)))),
    ),
  );
}

function familiesOf(task: Task, seed: PlacedList): Family[] {
  const { page, cursor } = seed.scope;
  const items = seed.items.slice(0, ITEMS_IN_SEED);
  const keys = { from: items[0]!.key.from, to: items.at(-1)!.key.to };
  const container =
    items.length > 1
      ? page.ancestors(page.tokenAt(keys.from)).find((element) => holds(page, element, keys))
      : undefined;
  const bounds = container === undefined ? cursor : page.content(container);
  const to = Math.min(bounds.to, cursor.to, seed.items[ITEMS_IN_SEED + 1]?.key.from ?? cursor.to);
  const starts = [
    Math.max(bounds.from, cursor.from),
    ...(items.length > 1
      ? []
      : page
          .ancestors(page.tokenAt(keys.from))
          .slice(0, 6)
          .map((element) => page.start(element))),
  ];
  const families = new Map<string, { rules: ItemRule[]; ranges: Range[]; completeness: number; cost: number }>();
  const exemplars = new Set([items[0]!, items[items.length >> 1]!]);
  for (const rule of cheapest(
    [...exemplars].flatMap((item) => proposeItemRules(task, seed, item)),
    1,
    ({ rule, run }) => rule + run,
  )) {
    for (const from of starts.filter((start) => start >= cursor.from)) {
      const found = iterate(
        task.language,
        { region: "", item: rule.rule, run: rule.run },
        within(seed.scope, { from, to }),
        40 * ITEMS_IN_SEED,
      );
      const matches = matchItems(items, found);
      if (matches.includes(-1)) continue;
      const ranges = matches.map((index) => found[index]!);
      const strays =
        Math.max(0, matches.at(-1)! - matches[0]! + 1 - seed.labels.length + seed.items.length - items.length) +
        (items.length > 1 && matches[0]! > 0 ? 0.7 : 0);
      const signature = `${rule.run} ${ranges.map((range) => `${range.from} ${rule.run ? "" : range.to}`)}`;
      const family = families.get(signature) ?? {
        rules: [],
        ranges,
        completeness: completenessOf(items, ranges),
        cost: Number.POSITIVE_INFINITY,
      };
      family.rules.push({ ...rule, cost: rule.cost + Math.min(3, strays) });
      family.cost = Math.min(family.cost, family.rules.at(-1)!.cost + 12 * (1 - family.completeness));
      families.set(signature, family);
      break;
    }
  }
  return cheapest([...families.values()], items.length > 1 ? MOST_FAMILIES : 3 * MOST_FAMILIES, () => "").map(
    (family) => ({
      ...family,
      rules: cheapest(family.rules, items.length > 1 ? RULES_OF_A_FORM : 2, ({ rule }) =>
        rule.slice(0, rule.indexOf("(")),
      ),
    }),
  );
}

function trialsOf(task: Task, family: Family, heat: readonly PlacedList[]): Omit<Trial, "family">[] {
  const seed = heat[0]!;
  const { page } = seed.scope;
  const run = family.rules[0]!.run;
  const specimens = family.ranges.map((range, index) => ({ page, range, isFirst: index === 0 }));
  // With no region yet, the last of a run of siblings goes on to the end of the page.
  if (run)
    specimens[specimens.length - 1] = {
      ...specimens.at(-1)!,
      range: { from: family.ranges.at(-1)!.from, to: hullOf(seed.items[specimens.length - 1]!).to },
    };
  const gaps = new Set(family.ranges.slice(1).map((range, index) => gapBetween(page, family.ranges[index]!, range)));
  const anyGap = gaps.size > 2 || (family.ranges.length > 1 && seed.items[0]!.fields.length > 1);
  const judge = new ItemJudge(task, specimens, anyGap ? undefined : gaps.add(""));
  const regions = regionsOf(task, heat, family.ranges[0]!.from);
  return family.rules.flatMap((item) =>
    regions.map((region) => ({
      iteration: { region: region.rule, item: item.rule, ...(run && { run }) },
      cost: item.cost + 0.6 * region.cost,
      judge,
      completeness: family.completeness,
    })),
  );
}

function regionsOf(task: Task, heat: readonly PlacedList[], from: number): Proposal[] {
  const goals = heat
    .filter(({ items }) => items.length > 0)
    .map(({ scope, items }, index) => ({
      scope,
      target: { from: index === 0 ? from : items[0]!.key.from, to: items.at(-1)!.key.to },
    }));
  const seed = goals[0]!;
  const routes = routesTo(task, goals).filter(
    ({ cursors: [cursor] }) => cursor!.at <= from && cursor!.to >= seed.target.to,
  );
  const varied = cheapest(
    routes.map((route, index) => ({ route, cost: index })),
    2,
    ({ route: { cursors } }) => `${cursors[0]!.at} ${cursors[0]!.to}`,
  );
  const regions = varied.slice(0, MOST_REGIONS).map(({ route }) => route);
  const last = trimmed(seed.scope.page, hullOf(heat[0]!.items.at(-1)!));
  const stops =
    last && !heat[0]!.items.at(-1)!.key.attribute ? stopSigns(task, { scope: seed.scope, target: last }) : [];
  const latest = regions.toSorted((a, b) => b.cursors[0]!.at - a.cursors[0]!.at);
  const stopped = [...new Set([...regions.slice(0, 2), ...latest.slice(0, 3)])].flatMap((region) =>
    cheapest(stops, 3, () => "")
      .map(({ landmark, cost }) => joined(region, { rule: writeStep("StopAt", landmark), cost: cost + 0.5 }))
      .filter(({ rule }) => (apply(task, rule, seed.scope)?.to ?? 0) >= seed.target.to),
  );
  return [...regions, ...stopped];
}

/** Gives every rule its gain on one scope at a time, since a rule that finds more good items outdoes the rest. */
class ListScorer {
  private readonly found = attached((_: Scope["page"]) => new Map<string, Range[]>());

  constructor(
    private readonly task: Task,
    /** Lists labelled to unlike lengths were labelled to their ends, or nearly. */
    private readonly mayBeSamples: boolean,
  ) {}

  ranges({ iteration }: Trial, scope: Scope): Range[] {
    const region = apply(this.task, iteration.region, scope);
    if (!region) return [];
    const found = this.found(scope.page);
    const key = `${region.at} ${region.to} ${iteration.item} ${iteration.run}`;
    if (!found.has(key))
      found.set(
        key,
        iterate(
          this.task.language,
          { ...iteration, region: "" },
          { page: scope.page, cursor: cursorIn(region, region.at) },
          MOST_ITEMS,
        ),
      );
    return found.get(key)!;
  }

  onLabelled(trials: readonly Trial[], list: PlacedList): (number | undefined)[] {
    const { scope, items, complete } = list;
    if (items.length === 0) {
      return trials.map((trial) => {
        const ranges = this.ranges(trial, scope);
        return ranges.length === 0 || list.labels.length > 0
          ? undefined
          : WRONG * Math.min(1, this.worth(trial, scope, ranges, 0));
      });
    }
    const outcomes = trials.map((trial) => {
      const ranges = this.ranges(trial, scope);
      const matches = matchItems(items, ranges);
      const matched = matches.filter((index) => index >= 0);
      const after = ranges.slice((matched.at(-1) ?? ranges.length) + 1);
      return { trial, ranges, matches, matched, after, further: this.worth(trial, scope, after, 0.5) };
    });
    const goesOn =
      !complete &&
      outcomes.some(
        ({ trial, ranges, matched, after }) =>
          matched.length === items.length &&
          (followsOn(trial, scope.page, ranges[matched.at(-1)!]!, after[0]) ||
            (this.mayBeSamples && hasLikeRecords(trial, list, ranges[matched.at(-1)!]!, after))),
      );
    const mostFurther = Math.max(1, ...outcomes.map(({ further }) => further));
    const mostComplete = Math.max(...trials.map(({ completeness }) => completeness));
    return outcomes.map(({ trial, ranges, matches, matched, after, further }) => {
      if (ranges.length === 0) return undefined;
      if (matched.length === 0) return WRONG;
      const share = (count: number): number => 0.3 * Math.min(1, count) + Math.min(1, count / items.length);
      const excess = (count: number): number => share(Math.max(0, count - (list.labels.length - items.length)));
      // A stray range that is unlike an item will lack an item's parts, and then be dropped.
      const strays = (some: readonly Range[]): number =>
        items[0]!.fields.length > 2
          ? 0.1 * some.length + sum(some.slice(0, JUDGED_ITEMS).map((range) => trial.judge.item(scope.page, range)))
          : some.length;
      const labelled = new Set(matched);
      const between = strays(
        ranges.filter((_, index) => index > matched[0]! && index < matched.at(-1)! && !labelled.has(index)),
      );
      const incompleteness = Math.max(
        0,
        mostComplete -
          completenessOf(
            items,
            matches.map((index) => ranges[index]),
          ),
      );
      const tail = goesOn
        ? 0.8 * (1 - Math.max(-1, further / mostFurther))
        : (complete ? 1 : 0.5) * excess(after.length);
      return Math.max(
        WRONG,
        RIGHT -
          1.5 * share(items.length - matched.length) -
          excess(between) -
          0.6 * excess(strays(ranges.slice(0, matched[0]))) -
          2.5 * incompleteness -
          tail,
      );
    });
  }

  onOpen(trials: readonly Trial[], { scope, key }: OpenScope): (number | undefined)[] {
    const worths = trials.map((trial) => this.worth(trial, scope, this.ranges(trial, scope), 0.5));
    const most = Math.max(0.5, ...worths);
    return trials.map((trial, index) => {
      const ranges = this.ranges(trial, scope);
      if (ranges.length === 0) return undefined;
      if (key && !contains(ranges[0]!, key)) return WRONG;
      const belief = (key === null ? 0.5 : 1) * trial.judge.opening(scope.page, ranges[0]!);
      return expectedGain(belief * (0.5 + 0.5 * Math.max(-1, worths[index]! / most)));
    });
  }

  /** Whether the rule finds two sure items, one right after the other. */
  convinces(trial: Trial, { scope, key }: OpenScope): boolean {
    const pair = this.ranges(trial, scope).slice(0, 2);
    if (pair.length < 2 || (key && !contains(pair[0]!, key))) return false;
    return (
      trial.judge.unbroken(scope.page, pair) === 2 && pair.every((range) => trial.judge.item(scope.page, range) > 0.6)
    );
  }

  /** The sum over the ranges of how far their probability of being items exceeds `par`. */
  private worth({ judge }: Trial, { page }: Scope, ranges: readonly Range[], par: number): number {
    const unbroken = ranges.slice(0, judge.unbroken(page, ranges));
    return (
      unbroken.length * mean(evenSample(unbroken, JUDGED_ITEMS).map((range) => judge.item(page, range))) -
      par * ranges.length
    );
  }
}

const MOST_ITEMS = 2000;

/** Nobody labels a hundred rows. A list goes on if a like item follows at once. */
function followsOn({ judge }: Trial, page: Page, last: Range, next: Range | undefined): boolean {
  return next !== undefined && judge.item(page, next) > 0.7 && gapBetween(page, last, next) === "";
}

/** It also goes on if like records follow beside it, or in several groups. One further group is another list. */
function hasLikeRecords(
  { judge }: Trial,
  { scope: { page }, items }: PlacedList,
  last: Range,
  after: readonly Range[],
): boolean {
  const convincing = after.slice(0, 3 * JUDGED_ITEMS).filter((range) => judge.item(page, range) > 0.8);
  const groups = new Set(convincing.map(({ from }) => page.elementAround(from)));
  const spread = groups.size > 1 || groups.has(page.elementAround(last.from));
  return spread && items.length > 1 && items[0]!.fields.length > 1 && convincing.length >= Math.min(items.length, 5);
}

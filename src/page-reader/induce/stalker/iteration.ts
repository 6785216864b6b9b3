import { cheapest, evenSample, sum } from "../../../collections.ts";
import type { Iteration } from "../../rules/rules.ts";
import { familiesOf } from "./item-rule-groups.ts";
import { matchItems, type PlacedList } from "./list-labels.ts";
import { type Contender, ListScorer, type OpenScope } from "./list-scorer.ts";
import { proposeRegions } from "./regions.ts";
import { type Candidate, decisionList, LABELLED_WEIGHT, meritOf, trialWeights, WRONG } from "./selection.ts";
import type { Task } from "./task.ts";

export interface LearnedIterations {
  readonly iterations: Iteration[];
  readonly merit: number;
  /** Whether some scope has two or more convincing items. */
  readonly repeats: boolean;
}

const MOST_SEEDS = 3;
const MOST_OPEN_SCOPES = 20;
const LISTS_IN_HEAT = 4;
const OPEN_SCOPES_IN_HEAT = 3;
const MOST_FINALISTS = 14;
const REGIONS_FOR_AN_ITEM_RULE = 5;

/**
 * Learns how to step through a list: the region that it fills, and the rule that finds each item in it. The many
 * pairs of these meet in a heat on a few scopes, and only the finalists are tried on all.
 */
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
  const finalists: Contender[] = [];
  let unsolved = seeds;
  for (let round = 0; unsolved.length > 0 && round < MOST_SEEDS; round++) {
    const [seed, ...rest] = unsolved;
    const others = round === 0 ? lists.filter((list) => list !== seed) : rest;
    const winners = runHeat(task, scorer, [seed!, ...evenSample(others, LISTS_IN_HEAT - 1)], scopes);
    const [winner] = winners;
    finalists.push(...winners);
    unsolved = rest.filter(
      ({ scope, items }) => !winner || matchItems(items, scorer.ranges(winner, scope)).includes(-1),
    );
  }

  const gains = [
    ...lists.map((list) => scorer.onLabelled(finalists, list)),
    ...scopes.map((scope) => scorer.onOpen(finalists, scope)),
  ];
  const candidates = finalists.map((rule, index) => ({ rule, cost: rule.cost, gains: gains.map((row) => row[index]) }));
  const weights = trialWeights(lists.length, scopes.length);
  const gainful = decisionList(candidates, weights).candidates;
  // No rule gains where many rows between the records are no items, yet the best will do once those are excluded.
  const findsAllRecords = ({ rule }: Candidate<Contender>): boolean =>
    seeds.every(
      ({ scope, items }) => items[0]!.fields.length > 2 && !matchItems(items, scorer.ranges(rule, scope)).includes(-1),
    );
  const chosen = gainful.length > 0 ? gainful : candidates.filter(findsAllRecords).slice(0, 1);
  const leader = chosen[0]?.rule;
  if (!leader) return undefined;
  const repeats = [...lists, ...open].some((one) => scorer.convinces(leader, one));
  return { iterations: chosen.map(({ rule }) => rule.iteration), merit: meritOf(chosen, weights), repeats };
}

/** Proposes for the first of the lists, and returns the best contenders first. */
function runHeat(
  task: Task,
  scorer: ListScorer,
  lists: readonly PlacedList[],
  scopes: readonly OpenScope[],
): Contender[] {
  const contenders = familiesOf(task, lists[0]!, lists.slice(1)).flatMap((family) => {
    const regions = proposeRegions(task, lists, family.from);
    return family.rules.flatMap(({ rule, run, cost }) =>
      regions.map((region) => ({
        iteration: { region: region.rule, item: rule, ...(run && { run }) },
        cost: cost + 0.6 * region.cost,
        family,
      })),
    );
  });
  const gains = [
    ...lists.map((list) =>
      scorer.onLabelled(contenders, list).map((gain) => gain ?? (list.items.length > 0 ? WRONG : 0)),
    ),
    ...tellingScopes(scorer, contenders, scopes).map((scope) => scorer.onOpen(contenders, scope)),
  ];
  const ranked = contenders.map((contender, index) => ({
    contender,
    cost: contender.cost - LABELLED_WEIGHT * sum(gains.map((row) => row[index] ?? 0)),
  }));
  const varied = cheapest(ranked, REGIONS_FOR_AN_ITEM_RULE, ({ contender }) => contender.iteration.item);
  return varied.slice(0, MOST_FINALISTS).map(({ contender }) => contender);
}

/** Where each example has one item, only a scope with several shows which contender is right. */
function tellingScopes(
  scorer: ListScorer,
  contenders: readonly Contender[],
  scopes: readonly OpenScope[],
): OpenScope[] {
  const scouts = contenders.filter(({ iteration, family }) => iteration.item === family.rules[0]!.rule);
  const telling: OpenScope[] = [];
  for (const open of scopes) {
    if (telling.length === OPEN_SCOPES_IN_HEAT) break;
    if (open.key && scouts.some((scout) => scorer.convinces(scout, open))) telling.push(open);
  }
  return [...new Set([...telling, ...evenSample(scopes, OPEN_SCOPES_IN_HEAT)])];
}

import { cheapest, evenSample, sum } from "../../../collections.ts";
import type { Iteration } from "../../rules/rules.ts";
import { groupItemRules } from "./item-rule-groups.ts";
import { matchItems, type PlacedList } from "./list-labels.ts";
import { type IterationCandidate, ListScorer, type UnlabelledScope } from "./list-scorer.ts";
import { proposeRegions } from "./regions.ts";
import { type Candidate, decisionList, exampleWeights, LABELLED_WEIGHT, listScoreOf, WRONG } from "./selection.ts";
import type { InductionTask } from "./task.ts";

interface LearnedIterations {
  readonly iterations: Iteration[];
  readonly score: number;
  /** Whether some scope has two or more likely items. */
  readonly repeats: boolean;
}

const MOST_SEEDS = 3;
const MOST_UNLABELLED_SCOPES = 20;
const LISTS_IN_FIRST_ROUND = 4;
const UNLABELLED_IN_FIRST_ROUND = 3;
const MOST_SHORTLISTED = 14;
const REGIONS_FOR_AN_ITEM_RULE = 5;

/**
 * Learns a list's iteration rule: the region of the list, and the rule that finds each item in it. All pairs of these
 * are scored on a few scopes, and only a shortlist on all.
 */
export function learnIterations(
  task: InductionTask,
  lists: readonly PlacedList[],
  unlabelled: readonly UnlabelledScope[],
): LearnedIterations | undefined {
  const scopes = evenSample(unlabelled, MOST_UNLABELLED_SCOPES);
  const seeds = lists
    .filter(({ items, pruning }) => items.length > 0 && !pruning)
    .sort((a, b) => b.items.length - a.items.length);
  const scorer = new ListScorer(task, new Set(seeds.map(({ items }) => items.length)).size === 1);
  const shortlist: IterationCandidate[] = [];
  let unsolved = seeds;
  for (let round = 0; unsolved.length > 0 && round < MOST_SEEDS; round++) {
    const [seed, ...rest] = unsolved;
    const others = round === 0 ? lists.filter((list) => list !== seed) : rest;
    const winners = shortlistFor(task, scorer, [seed!, ...evenSample(others, LISTS_IN_FIRST_ROUND - 1)], scopes);
    const [winner] = winners;
    shortlist.push(...winners);
    unsolved = rest.filter(
      ({ scope, items }) => !winner || matchItems(items, scorer.ranges(winner, scope)).includes(-1),
    );
  }

  const gains = [
    ...lists.map((list) => scorer.onLabelled(shortlist, list)),
    ...scopes.map((scope) => scorer.onUnlabelled(shortlist, scope)),
  ];
  const candidates = shortlist.map((rule, index) => ({ rule, cost: rule.cost, gains: gains.map((row) => row[index]) }));
  const weights = exampleWeights(lists.length, scopes.length);
  const gainful = decisionList(candidates, weights).candidates;
  // If many rows between the records are no items, no rule has a positive gain. The best one is kept all the same,
  // since exclusions will remove those rows.
  const findsAllRecords = ({ rule }: Candidate<IterationCandidate>): boolean =>
    seeds.every(
      ({ scope, items }) => items[0]!.fields.length > 2 && !matchItems(items, scorer.ranges(rule, scope)).includes(-1),
    );
  const chosen = gainful.length > 0 ? gainful : candidates.filter(findsAllRecords).slice(0, 1);
  const leader = chosen[0]?.rule;
  if (!leader) return undefined;
  const repeats = [...lists, ...unlabelled].some((one) => scorer.findsRepetition(leader, one));
  return { iterations: chosen.map(({ rule }) => rule.iteration), score: listScoreOf(chosen, weights), repeats };
}

/** Proposes candidates for the first list, and returns the best of them in order. */
function shortlistFor(
  task: InductionTask,
  scorer: ListScorer,
  lists: readonly PlacedList[],
  scopes: readonly UnlabelledScope[],
): IterationCandidate[] {
  const candidates = groupItemRules(task, lists[0]!, lists.slice(1)).flatMap((group) => {
    const regions = proposeRegions(task, lists, group.from);
    return group.rules.flatMap(({ rule, run, cost }) =>
      regions.map((region) => ({
        iteration: { region: region.rule, item: rule, ...(run && { run }) },
        cost: cost + 0.6 * region.cost,
        group,
      })),
    );
  });
  const gains = [
    ...lists.map((list) =>
      scorer.onLabelled(candidates, list).map((gain) => gain ?? (list.items.length > 0 ? WRONG : 0)),
    ),
    ...informativeScopes(scorer, candidates, scopes).map((scope) => scorer.onUnlabelled(candidates, scope)),
  ];
  const ranked = candidates.map((candidate, index) => ({
    candidate,
    cost: candidate.cost - LABELLED_WEIGHT * sum(gains.map((row) => row[index] ?? 0)),
  }));
  const varied = cheapest(ranked, REGIONS_FOR_AN_ITEM_RULE, ({ candidate }) => candidate.iteration.item);
  return varied.slice(0, MOST_SHORTLISTED).map(({ candidate }) => candidate);
}

/** Prefers scopes with several items: if each example has one item, only those tell the candidates apart. */
function informativeScopes(
  scorer: ListScorer,
  candidates: readonly IterationCandidate[],
  scopes: readonly UnlabelledScope[],
): UnlabelledScope[] {
  const representatives = candidates.filter(({ iteration, group }) => iteration.item === group.rules[0]!.rule);
  const informative: UnlabelledScope[] = [];
  for (const unlabelled of scopes) {
    if (informative.length === UNLABELLED_IN_FIRST_ROUND) break;
    if (unlabelled.key && representatives.some((one) => scorer.findsRepetition(one, unlabelled)))
      informative.push(unlabelled);
  }
  return [...new Set([...informative, ...evenSample(scopes, UNLABELLED_IN_FIRST_ROUND)])];
}

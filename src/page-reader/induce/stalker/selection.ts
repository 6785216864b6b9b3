import { best, sum } from "../../../collections.ts";

export const RIGHT = 1;
export const WRONG = -1.5;

/** A rule with its gain on each example, from `RIGHT` down to `WRONG`, or undefined where it does not fire. */
export interface Candidate<Rule> {
  readonly rule: Rule;
  readonly cost: number;
  readonly gains: readonly (number | undefined)[];
}

const MOST_RULES = 8;
const MOST_SEEDS = 10;
export const LABELLED_WEIGHT = 4;
/** The total weight of the unlabelled examples. */
const UNLABELLED_WEIGHT = 10;
/** A further rule only acts where the others are silent or wrong, so its cost counts for less. */
const FURTHER_COST = 0.12;
const LEAST_IMPROVEMENT = 0.05;

/** The gain of firing where it is right with this probability. */
export function expectedGain(probability: number): number {
  return probability * RIGHT + (1 - probability) * WRONG;
}

/** The weight of each example, the labelled ones first. */
export function exampleWeights(labelled: number, unlabelled: number): number[] {
  const each = Math.min(1, Math.max(0.25, UNLABELLED_WEIGHT / unlabelled));
  return [...Array<number>(labelled).fill(LABELLED_WEIGHT), ...Array<number>(unlabelled).fill(each)];
}

/**
 * Sequential covering. Rules are proposed for one seed among the uncovered examples. The examples that the best rule
 * gets right are removed, and the next seed is drawn from the rest.
 */
export function cover<Rule>(
  seeds: readonly number[],
  propose: (uncovered: readonly number[]) => readonly Candidate<Rule>[],
): { proposed: Candidate<Rule>[]; covering: Candidate<Rule>[] } {
  const proposed: Candidate<Rule>[] = [];
  const covering: Candidate<Rule>[] = [];
  let uncovered = seeds;
  for (let round = 0; uncovered.length > 0 && round < MOST_SEEDS; round++) {
    const rest = uncovered;
    const fresh = propose(rest);
    proposed.push(...fresh);
    const winner = best(
      fresh.filter(({ gains }) => gains[rest[0]!] === RIGHT),
      ({ gains, cost }) => LABELLED_WEIGHT * sum(rest.map((example) => gains[example] ?? 0)) - cost,
    );
    if (winner) covering.push(winner);
    uncovered = rest.slice(1).filter((example) => winner?.gains[example] !== RIGHT);
  }
  return { proposed, covering };
}

export interface DecisionList<Rule> {
  readonly candidates: readonly Candidate<Rule>[];
  readonly score: number;
}

/** Builds a decision list greedily, each time inserting the rule, at the position, that raises its score most. */
export function decisionList<Rule>(
  candidates: readonly Candidate<Rule>[],
  weights: readonly number[],
): DecisionList<Rule> {
  const gainful = candidates.filter(({ gains }) => gains.some((gain) => gain !== undefined && gain > 0));
  const first = best(gainful, (candidate) => listScoreOf([candidate], weights));
  let list = first ? [first] : [];
  while (list.length > 0 && list.length < MOST_RULES) {
    const shorter = list;
    const insertions = candidates.flatMap((candidate) =>
      shorter.includes(candidate)
        ? []
        : [...shorter.keys(), shorter.length].reverse().map((at) => shorter.toSpliced(at, 0, candidate)),
    );
    const longer = best(insertions, (insertion) => listScoreOf(insertion, weights));
    if (!longer || listScoreOf(longer, weights) < listScoreOf(shorter, weights) + LEAST_IMPROVEMENT) break;
    list = longer;
  }
  return { candidates: list, score: listScoreOf(list, weights) };
}

/** The weighted gain of a decision list, less each rule's cost times the share of the examples that it decides. */
export function listScoreOf<Rule>(list: readonly Candidate<Rule>[], weights: readonly number[]): number {
  const decided = list.map(() => 0);
  let gain = 0;
  let total = 0;
  for (let example = 0; example < weights.length; example++) {
    let index = 0;
    while (index < list.length && list[index]!.gains[example] === undefined) index++;
    if (index === list.length) continue;
    gain += weights[example]! * list[index]!.gains[example]!;
    decided[index]!++;
    total++;
  }
  const costs = list.map(
    ({ cost }, index) =>
      cost * (decided[index]! / Math.max(1, total)) + (index > 0 ? FURTHER_COST * Math.max(1, cost) : 0),
  );
  return gain - sum(costs);
}

/** A rule's precision, smoothed towards one half. */
export function precisionOf({ gains }: Candidate<unknown>): number {
  const fired = gains.filter((gain) => gain !== undefined);
  return (sum(fired.map((gain) => (gain - WRONG) / (RIGHT - WRONG))) + 0.5) / (fired.length + 1);
}

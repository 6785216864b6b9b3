import { cheapest, evenSample, memoised } from "../../../collections.ts";
import { endAt, type Occurrence, startAt } from "../../context/edges.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { rounded, type Side } from "../../rules/profile.ts";
import type { ScoredRule } from "../../rules/rules.ts";
import { isGuarded } from "./distractors.ts";
import { proposeEnds } from "./ends.ts";
import { type RuleCoverage, refineRule } from "./refinement.ts";
import {
  type Candidate,
  cover,
  type DecisionList,
  decisionList,
  exampleWeights,
  precisionOf,
  RIGHT,
} from "./selection.ts";
import { proposeStarts } from "./starts.ts";
import { apply, type InductionTask, type PositiveExample, type Proposal } from "./task.ts";

/** A labelled scope. It has no target if the element is absent from it. */
export interface BoundaryExample {
  readonly scope: Scope;
  readonly target: Occurrence | undefined;
  /** It belongs to the pruning set: it scores rules, and is never a seed. */
  readonly pruning: boolean;
}

/** The rules proposed for one boundary, with their gains on the labelled examples. */
export interface CandidatePool {
  readonly proposed: readonly Candidate<string>[];
  readonly covering: readonly Candidate<string>[];
}

const POSITIVES_IN_SEARCH = 4;
const EXAMPLES_IN_REFINEMENT = 30;
const MOST_VOTERS = 2;

/** Where a rule puts the boundary. */
export function boundaryAt(task: InductionTask, side: Side, rule: string, scope: Scope): number | undefined {
  const cursor = apply(task, rule, scope);
  if (!cursor) return undefined;
  return side === "start" ? startAt(scope.page, cursor) : endAt(scope.page, { from: scope.cursor.at, to: cursor.at });
}

/** Proposes rules for one boundary until they cover the training examples. */
export function coverBoundary(
  task: InductionTask,
  side: Side,
  examples: readonly BoundaryExample[],
  gainOn: (rule: string, index: number) => number | undefined,
): CandidatePool {
  const { structure, scores } = task.techniques;
  const gainsOf = memoised((rule: string) => examples.map((_, index) => gainOn(rule, index)));
  const tried = ({ rule, cost }: Proposal): Candidate<string> => ({ rule, cost, gains: gainsOf(rule) });
  const seeds = [...examples.keys()].filter((index) => examples[index]!.target && !examples[index]!.pruning);
  const absences = examples.filter(({ target, pruning }) => !target && !pruning);
  const refined = (uncovered: readonly number[], forward: boolean): Candidate<string>[] => {
    const rest = [
      ...evenSample(uncovered, EXAMPLES_IN_REFINEMENT).map((index) => examples[index]!),
      ...evenSample(absences, EXAMPLES_IN_REFINEMENT),
    ];
    return refine(task, side, rest, forward).map(tried);
  };
  if (structure) {
    return cover(seeds, (uncovered) => {
      const positives = evenSample(uncovered, POSITIVES_IN_SEARCH).map((index) => examples[index] as PositiveExample);
      const searched = (side === "start" ? proposeStarts : proposeEnds)(task, positives).map(tried);
      const fits = ({ gains }: Candidate<string>): boolean =>
        gains[uncovered[0]!] === RIGHT && uncovered.every((index) => (gains[index] ?? 0) >= 0);
      return searched.some(fits) || positives[0]!.target.attribute
        ? searched
        : [...searched, ...refined(uncovered, true), ...refined(uncovered, false)];
    });
  }
  const directions = scores ? [true, false] : [side === "start"];
  const pools = directions.map((forward) => cover(seeds, (uncovered) => refined(uncovered, forward)));
  return { proposed: pools.flatMap(({ proposed }) => proposed), covering: pools.flatMap(({ covering }) => covering) };
}

function refine(task: InductionTask, side: Side, examples: readonly BoundaryExample[], forward: boolean): Proposal[] {
  const boundaryOf = ({ target }: BoundaryExample): number | undefined =>
    side === "start" ? target?.from : target?.to;
  const seed = examples[0]!;
  const { page, cursor } = seed.scope;
  const origin = forward ? (cursor.at > cursor.from || side === "end" ? "BackToStart() " : "") : "SkipToEnd() ";
  const coverageOf = (rule: string): RuleCoverage => {
    const counts = { right: 0, wrong: 0, early: 0, coversSeed: false };
    for (const example of examples) {
      const stop = apply(task, origin + rule, example.scope)?.at;
      if (stop === undefined) continue;
      const boundary = boundaryOf(example);
      const isRight = boundary !== undefined && boundaryAt(task, side, origin + rule, example.scope) === boundary;
      counts[isRight ? "right" : "wrong"]++;
      if (!isRight && boundary !== undefined && stop < boundary === forward) counts.early++;
      counts.coversSeed ||= isRight && example === seed;
    }
    return counts;
  };
  const proposal = refineRule(task, { page, range: cursor, boundary: boundaryOf(seed)! }, forward, coverageOf);
  return proposal ? [{ rule: origin + proposal.rule, cost: proposal.cost }] : [];
}

export interface Ranking {
  readonly rules: ScoredRule[];
  readonly voters: ScoredRule[];
  readonly score: number;
}

/** Puts a pool's rules in the order that they are tried. `furtherGains` gives each rule's gains on the unlabelled scopes. */
export function rank(
  task: InductionTask,
  pool: CandidatePool,
  examples: readonly BoundaryExample[],
  furtherGains?: (rule: string) => readonly (number | undefined)[],
): Ranking {
  const { structure, scores } = task.techniques;
  if (!structure) {
    const onPruningSet = (candidate: Candidate<string>): Candidate<string> =>
      examples.some(({ pruning }) => pruning)
        ? { ...candidate, gains: candidate.gains.filter((_, index) => examples[index]!.pruning) }
        : candidate;
    const rules = scores
      ? pool.covering
          .map(onPruningSet)
          .map(scored)
          .sort((a, b) => b.score - a.score)
      : pool.covering.map(scored);
    return { rules, score: 0, voters: [] };
  }
  const candidates = cheapest(pool.proposed, 1, ({ rule }) => rule).map((candidate) => ({
    ...candidate,
    gains: [...candidate.gains, ...(furtherGains?.(candidate.rule) ?? [])],
  }));
  const weights = exampleWeights(examples.length, (candidates[0]?.gains.length ?? examples.length) - examples.length);
  const list = decisionList(candidates, weights);
  return {
    rules: list.candidates.map(scored),
    score: list.score,
    voters: votersFor(task, list, candidates, weights, examples.length).map((voter) => ({
      ...scored(voter),
      role: "witness",
    })),
  };
}

/**
 * The voting rules: the best that use other landmarks, and the best rival, which agrees with the leading rule on all
 * labelled examples and differs on an unlabelled one.
 */
function votersFor(
  task: InductionTask,
  list: DecisionList<string>,
  candidates: readonly Candidate<string>[],
  weights: readonly number[],
  labelled: number,
): Candidate<string>[] {
  const voters: Candidate<string>[] = [];
  const firstLandmark = ({ rule }: Candidate<string>): string | undefined =>
    task.language
      .stepsOf(rule)
      .map((step) => /\((.+)\)/.exec(step)?.[1])
      .find(Boolean);
  const ranked = candidates
    .map((candidate) => ({ candidate, score: decisionList([candidate], weights).score }))
    .sort((a, b) => b.score - a.score);
  for (const { candidate, score } of ranked) {
    const isNew = ![...list.candidates, ...voters].some(
      (other) => firstLandmark(other) === firstLandmark(candidate) || isGuarded(candidate.rule, other.rule),
    );
    if (isNew && score > 0 && voters.length < MOST_VOTERS) voters.push(candidate);
  }
  const [leader] = list.candidates;
  const isRival = ({ gains }: Candidate<string>): boolean =>
    gains.slice(0, labelled).every((gain, index) => gain === leader?.gains[index]) &&
    gains.some((gain, index) => gain !== leader?.gains[index]);
  const rival = ranked.find(
    ({ candidate, score }) => score > 0 && isRival(candidate) && !list.candidates.includes(candidate),
  )?.candidate;
  return [...new Set([...voters, ...(rival ? [rival] : [])])];
}

export function scored(candidate: Candidate<string>): ScoredRule {
  return { rule: candidate.rule, score: rounded(precisionOf(candidate)) };
}

import { cheapest, evenSample, memoised } from "../../../collections.ts";
import { endAt, type Occurrence, startAt } from "../../context/edges.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { rounded } from "../../rules/profile.ts";
import type { ScoredRule } from "../../rules/rules.ts";
import { isFenced } from "./distractors.ts";
import { proposeEnds } from "./ends.ts";
import { refineRule, type Tally } from "./refinement.ts";
import {
  type Candidate,
  cover,
  type DecisionList,
  decisionList,
  precisionOf,
  RIGHT,
  trialWeights,
} from "./selection.ts";
import { proposeStarts } from "./starts.ts";
import { apply, type Goal, type Proposal, type Task } from "./task.ts";

export type Side = "start" | "end";

/** A labelled scope. It has no target if the element is absent from it. */
export interface Trial {
  readonly scope: Scope;
  readonly target: Occurrence | undefined;
  /** It scores rules, and none is made from it. */
  readonly pruning: boolean;
}

/** The rules proposed for one boundary, with their gains on the labelled trials. */
export interface Pool {
  readonly proposed: readonly Candidate<string>[];
  readonly covering: readonly Candidate<string>[];
}

const GOALS_IN_SEARCH = 4;
const TRIALS_IN_REFINEMENT = 30;
const WITNESSES = 2;

/** Where a rule puts the boundary. */
export function boundaryAt(task: Task, side: Side, rule: string, scope: Scope): number | undefined {
  const cursor = apply(task, rule, scope);
  if (!cursor) return undefined;
  return side === "start" ? startAt(scope.page, cursor) : endAt(scope.page, { from: scope.cursor.at, to: cursor.at });
}

/** Proposes rules for one boundary until they cover the training trials. */
export function coverBoundary(
  task: Task,
  side: Side,
  trials: readonly Trial[],
  gainOn: (rule: string, trial: number) => number | undefined,
): Pool {
  const { structure, scores } = task.techniques;
  const gainsOf = memoised((rule: string) => trials.map((_, trial) => gainOn(rule, trial)));
  const tried = ({ rule, cost }: Proposal): Candidate<string> => ({ rule, cost, gains: gainsOf(rule) });
  const seeds = [...trials.keys()].filter((trial) => trials[trial]!.target && !trials[trial]!.pruning);
  const absences = trials.filter(({ target, pruning }) => !target && !pruning);
  const refined = (uncovered: readonly number[], forward: boolean): Candidate<string>[] => {
    const rest = [
      ...evenSample(uncovered, TRIALS_IN_REFINEMENT).map((trial) => trials[trial]!),
      ...evenSample(absences, TRIALS_IN_REFINEMENT),
    ];
    return refine(task, side, rest, forward).map(tried);
  };
  if (structure) {
    return cover(seeds, (uncovered) => {
      const goals = evenSample(uncovered, GOALS_IN_SEARCH).map((trial) => trials[trial] as Goal);
      const routed = (side === "start" ? proposeStarts : proposeEnds)(task, goals).map(tried);
      const fits = ({ gains }: Candidate<string>): boolean =>
        gains[uncovered[0]!] === RIGHT && uncovered.every((trial) => (gains[trial] ?? 0) >= 0);
      return routed.some(fits) || goals[0]!.target.attribute
        ? routed
        : [...routed, ...refined(uncovered, true), ...refined(uncovered, false)];
    });
  }
  const directions = scores ? [true, false] : [side === "start"];
  const pools = directions.map((forward) => cover(seeds, (uncovered) => refined(uncovered, forward)));
  return { proposed: pools.flatMap(({ proposed }) => proposed), covering: pools.flatMap(({ covering }) => covering) };
}

function refine(task: Task, side: Side, trials: readonly Trial[], forward: boolean): Proposal[] {
  const boundaryOf = ({ target }: Trial): number | undefined => (side === "start" ? target?.from : target?.to);
  const seed = trials[0]!;
  const { page, cursor } = seed.scope;
  const origin = forward ? (cursor.at > cursor.from || side === "end" ? "BackToStart() " : "") : "SkipToEnd() ";
  const tally = (rule: string): Tally => {
    const counts = { right: 0, wrong: 0, early: 0, coversSeed: false };
    for (const trial of trials) {
      const stop = apply(task, origin + rule, trial.scope)?.at;
      if (stop === undefined) continue;
      const boundary = boundaryOf(trial);
      const isRight = boundary !== undefined && boundaryAt(task, side, origin + rule, trial.scope) === boundary;
      counts[isRight ? "right" : "wrong"]++;
      if (!isRight && boundary !== undefined && stop < boundary === forward) counts.early++;
      counts.coversSeed ||= isRight && trial === seed;
    }
    return counts;
  };
  const proposal = refineRule(task, { page, range: cursor, boundary: boundaryOf(seed)! }, forward, tally);
  return proposal ? [{ rule: origin + proposal.rule, cost: proposal.cost }] : [];
}

export interface Ranking {
  readonly rules: ScoredRule[];
  readonly witnesses: ScoredRule[];
  readonly merit: number;
}

/** Puts a pool's rules in the order that they are tried. `furtherGains` gives each rule's gains on the unlabelled scopes. */
export function rank(
  task: Task,
  pool: Pool,
  trials: readonly Trial[],
  furtherGains?: (rule: string) => readonly (number | undefined)[],
): Ranking {
  const { structure, scores } = task.techniques;
  if (!structure) {
    const onPruningSet = (candidate: Candidate<string>): Candidate<string> =>
      trials.some(({ pruning }) => pruning)
        ? { ...candidate, gains: candidate.gains.filter((_, trial) => trials[trial]!.pruning) }
        : candidate;
    const rules = scores
      ? pool.covering
          .map(onPruningSet)
          .map(scored)
          .sort((a, b) => b.score - a.score)
      : pool.covering.map(scored);
    return { rules, merit: 0, witnesses: [] };
  }
  const candidates = cheapest(pool.proposed, 1, ({ rule }) => rule).map((candidate) => ({
    ...candidate,
    gains: [...candidate.gains, ...(furtherGains?.(candidate.rule) ?? [])],
  }));
  const weights = trialWeights(trials.length, (candidates[0]?.gains.length ?? trials.length) - trials.length);
  const list = decisionList(candidates, weights);
  return {
    rules: list.candidates.map(scored),
    merit: list.merit,
    witnesses: witnessesFor(task, list, candidates, weights, trials.length).map((witness) => ({
      ...scored(witness),
      role: "witness",
    })),
  };
}

/** The best rules that get there by other landmarks, and the best rival: one that only another label could rule out. */
function witnessesFor(
  task: Task,
  list: DecisionList<string>,
  candidates: readonly Candidate<string>[],
  weights: readonly number[],
  labelled: number,
): Candidate<string>[] {
  const witnesses: Candidate<string>[] = [];
  const firstLandmark = ({ rule }: Candidate<string>): string | undefined =>
    task.language
      .stepsOf(rule)
      .map((step) => /\((.+)\)/.exec(step)?.[1])
      .find(Boolean);
  const ranked = candidates
    .map((candidate) => ({ candidate, merit: decisionList([candidate], weights).merit }))
    .sort((a, b) => b.merit - a.merit);
  for (const { candidate, merit } of ranked) {
    const isNew = ![...list.candidates, ...witnesses].some(
      (other) => firstLandmark(other) === firstLandmark(candidate) || isFenced(candidate.rule, other.rule),
    );
    if (isNew && merit > 0 && witnesses.length < WITNESSES) witnesses.push(candidate);
  }
  const [leader] = list.candidates;
  const isRival = ({ gains }: Candidate<string>): boolean =>
    gains.slice(0, labelled).every((gain, trial) => gain === leader?.gains[trial]) &&
    gains.some((gain, trial) => gain !== leader?.gains[trial]);
  const rival = ranked.find(
    ({ candidate, merit }) => merit > 0 && isRival(candidate) && !list.candidates.includes(candidate),
  )?.candidate;
  return [...new Set([...witnesses, ...(rival ? [rival] : [])])];
}

export function scored(candidate: Candidate<string>): ScoredRule {
  return { rule: candidate.rule, score: rounded(precisionOf(candidate)) };
}

import { best } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { quote, writeStep, writeTag } from "../../rules/language/notation.ts";
import { Wildcards } from "../../rules/language/wildcards.ts";
import type { InductionTask, Proposal } from "./task.ts";
import { wildcardNames } from "./text-landmarks.ts";

/** Consecutive tokens of the seed, each as itself or a wildcard, from the one farthest from the boundary. */
interface DisjunctLandmark {
  /** The place of the first term in the order that a rule meets them. The boundary is before place 0. */
  readonly first: number;
  readonly terms: readonly string[];
}

type Disjunct = readonly DisjunctLandmark[];

/** How a rule does on the examples that are not yet covered. */
export interface RuleCoverage {
  readonly right: number;
  readonly wrong: number;
  /** The wrong matches that stop before the boundary, which further landmarks can correct. */
  readonly early: number;
  readonly coversSeed: boolean;
}

interface SeedExample {
  readonly page: Page;
  readonly range: Range;
  readonly boundary: number;
}

const MOST_TERMS = 8;
const WORD_OR_SYMBOL = /[\p{L}\p{M}\p{N}]+|\S/gu;

/**
 * STALKER's search for one rule. It starts from each single token beside the boundary, and keeps refining the
 * most promising rule with a longer landmark or a further one, until one is right wherever it fires.
 */
export function refineRule(
  task: InductionTask,
  seed: SeedExample,
  forward: boolean,
  coverageOf: (rule: string) => RuleCoverage,
): Proposal | undefined {
  const { minimumRefinements, window } = task.techniques;
  const approach = tokensFrom(task, seed, !forward, window);
  const beyond = tokensFrom(task, seed, forward, window);
  const termsAt = (place: number): readonly string[] => (place < 0 ? approach[-place - 1] : beyond[place]) ?? [];
  const evaluated = (landmarks: Disjunct): EvaluatedDisjunct => {
    const rule = notationOf(landmarks, forward);
    return { landmarks, rule, ...coverageOf(rule) };
  };

  let candidates = [-1, 0].flatMap((first) => termsAt(first).map((term) => evaluated([{ first, terms: [term] }])));
  let solution: EvaluatedDisjunct | undefined;
  for (let refinements = 0; candidates.length > 0; refinements++) {
    const covering = candidates.filter(({ coversSeed }) => coversSeed);
    solution = best(solution ? [solution, ...covering] : covering, solutionScore);
    if ((solution?.wrong === 0 && refinements >= minimumRefinements) || refinements + 1 === MOST_TERMS) break;
    candidates = refinementsOf(best(candidates, refinerScore)!.landmarks, termsAt, approach.length).map(evaluated);
  }
  return solution && { rule: solution.rule, cost: 3 + 0.5 * termsOf(solution.landmarks).length };
}

interface EvaluatedDisjunct extends RuleCoverage {
  readonly landmarks: Disjunct;
  readonly rule: string;
}

const termsOf = (landmarks: Disjunct): string[] => landmarks.flatMap(({ terms }) => terms);
const isWildcard = (term: string): boolean => /^[A-Z]/.test(term);

/** Among equals, a rule with few wildcards and a long last landmark that is not read from the value itself. */
function tieBreak(landmarks: Disjunct): number {
  const last = landmarks.at(-1)!;
  const inValue = last.first >= 0 ? last.terms.length : 0;
  return (
    (0.1 * last.terms.length -
      termsOf(landmarks).filter(isWildcard).length -
      2 * inValue +
      0.001 * landmarks[0]!.first) /
    100
  );
}

function solutionScore({ right, wrong, landmarks }: EvaluatedDisjunct): number {
  return (wrong === 0 ? 1000 : 0) + right - wrong + tieBreak(landmarks);
}

function refinerScore({ right, early, wrong, landmarks }: EvaluatedDisjunct): number {
  return right + 0.9 * early - 0.1 * (wrong - early) + tieBreak(landmarks);
}

function refinementsOf(landmarks: Disjunct, termsAt: (place: number) => readonly string[], reach: number): Disjunct[] {
  const refinements: Disjunct[] = [];
  for (const [index, { first, terms }] of landmarks.entries()) {
    const previous = landmarks[index - 1];
    const floor = previous ? previous.first + previous.terms.length : -reach;
    const after = first + terms.length;
    const isLast = index === landmarks.length - 1;
    if (first > floor && first !== 0) {
      for (const term of termsAt(first - 1))
        refinements.push(landmarks.with(index, { first: first - 1, terms: [term, ...terms] }));
    }
    if (isLast ? first === 0 : after < landmarks[index + 1]!.first) {
      for (const term of termsAt(after)) refinements.push(landmarks.with(index, { first, terms: [...terms, term] }));
    }
    refinements.push(
      ...landmarksBetween(floor, first, termsAt).map((landmark) => landmarks.toSpliced(index, 0, landmark)),
    );
  }
  return refinements;
}

/** A one-token landmark for each term that stands between two places, where it stands last. */
function landmarksBetween(from: number, to: number, termsAt: (place: number) => readonly string[]): DisjunctLandmark[] {
  const landmarks = new Map<string, DisjunctLandmark>();
  for (let first = from; first < to; first++)
    for (const term of termsAt(first)) landmarks.set(term, { first, terms: [term] });
  return [...landmarks.values()];
}

function notationOf(landmarks: Disjunct, forward: boolean): string {
  const steps = landmarks.map(({ first, terms }) =>
    writeStep(
      `${forward ? "Skip" : "Back"}${first === 0 ? "Until" : "To"}`,
      (forward ? terms : terms.toReversed()).join(" "),
    ),
  );
  return steps.join(" ");
}

/** The terms that match each token on one side of the boundary, the nearest token first. */
function tokensFrom(
  task: InductionTask,
  { page, range, boundary }: SeedExample,
  forward: boolean,
  most: number,
): string[][] {
  const side = forward ? { from: boundary, to: range.to } : { from: range.from, to: boundary };
  const tokens: string[][] = [];
  let token = forward ? page.tokenAt(boundary) : page.tokenBefore(boundary);
  for (
    ;
    token >= 0 && page.start(token) < side.to && page.end(token) > side.from && tokens.length < most;
    token += forward ? 1 : -1
  ) {
    if (!page.isText(token)) {
      const { name } = page.tag(token);
      tokens.push([page.isOpening(token) ? writeTag(name) : `</${name}>`, "TAG"]);
      continue;
    }
    const text = page.text(token).slice(Math.max(0, side.from - page.start(token)), side.to - page.start(token));
    const words = text.match(WORD_OR_SYMBOL) ?? [];
    for (const word of (forward ? words : words.reverse()).slice(0, most - tokens.length))
      tokens.push(termsFor(task, word));
  }
  return tokens;
}

function termsFor(task: InductionTask, word: string): string[] {
  const { wildcards } = task.language;
  const oneWord = (name: string): boolean =>
    !Wildcards.builtIn.includes(name) || ["MONTH", "WEEKDAY", "YEAR", "MERIDIEM"].includes(name);
  return [
    ...(task.techniques.structure && task.isPersonal(word) ? [] : [quote(word)]),
    ...wildcardNames(task).filter((name) => name !== "UNSPACED" && oneWord(name) && wildcards.spans(name, word)),
  ];
}

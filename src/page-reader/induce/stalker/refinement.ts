import { best } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { quote, writeStep, writeTag } from "../../rules/language/notation.ts";
import { Wildcards } from "../../rules/language/wildcards.ts";
import type { Proposal, Task } from "./task.ts";
import { wildcardNames } from "./text-landmarks.ts";

/** Consecutive tokens of the seed, each as itself or a wildcard, from the one farthest from the boundary. */
interface Draft {
  /** The place of the first term in the order that a rule meets them. The boundary is before place 0. */
  readonly first: number;
  readonly terms: readonly string[];
}

type Disjunct = readonly Draft[];

/** How a rule does on the examples that are not yet covered. */
export interface Tally {
  readonly right: number;
  readonly wrong: number;
  /** Of the wrong ones, those that stop short of the boundary, which more landmarks can mend. */
  readonly early: number;
  readonly coversSeed: boolean;
}

export interface Seed {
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
  task: Task,
  seed: Seed,
  forward: boolean,
  tally: (rule: string) => Tally,
): Proposal | undefined {
  const { minimumRefinements, window } = task.techniques;
  const approach = tokensFrom(task, seed, !forward, window);
  const beyond = tokensFrom(task, seed, forward, window);
  const termsAt = (place: number): readonly string[] => (place < 0 ? approach[-place - 1] : beyond[place]) ?? [];
  const evaluated = (drafts: Disjunct): Evaluated => {
    const rule = notationOf(drafts, forward);
    return { drafts, rule, ...tally(rule) };
  };

  let candidates = [-1, 0].flatMap((first) => termsAt(first).map((term) => evaluated([{ first, terms: [term] }])));
  let solution: Evaluated | undefined;
  for (let refinements = 0; candidates.length > 0; refinements++) {
    const contenders = candidates.filter(({ coversSeed }) => coversSeed);
    solution = best(solution ? [solution, ...contenders] : contenders, solutionMerit);
    if ((solution?.wrong === 0 && refinements >= minimumRefinements) || refinements + 1 === MOST_TERMS) break;
    candidates = refinementsOf(best(candidates, refinerMerit)!.drafts, termsAt, approach.length).map(evaluated);
  }
  return solution && { rule: solution.rule, cost: 3 + 0.5 * termsOf(solution.drafts).length };
}

interface Evaluated extends Tally {
  readonly drafts: Disjunct;
  readonly rule: string;
}

const termsOf = (drafts: Disjunct): string[] => drafts.flatMap(({ terms }) => terms);
const isWildcard = (term: string): boolean => /^[A-Z]/.test(term);

/** Among equals, a rule with few wildcards and a long last landmark that is not read from the value itself. */
function tieBreak(drafts: Disjunct): number {
  const last = drafts.at(-1)!;
  const inValue = last.first >= 0 ? last.terms.length : 0;
  return (
    (0.1 * last.terms.length - termsOf(drafts).filter(isWildcard).length - 2 * inValue + 0.001 * drafts[0]!.first) / 100
  );
}

function solutionMerit({ right, wrong, drafts }: Evaluated): number {
  return (wrong === 0 ? 1000 : 0) + right - wrong + tieBreak(drafts);
}

function refinerMerit({ right, early, wrong, drafts }: Evaluated): number {
  return right + 0.9 * early - 0.1 * (wrong - early) + tieBreak(drafts);
}

function refinementsOf(drafts: Disjunct, termsAt: (place: number) => readonly string[], reach: number): Disjunct[] {
  const refinements: Disjunct[] = [];
  for (const [index, { first, terms }] of drafts.entries()) {
    const previous = drafts[index - 1];
    const floor = previous ? previous.first + previous.terms.length : -reach;
    const after = first + terms.length;
    const isLast = index === drafts.length - 1;
    if (first > floor && first !== 0) {
      for (const term of termsAt(first - 1))
        refinements.push(drafts.with(index, { first: first - 1, terms: [term, ...terms] }));
    }
    if (isLast ? first === 0 : after < drafts[index + 1]!.first) {
      for (const term of termsAt(after)) refinements.push(drafts.with(index, { first, terms: [...terms, term] }));
    }
    refinements.push(...landmarksBetween(floor, first, termsAt).map((draft) => drafts.toSpliced(index, 0, draft)));
  }
  return refinements;
}

/** A one-token landmark for each term that stands between two places, where it stands last. */
function landmarksBetween(from: number, to: number, termsAt: (place: number) => readonly string[]): Draft[] {
  const drafts = new Map<string, Draft>();
  for (let first = from; first < to; first++)
    for (const term of termsAt(first)) drafts.set(term, { first, terms: [term] });
  return [...drafts.values()];
}

function notationOf(drafts: Disjunct, forward: boolean): string {
  const steps = drafts.map(({ first, terms }) =>
    writeStep(
      `${forward ? "Skip" : "Back"}${first === 0 ? "Until" : "To"}`,
      (forward ? terms : terms.toReversed()).join(" "),
    ),
  );
  return steps.join(" ");
}

/** The terms that match each token on one side of the boundary, the nearest token first. */
function tokensFrom(task: Task, { page, range, boundary }: Seed, forward: boolean, most: number): string[][] {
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

function termsFor(task: Task, word: string): string[] {
  const { wildcards } = task.language;
  const oneWord = (name: string): boolean =>
    !Wildcards.builtIn.includes(name) || ["MONTH", "WEEKDAY", "YEAR", "MERIDIEM"].includes(name);
  return [
    ...(task.techniques.structure && task.isPersonal(word) ? [] : [quote(word)]),
    ...wildcardNames(task).filter((name) => name !== "UNSPACED" && oneWord(name) && wildcards.spans(name, word)),
  ];
}

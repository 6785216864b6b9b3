import { best, mean, memoised, sum } from "../../../collections.ts";
import { probability } from "../../../learning/logistic.ts";
import { type Occurrence, textAt } from "../../context/edges.ts";
import { hasBreak } from "../../context/surroundings.ts";
import { completeValue, findValue, type Scope } from "../../propose/rules/values.ts";
import { quote, writeStep } from "../../rules/language/notation.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { ScoredRule, ValueRules } from "../../rules/rules.ts";
import { type Alignment, alignments } from "./alignment.ts";
import {
  type BoundaryExample,
  boundaryAt,
  type CandidatePool,
  coverBoundary,
  type Ranking,
  rank,
  scored,
} from "./boundaries.ts";
import { markupAround } from "./context.ts";
import { likeliestValue, TYPICAL } from "./guesses.ts";
import { withStopsAtNotes } from "./notes.ts";
import { type Candidate, expectedGain, LABELLED_WEIGHT, RIGHT, WRONG } from "./selection.ts";
import { withOtherSeparators } from "./separators.ts";
import { proposeStarts } from "./starts.ts";
import { apply, type InductionTask, type PositiveExample } from "./task.ts";
import { ValueScorer } from "./value-scorer.ts";

/** A labelled scope, with the occurrences of its label's text: none if the element is absent. */
interface ValueExample {
  readonly scope: Scope;
  readonly occurrences: readonly Occurrence[];
  readonly pruning: boolean;
}

export interface LearnedValue {
  readonly rules: ValueRules;
  /** The occurrence that was chosen for each example. */
  readonly targets: readonly (Occurrence | undefined)[];
  readonly score: number;
  /** What the rules find in each unlabelled scope. */
  readonly texts: readonly (string | undefined)[];
}

const TO_END_OF_LINE = /^Within\(LINE\).* SkipToEnd\(\)$/;
const IMPLAUSIBLE = -2;
const MOST_GUESSES = 2;
const MOST_ALIGNMENTS = 4;
/** An alignment this much less likely than the best is not worth learning from. */
const ALIGNMENT_MARGIN = 2.5;

/** Learns start and end rules for one element from each likely alignment of its labels, and keeps the best. */
export function learnValue(
  task: InductionTask,
  examples: readonly ValueExample[],
  unlabelled: readonly Scope[],
): LearnedValue | undefined {
  const present = examples.filter(({ occurrences }) => occurrences.length > 0);
  if (!present.some(({ pruning }) => !pruning)) return undefined;
  const ranked = alignments(task, present);
  const likely = ranked.filter(({ score }) => score > ranked[0]!.score - ALIGNMENT_MARGIN);
  const attempt = ({ targets, score }: Alignment): LearnedValue => {
    const targetOf = new Map(present.map((example, index) => [example, targets[index]!]));
    const learned = new ValueLearner(
      task,
      examples,
      examples.map((example) => targetOf.get(example)),
      unlabelled,
    ).learn();
    return { ...learned, score: learned.score + 2.5 * score };
  };
  const attempts = likely.slice(0, task.techniques.structure ? MOST_ALIGNMENTS : 1).map(attempt);
  // If pages print a value several times, the correct alignments extract the same texts.
  const support = (one: LearnedValue): number =>
    Math.max(
      0,
      ...attempts.map((other) =>
        other === one ? 0 : mean(one.texts.map((text, at) => Number(text !== undefined && text === other.texts[at]))),
      ),
    );
  return best(
    attempts.filter(({ rules }) => rules.start.length > 0),
    (one) => one.score + 8 * support(one),
  );
}

class ValueLearner {
  private readonly startExamples: readonly BoundaryExample[];
  private readonly endExamples: readonly (BoundaryExample & PositiveExample)[];
  private readonly scorer: ValueScorer;
  /** The element is a part of an item, and no example lacks it. */
  private readonly isInEveryItem: boolean;

  constructor(
    private readonly task: InductionTask,
    private readonly examples: readonly ValueExample[],
    private readonly targets: readonly (Occurrence | undefined)[],
    private readonly unlabelled: readonly Scope[],
  ) {
    this.startExamples = examples.map(({ scope, pruning }, index) => ({ scope, pruning, target: targets[index] }));
    const positives = this.startExamples.filter(
      (index): index is BoundaryExample & PositiveExample => index.target !== undefined,
    );
    this.endExamples = positives.flatMap((positive) =>
      positive.target.attribute ? [] : { ...positive, scope: fromStart(positive.scope, positive.target.from) },
    );
    this.isInEveryItem =
      task.techniques.structure && task.path.length > 1 && this.endExamples.length === examples.length;
    this.scorer = new ValueScorer(task, positives);
  }

  /**
   * Start rules are scored by the values that they yield, and end rules from the chosen starts, so ends are ranked
   * twice.
   */
  learn(): LearnedValue {
    const { task, startExamples, endExamples } = this;
    const endPool = coverBoundary(task, "end", endExamples, (rule, index) => this.gainOnEnd(rule, index));
    const bestEnds = rank(task, endPool, endExamples).rules;
    const firstEnds = [...bestEnds, ...reserveEnd(bestEnds, endPool)];
    const startPool = coverBoundary(task, "start", startExamples, (rule, index) =>
      this.gainOnLabelled(rule, index, firstEnds),
    );
    const starts = this.rankStarts(startPool, firstEnds);
    const started = this.unlabelled.flatMap((scope) => this.startedScope(starts.rules, scope));
    const falseStarts = startExamples.flatMap(({ scope, target }) =>
      target ? [] : this.startedScope(starts.rules, scope),
    );
    const ends = rank(
      task,
      withOtherSeparators(task, "end", this.withStopsAtNewLabels(endPool, firstEnds, started), (rule) =>
        endExamples.map((_, index) => this.gainOnEnd(rule, index)),
      ),
      endExamples,
      this.endGains(started, falseStarts),
    );
    const start = [...starts.rules, ...untypedVariants(starts.rules, startPool), ...starts.voters];
    const valuesBy = (rules: readonly ScoredRule[]): PositiveExample[] =>
      started.flatMap((scope) => {
        const found = completeValue(task.language, rules, scope, scope.cursor);
        return found ? [{ scope, target: found.occurrence }] : [];
      });
    const untrimmed = [...ends.rules, ...reserveEnd(ends.rules, endPool), ...ends.voters.slice(-2)];
    const end = withStopsAtNotes(task, untrimmed, endExamples, valuesBy(untrimmed));
    const seen = valuesBy(end.slice(0, ends.rules.length)).map(({ scope, target }) => textAt(scope.page, target));
    const rules = { start, end, profile: this.scorer.profileWith(seen) };
    const endPenalty = endExamples.length > 0 ? 0.5 * (ends.score - LABELLED_WEIGHT * endExamples.length) - 3 : 0;
    const texts = this.unlabelled.map((scope) => findValue(task.language, rules, scope)?.text);
    // A value that is the same on every page is more likely a menu entry that happens to match.
    const isConstant = started.length > 2 && new Set(texts.filter(Boolean)).size === 1;
    return { rules, texts, targets: this.targets, score: starts.score + endPenalty - (isConstant ? 5 : 0) };
  }

  /** Where no rule finds a likely value in an item, its likeliest text seeds further rules. */
  private rankStarts(covering: CandidatePool, ends: readonly ScoredRule[]): Ranking {
    const { task, startExamples } = this;
    const gainsOf = (rule: string): (number | undefined)[] =>
      startExamples.map((_, index) => this.gainOnLabelled(rule, index, ends));
    let pool = withOtherSeparators(task, "start", covering, gainsOf);
    const tried = new Set<Scope>();
    for (let round = 0; ; round++) {
      const gainsOnUnlabelled = this.startGains(pool, ends);
      const ranking = rank(task, pool, startExamples, gainsOnUnlabelled);
      if (!this.isInEveryItem || round === MOST_GUESSES) return ranking;
      const gains = ranking.rules.map(({ rule }) => gainsOnUnlabelled(rule));
      const unsolved = this.unlabelled.filter(
        (scope, index) => !tried.has(scope) && (gains.find((row) => row[index] !== undefined)?.[index] ?? 0) <= 0,
      );
      const guess = likeliestValue(task, this.scorer, ends, unsolved);
      if (!guess) return ranking;
      tried.add(guess.scope);
      const labelled = startExamples.slice(0, 2) as PositiveExample[];
      const further = proposeStarts(task, [guess, ...labelled]).map((one) => ({ ...one, gains: gainsOf(one.rule) }));
      pool = { ...pool, proposed: [...pool.proposed, ...further] };
    }
  }

  private gainOnEnd(rule: string, index: number): number | undefined {
    const { scope, target } = this.endExamples[index]!;
    const end = boundaryAt(this.task, "end", rule, scope);
    return end === undefined ? undefined : end === target.to ? RIGHT : WRONG;
  }

  /** Values on unlabelled pages may run on into a section that no example has. Its heading is then a stop too. */
  private withStopsAtNewLabels(
    pool: CandidatePool,
    ends: readonly ScoredRule[],
    started: readonly Scope[],
  ): CandidatePool {
    const labels = started.flatMap((scope) => {
      const found = completeValue(this.task.language, ends, scope, scope.cursor);
      return found ? this.scorer.endScorer.unexpectedLabels(scope.page, found.occurrence).slice(0, 1) : [];
    });
    const stops = [...new Set(labels)]
      .filter((label) => !this.task.isPersonal(label))
      .slice(0, 4)
      .map((label) => `${writeStep("StopAt", `^${quote(label)}$`)} `);
    const stopped = pool.covering
      .filter(({ rule }) => stops.length > 0 && rule.endsWith("SkipToEnd()"))
      .map(({ rule, cost }) => ({ rule: rule.replace(/(?=SkipToEnd\(\)$)/, () => stops.join("")), cost: cost + 0.5 }))
      .map((proposal) => ({
        ...proposal,
        gains: this.endExamples.map((_, index) => this.gainOnEnd(proposal.rule, index)),
      }));
    return { ...pool, proposed: [...pool.proposed, ...stopped] };
  }

  private gainOnLabelled(rule: string, index: number, ends: readonly ScoredRule[]): number | undefined {
    const { scope, occurrences } = this.examples[index]!;
    const cursor = apply(this.task, rule, scope);
    const start = boundaryAt(this.task, "start", rule, scope);
    if (!cursor || start === undefined) return undefined;
    const target = this.targets[index];
    if (target?.from === start && target.attribute === cursor.attribute) return RIGHT;
    const found = completeValue(this.task.language, ends, scope, cursor)?.occurrence;
    if (!found) return undefined;
    return occurrences.some(
      ({ from, to, attribute }) => from === found.from && to === found.to && attribute === found.attribute,
    )
      ? RIGHT
      : WRONG;
  }

  /** On an unlabelled scope a start is likely if its place and value are like the examples', and if other good rules agree. */
  private startGains(pool: CandidatePool, ends: readonly ScoredRule[]): (rule: string) => (number | undefined)[] {
    const { task, scorer } = this;
    const voters = pool.proposed.filter(({ gains }) => !gains.includes(WRONG));
    const isAbove = this.startExamples.every(({ scope, target }) => !target || target.from < scope.cursor.at);
    const gainsByScope = this.unlabelled.map((scope) => {
      const { page } = scope;
      const known = new Map<number, number>();
      const typical = new Set<number>();
      const logOddsAt = (from: number, rule: string): number => {
        if (!known.has(from)) {
          const found = completeValue(task.language, ends, scope, apply(task, rule, scope)!)?.occurrence;
          if (found && scorer.text(page, found) >= TYPICAL) typical.add(from);
          known.set(
            from,
            scorer.place(page, found ?? { from, to: from + 1 }) + (found ? scorer.text(page, found) : -1.5),
          );
        }
        return known.get(from)!;
      };
      const cast = voters.map(({ rule, cost }) => {
        const start = boundaryAt(task, "start", rule, scope);
        return { start, cost, isLikely: start !== undefined && logOddsAt(start, rule) > IMPLAUSIBLE };
      });
      const votes = cast.map(({ start, cost, isLikely }) => {
        // If every labelled item has the part, a rule that finds nothing likely says little against another's value.
        const abstains = this.isInEveryItem && typical.size > 0 && !isLikely;
        return { start, weight: (abstains ? 0.05 : 1) * Math.exp(-cost) };
      });
      const totalWeight = sum(votes.map(({ start, weight }) => (start === undefined ? 0.5 * weight : weight)));
      const nearest = memoised((from: number) => nearestAlike(scope, from, votes));
      const supportOf = memoised(
        (from: number) =>
          totalWeight &&
          sum(votes.map(({ start, weight }) => (start !== undefined && nearest(start) === from ? weight : 0))) /
            totalWeight,
      );
      return (rule: string): number | undefined => {
        const from = boundaryAt(task, "start", rule, scope);
        if (from === undefined) return undefined;
        if (nearest(from) !== from || (isAbove && from >= scope.cursor.at)) return WRONG;
        const logOdds = logOddsAt(from, rule);
        const support = this.isInEveryItem && typical.has(from) ? Math.max(0.4, supportOf(from)) : supportOf(from);
        return expectedGain(probability(0.7 * (logOdds + 3 * (support - 0.5))));
      };
    });
    return (rule) => gainsByScope.map((gainOf) => gainOf(rule));
  }

  private endGains(started: readonly Scope[], falseStarts: readonly Scope[]): (rule: string) => (number | undefined)[] {
    // With its start settled, a value of doubtful extent is still better than none.
    const gainsByScope = started.map(({ page, cursor }) =>
      memoised((to: number) => expectedGain(probability(1 + 0.7 * this.scorer.extent(page, { from: cursor.at, to })))),
    );
    return (rule) =>
      [...started, ...falseStarts].map((scope, index) => {
        const end = boundaryAt(this.task, "end", rule, scope);
        return end === undefined ? undefined : (gainsByScope[index]?.(end) ?? LABELLED_WEIGHT * WRONG);
      });
  }

  private startedScope(starts: readonly ScoredRule[], scope: Scope): Scope[] {
    for (const { rule } of starts) {
      const start = boundaryAt(this.task, "start", rule, scope);
      if (start !== undefined) return scope.page.isText(scope.page.tokenAt(start)) ? [fromStart(scope, start)] : [];
    }
    return [];
  }
}

/** Of the starts above a scope that are in the same markup, as days' headings are, only the nearest belongs to it. */
function nearestAlike({ page, cursor }: Scope, from: number, others: readonly { start?: number }[]): number {
  if (from >= cursor.at) return from;
  const markup = markupAround(page, from);
  const nearer = new Set(others.flatMap(({ start = from }) => (from < start && start < cursor.at ? start : [])));
  const alike = [...nearer].filter(
    (start) => markupAround(page, start) === markup && hasBreak(page, { from, to: start }),
  );
  return Math.max(from, ...alike);
}

function fromStart({ page, cursor }: Scope, start: number): Scope {
  return { page, cursor: cursorIn(cursor, start) };
}

const isPerfect = ({ gains }: Candidate<string>): boolean => gains.includes(RIGHT) && !gains.includes(WRONG);

/** A typed wildcard misses a phrase that tags divide. The same rule without it does not. */
function untypedVariants(rules: readonly ScoredRule[], { proposed }: CandidatePool): ScoredRule[] {
  return rules.flatMap(({ rule }) => {
    const variant = proposed.find(
      (other) => isPerfect(other) && rule.replace(/ ?SkipUntil\([A-Z_]+\)$/, "") === other.rule,
    );
    return variant && !rules.some((other) => other.rule === variant.rule)
      ? [{ ...scored(variant), role: "reserve" as const }]
      : [];
  });
}

/** A fallback end rule, which ends the value with its line, for markup that no training page has. */
function reserveEnd(rules: readonly ScoredRule[], { proposed }: CandidatePool): ScoredRule[] {
  const line = proposed.find((one) => isPerfect(one) && TO_END_OF_LINE.test(one.rule));
  return line && !rules.some(({ rule }) => TO_END_OF_LINE.test(rule)) ? [{ ...scored(line), role: "reserve" }] : [];
}

import { best, mean, memoised, sum } from "../../../collections.ts";
import { probability } from "../../../learning/logistic.ts";
import { type Occurrence, textAt } from "../../context/edges.ts";
import { completeValue, findValue, type Scope } from "../../propose/rules/values.ts";
import { quote, writeStep } from "../../rules/language/notation.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { ScoredRule, ValueRules } from "../../rules/rules.ts";
import { type Alignment, alignments } from "./alignment.ts";
import { boundaryAt, coverBoundary, type Pool, rank, scored, type Trial } from "./boundaries.ts";
import { type Candidate, expectedGain, LABELLED_WEIGHT, RIGHT, WRONG } from "./selection.ts";
import { apply, type Goal, type Task } from "./task.ts";
import { Judge } from "./value-scorer.ts";

/** A labelled scope, with the places in it that the label may mean: none if the element is absent. */
export interface Lesson {
  readonly scope: Scope;
  readonly occurrences: readonly Occurrence[];
  readonly pruning: boolean;
}

export interface LearnedValue {
  readonly rules: ValueRules;
  /** The occurrence that each lesson was taken to mean. */
  readonly targets: readonly (Occurrence | undefined)[];
  readonly merit: number;
  /** What the rules find in each unlabelled scope. */
  readonly texts: readonly (string | undefined)[];
}

const MOST_ALIGNMENTS = 4;
/** An alignment this much less likely than the best is not worth learning from. */
const ALIGNMENT_MARGIN = 2.5;

/** Learns the rules for both ends of one element, for each likely reading of its labels, and keeps the best. */
export function learnValue(
  task: Task,
  lessons: readonly Lesson[],
  unlabelled: readonly Scope[],
): LearnedValue | undefined {
  const present = lessons.filter(({ occurrences }) => occurrences.length > 0);
  if (!present.some(({ pruning }) => !pruning)) return undefined;
  const readings = alignments(task, present);
  const likely = readings.filter(({ merit }) => merit > readings[0]!.merit - ALIGNMENT_MARGIN);
  const attempt = ({ targets, merit }: Alignment): LearnedValue => {
    const targetOf = new Map(present.map((lesson, index) => [lesson, targets[index]!]));
    const learned = new ValueLearner(
      task,
      lessons,
      lessons.map((lesson) => targetOf.get(lesson)),
      unlabelled,
    ).learn();
    return { ...learned, merit: learned.merit + 2.5 * merit };
  };
  const attempts = likely.slice(0, task.techniques.structure ? MOST_ALIGNMENTS : 1).map(attempt);
  // Where a page prints a value several times, the readings that are right agree with each other.
  const support = (one: LearnedValue): number =>
    Math.max(
      0,
      ...attempts.map((other) =>
        other === one ? 0 : mean(one.texts.map((text, at) => Number(text !== undefined && text === other.texts[at]))),
      ),
    );
  return best(
    attempts.filter(({ rules }) => rules.start.length > 0),
    (one) => one.merit + 8 * support(one),
  );
}

class ValueLearner {
  private readonly trials: readonly Trial[];
  private readonly endTrials: readonly (Trial & Goal)[];
  private readonly judge: Judge;

  constructor(
    private readonly task: Task,
    private readonly lessons: readonly Lesson[],
    private readonly targets: readonly (Occurrence | undefined)[],
    private readonly unlabelled: readonly Scope[],
  ) {
    this.trials = lessons.map(({ scope, pruning }, index) => ({ scope, pruning, target: targets[index] }));
    const goals = this.trials.filter((trial): trial is Trial & Goal => trial.target !== undefined);
    this.endTrials = goals.flatMap((goal) =>
      goal.target.attribute ? [] : { ...goal, scope: fromStart(goal.scope, goal.target.from) },
    );
    this.judge = new Judge(task, goals);
  }

  /** Starts are judged by the values that they yield, and ends from the starts chosen, so ends are ranked twice. */
  learn(): LearnedValue {
    const { task, trials, endTrials } = this;
    const endPool = coverBoundary(task, "end", endTrials, (rule, trial) => this.gainOnEnd(rule, trial));
    const firstEnds = rank(task, endPool, endTrials).rules;
    const startPool = coverBoundary(task, "start", trials, (rule, trial) =>
      this.gainOnLabelled(rule, trial, firstEnds),
    );
    const starts = rank(task, startPool, trials, this.startGains(startPool, firstEnds));
    const begun = this.unlabelled.flatMap((scope) => this.begin(starts.rules, scope));
    const falseStarts = trials.flatMap(({ scope, target }) => (target ? [] : this.begin(starts.rules, scope)));
    const ends = rank(
      task,
      this.withStrayStops(endPool, firstEnds, begun),
      endTrials,
      this.endGains(begun, falseStarts),
    );
    const start = [...starts.rules, ...untypedTwins(starts.rules, startPool), ...starts.witnesses];
    const seen = begun.flatMap((scope) => {
      const found = completeValue(task.language, ends.rules, scope, scope.cursor);
      return found ? [textAt(scope.page, found.occurrence)] : [];
    });
    const rules = {
      start,
      end: [...ends.rules, ...reserveEnd(ends.rules, endPool), ...ends.witnesses.slice(-2)],
      profile: this.judge.profileWith(seen),
    };
    const endDoubt = endTrials.length > 0 ? 0.5 * (ends.merit - LABELLED_WEIGHT * endTrials.length) - 3 : 0;
    const texts = this.unlabelled.map((scope) => findValue(task.language, rules, scope)?.text);
    // A value that is the same on every page is more likely a menu entry that happens to match.
    const isConstant = begun.length > 2 && new Set(texts.filter(Boolean)).size === 1;
    return { rules, texts, targets: this.targets, merit: starts.merit + endDoubt - (isConstant ? 5 : 0) };
  }

  private gainOnEnd(rule: string, trial: number): number | undefined {
    const { scope, target } = this.endTrials[trial]!;
    const end = boundaryAt(this.task, "end", rule, scope);
    return end === undefined ? undefined : end === target.to ? RIGHT : WRONG;
  }

  /** Values on unlabelled pages may run on into a section that no example has. Its heading is then a stop too. */
  private withStrayStops(pool: Pool, ends: readonly ScoredRule[], begun: readonly Scope[]): Pool {
    const labels = begun.flatMap((scope) => {
      const found = completeValue(this.task.language, ends, scope, scope.cursor);
      return found ? this.judge.closings.strayLabels(scope.page, found.occurrence).slice(0, 1) : [];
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
        gains: this.endTrials.map((_, trial) => this.gainOnEnd(proposal.rule, trial)),
      }));
    return { ...pool, proposed: [...pool.proposed, ...stopped] };
  }

  private gainOnLabelled(rule: string, trial: number, ends: readonly ScoredRule[]): number | undefined {
    const { scope, occurrences } = this.lessons[trial]!;
    const cursor = apply(this.task, rule, scope);
    const start = boundaryAt(this.task, "start", rule, scope);
    if (!cursor || start === undefined) return undefined;
    const target = this.targets[trial];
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
  private startGains(pool: Pool, ends: readonly ScoredRule[]): (rule: string) => (number | undefined)[] {
    const { task, judge } = this;
    const voters = pool.proposed.filter(({ gains }) => !gains.includes(WRONG));
    const gainsByScope = this.unlabelled.map((scope) => {
      const votes = voters.map(({ rule, cost }) => ({
        start: boundaryAt(task, "start", rule, scope),
        weight: Math.exp(-cost),
      }));
      const turnout = sum(votes.map(({ start, weight }) => (start === undefined ? 0.5 * weight : weight)));
      const known = new Map<number, number>();
      return (rule: string): number | undefined => {
        const from = boundaryAt(task, "start", rule, scope);
        if (from === undefined) return undefined;
        if (!known.has(from)) {
          const found = completeValue(task.language, ends, scope, apply(task, rule, scope)!)?.occurrence;
          const support = turnout && sum(votes.map(({ start, weight }) => (start === from ? weight : 0))) / turnout;
          const logOdds =
            judge.place(scope.page, found ?? { from, to: from + 1 }) + (found ? judge.text(scope.page, found) : -1.5);
          known.set(from, expectedGain(probability(0.7 * (logOdds + 3 * (support - 0.5)))));
        }
        return known.get(from);
      };
    });
    return (rule) => gainsByScope.map((gainOf) => gainOf(rule));
  }

  private endGains(begun: readonly Scope[], falseStarts: readonly Scope[]): (rule: string) => (number | undefined)[] {
    // With its start settled, a value of doubtful extent is still better than none.
    const gainsByScope = begun.map(({ page, cursor }) =>
      memoised((to: number) => expectedGain(probability(1 + 0.7 * this.judge.extent(page, { from: cursor.at, to })))),
    );
    return (rule) =>
      [...begun, ...falseStarts].map((scope, index) => {
        const end = boundaryAt(this.task, "end", rule, scope);
        return end === undefined ? undefined : (gainsByScope[index]?.(end) ?? LABELLED_WEIGHT * WRONG);
      });
  }

  private begin(starts: readonly ScoredRule[], scope: Scope): Scope[] {
    for (const { rule } of starts) {
      const start = boundaryAt(this.task, "start", rule, scope);
      if (start !== undefined) return scope.page.isText(scope.page.tokenAt(start)) ? [fromStart(scope, start)] : [];
    }
    return [];
  }
}

function fromStart({ page, cursor }: Scope, start: number): Scope {
  return { page, cursor: cursorIn(cursor, start) };
}

const isFlawless = ({ gains }: Candidate<string>): boolean => gains.includes(RIGHT) && !gains.includes(WRONG);

/** A typed wildcard misses a phrase that tags divide. The same rule without it does not. */
function untypedTwins(rules: readonly ScoredRule[], { proposed }: Pool): ScoredRule[] {
  return rules.flatMap(({ rule }) => {
    const twin = proposed.find(
      (other) => isFlawless(other) && rule.replace(/ ?SkipUntil\([A-Z_]+\)$/, "") === other.rule,
    );
    return twin && !rules.some((other) => other.rule === twin.rule)
      ? [{ ...scored(twin), role: "reserve" as const }]
      : [];
  });
}

/** For a value whose start is sure, in markup that no page so far has shown. */
function reserveEnd(rules: readonly ScoredRule[], { proposed }: Pool): ScoredRule[] {
  const line = proposed.find((one) => isFlawless(one) && /^Within\(LINE\).* SkipToEnd\(\)$/.test(one.rule));
  return line && !rules.some(({ rule }) => rule.startsWith("Within(LINE)"))
    ? [{ ...scored(line), role: "reserve" }]
    : [];
}

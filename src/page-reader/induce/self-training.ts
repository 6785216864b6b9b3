import { evenSample, groupBy, mean } from "../../collections.ts";
import { type Occurrence, textAt, trimmed } from "../context/edges.ts";
import { labelForm, wordsBefore } from "../context/labels.ts";
import { textBefore } from "../context/surroundings.ts";
import {
  abridged,
  bagOf,
  bhattacharyya,
  type FeatureBag,
  shapeFeatures,
  wordFeatures,
} from "../context/text-features.ts";
import { isInBrackets } from "../propose/rules/lists.ts";
import { completeValue, type ExtractedValue, findValue, type Scope } from "../propose/rules/values.ts";
import { cursorIn } from "../rules/language/steps.ts";
import { likeness } from "../rules/profile.ts";
import type { ValueRules } from "../rules/rules.ts";
import { Counterparts, withoutValue } from "./counterparts.ts";
import type { InductionTask, PositiveExample } from "./stalker/task.ts";
import { type LearnedValue, learnValue } from "./stalker/value-learner.ts";

type ValueExamples = Parameters<typeof learnValue>[1];

const MOST_COMPARED = 6;
const MOST_GUESSES = 6;
const MOST_WORDINGS = 3;
const NEARLY_ALL = 0.8;
/** Below this likeness, what the rules find counts as a miss. */
const ODD = -2;
const CLOSES_UNOPENED = /^[^(（[]*[)）\]]$/;
const LEAST_SHAPE_SIMILARITY = 0.6;
const SHORTEST_WORD = 3;

/**
 * Learns a value's rules and, if they miss on unlabelled scopes, learns again with what stands in the value's place
 * there as further examples. The new rules are kept if they change no sound value, and add the guessed ones.
 */
export function learnValueWithGuesses(
  task: InductionTask,
  examples: ValueExamples,
  unlabelled: readonly Scope[],
): LearnedValue | undefined {
  const first = learnValue(task, examples, unlabelled);
  // If an example lacks the value, a miss is more likely another such scope.
  if (
    !first ||
    !task.techniques.structure ||
    task.isGuessed ||
    first.targets.some((target) => !target || target.attribute)
  )
    return first;
  const { language } = task;
  const labelled = examples.map(({ scope }, index) => ({ scope, target: first.targets[index]! }));
  const isOdd = ({ text, likeness }: ExtractedValue): boolean =>
    likeness <= ODD || (CLOSES_UNOPENED.test(text) && !labelled.some((one) => CLOSES_UNOPENED.test(textOf(one))));
  const found = unlabelled.map((scope) => ({ scope, value: findValue(language, first.rules, scope) }));
  const missed = found.flatMap(({ scope, value }) => (value && !isOdd(value) ? [] : scope));
  if (missed.length === 0) return first;
  const known = [
    ...labelled,
    ...found.flatMap(({ scope, value }) => (value && !isOdd(value) ? { scope, target: value.occurrence } : [])),
  ];
  const counterparts = new Counterparts(known);
  const isValue = valueTest(task, first.rules, known);
  const groups = guessesIn(task, first.rules, known, missed, counterparts, isValue);
  const guesses = groups.flat();
  if (guesses.length === 0) return first;

  const learnFrom = (positives: readonly PositiveExample[], others: readonly Scope[]): ValueRules | undefined =>
    learnValue(
      task,
      [
        ...positives.map(({ scope, target }) => ({ scope, occurrences: [target], pruning: false })),
        ...withoutValue(positives.at(-1)!).map((scope) => ({ scope, occurrences: [], pruning: false })),
      ],
      others.filter((scope) => !positives.some((one) => one.scope === scope)),
    )?.rules;
  const chosen = [...new Set([...groups.map(([one]) => one!), ...guesses])].slice(0, MOST_GUESSES);
  const pooled = learnFrom([...labelled, ...chosen], unlabelled);
  if (!pooled) return first;
  // One rule for all wordings goes by position, and takes a neighbour where the value is absent. So each wording gets
  // a rule of its own, unless there are so many that what precedes the value is data.
  const isData =
    groups.length > MOST_WORDINGS &&
    missed.filter((scope) => findValue(language, pooled, scope)).length >= NEARLY_ALL * missed.length;
  const further = isData
    ? []
    : groups.slice(0, MOST_WORDINGS).flatMap((group) => learnFrom(evenSample(group, 3), [])?.start[0] ?? []);
  const deciding = first.rules.start.filter(({ role }) => !role).length;
  const rules = isData ? pooled : { ...pooled, start: first.rules.start.toSpliced(deciding, 0, ...further) };

  const textIn = (scope: Scope, by = rules): string | undefined => findValue(language, by, scope)?.text;
  const isSound = (scope: Scope): boolean => {
    const value = findValue(language, rules, scope);
    if (!value || value.text === textIn(scope, first.rules)) return true;
    const [guess, added] = [guesses.find((one) => one.scope === scope), { scope, target: value.occurrence }];
    return guess ? value.text === textOf(guess) : isValue(added) && counterparts.hasNewLead(added);
  };
  const isBetter =
    known.every(({ scope }) => textIn(scope) === textIn(scope, first.rules)) &&
    guesses.some((guess) => textIn(guess.scope) !== textIn(guess.scope, first.rules)) &&
    missed.every(isSound);
  return isBetter ? { ...first, rules, texts: unlabelled.map((scope) => textIn(scope)) } : first;
}

function textOf({ scope, target }: PositiveExample): string {
  return textAt(scope.page, target);
}

type ValueTest = (candidate: PositiveExample) => boolean;

/** Whether a text is like the known values in length and shape, and is no other element's. Their type may be an accident. */
function valueTest(
  { taken, language }: InductionTask,
  rules: ValueRules,
  known: readonly PositiveExample[],
): ValueTest {
  const shapeOf = (one: PositiveExample): FeatureBag => bagOf([abridged(textOf(one))], shapeFeatures);
  const shapes = known.map(shapeOf);
  return (one) =>
    !taken(one.scope.page).some(({ from, to }) => from < one.target.to && one.target.from < to) &&
    likeness(textOf(one), { ...rules.profile, kind: undefined }, language.wildcards) > 0 &&
    shapes.some((shape) => bhattacharyya(shapeOf(one), shape) >= LEAST_SHAPE_SIMILARITY);
}

/** The counterparts of the known values that are like them, grouped by what precedes them. The largest group is first. */
function guessesIn(
  task: InductionTask,
  rules: ValueRules,
  known: readonly PositiveExample[],
  missed: readonly Scope[],
  counterparts: Counterparts,
  isValue: ValueTest,
): PositiveExample[][] {
  const guesses = missed.flatMap((scope) => {
    const starts = new Set(evenSample(known, MOST_COMPARED).flatMap((one) => counterparts.startIn(scope, one) ?? []));
    const extents = starts.size === 1 ? extentsFrom(task, rules, scope, [...starts][0]!) : [];
    return extents.map((target) => ({ scope, target })).find(isValue) ?? [];
  });
  const groups = groupBy(
    guesses,
    ({ scope: { page }, target: { from } }) =>
      /[^:：\p{L}\p{N} ] ?$/u.exec(textBefore(page, from))?.[0] ?? labelForm(wordsBefore(page, from)),
  );
  // Values of one field share about as many words with the known ones as those do among themselves.
  const texts = [...new Set(known.map(textOf))];
  const usual = mean(texts.map((text, at) => Number(sharesWord(text, texts.toSpliced(at, 1)))));
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .filter((group) => mean(group.map((guess) => Number(sharesWord(textOf(guess), texts)))) >= usual - 0.5);
}

/** The value ends at the bracket that closes the one before it, where the rules end it, or with its run of text. */
function extentsFrom({ language }: InductionTask, rules: ValueRules, scope: Scope, from: number): Occurrence[] {
  const { page, cursor } = scope;
  const rest = { from, to: Math.min(cursor.to, page.end(page.tokenAt(from))) };
  if (isInBrackets(textBefore(page, from).slice(-1))) {
    const length = page.print(rest).search(/[)\]）][^)\]）]*$/);
    return length > 0 ? [{ from, to: from + length }] : [];
  }
  const byRules = completeValue(language, rules.end, scope, cursorIn(cursor, from))?.occurrence;
  return [byRules ?? [], trimmed(page, rest) ?? []].flat();
}

function sharesWord(text: string, others: readonly string[]): boolean {
  const words = new Set(wordFeatures(text).filter(({ length }) => length >= SHORTEST_WORD));
  return others.some((other) => wordFeatures(other).some((word) => words.has(word)));
}

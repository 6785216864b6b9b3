import type { Item } from "../../../annotation/annotation.ts";
import { evenSample, mean } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page } from "../../../page/page.ts";
import { endTimeOf } from "../../../values/index.ts";
import type { Occurrence } from "../../context/edges.ts";
import { labelledText, occurrencesOf } from "../../context/occurrences.ts";
import { within } from "../../propose/rules/findings.ts";
import { findValue, type Scope } from "../../propose/rules/values.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { ElementRules, ValueRules } from "../../rules/rules.ts";
import { type PersonalTest, personalTest } from "../personal.ts";
import { learnExclusions } from "./exclusions.ts";
import { keyFinder, type ListLesson } from "./list-labels.ts";
import { learnList } from "./list-learner.ts";
import { nothingTaken, type Task } from "./task.ts";
import { Template } from "./template-frequencies.ts";
import { type LearnedValue, learnValue } from "./value-learner.ts";

/** A place where an element is looked for, and the scope that its parent was looked for in. */
export interface Setting {
  readonly scope: Scope;
  readonly outer?: Scope;
}

/** A labelled occurrence of an element, or its absence. */
export interface Occasion extends Setting {
  readonly label: Item | undefined;
  readonly complete: boolean;
  readonly pruning: boolean;
}

/** The parts of an element inherit its `isPersonal`. */
export type Course = Omit<Task, "template" | "isPersonal"> & Partial<Pick<Task, "isPersonal">>;

const MOST_UNLABELLED = 60;
/** The rest of a list that is labelled further teaches nothing new. */
const MOST_LABELS = 500;
const MOST_TAKEN = 400;

/** Learns an element's parts in the scopes of their parent, and so in order of ontological depth. */
export function learnParts(
  course: Course,
  element: Element,
  parents: readonly Occasion[],
  settings: readonly Setting[],
): ElementRules[] {
  const unlabelled = evenSample(settings, MOST_UNLABELLED);
  const scopes = unlabelled.map(({ scope }) => scope);
  const template = new Template([...scopes, ...parents.map(({ scope }) => scope)]);
  const { isPersonal = personalTestFor(course, parents, scopes) } = course;
  const lessonsFor = (part: Element): ListLesson[] =>
    parents.map(({ scope, label, complete, pruning }) => {
      const labels = labelsOf(label, part);
      return {
        scope,
        pruning,
        labels: labels.slice(0, MOST_LABELS),
        complete: complete && labels.length <= MOST_LABELS,
      };
    });
  const learned = new Map<Element, ElementRules>();
  const parts = element.children
    .map((part) => ({ part, lessons: lessonsFor(part) }))
    .filter(({ lessons }) => lessons.some(({ labels }) => labels.length > 0));
  // What is sure goes first, and then helps to place what is ambiguous.
  for (const { part, lessons } of parts.sort((a, b) => certaintyOf(b.lessons) - certaintyOf(a.lessons))) {
    const task = { ...course, template, isPersonal, path: [...course.path, part.key] };
    const outside = part.list ? undefined : learnOutside(task, part, parents, unlabelled);
    const rules = { ...learnElement(task, part, lessons, scopes), ...(outside && { outside }) };
    learned.set(part, rules);
    const end = endTimeOf(element, part);
    const value = end && !parts.some((other) => other.part === end) && endOfRange(task, rules.value, parents);
    if (value) learned.set(end, { key: end.key, value });
  }
  return element.children.flatMap((part) => learned.get(part) ?? []);
}

function personalTestFor({ language }: Course, parents: readonly Occasion[], others: readonly Scope[]): PersonalTest {
  const textsIn = (page: Page, label: Item): string[] => [
    labelledText(page, label) ?? "",
    ...label.children.flatMap((part) => textsIn(page, part)),
  ];
  const values = parents.flatMap(({ scope, label }) => (label ? textsIn(scope.page, label) : []));
  const pages = [...parents.map(({ scope }) => scope), ...others].map(({ page }) => page);
  return personalTest(values, pages, language.wildcards);
}

/** Where no example shows a range of times, so that none could label its end, the end follows from the beginning. */
function endOfRange(
  { language, techniques }: Task,
  begin: ValueRules | undefined,
  examples: readonly Setting[],
): ValueRules | undefined {
  if (!techniques.structure || begin?.profile.kind !== "TIME") return undefined;
  const start = begin.start
    .filter(({ role }) => !role)
    .map(({ rule, score }) => ({ rule: `${rule} Take(TIME UNTIL)`.trim(), score }));
  const rules = { start, end: [{ rule: "Take(TIME)", score: 1 }], profile: begin.profile };
  return examples.some(({ scope }) => findValue(language, rules, scope)) ? undefined : rules;
}

function labelsOf(parent: Item | undefined, element: Element): Item[] {
  return parent?.children.filter((part) => part.element === element) ?? [];
}

function certaintyOf(lessons: readonly ListLesson[]): number {
  const texts = lessons.flatMap(({ scope, labels }) =>
    labels.slice(0, 1).map((label) => labelledText(scope.page, label) ?? ""),
  );
  return Math.min(12, mean(texts.map(({ length }) => length)));
}

function learnElement(
  task: Task,
  element: Element,
  lessons: readonly ListLesson[],
  unlabelled: readonly Scope[],
): ElementRules {
  const { key } = element;
  if (!element.list) {
    const occasions = lessons.map(({ labels, ...lesson }) => ({
      ...lesson,
      outer: lesson.scope,
      label: merged(labels),
      mentions: labels,
    }));
    return {
      key,
      ...learnContent(
        task,
        element,
        occasions,
        unlabelled.map((scope) => ({ scope, outer: scope })),
      ),
    };
  }
  const list = learnList(task, lessons, unlabelled);
  const divides = list.rules.iterations !== undefined || list.rules.holder !== undefined;
  const absences = divides
    ? []
    : lessons
        .filter(({ labels }) => labels.length === 0)
        .map((lesson) => ({ lesson, scope: lesson.scope, label: undefined }));
  const occasions = [...list.items, ...absences].map(({ lesson, scope, label }) => ({
    ...lesson,
    scope,
    outer: lesson.scope,
    label,
    mentions: label ? [label] : [],
  }));
  const settings = evenSample(list.unlabelled, MOST_UNLABELLED);
  const template = divides ? new Template([...settings, ...occasions].map(({ scope }) => scope)) : task.template;
  const isUsual = (part: Element): boolean =>
    lessons.every(({ labels }) => labels.every((label) => labelsOf(label, part).length > 0));
  const content = learnContent({ ...task, template }, element, occasions, settings);
  const telling = list.items[0] && keyFinder(lessons)(list.items[0].label)?.element;
  const usualParts = element.children
    .filter((part) => isUsual(part) && !content.value)
    .sort((a, b) => Number(b === telling) - Number(a === telling))
    .map((part) => part.key);
  const rules = { key, list: { ...list.rules, ...(divides && usualParts.length > 1 && { usualParts }) }, ...content };
  const unless = list.rules.iterations && content.parts && !task.isGuessed ? learnExclusions(task, rules, list) : [];
  return unless.length > 0 ? { ...rules, list: { ...rules.list, unless } } : rules;
}

/** Several mentions of one value pool their parts. */
function merged(mentions: readonly Item[]): Item | undefined {
  return mentions[0] && { ...mentions[0], children: mentions.flatMap(({ children }) => children) };
}

interface Mentioned extends Occasion {
  readonly mentions: readonly Item[];
}

/** The rules for an element's own text, and for its parts. */
function learnContent(
  task: Task,
  element: Element,
  occasions: readonly Mentioned[],
  settings: readonly Setting[],
): Omit<ElementRules, "key"> {
  // A label that gives only parts says nothing of the whole.
  const telling = occasions.filter(({ label }) => !label || label.text || label.span);
  const value = learnText(task, telling, settings);
  const hasParts = occasions.some(({ label }) => label?.children.length);
  if (!value) return hasParts ? { parts: learnParts(task, element, occasions, settings) } : {};
  if (!hasParts) return { value: value.rules };

  const wholes = telling.flatMap((occasion, index) => {
    const target = value.targets[index];
    return target && !target.attribute ? [{ ...occasion, scope: within(occasion.scope, target) }] : [];
  });
  const found = settings.flatMap(({ scope, outer }) => {
    const whole = findValue(task.language, value.rules, scope);
    return whole ? [{ scope: within(scope, whole.occurrence), outer }] : [];
  });
  const alone = ({ outer: _, ...rest }: Occasion): Occasion => rest;
  const parts = learnParts({ ...task, taken: nothingTaken() }, element, wholes, found);
  const orphans = learnParts(
    { ...task, taken: nothingTaken() },
    element,
    occasions.map(alone),
    settings.map(({ scope }) => ({ scope })),
  );
  return { value: value.rules, parts, orphans };
}

function learnText(
  task: Task,
  occasions: readonly Pick<Mentioned, "scope" | "mentions" | "pruning">[],
  settings: readonly Setting[],
): LearnedValue | undefined {
  const lessons = occasions.map(({ scope, mentions, pruning }) => ({
    scope,
    pruning,
    occurrences: mentions.flatMap((mention) => occurrencesOf(scope.page, mention, scope.cursor)),
  }));
  const value = learnValue(
    task,
    lessons,
    settings.map(({ scope }) => scope),
  );
  const take = ({ page }: Scope, range: Occurrence | undefined): void => {
    if (range && !range.attribute && task.taken(page).length < MOST_TAKEN) task.taken(page).push(range);
  };
  for (const [index, target] of value?.targets.entries() ?? []) take(lessons[index]!.scope, target);
  for (const { scope } of settings) take(scope, value && findValue(task.language, value.rules, scope)?.occurrence);
  return value;
}

/** The second rule, for a part that some example has outside its parent. It starts from where the parent does. */
function learnOutside(
  task: Task,
  part: Element,
  parents: readonly Occasion[],
  settings: readonly Setting[],
): ValueRules | undefined {
  const widened = ({ scope, outer }: Setting): Scope[] =>
    outer ? [{ page: scope.page, cursor: cursorIn(outer.cursor, scope.cursor.from) }] : [];
  const occasions = parents.flatMap((parent) => {
    const mentions = labelsOf(parent.label, part).filter(({ text, span }) => text || span);
    const isInside = mentions.some(
      (mention) => occurrencesOf(parent.scope.page, mention, parent.scope.cursor).length > 0,
    );
    return isInside ? [] : widened(parent).map((scope) => ({ scope, mentions, pruning: parent.pruning }));
  });
  if (!occasions.some(({ mentions }) => mentions.length > 0)) return undefined;
  const scopes = settings.flatMap(widened);
  const template = new Template([...scopes, ...occasions.map(({ scope }) => scope)]);
  const value = learnText(
    { ...task, template },
    occasions,
    scopes.map((scope) => ({ scope })),
  );
  const places =
    value?.targets.flatMap((target, index) =>
      target ? [{ page: occasions[index]!.scope.page, from: target.from }] : [],
    ) ?? [];
  const isInParent = (page: Page, at: number): boolean =>
    parents.some(({ scope }) => scope.page === page && scope.cursor.from <= at && at < scope.cursor.to);
  // A cell that spans rows stands in the first of them.
  const shared = places.some(
    ({ page, from }, index) =>
      (page === places[index - 1]?.page && from === places[index - 1]!.from) || isInParent(page, from),
  );
  return value && { ...value.rules, ...(shared && { shared }) };
}

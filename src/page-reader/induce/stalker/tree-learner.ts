import type { Item } from "../../../annotation/annotation.ts";
import { evenSample, mean } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page } from "../../../page/page.ts";
import { endTimeOf } from "../../../values/index.ts";
import type { Occurrence } from "../../context/edges.ts";
import { labelledText, occurrencesOf } from "../../context/occurrences.ts";
import { secondItemIn, within } from "../../propose/rules/findings.ts";
import { findValue, type Scope } from "../../propose/rules/values.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { ElementRules, ValueRules } from "../../rules/rules.ts";
import { type PersonalTest, personalTest } from "../personal.ts";
import { learnValueWithGuesses } from "../self-training.ts";
import { learnExclusions } from "./exclusions.ts";
import { contains, keyFinder, type ListExample } from "./list-labels.ts";
import { type LearnedList, learnList } from "./list-learner.ts";
import { type InductionTask, nothingTaken, type TakenRange } from "./task.ts";
import { TemplateFrequencies } from "./template-frequencies.ts";
import type { LearnedValue } from "./value-learner.ts";

/** A place where an element is looked for, and the scope that its parent was looked for in. */
interface NestedScope {
  readonly scope: Scope;
  readonly outer?: Scope;
}

/** A labelled occurrence of an element, or its absence. */
interface ElementExample extends NestedScope {
  readonly label: Item | undefined;
  readonly complete: boolean;
  readonly pruning: boolean;
}

/** What the tasks for an element's parts inherit. At the root there is no `isPersonal` yet. */
type ParentTask = Omit<InductionTask, "template" | "isPersonal"> & Partial<Pick<InductionTask, "isPersonal">>;

const MOST_UNLABELLED = 60;
/** More labelled items of one list than this add time and no accuracy. */
const MOST_LABELS = 500;
const NEAR_TOKENS = 20;
const MOST_TAKEN = 400;

/** Learns an element's parts in the scopes of their parent, and so in order of ontological depth. */
export function learnParts(
  parentTask: ParentTask,
  element: Element,
  parents: readonly ElementExample[],
  allUnlabelled: readonly NestedScope[],
): ElementRules[] {
  const unlabelled = evenSample(allUnlabelled, MOST_UNLABELLED);
  const scopes = unlabelled.map(({ scope }) => scope);
  const template = new TemplateFrequencies([...scopes, ...parents.map(({ scope }) => scope)]);
  const { isPersonal = personalTestFor(parentTask, parents, scopes) } = parentTask;
  const examplesFor = (part: Element): ListExample[] =>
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
    .map((part) => ({ part, examples: examplesFor(part) }))
    .filter(({ examples }) => examples.some(({ labels }) => labels.length > 0));
  // Parts with longer, less ambiguous labels go first. The ranges that they take help to locate the others.
  for (const { part, examples } of parts.sort((a, b) => certaintyOf(b.examples) - certaintyOf(a.examples))) {
    const task = { ...parentTask, template, isPersonal, path: [...parentTask.path, part.key] };
    const outside = part.list ? undefined : learnOutside(task, part, parents, unlabelled);
    const rules = { ...learnElement(task, part, examples, scopes), ...(outside && { outside }) };
    learned.set(part, rules);
    const end = endTimeOf(element, part);
    const value = end && !parts.some((other) => other.part === end) && endOfRange(task, rules.value, parents);
    if (value) learned.set(end, { key: end.key, value });
  }
  return element.children.flatMap((part) => learned.get(part) ?? []);
}

function personalTestFor(
  { language }: ParentTask,
  parents: readonly ElementExample[],
  others: readonly Scope[],
): PersonalTest {
  const textsIn = (page: Page, label: Item): string[] => [
    labelledText(page, label) ?? "",
    ...label.children.flatMap((part) => textsIn(page, part)),
  ];
  const values = parents.flatMap(({ scope, label }) => (label ? textsIn(scope.page, label) : []));
  const pages = [...parents.map(({ scope }) => scope), ...others].map(({ page }) => page);
  return personalTest(values, pages, language.wildcards);
}

/** Derives rules for an end time from those for the start time, if no example has a range of times to label. */
function endOfRange(
  { language, techniques }: InductionTask,
  begin: ValueRules | undefined,
  examples: readonly NestedScope[],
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

function certaintyOf(examples: readonly ListExample[]): number {
  const texts = examples.flatMap(({ scope, labels }) =>
    labels.slice(0, 1).map((label) => labelledText(scope.page, label) ?? ""),
  );
  return Math.min(12, mean(texts.map(({ length }) => length)));
}

function learnElement(
  task: InductionTask,
  element: Element,
  examples: readonly ListExample[],
  unlabelled: readonly Scope[],
): ElementRules {
  const { key } = element;
  if (!element.list) {
    const contents = examples.map(({ labels, ...example }) => ({
      ...example,
      outer: example.scope,
      label: merged(labels),
      mentions: labels,
    }));
    return {
      key,
      ...learnContent(
        task,
        element,
        contents,
        unlabelled.map((scope) => ({ scope, outer: scope })),
      ),
    };
  }
  const list = learnList(task, examples, unlabelled);
  const divides = list.rules.iterations !== undefined || list.rules.holder !== undefined;
  const absences = divides
    ? []
    : examples
        .filter(({ labels }) => labels.length === 0)
        .map((example) => ({ example, scope: example.scope, label: undefined }));
  const contents = [...list.items, ...absences].map(({ example, scope, label }) => ({
    ...example,
    scope,
    outer: example.scope,
    label,
    mentions: label ? [label] : [],
  }));
  const unlabelledItems = evenSample(list.unlabelled, MOST_UNLABELLED);
  const template = divides
    ? new TemplateFrequencies([...unlabelledItems, ...contents].map(({ scope }) => scope))
    : task.template;
  const isUsual = (part: Element): boolean =>
    examples.every(({ labels }) => labels.every((label) => labelsOf(label, part).length > 0));
  const content = learnContent({ ...task, template }, element, contents, unlabelledItems);
  const keyPart = list.items[0] && keyFinder(examples)(list.items[0].label)?.element;
  const usualParts = element.children
    .filter((part) => isUsual(part) && !content.value)
    .sort((a, b) => Number(b === keyPart) - Number(a === keyPart))
    .map((part) => part.key);
  const isCompact = !divides && content.parts !== undefined && isUninterrupted(task, list.items);
  const rules = {
    key,
    list: {
      ...list.rules,
      ...(divides && usualParts.length > 1 && { usualParts }),
      ...(isCompact && { compact: true }),
    },
    ...content,
  };
  const unless = list.rules.iterations && content.parts && !task.isGuessed ? learnExclusions(task, rules, list) : [];
  const doubles =
    list.rules.iterations && list.unlabelled.some(({ scope }) => secondItemIn(task.language, rules, scope));
  const isDoubled = doubles && !list.items.some(({ scope }) => secondItemIn(task.language, rules, scope));
  return {
    ...rules,
    list: { ...rules.list, ...(unless.length > 0 && { unless }), ...(isDoubled && { doubled: true }) },
  };
}

/** Whether no other element's value stands between the parts of any labelled item. */
function isUninterrupted({ taken, path }: InductionTask, items: LearnedList["items"]): boolean {
  const isOwn = (range: TakenRange): boolean => range.path.startsWith(`${path.join(".")}.`);
  return items.every(({ scope: { page, cursor } }) => {
    const inOrder = taken(page)
      .filter((range) => contains(cursor, range))
      .sort((a, b) => a.from - b.from);
    return inOrder.slice(inOrder.findIndex(isOwn), inOrder.findLastIndex(isOwn)).every(isOwn);
  });
}

/** Several mentions of one value pool their parts. */
function merged(mentions: readonly Item[]): Item | undefined {
  return mentions[0] && { ...mentions[0], children: mentions.flatMap(({ children }) => children) };
}

interface ExampleWithMentions extends ElementExample {
  readonly mentions: readonly Item[];
}

/** The rules for an element's own text, and for its parts. */
function learnContent(
  task: InductionTask,
  element: Element,
  examples: readonly ExampleWithMentions[],
  unlabelled: readonly NestedScope[],
): Omit<ElementRules, "key"> {
  // A label that gives only parts says nothing of the whole.
  const withText = examples.filter(({ label }) => !label || label.text || label.span);
  const value = learnText(task, withText, unlabelled);
  const hasParts = examples.some(({ label }) => label?.children.length);
  if (!value) return hasParts ? { parts: learnParts(task, element, examples, unlabelled) } : {};
  if (!hasParts) return { value: value.rules };

  const wholes = withText.flatMap((example, index) => {
    const target = value.targets[index];
    return target && !target.attribute ? [{ ...example, scope: within(example.scope, target) }] : [];
  });
  const found = unlabelled.flatMap(({ scope, outer }) => {
    const whole = findValue(task.language, value.rules, scope);
    return whole ? [{ scope: within(scope, whole.occurrence), outer }] : [];
  });
  const alone = ({ outer: _, ...rest }: ElementExample): ElementExample => rest;
  const parts = learnParts({ ...task, taken: nothingTaken() }, element, wholes, found);
  const orphans = learnParts(
    { ...task, taken: nothingTaken() },
    element,
    examples.map(alone),
    unlabelled.map(({ scope }) => ({ scope })),
  );
  return { value: value.rules, parts, orphans };
}

function learnText(
  task: InductionTask,
  examples: readonly Pick<ExampleWithMentions, "scope" | "mentions" | "pruning">[],
  unlabelled: readonly NestedScope[],
): LearnedValue | undefined {
  const valueExamples = examples.map(({ scope, mentions, pruning }) => ({
    scope,
    pruning,
    occurrences: nearby(
      scope,
      mentions.flatMap((mention) => occurrencesOf(scope.page, mention, scope.cursor)),
    ),
  }));
  const value = learnValueWithGuesses(
    task,
    valueExamples,
    unlabelled.map(({ scope }) => scope),
  );
  const take = ({ page }: Scope, range: Occurrence | undefined): void => {
    if (range && !range.attribute && task.taken(page).length < MOST_TAKEN)
      task.taken(page).push({ ...range, path: task.path.join(".") });
  };
  for (const [index, target] of value?.targets.entries() ?? []) take(valueExamples[index]!.scope, target);
  for (const { scope } of unlabelled) take(scope, value && findValue(task.language, value.rules, scope)?.occurrence);
  return value;
}

/** A label outside its parent, where the cursor stands, means an occurrence near that. */
function nearby({ page, cursor }: Scope, occurrences: readonly Occurrence[]): readonly Occurrence[] {
  if (cursor.at === cursor.from) return occurrences;
  const distanceOf = ({ from }: Occurrence): number => Math.abs(page.tokenAt(from) - page.tokenAt(cursor.at));
  const reach = 2 * Math.min(...occurrences.map(distanceOf)) + NEAR_TOKENS;
  return occurrences.filter((occurrence) => distanceOf(occurrence) <= reach);
}

/** Rules for a part that some example has outside its parent. They start from the parent's start. */
function learnOutside(
  task: InductionTask,
  part: Element,
  parents: readonly ElementExample[],
  unlabelled: readonly NestedScope[],
): ValueRules | undefined {
  const widened = ({ scope, outer }: NestedScope): Scope[] =>
    outer ? [{ page: scope.page, cursor: cursorIn(outer.cursor, scope.cursor.from) }] : [];
  const examples = parents.flatMap((parent) => {
    const mentions = labelsOf(parent.label, part).filter(({ text, span }) => text || span);
    const isInside = mentions.some(
      (mention) => occurrencesOf(parent.scope.page, mention, parent.scope.cursor).length > 0,
    );
    return isInside ? [] : widened(parent).map((scope) => ({ scope, mentions, pruning: parent.pruning }));
  });
  if (!examples.some(({ mentions }) => mentions.length > 0)) return undefined;
  const scopes = unlabelled.flatMap(widened);
  const template = new TemplateFrequencies([...scopes, ...examples.map(({ scope }) => scope)]);
  const value = learnText(
    { ...task, template },
    examples,
    scopes.map((scope) => ({ scope })),
  );
  const places =
    value?.targets.flatMap((target, index) =>
      target ? [{ page: examples[index]!.scope.page, from: target.from }] : [],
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

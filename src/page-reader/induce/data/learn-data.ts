import type { Item } from "../../../annotation/annotation.ts";
import { attached, evenSample } from "../../../collections.ts";
import type { Warning } from "../../../errors.ts";
import { hasValues } from "../../../examples/example.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page } from "../../../page/page.ts";
import { inferConventions } from "../../../values/index.ts";
import { labelledText, occurrencesOf } from "../../context/occurrences.ts";
import { dataOf } from "../../propose/markup/data/blocks.ts";
import { DataReader } from "../../propose/markup/data/reader.ts";
import type { WildcardDefinitions } from "../../rules/language/wildcards.ts";
import { type DataRules, RULES_VERSION, type Rules } from "../../rules/rules.ts";
import { type ExtractedPage, Wrapper } from "../../wrapper.ts";
import { itemsAt, withDataRules } from "../report.ts";
import type { TrainingRun } from "../shortcomings.ts";
import type { LearningPage } from "../tagger-selection.ts";
import { pageOf } from "../template.ts";
import { type DataExample, learnDataParts, valuesIn } from "./path-learner.ts";
import { comparable, routesTo } from "./routes.ts";
import { chooseSource, type Readings } from "./source-choice.ts";

export interface DataLearning {
  readonly element: Element;
  readonly labelled: readonly LearningPage[];
  readonly unlabelled: readonly Page[];
  readonly wildcards?: WildcardDefinitions | undefined;
  /** Leaves to the text whatever is printed. */
  readonly unprintedOnly: boolean;
}

/** A run with the warnings about its values' conventions. */
export type TypedRun = TrainingRun & { readonly warnings: readonly Warning[] };

const MOST_UNLABELLED_PAGES = 20;
const DECIMAL = /^-?\d+(?:\.\d+)?$/;

/** Learns paths for the labels that are in the pages' data, and has `learnText` learn rules for those that are printed. */
export function learnWithData(
  task: DataLearning,
  learnText: (labelled: readonly LearningPage[]) => TypedRun,
): TypedRun {
  const { element, labelled, unlabelled } = task;
  const examples = labelled.map(dataExampleOf);
  const isUnprinted = unprintedTest(labelled, examples);
  const values = examples.flatMap(({ labels }) => labels.flatMap(valuesIn));
  const unprintedKeys = new Set(
    examples.flatMap(({ labels }) => labels.filter((one) => valuesIn(one).some(isUnprinted)).map(keyOf)),
  );
  const sample = evenSample(unlabelled, MOST_UNLABELLED_PAGES);
  const wanted = element.children.filter(({ key }) => !task.unprintedOnly || unprintedKeys.has(key));
  const learned = learnDataParts(
    { ...element, children: wanted },
    {
      path: [],
      labelled: new Set(values.map(({ text }) => comparable(text!))),
      examples,
      unlabelled: sample.map((page) => ({ data: dataOf(page.document) })),
      isUnprinted,
    },
  );
  if (learned.length === 0) return learnText(labelled);

  const reader = new DataReader(learned, element);
  const inDataAlone = elementsInDataAlone(examples, learned, isUnprinted);
  const learnWithout = (keys: ReadonlySet<string>): TypedRun => {
    const isDropped = (label: Item, depth: number): boolean =>
      inDataAlone.has(label.element) || (depth === 0 && keys.has(keyOf(label)));
    const pages = labelled.flatMap((one) => without(one, isDropped));
    return pages.some(({ example }) => hasValues(example)) ? learnText(pages) : emptyRun(task);
  };
  const first = learnWithout(new Set());
  const wrapper = new Wrapper(first.rules);
  const fromText = attached((page: Page) => wrapper.markUp(page));
  const choices = learned.map((rules) => {
    if (unprintedKeys.has(rules.key)) return "data first";
    const readings = (page: Page): Readings => ({
      page,
      data: reader.read(page, rules),
      text: itemsAt(fromText(page), [rules.key]),
    });
    const onExamples = labelled.map(({ page }, index) => ({
      ...readings(page),
      labels: examples[index]!.labels.filter((label) => keyOf(label) === rules.key),
    }));
    return chooseSource(onExamples, sample.map(readings));
  });
  const replaced = new Set(learned.filter((_, index) => choices[index] === "data").map(({ key }) => key));
  const run = replaced.size > 0 ? learnWithout(replaced) : first;
  const pages = [...labelled.flatMap(({ example, page }) => (hasValues(example) ? page : [])), ...sample];
  const data = learned.flatMap((rules, index): DataRules[] => {
    if (choices[index] === "text") return [];
    const missing = pages.filter((page) => reader.read(page, rules).length === 0).length;
    return [{ ...rules, ...(choices[index] === "text first" && { reserve: true }), missing: [missing, pages.length] }];
  });
  return data.length > 0 ? withData(run, data, task) : run;
}

function keyOf({ element }: Item): string {
  return element.key;
}

/** A label in place that has parts only bounds them. */
function dataExampleOf({ example, page }: LearningPage): DataExample {
  const withText = (label: Item): Item => ({
    ...label,
    text: label.span && label.children.length > 0 ? undefined : labelledText(page, label),
    children: label.children.map(withText),
  });
  const scope = { data: dataOf(page.document) };
  return { scope, labels: example.root.children.map(withText), complete: example.complete };
}

function unprintedTest(labelled: readonly LearningPage[], examples: readonly DataExample[]): (label: Item) => boolean {
  const pages = new Map(
    examples.flatMap(({ labels }, index) => labels.flatMap(valuesIn).map((one) => [one, labelled[index]!.page])),
  );
  return attached((label: Item) => occurrencesOf(pages.get(label)!, label, pages.get(label)!.whole).length === 0);
}

/**
 * The elements that have paths and some label that is not printed. Where their other labels are printed, that may be
 * chance. If a label is nowhere on its page, its element is left to the text's learner, which says so.
 */
function elementsInDataAlone(
  examples: readonly DataExample[],
  learned: readonly DataRules[],
  isUnprinted: (label: Item) => boolean,
): Set<Element> {
  const withPaths = (labels: readonly Item[], rules: readonly DataRules[] = []): Item[] =>
    labels.flatMap((label) => {
      const own = rules.find(({ key }) => key === keyOf(label));
      return [...(own?.paths && label.text ? [label] : []), ...withPaths(label.children, own?.parts)];
    });
  const unprinted = examples.flatMap(({ labels, scope }) =>
    withPaths(labels, learned)
      .filter(isUnprinted)
      .map((label) => ({ label, isInData: routesTo(label.text!, scope).length > 0 })),
  );
  const absent = unprinted.filter(({ isInData }) => !isInData).map(({ label }) => label);
  return new Set(unprinted.map(({ label }) => label.element).filter((one) => !absent.some((a) => a.element === one)));
}

/** An example less some labels. If that is all of them, the page has nothing to teach. */
function without(labelled: LearningPage, isDropped: (label: Item, depth: number) => boolean): LearningPage[] {
  const kept = (labels: readonly Item[], depth: number): Item[] =>
    labels.flatMap((label) => {
      const children = kept(label.children, depth + 1);
      if (!isDropped(label, depth))
        return label.text || label.span || children.length > 0 ? { ...label, children } : [];
      return label.text && children.length > 0 ? { element: label.element, children } : [];
    });
  const { root } = labelled.example;
  const example = { ...labelled.example, root: { ...root, children: kept(root.children, 0) } };
  const isEmptied = hasValues(labelled.example) && !hasValues(example);
  return isEmptied ? [] : [{ ...labelled, example, page: pageOf(example) }];
}

function emptyRun({ element, labelled, unlabelled, wildcards = {} }: DataLearning): TypedRun {
  const pages = labelled.length + unlabelled.length;
  const habits = { pages, elements: {}, markers: [], salt: 0, shown: "", memory: { elements: {}, pages: [] } };
  const rules: Rules = { version: RULES_VERSION, parts: [], overlaps: [], habits, conventions: {}, wildcards, element };
  return { rules, report: [], warnings: [], onExamples: [], onUnlabelled: [] };
}

function withData(
  run: TypedRun,
  data: readonly DataRules[],
  { element, labelled, unlabelled }: DataLearning,
): TypedRun {
  const wrapper = new Wrapper({ ...run.rules, data });
  const extracted = (written: Page): ExtractedPage => {
    const { page, findings } = wrapper.read(written);
    return { page, findings, root: wrapper.markUp(page, false, findings) };
  };
  const onExamples = labelled.map(({ example, page }) => ({ example, ...extracted(page) }));
  const onUnlabelled = unlabelled.map(extracted);
  const roots = [...onExamples, ...onUnlabelled].map(({ root }) => root);
  const inferred = inferConventions(element, roots);
  // Data has a decimal point, however the site prints its numbers.
  const numeric = Object.keys(inferred.conventions).filter((path) => {
    const items = roots.flatMap((root) => itemsAt(root, path.split(".")));
    return items.length > 0 && items.every(({ text = "", span }) => span?.inData && DECIMAL.test(text));
  });
  const conventions = { ...inferred.conventions };
  for (const path of numeric) conventions[path] = { ...conventions[path], decimalMark: "." };
  const warnings = inferred.warnings.filter((warning) => !numeric.includes(warning.element ?? ""));
  const report = withDataRules(run.report, data, element, onExamples, roots.slice(labelled.length));
  return { rules: { ...run.rules, data, conventions }, report, warnings, onExamples, onUnlabelled };
}

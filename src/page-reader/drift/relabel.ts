import type { Item } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { best, mean, sum } from "../../collections.ts";
import type { Example } from "../../examples/example.ts";
import type { Element } from "../../ontology/element.ts";
import { Page } from "../../page/page.ts";
import { type Finding, isFound, within } from "../propose/rules/findings.ts";
import type { Scope } from "../propose/rules/values.ts";
import { likeness } from "../rules/profile.ts";
import type { ElementRules, Rules } from "../rules/rules.ts";
import { spanOf, Wrapper } from "../wrapper.ts";
import { type AssignedItem, type Assignment, instancesAt, SlotAssigner, withTexts } from "./assignment.ts";
import { frequencyScore, slotScore } from "./candidates.ts";
import { requireBaseline } from "./check.ts";
import { knownValuesOn, textsIn } from "./known-pages.ts";
import { SlotScorer, type TargetElement } from "./slot-scorer.ts";
import { textOf } from "./value-model.ts";

interface RelabelledExamples {
  readonly examples: readonly Example[];
  /** The top-level keys that were labelled with known values. */
  readonly recalled: ReadonlySet<string>;
  /** The top-level keys that have not drifted, and whose old rules find the best assignment. */
  readonly confirmed: ReadonlySet<string>;
}

const EXAMPLES = 4;
const MOST_ITEMS = 30;
/** Added to the score of what the old rules extract for an element that has not drifted. */
const NO_DRIFT_BONUS = 4;
/** It is small, since on pages that do not fit the rules every element counts as drifted. */
const DRIFT_PENALTY = 0.5;

/** Makes examples for reinduction: a known page is labelled with its known values, and any other by slot assignment. */
export function relabelPages(rules: Rules, sources: readonly Source[], drifted: readonly string[]): RelabelledExamples {
  const wrapper = new Wrapper(rules);
  const scopes = sources.map((source) => new Page(source)).map((page) => within({ page }, page.whole));
  const elements = targetsOf(wrapper, rules.element, rules.parts, "");
  const findings = scopes.map(({ page }) => wrapper.find(page).findings);
  const isUndrifted = (target: TargetElement): boolean => !drifted.some((path) => path.split(".")[0] === target.path);
  const proposed = elements.map((target) => {
    const assignment = assignmentByOldRules(target, findings, scopes);
    return { ...assignment, score: assignment.score + (isUndrifted(target) ? NO_DRIFT_BONUS : -DRIFT_PENALTY) };
  });
  const assignments = new SlotAssigner(wrapper.language.wildcards, rules.overlaps).assign(elements, scopes, proposed);
  const known = scopes.map(({ page }) =>
    best(knownValuesOn(page, requireBaseline(rules), rules.element), (root) => textsIn(root).length),
  );
  const pages = scopes.map((scope, index) => {
    const instances = instancesAt(assignments, index);
    const knownItems = known[index]?.children ?? [];
    const others = instances.filter(({ target }) => !knownItems.some(({ element }) => element === target.element));
    const texts = instances.flatMap(withTexts);
    const typicality = mean(
      texts.map(({ target, occurrence }) =>
        likeness(textOf({ scope, occurrence }), target.scorer!.profile, wrapper.language.wildcards),
      ),
    );
    const root = { element: rules.element, children: [...knownItems, ...labelsOf(scope.page, others)] };
    return { source: sources[index]!, root, isKnown: knownItems.length > 0, typicality };
  });
  return {
    examples: chooseExamples(pages).map(({ source, root }) => ({
      source,
      root,
      complete: false,
      position: { file: source.name },
    })),
    confirmed: new Set(
      proposed.flatMap((one) => (assignments.includes(one) && isUndrifted(one.target) ? one.target.path : [])),
    ),
    recalled: new Set(known.flatMap((root) => root?.children.map(({ element }) => element.key) ?? [])),
  };
}

interface RelabelledPage {
  readonly source: Source;
  readonly root: Item;
  readonly isKnown: boolean;
  readonly typicality: number;
}

/** The known pages, or else those with the most elements, and then any that adds an element. */
function chooseExamples(pages: readonly RelabelledPage[]): RelabelledPage[] {
  const pathsOf = ({ children }: Item, prefix = ""): string[] =>
    children.flatMap((part) => [prefix + part.element.key, ...pathsOf(part, `${prefix}${part.element.key}.`)]);
  const ranked = pages
    .map((page) => ({ page, paths: new Set(pathsOf(page.root)) }))
    .filter(({ paths }) => paths.size > 0)
    .sort((a, b) => b.paths.size + b.page.typicality - a.paths.size - a.page.typicality);
  const known = ranked.filter(({ page }) => page.isKnown);
  const picked = (known.length > 0 ? known : ranked).slice(0, EXAMPLES);
  for (const one of ranked) {
    if ([...one.paths].some((path) => !picked.some(({ paths }) => paths.has(path)))) picked.push(one);
  }
  return picked.map(({ page }) => page);
}

function labelsOf(page: Page, instances: readonly AssignedItem[]): Item[] {
  return [...new Set(instances.map(({ target }) => target.element))].flatMap((element) =>
    instances
      .filter(({ target }) => target.element === element)
      .slice(0, MOST_ITEMS)
      .map(({ occurrence, parts }) => ({
        element,
        ...(occurrence && { span: spanOf(page, occurrence) }),
        children: labelsOf(page, parts),
      })),
  );
}

function targetsOf(wrapper: Wrapper, parent: Element, parts: readonly ElementRules[], prefix: string): TargetElement[] {
  const { elements, memory, salt } = requireBaseline(wrapper.rules);
  return parts.flatMap(({ key, value, outside, parts: inner = [] }) => {
    const path = prefix + key;
    const element = parent.children.find((child) => child.key === key)!;
    if (!Object.hasOwn(memory.elements, path)) return [];
    const { portrait: valueModel, items = 0 } = memory.elements[path]!;
    const profile = (value ?? outside)?.profile;
    const scorer =
      valueModel &&
      profile &&
      new SlotScorer(salt, valueModel, profile, path.split("."), element.datatype, wrapper.language.wildcards);
    const presence = elements[path]?.presence ?? 1;
    return [{ element, path, presence, items, scorer, parts: targetsOf(wrapper, element, inner, `${path}.`) }];
  });
}

/** What the old rules still extract for an element, scored like any other assignment. */
function assignmentByOldRules(
  target: TargetElement,
  findings: readonly (readonly Finding[])[],
  scopes: readonly Scope[],
): Assignment {
  const found = findings.map((all) => all.filter((one) => one.key === target.element.key && isFound(one)));
  const inner = found.flatMap((all, index) => all.map(() => scopes[index]!));
  const parts = target.parts.map((part) =>
    assignmentByOldRules(
      part,
      found.flat().map(({ parts }) => parts),
      inner,
    ),
  );
  let index = 0;
  const instances = found.map((all) =>
    all.map(({ value }) => ({
      target,
      occurrence: target.scorer && value?.occurrence,
      parts: instancesAt(parts, index++),
    })),
  );
  const slot = instances.map((all) => all.flatMap(({ occurrence }) => occurrence ?? []));
  const own = slot.some(({ length }) => length > 0)
    ? slotScore(target, slot, scopes)
    : frequencyScore(target, instances);
  return { target, instances, score: own + sum(parts.map(({ score }) => Math.max(0, score))) };
}

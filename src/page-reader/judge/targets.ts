import type { Element } from "../../ontology/element.ts";
import type { Page } from "../../page/page.ts";
import { type Finding, findParts, wholeOf, within } from "../propose/rules/findings.ts";
import type { ExtractedValue, Scope } from "../propose/rules/values.ts";
import type { Target } from "../propose/target.ts";
import type { ValueModel } from "../rules/drift-baseline.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementRules, Rules } from "../rules/rules.ts";

/** A list is taken to have one item if the mean logarithm of its length is less than this. */
const ONE_ITEM = 0.4;
const MANY_PAGES = 8;

/** An element with all that the rules say of it. */
export interface PlannedElement extends Pick<Target, "path" | "lineage" | "statistics"> {
  readonly rules: ElementRules;
  readonly model: ValueModel | undefined;
  /** It is no list of several items. */
  readonly isSingle: boolean;
  /** It is in a list, and its rules were tried on many pages. */
  readonly isWellTried: boolean;
  readonly parts: readonly PlannedElement[];
  readonly orphans: readonly PlannedElement[];
}

export function planOf(
  whole: Rules,
  all: readonly ElementRules[] = whole.parts,
  above: readonly Element[] = [whole.element],
): PlannedElement[] {
  const { habits } = whole;
  return all.map((rules) => {
    const lineage = [...above, above.at(-1)!.children.find(({ key }) => key === rules.key)!];
    const path = lineage
      .slice(1)
      .map(({ key }) => key)
      .join(".");
    const baseline = habits?.memory?.elements[path];
    const below = (inner: readonly ElementRules[] = []): PlannedElement[] => planOf(whole, inner, lineage);
    return {
      rules,
      path,
      lineage,
      statistics: habits?.elements[path],
      model: baseline?.portrait,
      isSingle: !rules.list || (baseline?.items ?? 0) < ONE_ITEM,
      isWellTried: (habits?.pages ?? 0) >= MANY_PAGES && lineage.some(({ list }) => list),
      parts: below(rules.parts),
      orphans: below(rules.orphans),
    };
  });
}

/** Whether to visit an element with this value, or with none. */
export type TargetTest = (element: PlannedElement, value: ExtractedValue | undefined) => boolean;

/** A finding whose parts are looked for, or the page. */
interface Parent {
  readonly ancestors: readonly Finding[];
  readonly parts: Finding[];
  readonly scope: Scope;
  /** Adds it to the findings, if the rules did not find it. */
  attach(): void;
}

/**
 * Visits each value of a page, and each element that lacks one and is no list of several items. Among a parent's parts,
 * the missing ones come last, when the values beside them are settled.
 */
export function visitTargets(
  language: Language,
  plan: readonly PlannedElement[],
  { page, findings }: { readonly page: Page; readonly findings: Finding[] },
  isWanted: TargetTest,
  visit: (target: Target) => void,
): void {
  const visitParts = (elements: readonly PlannedElement[], parent: Parent): void => {
    const missing: PlannedElement[] = [];
    for (const element of elements) if (!visitFound(element, parent) && element.isSingle) missing.push(element);
    for (const element of missing) {
      const finding = { key: element.rules.key, value: undefined, parts: [] };
      if (hasWanted(element, finding)) visitFinding(element, finding, parent, false);
    }
  };

  /** Returns whether the parent has the element. */
  const visitFound = (element: PlannedElement, parent: Parent): boolean => {
    let isFound = false;
    for (const finding of parent.parts) {
      if (finding.key !== element.rules.key) continue;
      isFound = true;
      if (hasWanted(element, finding)) visitFinding(element, finding, parent, true);
    }
    return isFound;
  };

  /** Most values are not wanted, and those with no parts then cost nothing more. */
  const hasWanted = (element: PlannedElement, { value }: Finding): boolean =>
    element.parts.length > 0 || isWanted(element, value);

  const visitFinding = (element: PlannedElement, finding: Finding, parent: Parent, isAttached: boolean): void => {
    const { rules, path, lineage, statistics } = element;
    const { ancestors, parts: siblings } = parent;
    const attach = (): void => {
      if (!isAttached && !siblings.includes(finding)) siblings.push(finding);
      parent.attach();
    };
    const around = finding.item ? within(parent.scope, finding.item) : parent.scope;
    const valueRules = finding.value?.rules ?? rules.value ?? rules.outside;
    const isEmptiedItem = !finding.value && rules.list && isAttached;
    if (valueRules && !isEmptiedItem && (element.parts.length === 0 || isWanted(element, finding.value))) {
      const assign = (value: ExtractedValue | undefined): void => {
        finding.value = value;
        const parts = value && rules.parts ? findParts(language, rules.parts, within(around, value.occurrence)) : [];
        finding.parts.splice(0, finding.parts.length, ...parts);
        if (value) attach();
      };
      const scope = finding.value?.scope ?? around;
      visit({ path, lineage, language, rules: valueRules, statistics, scope, finding, siblings, ancestors, assign });
    }
    const inner = rules.value && !finding.value ? element.orphans : element.parts;
    if (inner.length === 0) return;
    const scope = scopeOfParts(finding, around);
    visitParts(inner, { ancestors: [...ancestors, finding], parts: finding.parts, scope, attach });
  };

  visitParts(plan, { ancestors: [], parts: findings, scope: wholeOf(page), attach() {} });
}

/** An item that separators divide from the next has no extent but the scope that its parts were found in. */
function scopeOfParts({ value, item, parts }: Finding, around: Scope): Scope {
  if (value && !value.occurrence.attribute) return within(around, value.occurrence);
  return item ? around : (parts.find((part) => part.value)?.value?.scope ?? around);
}

import type { Element } from "../../ontology/element.ts";
import type { Page } from "../../page/page.ts";
import { type Finding, findParts, wholeOf, within } from "../propose/rules/findings.ts";
import type { ExtractedValue, Scope } from "../propose/rules/values.ts";
import type { Target } from "../propose/target.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementRules, Rules } from "../rules/rules.ts";

/** A list is taken to have one item if the mean logarithm of its length is less than this. */
const ONE_ITEM = 0.4;

/** A finding whose parts are looked for, or the page. */
interface Parent {
  readonly prefix: string;
  readonly lineage: readonly Element[];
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
  { parts, element: root, habits }: Rules,
  page: Page,
  findings: Finding[],
  visit: (target: Target) => void,
): void {
  const visitParts = (all: readonly ElementRules[], parent: Parent): void => {
    const missing: ElementRules[] = [];
    for (const rules of all) {
      const found = parent.parts.filter(({ key }) => key === rules.key);
      for (const finding of found) visitFinding(rules, finding, parent, true);
      if (found.length === 0) missing.push(rules);
    }
    for (const rules of missing) {
      const path = parent.prefix + rules.key;
      const isSingle = !rules.list || (habits?.memory?.elements[path]?.items ?? 0) < ONE_ITEM;
      if (isSingle) visitFinding(rules, { key: rules.key, value: undefined, parts: [] }, parent, false);
    }
  };

  const visitFinding = (rules: ElementRules, finding: Finding, parent: Parent, isAttached: boolean): void => {
    const path = parent.prefix + rules.key;
    const lineage = [...parent.lineage, parent.lineage.at(-1)!.children.find(({ key }) => key === rules.key)!];
    const { ancestors, parts: siblings } = parent;
    const attach = (): void => {
      if (!isAttached && !siblings.includes(finding)) siblings.push(finding);
      parent.attach();
    };
    const around = finding.item ? within(parent.scope, finding.item) : parent.scope;
    const valueRules = finding.value?.rules ?? rules.value ?? rules.outside;
    if (valueRules && (finding.value || !rules.list || !isAttached)) {
      const assign = (value: ExtractedValue | undefined): void => {
        finding.value = value;
        const parts = value && rules.parts ? findParts(language, rules.parts, within(around, value.occurrence)) : [];
        finding.parts.splice(0, finding.parts.length, ...parts);
        if (value) attach();
      };
      const [scope, statistics] = [finding.value?.scope ?? around, habits?.elements[path]];
      visit({ path, lineage, language, rules: valueRules, statistics, scope, finding, siblings, ancestors, assign });
    }
    const { value, parts } = finding;
    const inner = rules.value && !value ? rules.orphans : rules.parts;
    if (!inner) return;
    const ofPart = finding.item ? undefined : parts.find((part) => part.value)?.value?.scope;
    const scope = value && !value.occurrence.attribute ? within(around, value.occurrence) : (ofPart ?? around);
    visitParts(inner, { prefix: `${path}.`, lineage, ancestors: [...ancestors, finding], parts, scope, attach });
  };

  visitParts(parts, { prefix: "", lineage: [root], ancestors: [], parts: findings, scope: wholeOf(page), attach() {} });
}

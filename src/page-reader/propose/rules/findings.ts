import type { Page, Range } from "../../../page/page.ts";
import type { Language } from "../../rules/language/language.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { ElementRules } from "../../rules/rules.ts";
import { findItems } from "./lists.ts";
import { type ExtractedValue, findValue, type Scope } from "./values.ts";

/** One occurrence of an element, before it is checked against the others. */
export interface Finding {
  readonly key: string;
  value: ExtractedValue | undefined;
  readonly parts: Finding[];
  /** Its extent, if it is an item of a list. */
  readonly item?: Range;
}

/** Applies rules from the top of the ontology down: each element is looked for within what was found of its parent. */
export function findParts(language: Language, rules: readonly ElementRules[], scope: Scope): Finding[] {
  const findings: Finding[] = [];
  for (const part of rules) findElement(language, part, scope, findings);
  return findings;
}

export function findElement(
  language: Language,
  rules: ElementRules,
  scope: Scope,
  findings: Finding[] = [],
): Finding[] {
  const { key, list } = rules;
  const used = new Set<number>();
  const scopes = list ? findItems(language, list, scope).map((range) => within(scope, range)) : [scope];
  for (const place of scopes) {
    const value = rules.value && findValue(language, rules.value, place);
    const orphaned = rules.value !== undefined && !value;
    const parent = value && !value.occurrence.attribute ? within(scope, value.occurrence) : place;
    const parts = findParts(language, (orphaned ? rules.orphans : rules.parts) ?? [], parent);
    if (rules.parts && (value || parts.length > 0)) {
      const fromParent = { page: scope.page, cursor: cursorIn(scope.cursor, parent.cursor.from) };
      findOutsiders(language, rules.parts, fromParent, parts, used);
    }
    if ((value || parts.length > 0) && hasUsualParts(parts, list?.usualParts))
      findings.push({ key, value, parts, item: list?.iterations && place.cursor });
  }
  return findings;
}

function findOutsiders(
  language: Language,
  rules: readonly ElementRules[],
  scope: Scope,
  parts: Finding[],
  used: Set<number>,
): void {
  for (const { key, outside } of rules) {
    const value = outside && !parts.some((part) => part.key === key) && findValue(language, outside, scope);
    if (!value || (used.has(value.occurrence.from) && !outside.shared)) continue;
    used.add(value.occurrence.from);
    parts.push({ key, value, parts: [] });
  }
}

function hasUsualParts(parts: readonly Finding[], usual: readonly string[] = []): boolean {
  const missing = usual.filter((key) => !parts.some((part) => part.key === key));
  return missing.length <= 1 || (missing[0] !== usual[0] && 2 * missing.length <= usual.length);
}

export function within({ page }: Pick<Scope, "page">, range: Range): Scope {
  return { page, cursor: cursorIn(range) };
}

export function wholeOf(page: Page): Scope {
  return within({ page }, page.whole);
}

/** Whether a finding still has a value, of its own or in a part, after overlaps are settled and values rejected. */
export function isFound({ value, parts }: Finding): boolean {
  return value !== undefined || parts.some(isFound);
}

/** Every finding with the path of its element, each before its parts. */
export function* flattened(findings: readonly Finding[], prefix = ""): Generator<readonly [string, Finding]> {
  for (const finding of findings) {
    yield [prefix + finding.key, finding];
    yield* flattened(finding.parts, `${prefix}${finding.key}.`);
  }
}

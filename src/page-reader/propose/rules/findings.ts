import type { Page, Range } from "../../../page/page.ts";
import { endAt } from "../../context/edges.ts";
import { holderOf, signatureOf } from "../../context/surroundings.ts";
import type { Language } from "../../rules/language/language.ts";
import { cursorIn, lineAround } from "../../rules/language/steps.ts";
import type { ElementRules } from "../../rules/rules.ts";
import { findItems } from "./lists.ts";
import { dropDetachedParts, firstValueOf, isTemporal, partsOfRecord, textKeysOf } from "./records.ts";
import type { Finding } from "./values.ts";
import { type ExtractedValue, findValue, type Scope } from "./values.ts";

export type { Finding };

/** A longer value may have run on over a second item. */
const LONGEST_FIELD = 200;

/** Applies rules from the top of the ontology down: each element is looked for within what was found of its parent. */
export function findParts(language: Language, rules: readonly ElementRules[], scope: Scope): Finding[] {
  const findings: Finding[] = [];
  for (const part of rules) findElement(language, part, scope, findings);
  for (const { key, list } of rules) if (list?.compact) dropDetachedParts(findings, key);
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
  const add = (place: Scope, inherited: readonly Finding[]): Finding[] => {
    const { value, parent, parts } = findContent(language, rules, place);
    for (const part of inherited) if (!parts.some((own) => own.key === part.key)) parts.push({ ...part });
    if (rules.parts && (value || parts.length > 0)) {
      const fromParent = { page: scope.page, cursor: cursorIn(scope.cursor, parent.cursor.from) };
      findOutsiders(language, rules.parts, fromParent, parts, used);
    }
    const kept = list ? partsOfRecord(rules, parts) : parts;
    if (kept && (value || kept.length > 0))
      findings.push({ key, value, parts: kept, item: list?.iterations && place.cursor });
    return parts;
  };
  for (const place of list ? findItems(language, list, scope).map((range) => within(scope, range)) : [scope]) {
    let times: Finding[] = [];
    if (!list?.doubled) add(place, times);
    else
      for (const single of singleItemsIn(language, rules, place))
        times = add(single, times).filter(({ value }) => isTemporal(value?.rules));
  }
  return findings;
}

/** An element's own text, and its parts with the scope that they were looked for in. */
function findContent(
  language: Language,
  rules: ElementRules,
  place: Scope,
): Pick<Finding, "value" | "parts"> & { parent: Scope } {
  const value = rules.value && findValue(language, rules.value, place);
  const orphaned = rules.value !== undefined && !value;
  const parent = value && !value.occurrence.attribute ? within(place, value.occurrence) : place;
  return { value, parent, parts: findParts(language, (orphaned ? rules.orphans : rules.parts) ?? [], parent) };
}

function singleItemsIn(language: Language, rules: ElementRules, scope: Scope): Scope[] {
  const items: Scope[] = [];
  let rest = scope;
  for (let from = secondItemIn(language, rules, rest); from; from = secondItemIn(language, rules, rest)) {
    items.push(within(scope, { from: rest.cursor.from, to: from }));
    rest = within(scope, { from, to: scope.cursor.to });
  }
  return [...items, rest];
}

/** Where a second item starts: the usual parts, dates and times aside, are all found again in the same markup. */
export function secondItemIn(language: Language, rules: ElementRules, scope: Scope): number | undefined {
  const { page, cursor } = scope;
  const keys = textKeysOf(rules).filter((key) => rules.list?.usualParts?.includes(key));
  const usual = rules.parts?.filter(({ key }) => keys.includes(key)) ?? [];
  const valuesIn = (place: Scope): ExtractedValue[] =>
    usual
      .flatMap((part) => firstValueOf(findElement(language, part, place)[0]) ?? [])
      .filter(({ text }) => text.length < LONGEST_FIELD);
  const first = valuesIn(scope);
  if (first.length < 2) return undefined;
  const { to } = lineAround(page, Math.max(...first.map(({ occurrence }) => occurrence.to)), cursor);
  const second = to < cursor.to ? valuesIn(within(scope, { from: to, to: cursor.to })) : [];
  const markupOf = ({ occurrence }: ExtractedValue): string => signatureOf(page, holderOf(page, occurrence));
  const isRepeat = (value: ExtractedValue, index: number): boolean =>
    value.rules === first[index]!.rules && value.likeness >= 0 && markupOf(value) === markupOf(first[index]!);
  if (second.length !== first.length || !second.every(isRepeat)) return undefined;
  // The second item takes the tags that open its first line, which its rules may need.
  const line = lineAround(page, Math.min(...second.map(({ occurrence }) => occurrence.from)), cursor);
  return Math.max(to, endAt(page, { from: to, to: line.from }) ?? to);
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

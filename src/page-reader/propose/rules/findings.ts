import type { Page, Range } from "../../../page/page.ts";
import { isPlaceholder } from "../../../text/placeholders.ts";
import { endAt } from "../../context/edges.ts";
import { holderOf, signatureOf } from "../../context/surroundings.ts";
import type { Language } from "../../rules/language/language.ts";
import { cursorIn, lineAround } from "../../rules/language/steps.ts";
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

const TEMPORAL_KINDS = ["DATE", "TIME", "TIME_RANGE"];
const LONGEST_FIELD = 200;
const TYPICAL = 0.5;

/** Applies rules from the top of the ontology down: each element is looked for within what was found of its parent. */
export function findParts(language: Language, rules: readonly ElementRules[], scope: Scope): Finding[] {
  const findings: Finding[] = [];
  for (const part of rules) findElement(language, part, scope, findings);
  for (const { key, list } of rules) if (list?.compact) dropDetachedParts(findings, key);
  return findings;
}

function dropDetachedParts(findings: readonly Finding[], key: string): void {
  const parts = findings.find((finding) => finding.key === key)?.parts ?? [];
  const first = parts[0]?.value?.occurrence.from;
  if (first === undefined || parts.length < 2) return;
  const others = findings.flatMap(({ value }) => value?.occurrence.from ?? []);
  const isAttached = ({ value }: Finding): boolean =>
    !value || !others.some((from) => first < from && from < value.occurrence.from);
  parts.splice(0, parts.length, ...parts.filter(isAttached));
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
  for (const whole of scopes) {
    const places = list?.doubled ? singleItemsIn(language, rules, whole) : [whole];
    let shared: Finding[] = [];
    for (const place of places) {
      const value = rules.value && findValue(language, rules.value, place);
      const orphaned = rules.value !== undefined && !value;
      const parent = value && !value.occurrence.attribute ? within(scope, value.occurrence) : place;
      const found = findParts(language, (orphaned ? rules.orphans : rules.parts) ?? [], parent);
      const parts = list ? found.filter((part) => !isBlank(part)) : found;
      if (places.length > 1) {
        parts.push(...shared.filter((part) => !parts.some((own) => own.key === part.key)).map((part) => ({ ...part })));
        shared = parts.filter((part) => rules.parts?.some((one) => one.key === part.key && isTemporal(one)));
      }
      if (rules.parts && (value || parts.length > 0)) {
        const fromParent = { page: scope.page, cursor: cursorIn(scope.cursor, parent.cursor.from) };
        findOutsiders(language, rules.parts, fromParent, parts, used);
      }
      if ((value || parts.length > 0) && hasUsualParts(parts, list?.usualParts) && !isVacant(rules, parts))
        findings.push({ key, value, parts, item: list?.iterations && place.cursor });
    }
  }
  return findings;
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
export function secondItemIn(language: Language, { list, parts = [] }: ElementRules, scope: Scope): number | undefined {
  const { page, cursor } = scope;
  const usual = parts.filter((part) => list?.usualParts?.includes(part.key) && !isTemporal(part) && !part.outside);
  const valuesIn = (place: Scope): ExtractedValue[] =>
    usual
      .flatMap((part) => firstValueOf(findElement(language, part, place)[0]) ?? [])
      .filter(({ text }) => text.length < LONGEST_FIELD);
  const first = valuesIn(scope);
  if (first.length < 2) return undefined;
  const { to } = lineAround(page, Math.max(...first.map(({ occurrence }) => occurrence.to)), cursor);
  const second = to < cursor.to ? valuesIn(within(scope, { from: to, to: cursor.to })) : [];
  const markupOf = ({ occurrence }: ExtractedValue): string =>
    signatureOf(page, holderOf(page, occurrence)).replace(/^h\d/, "h");
  const isRepeat = (value: ExtractedValue, index: number): boolean =>
    value.rules === first[index]!.rules && value.likeness >= 0 && markupOf(value) === markupOf(first[index]!);
  if (second.length !== first.length || !second.every(isRepeat)) return undefined;
  // The second item takes the tags that open its first line, which its rules may need.
  const line = lineAround(page, Math.min(...second.map(({ occurrence }) => occurrence.from)), cursor);
  return Math.max(to, endAt(page, { from: to, to: line.from }) ?? to);
}

function firstValueOf(finding: Finding | undefined): ExtractedValue | undefined {
  return finding && (finding.value ?? firstValueOf(finding.parts[0]));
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

function isBlank({ value }: Finding): boolean {
  return value !== undefined && !value.rules.profile.placeholders && isPlaceholder(value.text);
}

/** Whether an entry of a schedule has its date or time, but lacks a usual part and has no typical other, as a break does. */
function isVacant({ list, parts: rules = [] }: ElementRules, parts: readonly Finding[]): boolean {
  if (!list?.usualParts || !rules.some(isTemporal)) return false;
  const others = rules.filter((part) => !isTemporal(part) && !part.outside).map(({ key }) => key);
  if (others.length < 2) return false;
  const found = parts.filter(({ key }) => others.includes(key));
  return new Set(found.map(({ key }) => key)).size < others.length && !found.some(isTypical);
}

export function isTemporal({ value, outside }: ElementRules): boolean {
  return TEMPORAL_KINDS.includes((value ?? outside)?.profile.kind ?? "");
}

/** A finding with parts is judged by the first of them. */
function isTypical(finding: Finding): boolean {
  return (firstValueOf(finding)?.likeness ?? 0) >= TYPICAL;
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

import { isPlaceholder } from "../../../text/placeholders.ts";
import type { ElementRules, ValueRules } from "../../rules/rules.ts";
import type { ExtractedValue, Finding } from "./values.ts";

const TEMPORAL_KINDS = ["DATE", "TIME", "TIME_RANGE"];
/** The likeness at which one part alone makes a record. */
const TYPICAL = 0.5;

/** The parts of a list's item without its placeholders, or undefined if they make no record. */
export function partsOfRecord(rules: ElementRules, parts: Finding[]): Finding[] | undefined {
  if (!hasUsualParts(parts, rules.list?.usualParts)) return undefined;
  const known = parts.some(isBlank) ? parts.filter((part) => !isBlank(part)) : parts;
  return isVacant(rules, known, known !== parts) ? undefined : known;
}

function hasUsualParts(parts: readonly Finding[], usual: readonly string[] = []): boolean {
  const missing = usual.filter((key) => !parts.some((part) => part.key === key));
  return missing.length <= 1 || (missing[0] !== usual[0] && 2 * missing.length <= usual.length);
}

function isBlank({ value }: Finding): boolean {
  return value !== undefined && !value.rules.profile.placeholders && isPlaceholder(value.text);
}

/** Whether an entry of a schedule lacks some of its texts and has no typical one, as a break does. */
function isVacant(rules: ElementRules, parts: readonly Finding[], awaitsValue: boolean): boolean {
  if (!rules.list?.usualParts || !isSchedule(rules)) return false;
  const keys = textKeysOf(rules);
  const texts = parts.filter(({ key }) => keys.includes(key));
  if (awaitsValue) return texts.length === 0;
  const isTypical = (part: Finding): boolean => (firstValueOf(part)?.likeness ?? 0) >= TYPICAL;
  return !texts.some(isTypical) && keys.some((key) => !texts.some((part) => part.key === key));
}

/** Whether the items have a date or a time, and several other parts. */
export function isSchedule(rules: ElementRules): boolean {
  return (
    Boolean(rules.parts?.some(({ value, outside }) => isTemporal(value ?? outside))) && textKeysOf(rules).length > 1
  );
}

/** The keys of the parts that stand within the item and are no dates or times. */
export function textKeysOf({ parts = [] }: ElementRules): string[] {
  return parts.filter(({ value, outside }) => !isTemporal(value) && !outside).map(({ key }) => key);
}

export function isTemporal(rules: ValueRules | undefined): boolean {
  return TEMPORAL_KINDS.includes(rules?.profile.kind ?? "");
}

export function firstValueOf(finding: Finding | undefined): ExtractedValue | undefined {
  return finding && (finding.value ?? firstValueOf(finding.parts[0]));
}

/** Drops those of an element's parts that another element's value divides from the first. */
export function dropDetachedParts(findings: readonly Finding[], key: string): void {
  const parts = findings.find((finding) => finding.key === key)?.parts ?? [];
  const first = parts[0]?.value?.occurrence.from;
  if (first === undefined || parts.length < 2) return;
  const others = findings.flatMap(({ value }) => value?.occurrence.from ?? []);
  const isAttached = ({ value }: Finding): boolean =>
    !value || !others.some((from) => first < from && from < value.occurrence.from);
  parts.splice(0, parts.length, ...parts.filter(isAttached));
}

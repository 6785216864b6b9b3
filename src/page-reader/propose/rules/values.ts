import type { Page, Range } from "../../../page/page.ts";
import { type Amount, amountsIn, currencyOf, LONGEST_AMOUNT } from "../../../text/amounts.ts";
import { asciiDigits } from "../../../text/digits.ts";
import { parseDateTime } from "../../../values/parse-date-time.ts";
import { endAt, type Occurrence, startAt, textAt, trimmed } from "../../context/edges.ts";
import type { Language } from "../../rules/language/language.ts";
import { type Cursor, cursorIn } from "../../rules/language/steps.ts";
import { isOfKind, isQuoted, likeness, type ValueProfile } from "../../rules/profile.ts";
import type { ScoredRule, ValueRules } from "../../rules/rules.ts";

/** Where rules are applied: a range of a page, and the position in it that they start from. */
export interface Scope {
  readonly page: Page;
  readonly cursor: Cursor;
}

export interface ExtractedValue {
  readonly occurrence: Occurrence;
  readonly text: string;
  /** Its likeness to the examples. */
  readonly likeness: number;
  readonly start: ScoredRule;
  readonly end: ScoredRule | undefined;
  /** Where the rules stopped, before the text was tidied. */
  readonly found: Occurrence;
  readonly rules: ValueRules;
  readonly scope: Scope;
}

/** One occurrence of an element, before it is checked against the others. */
export interface Finding {
  readonly key: string;
  value: ExtractedValue | undefined;
  readonly parts: Finding[];
  /** Its extent, if it is an item of a list. */
  readonly item?: Range;
}

/** The likeness that a reserve rule needs. */
const TYPICAL = 0;
/** A few words, the last of them capitalised and too long to be an abbreviation. */
const NAME_AND_STOP = /^(?:\S+ ){0,4}\p{Lu}\p{Ll}{5,}\.$/u;

export function findValue(language: Language, rules: ValueRules, scope: Scope): ExtractedValue | undefined {
  const { page } = scope;
  for (const start of rules.start) {
    const cursor = start.role === "witness" ? undefined : language.rule(start.rule)(page, scope.cursor);
    const found = cursor && completeValue(language, rules.end, scope, cursor);
    if (!found) continue;
    const { occurrence, text } = tidied(language, page, found.occurrence, rules.profile);
    const byForm = likeness(text, rules.profile, language.wildcards);
    const alike = byForm < TYPICAL && isRareForm(text, rules.profile) ? TYPICAL : byForm;
    if (alike < TYPICAL && (start.role || found.end?.role)) continue;
    return { occurrence, text, likeness: alike, start, end: found.end, found: found.occurrence, rules, scope };
  }
  return undefined;
}

/** Whether a text is a date or an amount like the examples, in a form that the wildcards do not match. */
function isRareForm(text: string, { kind }: ValueProfile): boolean {
  if (kind === "DATE") {
    const reading = parseDateTime(text, "yearMonth");
    return Boolean(reading?.dates?.length && !reading.hasOtherWords && !reading.time);
  }
  const amount = wholeAmount(text, kind);
  return amount !== undefined && (kind === "PRICE") === Boolean(currencyOf(amount));
}

/** Whether a text is one time or one amount, as the examples are, with more to it than digits. */
export function isQualified(text: string, { kind }: ValueProfile): boolean {
  if (kind === "TIME") {
    const reading = parseDateTime(text, "time");
    return Boolean(reading?.time && reading.zone !== undefined && !reading.until && !reading.hasOtherWords);
  }
  return /[^\d.,]/.test(text) && wholeAmount(text, kind) !== undefined;
}

function wholeAmount(text: string, kind: string | undefined): Amount | undefined {
  if ((kind !== "PRICE" && kind !== "NUMBER") || text.length > LONGEST_AMOUNT) return undefined;
  const [amount] = amountsIn(asciiDigits(text));
  return amount?.from === 0 && amount.to === text.length ? amount : undefined;
}

/** The value that starts where a start rule stopped, and the end rule that closed it. */
export function completeValue(
  language: Language,
  ends: readonly ScoredRule[],
  { page, cursor: bounds }: Scope,
  start: Cursor,
): { occurrence: Occurrence; end?: ScoredRule } | undefined {
  const from = startAt(page, start);
  if (from === undefined) return undefined;
  if (start.attribute) return { occurrence: { from, to: page.end(start.element!), attribute: start.attribute } };
  const origin = cursorIn(bounds, from);
  for (const end of ends) {
    const stop = end.role === "witness" ? undefined : language.rule(end.rule)(page, origin);
    const to = stop && endAt(page, { from, to: stop.at });
    if (to !== undefined) return { occurrence: { from, to }, end };
  }
  return undefined;
}

/** Leaves off quotation marks around a value, a full stop after a name, and a remark before a typed one, as in "Thesis defence: Ada Byron". */
function tidied(
  language: Language,
  page: Page,
  occurrence: Occurrence,
  { kind, quoted, unstopped }: ValueProfile,
): Pick<ExtractedValue, "occurrence" | "text"> {
  const text = textAt(page, occurrence);
  if (occurrence.attribute) return { occurrence, text };
  if (unstopped && text.endsWith(".") && NAME_AND_STOP.test(text))
    return { occurrence: { from: occurrence.from, to: occurrence.to - 1 }, text: text.slice(0, -1) };
  const colon = kind && text.includes(": ") && language.landmark("':'").next(page, occurrence.from, occurrence);
  const rest = colon && trimmed(page, { from: colon.to, to: occurrence.to });
  if (rest && isOfKind(page.print(rest), kind, language.wildcards)) return { occurrence: rest, text: page.print(rest) };
  const inner = !quoted && isQuoted(text) && trimmed(page, { from: occurrence.from + 1, to: occurrence.to - 1 });
  return inner ? { occurrence: inner, text: page.print(inner) } : { occurrence, text };
}

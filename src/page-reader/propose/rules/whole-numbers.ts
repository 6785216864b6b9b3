import type { Element } from "../../../ontology/element.ts";
import { lineAround, type PrintedLine } from "../../../page/line.ts";
import type { Page, Range } from "../../../page/page.ts";
import {
  type Amount,
  amountsIn,
  currencyOf,
  hasTrailingMinus,
  isBracketed,
  readFraction,
} from "../../../text/amounts.ts";
import { asciiDigits } from "../../../text/digits.ts";
import { isUnitToo } from "../../../text/magnitudes.ts";
import { foldName, hasLetter } from "../../../text/words.ts";
import { namesCountable, namesMeasure, namesMoney } from "../../../values/keys.ts";
import { datatypeName, isPart, temporalType } from "../../../values/parts.ts";
import type { Occurrence } from "../../context/edges.ts";
import type { Side } from "../../rules/profile.ts";
import type { Finding } from "./findings.ts";
import type { ExtractedValue } from "./values.ts";

/** A number with no more than a currency before it, and a few short words or further terms after it. */
const QUANTITY = /^(?:\P{L}{0,3}|\P{L}?\p{L}{1,3}\P{L}{1,3})\p{N}[^\p{L}:]*(?:\p{L}{1,12}[^\p{L}:]*){0,2}$/u;
const LONGEST_QUANTITY = 40;
/** Nothing, or a label. */
const OPENS_FIELD = /(?:^|[:：=|] ?)$/;

/**
 * Widens the values that begin or end inside a number, whose sign, decimals and magnitude belong to it. What the
 * examples leave out, or another value holds, stays out.
 */
export function keepNumbersWhole(findings: readonly Finding[], parent: Element): void {
  for (const [index, finding] of findings.entries()) {
    const element = parent.children.find(({ key }) => key === finding.key)!;
    if (isPart(element.key) && (element.key !== "year" || temporalType(parent))) continue;
    if (temporalType(element) || datatypeName(element) === "gYear") continue;
    if (finding.value && isQuantity(finding.value.text, finding.value.occurrence)) {
      finding.value = widened(finding.value, element.key, findings.slice(Math.max(0, index - 20), index + 20));
    }
    if (finding.parts.length > 0) keepNumbersWhole(finding.parts, element);
  }
}

/** The sides on which a label leaves out a piece of its number, as `1.3` does of `1.3 million`. */
export function cutSides(page: Page, label: Occurrence): Side[] {
  if (!isQuantity(page.print(label), label)) return [];
  const line = lineAround(page, label);
  const { from, to } = wholeNumber(line, () => true);
  return [...(from < line.from ? (["start"] as const) : []), ...(to > line.to ? (["end"] as const) : [])];
}

function isQuantity(text: string, { attribute }: Occurrence): boolean {
  return !attribute && text.length <= LONGEST_QUANTITY && QUANTITY.test(text);
}

function widened(value: ExtractedValue, key: string, neighbours: readonly Finding[]): ExtractedValue {
  const { occurrence, rules, scope, start, end } = value;
  const line = lineAround(scope.page, occurrence);
  const isRaised = /\d⁻?[⁰¹²³⁴-⁹]/.test(line.text);
  if (line.from === 0 && line.to === line.text.length && !isRaised) return value;
  const whole = wholeNumber(
    line,
    (symbol) => !namesMeasure(key) && (/^[kKMB]$/.test(symbol) || namesMoney(key) || namesCountable(key)),
  );
  const mayTake = (side: Side, from: number, to: number, rule = ""): boolean => {
    const [first, last] = [line.positions[from]!, line.positions[to - 1] ?? line.positions[from]!];
    if (from >= to || rules.profile.cuts?.includes(side) || namesPiece(rule, line.text.slice(from, to))) return false;
    const isTaken = ({ value: other }: Finding): boolean =>
      other !== undefined &&
      other !== value &&
      other.occurrence.from <= last &&
      other.occurrence.to > first &&
      /\d/.test(other.text);
    return !neighbours.some(isTaken);
  };
  let from = mayTake("start", whole.from, line.from, start.rule) ? whole.from : line.from;
  let to = mayTake("end", line.to, whole.to, `${start.rule.match(/NUMBER .*/) ?? ""} ${end?.rule}`)
    ? whole.to
    : line.to;
  const gainedWord = rules.profile.kind === "NUMBER" && hasLetter(value.text);
  if (from === line.from && to === line.to && !isRaised && !gainedWord) return value;
  // The currency is what tells `$5m` from a length, and raised cents from a power.
  for (const { places } of amountsIn(asciiDigits(line.text))) {
    const needsCurrency = places.magnitude ?? places.raised;
    if (!needsCurrency || needsCurrency[0] < from || needsCurrency[0] >= to) continue;
    from = Math.min(from, places.currency?.[0] ?? from);
    to = Math.max(to, places.currencyAfter?.[1] ?? to);
  }
  const range = { from: line.positions[from]!, to: line.positions[to - 1]! + 1 };
  return { ...value, occurrence: range, text: line.text.slice(from, to) };
}

/** A rule that names a dash, a bracket or a magnitude was learned where that is no part of the value. */
function namesPiece(rule: string, piece: string): boolean {
  const named = /'\s?([-–—()/]|\p{L}+)\.?\s?'[^']*$/u.exec(rule)?.[1];
  if (named === undefined) return false;
  return hasLetter(named) ? foldName(named) === foldName(piece) : piece.includes(named);
}

/** The line's range, widened to the whole of the numbers at its ends. */
function wholeNumber(line: PrintedLine, isMagnitude: (symbol: string) => boolean): Range {
  const text = asciiDigits(line.text);
  const amounts = amountsIn(text);
  let { from, to } = line;
  for (const [index, amount] of amounts.entries()) {
    const [start, end] = [amount.places.digits![0], numberEnd(amount, text, isMagnitude)];
    if (end <= line.from || start >= line.to || !holdsTogether(amount, line)) continue;
    const bracketed =
      isBracketed(amount) && OPENS_FIELD.test(text.slice(0, amount.from)) && !/^ ?\w/.test(text.slice(amount.to));
    const closed = bracketed || (hasTrailingMinus(amount) && (currencyOf(amount) || /\D/.test(amount.parts.digits!)));
    from = Math.min(from, bracketed ? amount.from : (signStart(amount, amounts[index - 1], text) ?? start));
    to = Math.max(to, closed ? (bracketed ? amount.to : (amount.places.minus ?? amount.places.innerMinus)![1]) : end);
  }
  return { from, to };
}

/** Numbers in elements of their own are not groups of one, and `4/5` is a rating. */
function holdsTogether({ places, parts }: Amount, { text, positions }: PrintedLine): boolean {
  const [from, to] = places.digits!;
  if (parts.digits!.includes(" ") && positions[to - 1]! - positions[from]! !== to - 1 - from) return false;
  if (!parts.fraction?.includes("/")) return true;
  const isUsual = /\/(?:[2348]|16)$/.test(parts.fraction) && readFraction(parts.fraction) !== undefined;
  return isUsual && (from < to || /^ \p{L}/u.test(text.slice(places.fraction![1])));
}

function numberEnd(amount: Amount, text: string, isMagnitude: (symbol: string) => boolean): number {
  const { places, parts } = amount;
  const { magnitude = "", raised = "" } = parts;
  const multiplies = magnitude && (!isUnitToo(magnitude.trim()) || currencyOf(amount) || isMagnitude(magnitude));
  if (multiplies)
    return places.magnitude![1] - Number(/(?:lakh|lacs|bn|mn)\.$/.test(text.slice(0, places.magnitude![1])));
  const cents = raised.length === 2 ? places.raised : undefined;
  return (cents ?? places.exponent ?? places.fraction ?? places.digits)![1];
}

/** Where the minus sign stands. A dash that follows a label or joins a range is none. */
function signStart(amount: Amount, previous: Amount | undefined, text: string): number | undefined {
  const { parts, places } = amount;
  if (parts.innerSign) return parts.innerSign === "+" ? undefined : places.currency![0];
  if (!parts.sign || parts.sign === "+") return undefined;
  const [from, to] = places.sign!;
  const before = text.slice(0, from);
  if (OPENS_FIELD.test(before)) return from;
  if (!/[ (]$/.test(before)) return undefined;
  const afterNumber = previous && previous.to >= from - 1;
  if (text[to] === " ") return parts.sign === "−" && !afterNumber ? from : undefined;
  const joins = afterNumber && parts.sign !== "−" && parts.currency === previous.parts.currency;
  return joins || parts.sign === "—" ? undefined : from;
}

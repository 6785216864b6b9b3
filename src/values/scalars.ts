import type { TypedValue } from "../annotation/annotation.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { LONGEST_AMOUNT } from "../text/amounts.ts";
import { asciiDigits } from "../text/digits.ts";
import { DECIMAL_MARKS, type DecimalMark } from "../text/numbers.ts";
import { readAmount } from "./amount.ts";
import { readDuration } from "./duration.ts";
import { inCommonEra } from "./eras.ts";

/** The least and the greatest value of each datatype of whole numbers. */
const INTEGER_RANGES = new Map<string, readonly [number, number]>([
  ["integer", [-Infinity, Infinity]],
  ["nonNegativeInteger", [0, Infinity]],
  ["positiveInteger", [1, Infinity]],
  ["nonPositiveInteger", [-Infinity, 0]],
  ["negativeInteger", [-Infinity, -1]],
  ...Object.entries({ Byte: 8, Short: 16, Int: 32, Long: 64 }).flatMap(([name, bits]) => [
    [name.toLowerCase(), [-(2 ** (bits - 1)), 2 ** (bits - 1) - 1]] as const,
    [`unsigned${name}`, [0, 2 ** bits - 1]] as const,
  ]),
]);

export function isNumeric(type: string): boolean {
  return INTEGER_RANGES.has(type) || type === "decimal" || type === "double" || type === "float";
}

/** A number's value with each decimal mark that fits it. */
export function parsesByDecimalMark(text: string, type: string, key = ""): Map<DecimalMark, string> {
  const parses = new Map<DecimalMark, string>();
  const range = INTEGER_RANGES.get(type);
  for (const mark of text.length <= LONGEST_AMOUNT ? DECIMAL_MARKS : []) {
    const number = readAmount(text, mark, { key, whole: range !== undefined });
    // `.000` may be a group of thousands, so it is not dropped.
    const lexical = range ? number?.replace(/\.00?$/, "") : number;
    if (lexical === undefined) continue;
    if (!range || (!lexical.includes(".") && +lexical >= range[0] && +lexical <= range[1])) parses.set(mark, lexical);
  }
  return parses;
}

// A spreadsheet saves TRUE and FALSE in its user's language.
const TRUE =
  /^(?:true|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|истина|yes|y|1|sí|si|sì|sim|oui|ja|tak|да|[✓✔])$/i;
const FALSE = /^(?:false|falsch|faux|falso|onwaar|fałsz|ложь|no|n|0|não|non|nein|nee|nej|nie|нет|[✗✘])$/i;

export function readBoolean(text: string): string | undefined {
  if (TRUE.test(text)) return "true";
  return FALSE.test(text) ? "false" : undefined;
}

function readYear(text: string): string | undefined {
  return /^[(: ]{0,2}(\d{4})[).年년]?$/.exec(inCommonEra(asciiDigits(text)))?.[1];
}

const READERS = new Map([
  ["boolean", readBoolean],
  ["gYear", readYear],
  ["duration", readDuration],
]);

export function isScalar(type: string): boolean {
  return isNumeric(type) || READERS.has(type);
}

/** The values that a text may have as an XML Schema datatype, given by its local name. */
export function scalarValues(text: string, type: string, key: string, mark?: DecimalMark): TypedValue[] {
  const datatype = XSD + type;
  if (!isNumeric(type)) {
    const lexical = READERS.get(type)!(text);
    return lexical === undefined ? [] : [{ lexical, datatype }];
  }
  const parses = parsesByDecimalMark(text, type, key);
  const chosen = mark && parses.get(mark);
  return (chosen ? [chosen] : [...new Set(parses.values())]).map((lexical) => ({ lexical, datatype }));
}

/** A bare number, without the leading zero or the long run of digits that an identifier has. */
export function isQuantity(text: string): boolean {
  return /^[-−]?(?!0\d|\d{10})[\d.,'’ ]+$/.test(text) && parsesByDecimalMark(text, "decimal").size > 0;
}

/** `scalarValues` for an inferred type, which cannot rule out a fraction. */
export function quantityValues(text: string, type: string, key: string, mark?: DecimalMark): TypedValue[] {
  const values = /^(?:0\d|\d{10})/.test(text) ? [] : scalarValues(text, "decimal", key, mark);
  return values.map((value) => (value.lexical.includes(".") ? value : { ...value, datatype: XSD + type }));
}

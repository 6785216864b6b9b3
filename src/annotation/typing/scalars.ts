import { XSD } from "../../rdf/vocabulary.ts";
import { CURRENCY, DECIMAL_MARKS, type DecimalMark, readNumber } from "../../text/numbers.ts";
import { anyOf } from "../../text/patterns.ts";
import type { TypedValue } from "../annotation.ts";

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

/** The beginnings of words that make the number before them a multiple or a fraction of the value. */
const MULTIPLIER = anyOf(
  "mil|mio|mrd|mld|bil|tril|thous|taus|tus[ei]n|duizend|tuhat|grand$|lakh|lacs?$|crore|juta|ribu|hund|hond|cien",
  "doz|douz|dutz|docen|cent(?:s?$|av|im|és)|penc|penn|quarter|third|half|halves|below|negative|squared",
);
/** A number with at most a currency or a noun beside it: "$ 12.50", "320 pages", but not "3 million" or "5k". */
const AMOUNT = new RegExp(
  `^(?:: )?(?:${CURRENCY} ?)?([-−+]?[\\d.](?:[\\d.,'’ ]{0,40}\\d)?)(?:[.,][-–])?(?: ?${CURRENCY}| (?!${MULTIPLIER})[a-zà-ÿ]{4,20})?$`,
  "i",
);
const SIGN_BEFORE_CURRENCY = new RegExp(`^([-−])(${CURRENCY} ?)`);

/** What a number of this type comes to with each decimal mark that can be its own. */
export function numberReadings(text: string, type: string): Map<DecimalMark, string> {
  const digits = AMOUNT.exec(text.replace(SIGN_BEFORE_CURRENCY, "$2$1"))?.[1];
  const readings = new Map<DecimalMark, string>();
  const range = INTEGER_RANGES.get(type);
  for (const mark of digits ? DECIMAL_MARKS : []) {
    const number = readNumber(digits!, mark);
    // Three zeros are a thousand.
    const lexical = range ? number?.replace(/\.00?$/, "") : number;
    if (lexical === undefined) continue;
    if (!range || (!lexical.includes(".") && +lexical >= range[0] && +lexical <= range[1])) readings.set(mark, lexical);
  }
  return readings;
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
  return /^[(: ]{0,2}(\d{4})[).]?$/.exec(text)?.[1];
}

function readDuration(text: string): string | undefined {
  if (/^P(?!$)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?!$)(?:\d+H)?(?:\d+M)?(?:\d+S)?)?$/.test(text)) return text;
  const [, hours, minutes] =
    /^(?:(\d+) ?(?:h|hrs?|hours?)\.?,? ?)?(?:(\d+) ?(?:m|mins?|minutes?)\.?)?$/i.exec(text) ?? [];
  return hours || minutes ? `PT${hours ? `${hours}H` : ""}${minutes ? `${minutes}M` : ""}` : undefined;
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
export function scalarValues(text: string, type: string, mark?: DecimalMark): TypedValue[] {
  const datatype = XSD + type;
  if (!isNumeric(type)) {
    const lexical = READERS.get(type)!(text);
    return lexical === undefined ? [] : [{ lexical, datatype }];
  }
  const readings = numberReadings(text, type);
  const settled = mark && readings.get(mark);
  return (settled ? [settled] : [...new Set(readings.values())]).map((lexical) => ({ lexical, datatype }));
}

/** A bare number, without the leading zero or the long run of digits that an identifier has. */
export function isQuantity(text: string): boolean {
  return /^[-−]?(?!0\d|\d{10})[\d.,'’ ]+$/.test(text) && numberReadings(text, "decimal").size > 0;
}

/** The same for a type that was only seen and not declared, and so cannot rule a fraction out. */
export function quantityValues(text: string, type: string, mark?: DecimalMark): TypedValue[] {
  const values = isQuantity(text) ? scalarValues(text, "decimal", mark) : [];
  return values.map((value) => (value.lexical.includes(".") ? value : { ...value, datatype: XSD + type }));
}

import { anyOf } from "./patterns.ts";

export const DECIMAL_MARKS = [".", ","] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Digits with their separators: 1,234.5, 1.234,5, 1 234,5, 1'234.5 and India's 1,23,456. */
export const NUMBER = `${anyOf(
  "[1-9]\\d{0,2}(?:,\\d\\d){0,6}(?:,\\d{3}){1,9}(?:\\.\\d+)?",
  "[1-9]\\d{0,2}(?:\\.\\d{3}){1,9}(?:,\\d+)?",
  "[1-9]\\d{0,2}(?:[ '’]\\d{3}){1,9}(?:[.,]\\d+)?",
  "\\d+(?:[.,]\\d+)?",
  "\\.\\d+",
)}(?!\\d)`;

export const CURRENCY = anyOf(
  "(?:US|CA|AU|NZ|HK|[ACRS])?\\$",
  "[€£¥￥₹₩₽₺₪円元]",
  "USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|CZK|BRL|MXN",
  "Rs\\.?|kr\\.?|zł|Kč|[Ee]uros?|dollars?",
);

const WELL_FORMED: Record<DecimalMark, RegExp> = {
  ".": /^(?:[1-9]\d{0,2}(?:,\d\d)*(?:[, '’]\d{3})+|\d*)(?:\.\d+)?$/,
  ",": /^(?:[1-9]\d{0,2}(?:[. '’]\d{3})+|\d*)(?:,\d+)?$/,
};

/** A printed number in the form of `xsd:decimal`, if it is well formed with this decimal mark. */
export function readNumber(text: string, mark: DecimalMark): string | undefined {
  const unsigned = text.replace(/^[-−+]/, "");
  if (!unsigned || !WELL_FORMED[mark].test(unsigned)) return undefined;
  const [whole, fraction] = unsigned.split(mark) as [string, string?];
  const digits = whole.replace(/\D/g, "").replace(/^0+/, "") || "0";
  return `${/^[-−]/.test(text) ? "-" : ""}${digits}${fraction ? `.${fraction}` : ""}`;
}

/** An unsigned decimal times a power of ten, with no rounding. */
export function shifted(number: string, power: number): string {
  const [whole, fraction = ""] = number.split(".") as [string, string?];
  const point = whole.length + power;
  const digits = "0".repeat(Math.max(0, 1 - point)) + (whole + fraction).padEnd(point, "0");
  const at = Math.max(1, point);
  return `${digits.slice(0, at)}.${digits.slice(at)}`.replace(/^0+(?=\d)/, "").replace(/\.?0*$/, "");
}

import { type Amount, amountsIn, currencyOf, hasTrailingMinus, isBracketed, readFraction } from "../text/amounts.ts";
import { asciiDigits } from "../text/digits.ts";
import { isUnitToo, powerOf } from "../text/magnitudes.ts";
import { type DecimalMark, readNumber, shifted } from "../text/numbers.ts";
import { anyOf } from "../text/patterns.ts";
import { namesCountable, namesMeasure, namesMoney } from "./keys.ts";

/** What an element's key and type say about its numbers. */
interface NumberHints {
  readonly key: string;
  readonly whole: boolean;
}

/** The beginnings of words that make the number before them a multiple or a fraction of the value. */
const MULTIPLIER = anyOf(
  "mil|mio|mrd|mld|bil|tril|quadril|thous|taus|tus[ei]n|grand$|hund|hond|cien",
  "doz|douz|dutz|docen|cent(?:s?$|av|im|és)|penc|penn|quarter|tenth|third|half|halves|below|negative|minus|squared",
);
const NOUN = new RegExp(`^ (?:de )?(?!${MULTIPLIER})[a-zà-ÿ]{4,20}$`, "i");
const BARE = /^[-−+]?[\d.,]+$/;

/** Parses a text that holds one amount and at most a noun, such as `320 pages`, with a given decimal mark. */
export function readAmount(printed: string, mark: DecimalMark, expected: NumberHints): string | undefined {
  if (BARE.test(printed)) return readNumber(printed, mark);
  const text = asciiDigits(printed)
    .replace(/^: |[\u200e\u200f\u061c]/g, "")
    .replace(/\b(?:usd|eur|gbp|chf)\b/i, (code) => code.toUpperCase())
    .trim();
  const [amount] = amountsIn(text);
  const noun = amount && text.slice(amount.to);
  if (amount?.from !== 0 || (noun && !NOUN.test(noun))) return undefined;
  const sign = signOf(amount, expected);
  const size = sizeOf(amount, mark, expected);
  const number = size && multiplied(size, amount, mark, expected, Boolean(noun));
  return sign === undefined || number === undefined ? undefined : sign + number;
}

function signOf(amount: Amount, { key, whole }: NumberHints): string | undefined {
  const { sign, innerSign, open, innerOpen, close, innerClose, digits } = amount.parts;
  const bracketed = isBracketed(amount);
  if (!bracketed && (open ?? innerOpen ?? close ?? innerClose)) return undefined;
  const signs = [sign, innerSign, hasTrailingMinus(amount)].filter(Boolean);
  if (signs.length > 1) return undefined;
  if (signs.length === 1) return signs[0] === "+" ? "" : "-";
  if (!bracketed) return "";
  // Counts and ratings stand in brackets too: (320), (4.5).
  return currencyOf(amount) || namesMoney(key) || (!whole && /\d[.,]\d\d/.test(digits!)) ? "-" : undefined;
}

/** The digits with their fraction, their raised cents or their exponent. */
function sizeOf(amount: Amount, mark: DecimalMark, { key }: NumberHints): string | undefined {
  const { digits, fraction } = amount.parts;
  const isMoney = currencyOf(amount) || namesMoney(key);
  const isPrice = isMoney && /^\p{No}+$/u.test(amount.parts.exponent ?? "");
  const [exponent, raised] = isPrice
    ? [undefined, amount.parts.exponent]
    : [amount.parts.exponent, amount.parts.raised];
  const number = readNumber(digits || "0", mark);
  if (number === undefined) return undefined;
  const isWhole = !number.includes(".");
  if (fraction) return isWhole ? withFraction(number, fraction, !digits) : undefined;
  if (exponent) {
    const power = /-?\d+$/.exec(
      exponent
        .replace(/10(?=\D)/, "")
        .normalize("NFKC")
        .replace("−", "-"),
    )![0];
    // In `10⁶` the digits are the base.
    return shifted(/^[\^⁻\p{No}]/u.test(exponent) ? "1" : number, Number(power));
  }
  if (!raised) return number;
  if (isWhole && raised.length === 2) return isMoney ? `${number}.${raised.normalize("NFKC")}` : undefined;
  // The mark of a footnote, unless it may be a power.
  return isMoney || digits!.length > 2 ? number : undefined;
}

/** `4/5` alone is a rating, and a third has no decimal form. */
function withFraction(whole: string, fraction: string, isAlone: boolean): string | undefined {
  if (isAlone && /^(?!1\/2$|[13]\/4$).*\//.test(fraction)) return undefined;
  const part = readFraction(fraction);
  return part && Number.isInteger(part * 64) ? whole + String(part).slice(1) : undefined;
}

function multiplied(
  number: string,
  amount: Amount,
  mark: DecimalMark,
  { key, whole }: NumberHints,
  hasNoun: boolean,
): string | undefined {
  const { magnitude, digits } = amount.parts;
  if (!magnitude) return number;
  if (/\d/.test(magnitude)) return sumOfMyriads(number + magnitude);
  const words = magnitude.match(/[百千万萬億亿兆천만억조]|ล้าน|[^ .ล]+/g)!;
  const currency = currencyOf(amount);
  const isCounted = namesMoney(key) || namesCountable(key) || (/^[kKMB]$/.test(magnitude) && (whole || hasNoun));
  if (words.every(isUnitToo) && !currency && (!isCounted || namesMeasure(key))) return undefined;
  const word = magnitude.trim().toLowerCase();
  // Where the comma is decimal a billion may be 10¹² and B a thousand. "$5 mil" may be English, and Cr a credit.
  if (/^(?:b|t|billions?|trillions?)$/.test(word) && mark === "," && digits!.includes(",")) return undefined;
  if ((word === "mil" && /^[$£]$/.test(currency ?? "")) || (/^cr\.?$/.test(word) && !/₹|Rs|INR/.test(currency ?? "")))
    return undefined;
  const powers = word === "mil." ? [6] : words.map(powerOf);
  if (powers.includes(undefined) || powers[0]! > powers.at(-1)!) return undefined;
  return shifted(number, powers[0]! + (powers[1] ?? 0));
}

/** `1億2000万` and `3万5千`. */
function sumOfMyriads(text: string): string {
  let [total, group] = [0, 0];
  for (const [, digits, word] of text.replace(/[, ]/g, "").matchAll(/([\d.]*)(\D|$)/g)) {
    const power = powerOf(word!) ?? 0;
    if (power < 4) group += Number(digits) * 10 ** power;
    else [total, group] = [total + (group + Number(digits)) * 10 ** power, 0];
  }
  return String(total + group);
}

import { SUPERSCRIPTS } from "./digits.ts";
import { MAGNITUDE } from "./magnitudes.ts";
import { CURRENCY, NUMBER } from "./numbers.ts";
import { anyOf, DASH, LETTERS, LETTERS_END, lazyPattern, matchesIn } from "./patterns.ts";

/** A printed number with all that bears on its value. */
export interface Amount {
  readonly from: number;
  readonly to: number;
  /** Where each of its parts stands. */
  readonly places: Readonly<Partial<Record<AmountPart, readonly [from: number, to: number]>>>;
  readonly parts: Readonly<Partial<Record<AmountPart, string>>>;
}

type AmountPart =
  | "open"
  | "sign"
  | "currency"
  | "innerSign"
  | "innerOpen"
  | "digits"
  | "fraction"
  | "exponent"
  | "raised"
  | "magnitude"
  | "innerClose"
  | "innerMinus"
  | "currencyAfter"
  | "minus"
  | "close";

export const LONGEST_AMOUNT = 80;

const MONEY = anyOf(
  CURRENCY,
  "[A-Z]{2}\\$|[₠-₿฿]|Fr\\.|RMB|RUB|TRY|TL|HUF|Ft|RON|lei|KRW|IDR|Rp|THB|ZAR|NZD|HKD|SGD|AED|UAH|руб\\.?|грн|บาท|원",
);
const SIGN = `(?:${DASH}|\\+|[Mm]inus )`;
export const FRACTION = "(?:[¼-¾⅐-⅞]|\\d\\d?[/⁄]\\d\\d?(?![\\d/]))";
/** A number may open with its decimal mark where that cannot be punctuation or end an abbreviation. */
const LEADING_MARK = `(?:(?<![${LETTERS}.,)])|(?<=[A-Z]{3}))[.,]\\d+`;

const amountPattern = lazyPattern(
  () =>
    [
      "(?<open>\\( ?)?",
      `(?:(?<sign>${SIGN}) ?)?`,
      `(?:(?<![${LETTERS}])(?<currency>${MONEY}) ?(?:(?<innerSign>${SIGN}) ?|(?<innerOpen>\\())?)?`,
      // Not a piece of a date, a time or a version.
      `(?<!\\d|\\d[.,:/])(?<digits>(?=${FRACTION})|${LEADING_MARK}|(?!\\.)${NUMBER})`,
      `(?:(?:[- ]| and )?(?<fraction>${FRACTION}))?(?![.,:]?\\d)(?<=[\\d¼-¾⅐-⅞])`,
      `(?<exponent>[eE][-+−]?\\d{1,3}(?![\\d${LETTERS}])|(?: ?[×x*·⋅] ?10|(?<=(?<![\\d.,])10))(?:\\^[-+−]?\\d{1,3}|⁻?[${SUPERSCRIPTS}]{1,3}))?`,
      `(?:[.,]?(?<raised>[${SUPERSCRIPTS}]+)|[.,]${DASH}{1,2})?`,
      `(?<magnitude>(?:[百千万萬億亿兆천만억조] ?\\d[\\d,]{0,4}(?![\\d年月]))+[百千万萬億亿천만억]{0,2}|(?: ?${MAGNITUDE()}){1,2}(?:(?<=[${LETTERS}]{2})(?<![${LETTERS}]{5})\\.)?)?`,
      `(?:(?:(?<innerClose>\\))|(?<innerMinus>${DASH}))?(?: de| d['’]| di)? ?(?<currencyAfter>${MONEY})${LETTERS_END}(?! ?\\d))?`,
      `(?<minus>${DASH}(?![${LETTERS}]| ?(?:${MONEY} ?)?\\d))?`,
      "(?<close> ?\\))?",
    ].join(""),
  "gd",
);

/** The amounts in a text with ASCII digits. Whether a dash or a bracket is a sign is for the caller to judge. */
export function amountsIn(text: string): Amount[] {
  return matchesIn(text, amountPattern()).map((match) => ({
    from: match.index,
    to: match.index + match[0].length,
    parts: match.groups!,
    places: match.indices!.groups!,
  }));
}

export function currencyOf({ parts }: Amount): string | undefined {
  return parts.currency ?? parts.currencyAfter;
}

export function isBracketed({ parts }: Amount): boolean {
  return Boolean((parts.open ?? parts.innerOpen) && (parts.close ?? parts.innerClose));
}

/** A dash after yen only closes the amount. */
export function hasTrailingMinus(amount: Amount): boolean {
  return Boolean(amount.parts.minus ?? amount.parts.innerMinus) && !/[¥￥円]/.test(currencyOf(amount) ?? "");
}

/** The value of `½` or `3/4`, if it is below one. */
export function readFraction(fraction: string): number | undefined {
  const [above, below] = fraction.normalize("NFKC").split(/[/⁄]/).map(Number) as [number, number];
  return above < below ? above / below : undefined;
}

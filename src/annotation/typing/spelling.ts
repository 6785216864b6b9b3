import { doubtfulMonthNumber, monthNumber } from "../../text/calendar-names.ts";
import { DASH, LETTERS, once } from "../../text/patterns.ts";

export const MONTHS: readonly string[] = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
export const WORDS: RegExp = new RegExp(`[${LETTERS}]+(?:-feira)?`, "g");

const MONTH = `(?:${MONTHS.join("|")})`;
const ROMANCE_TUESDAY = new RegExp(`^mar\\.?,? (?=\\d\\d?(?:/| (?:de )?${MONTH}))`);
/** Polish has the same word for November, and puts no full stop after the day, and an `r.` after the year. */
const CROATIAN_OCTOBER = /(?<=\d\. ?)listopada(?! \d{4} ?r)/i;
const AFTER_DAY = /(?<![\d:.])\d\d?\.? $/;

/**
 * A text in small letters with its months in English. Patterns for that compile in a tenth of the time that the text
 * kinds take with all their names and both cases.
 */
export function simplified(text: string): string {
  return text
    .normalize("NFKC")
    .replace(CROATIAN_OCTOBER, "oct")
    .replace(WORDS, simplifiedWord)
    .replace(ROMANCE_TUESDAY, "");
}

function simplifiedWord(word: string, index: number, text: string): string {
  const doubtful = doubtfulMonthNumber(word);
  const month = doubtful && AFTER_DAY.test(text.slice(0, index)) ? doubtful : monthNumber(word);
  return month ? MONTHS[month - 1]! : word.toLowerCase();
}

/** Forms that are a date or a time in a value, though too like other numbers to be sought in running text. */
const RARE_FORMS: readonly (readonly [form: string, usual: string])[] = [
  // ISO 8601 without separators: 20190305T160000Z
  ["^(\\d{4})(\\d\\d)(\\d\\d)t(\\d\\d)(\\d\\d)(\\d\\d)", "$1-$2-$3t$4:$5:$6"],
  // Unix's date: Tue Mar 5 16:00:00 UTC 2019
  [`(${MONTH} \\d\\d?) (\\d\\d:\\d\\d:\\d\\d(?: [a-z]+)?) (\\d{4})$`, "$1 $3 $2"],
  // March, 5 2019
  [`(${MONTH}), (?=\\d\\d?\\D)`, "$1 "],
  // Scandinavia's 5/3-2019 and 5/3 2019
  ["^(\\d\\d?/\\d\\d?)[- ](\\d{4})$", "$1/$2"],
  // 16 Uhr 30, and the Dutch 16u30 and 16.30u
  ["(?<![\\d:.])(\\d\\d?) ?(?:uhr|uur|u) ?(\\d\\d)\\b", "$1h$2"],
  ["(?<=\\d) ?u\\b", " uur"],
  // 1630 hrs, kl. 16 and ore 16
  ["^(\\d\\d)(\\d\\d) ?hrs\\b", "$1h$2"],
  ["\\b(?:klo?\\.?|ore|alle) (\\d\\d?)$", "$1:00"],
  // 16:00 CET - 17:00 CET
  [` ([a-z]{1,3}t|utc)(?= ?(?:${DASH}|to ).* \\1$)`, ""],
];
const rareForms = once(() => RARE_FORMS.map(([form, usual]) => [new RegExp(form, "g"), usual] as const));

/** A simplified text with its rare forms in the usual ones. */
export function respelled(text: string): string {
  return rareForms().reduce((result, [form, usual]) => result.replace(form, usual), text);
}

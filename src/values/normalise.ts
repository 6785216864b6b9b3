import { doubtfulMonthNumber, monthNumber, SHORT_MONTHS } from "../text/calendar-names.ts";
import { fullYear } from "../text/dates.ts";
import { asciiDigits } from "../text/digits.ts";
import { anyOf, DASH, LETTERS, once } from "../text/patterns.ts";
import { inCommonEra } from "./eras.ts";

export const WORDS: RegExp = new RegExp(`[${LETTERS}]+(?:-feira)?`, "g");

const MONTH = `(?:${SHORT_MONTHS.join("|")})`;
const DAY_AND_MONTH = anyOf(
  `\\d\\d?(?:er|[oº°.])?[-/ ]?(?:de )?${MONTH}\\b`,
  `${MONTH}\\.? \\d\\d?(?!\\d)`,
  "\\d\\d?/(?:0?\\d|1[0-2])(?!\\d)|\\d{1,4}[-/.]\\d\\d?[-/.]\\d",
);
/** `mar` is a Tuesday in the Romance languages where a date is whole without it. */
const ROMANCE_TUESDAY = new RegExp(
  anyOf(
    `(?<!(?<![\\d:.])\\d\\d?\\.? (?:de )?|${DASH})\\bmar\\b(?=\\.?,? ?(?:[-–] (?=\\d))?${DAY_AND_MONTH})`,
    `(?<=${DAY_AND_MONTH}[^a-z]*(?:de \\d+)?[ (])(?<!${DASH} |(?<![\\d:./-])\\d\\d? )mar\\b`,
  ),
);
/** Polish has the same word for November, and puts no full stop after the day, and an `r.` after the year. */
const CROATIAN_OCTOBER = /(?<=\d\. ?)listopada(?! \d{4} ?r)/i;
/** In `12:30 am Montag`, `am` is no half of the day. */
const GERMAN_ON = / am (?=[A-Z][a-z]+tag\b|Mittwoch)/;
const AFTER_DAY = /(?<![\d:.])\d\d?\.? $/;

/**
 * A text in lower case with its months in English. Patterns for that compile in a tenth of the time that the text kinds
 * take with all their names and both cases.
 */
export function normalised(text: string): string {
  return inCommonEra(asciiDigits(text.normalize("NFKC")))
    .replace(GERMAN_ON, " ")
    .replace(CROATIAN_OCTOBER, "oct")
    .replace(WORDS, normalisedWord)
    .replace(ROMANCE_TUESDAY, "tuesday");
}

function normalisedWord(word: string, index: number, text: string): string {
  const doubtful = doubtfulMonthNumber(word);
  const month = doubtful && AFTER_DAY.test(text.slice(0, index)) ? doubtful : monthNumber(word);
  return month ? SHORT_MONTHS[month - 1]! : word.toLowerCase();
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

/** Rewrites the rare forms of a normalised text as the usual ones. */
export function rewriteRareForms(text: string): string {
  return rareForms().reduce((result, [form, usual]) => result.replace(form, usual), text);
}

const MONTH_AND_YEAR = new RegExp(
  `(?<![\\d/.-] ?)\\b(${MONTH}|0?[1-9]|1[0-2])(?:\\.? ?[-/] ?|\\.? de |\\.? ?)(?<!\\d)(\\d\\d|\\d{4})$`,
);
const YEAR_AND_MONTH = new RegExp(`^(\\d\\d|\\d{4}) ?[-/. 年년] ?(${MONTH}|0?[1-9]|1[0-2])[.月월]?$`);

/** A normalised text such as `apr/21` with its year in full, for an element that holds a month of a year. */
export function asYearAndMonth(text: string): string {
  const spelled = (month: string, year: string): string =>
    `${SHORT_MONTHS[Number(month) - 1] ?? month} ${fullYear(Number(year))}`;
  return MONTH_AND_YEAR.test(text)
    ? text.replace(MONTH_AND_YEAR, (_, month, year) => spelled(month, year))
    : text.replace(YEAR_AND_MONTH, (_, year, month) => spelled(month, year));
}

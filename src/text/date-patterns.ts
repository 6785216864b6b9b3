import { anyOf, DASH, LETTERS_END, WORD_END, WORD_START } from "./patterns.ts";
import { HOUR_WORD, MERIDIEM } from "./time-patterns.ts";

// These are in small letters, for text in small letters or an expression that ignores case.

export const YEAR = "(?:1[5-9]|2[01])\\d\\d";

const DAY = "(?:3[01]|[12]\\d|0?[1-9])";
const MONTH = "(?:1[0-2]|0?[1-9])";
const ORDINAL = "(?:st|nd|rd|th|er|\\.?[º°ªo]|e)";
/** Keeps the hour of "5 March 10:30" from being read as a year, and that of "March 10 pm" as a day. */
const NO_TIME = `(?!\\d|[:.]\\d\\d(?!\\d)| ?(?:${MERIDIEM}|(?:${HOUR_WORD})\\d*${WORD_END}))`;
const THEN_YEAR = anyOf(`(?:\\.?,? ?|\\.? del? |\\.? of |[-/])${YEAR}(?!\\d)`, "\\.?,? ['’]\\d\\d(?!\\d)");
const THEN_SHORT_YEAR = `[-/ ]\\d\\d${NO_TIME}(?! ?${DASH} ?\\d\\d?(?![-/\\d]))`;

const NUMERIC = anyOf(
  `${YEAR}(?:-${MONTH}-|/${MONTH}/|\\. ?${MONTH}\\. ?)${DAY}`,
  `${DAY}(?:-${DAY}-|/${DAY}/|\\. ?${DAY}\\. ?)${YEAR}`,
  `\\d\\d?(?:-${DAY}-|/${DAY}/|\\.${DAY}\\.)\\d\\d`,
  `${MONTH}/${YEAR}`,
  `${YEAR}-(?:1[0-2]|0[1-9])`,
  `(?:${MONTH}/${DAY}|${DAY}/${MONTH})${NO_TIME}`,
  `(?=\\d\\d-\\d\\d)(?:${MONTH}-${DAY}|${DAY}-${MONTH})${NO_TIME}`,
  `${DAY}\\.${MONTH}\\.`,
);

const CJK_YEAR = `${anyOf(YEAR, "(?:令和|平成|昭和|大正|明治|民[國国]) ?(?:\\d{1,3}|元)", "1[0-4]\\d")} ?[年년] ?`;
const CJK = anyOf(`(?:${CJK_YEAR})?${MONTH} ?[月월] ?${DAY} ?[日号號일]`, `${CJK_YEAR}${MONTH} ?[月월]`);

/** A date without its weekday. The day or the year may be missing. */
export function datePattern(monthName: string): string {
  const name = `${monthName}${LETTERS_END}`;
  const dayFirst = `${DAY}${ORDINAL}?(?:\\.? ?|[-/]| of | de | d['’])`;
  // In "mar. 5 nov." and "mar 05/11/2019" the first word is a Tuesday.
  const noDateAfter = `(?!\\.?,? ${anyOf("\\d{1,4}[-/.]\\d\\d?[-/.]\\d", "(?<=mar\\.?,? )\\d\\d?/\\d\\d?(?!\\d)", `\\d\\d?[-/]${name}`)})`;
  const dayAfter = `(?:\\.? ?| the |[-/])${DAY}${NO_TIME}(?:${ORDINAL}${LETTERS_END})?(?!\\.? (?:de )?${name})`;
  return anyOf(
    `(?<!\\d)${CJK}`,
    `${WORD_START}(?<!\\d[.:/])${anyOf(
      `(?<!(?<![./]\\d{1,3})\\d-)${NUMERIC}(?![-/.:]\\d(?!\\d?[-/.]))(?:${WORD_END}|(?=t\\d))`,
      `${dayFirst}(?!out of)${name}${anyOf(THEN_YEAR, THEN_SHORT_YEAR)}?`,
      `${name}${noDateAfter}${anyOf(`${dayAfter}${anyOf(THEN_YEAR, "[-/]\\d\\d(?<=[-/]\\d\\d?[-/]\\d\\d)(?!\\d)")}?`, THEN_YEAR)}`,
      `${YEAR}[-/ ]${name}[-/ ]${DAY}${NO_TIME}`,
    )}`,
  );
}

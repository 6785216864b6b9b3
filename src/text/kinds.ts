import { CJK_WEEKDAY, MONTH_NAME, WEEKDAY_NAME } from "./calendar-names.ts";
import { datePattern, YEAR } from "./date-patterns.ts";
import { MAGNITUDE } from "./magnitudes.ts";
import { personPattern, placePattern } from "./name-patterns.ts";
import { CURRENCY, NUMBER } from "./numbers.ts";
import { anyOf, LETTERS, LETTERS_END, lazyPattern, WORD_END, WORD_START } from "./patterns.ts";
import { MERIDIEM, RANGE_JOINER, TIME, TIME_RANGE } from "./time-patterns.ts";

import { CONJUNCTIONS } from "./words.ts";

const AFTER_NO_LETTER = `(?<![${LETTERS}])`;
const NUMBER_START = `${WORD_START}(?<!\\d[.,])`;

const price = (): string =>
  anyOf(
    `${WORD_START}${CURRENCY} ?(?:[-−–] ?|\\()?,?${NUMBER}(?:[.,][-–])?`,
    `${NUMBER_START}${NUMBER}(?:[.,]?[-–]|\\)|(?: ?${MAGNITUDE()}\\.?){1,2}(?: de)?)? ?${CURRENCY}${WORD_END}`,
  );

const HOST = `(?:[-0-9${LETTERS}]{1,63}\\.){1,8}[${LETTERS}]{2,24}${WORD_END}`;
const EMAIL = `(?<![-+._%0-9${LETTERS}])[0-9${LETTERS}][-+._%'0-9${LETTERS}]{0,63}@${HOST}`;

/** A bracket belongs to a URL only if it is paired, and punctuation only where more follows. */
const ADDRESS_PIECE = `[^\\s<>"“”()\\[\\]，。]`;
const URL = `${WORD_START}(?:(?:https?|ftp)://|www\\.)(?:${ADDRESS_PIECE}|\\(${ADDRESS_PIECE}{0,200}\\)){1,2000}(?<![.,;:!?'’])`;

const PHONE = `${WORD_START}(?<!\\d[-./])${anyOf(
  "(?:\\+?1[-. ]?)?(?:\\(\\d{3}\\)[- ]?|\\d{3}[-./ ])\\d{3}[-. ]\\d{4}",
  "\\+\\d{1,3}(?:[-. ]?\\(\\d{1,4}\\))?(?:[-./ ]?\\d){6,12}",
  "(?:\\(0\\d{1,4}\\)|0[1-9]\\d{1,3})[-/ ]{0,3}\\d(?:[- ]?\\d){5,8}",
  "0\\d(?:[-. ]\\d\\d){4}",
  "\\d{3}-\\d{4}",
)}(?:,? ?(?:x|ext\\.?) ?\\d{1,5})?${WORD_END}(?!-\\d)`;

/**
 * The kinds of phrase that can be told by their form. Each expression finds whole phrases in running text whose
 * white space is collapsed. It is global and shared: use `matchesIn`, or set `lastIndex` before `exec`.
 */
export const TEXT_KINDS: Readonly<Record<string, () => RegExp>> = {
  DATE: lazyPattern(() => datePattern(MONTH_NAME()), "giu"),
  TIME: lazyPattern(() => TIME, "giu"),
  TIME_RANGE: lazyPattern(() => TIME_RANGE, "giu"),
  PERSON: lazyPattern(personPattern, "gu"),
  PEOPLE: lazyPattern(
    () => `${personPattern()}(?:(?:,? (?:&|${CONJUNCTIONS.join("|")})|[,;]) ${personPattern()})*`,
    "gu",
  ),
  PLACE: lazyPattern(placePattern, "gu"),
  NUMBER: lazyPattern(() => `${NUMBER_START}(?:(?<![^ (])[-−])?${NUMBER}`, "gu"),
  PRICE: lazyPattern(price, "gu"),
  EMAIL: lazyPattern(() => EMAIL, "gu"),
  URL: lazyPattern(() => URL, "giu"),
  PHONE: lazyPattern(() => PHONE, "gu"),
  MONTH: lazyPattern(() => `${AFTER_NO_LETTER}${MONTH_NAME()}${LETTERS_END}`, "giu"),
  WEEKDAY: lazyPattern(() => anyOf(`${WORD_START}${WEEKDAY_NAME()}${LETTERS_END}`, CJK_WEEKDAY), "giu"),
  YEAR: lazyPattern(() => `${WORD_START}(?<!\\d\\.(?<!\\d\\.\\d\\d?\\.))${YEAR}${WORD_END}`, "gu"),
  UNTIL: lazyPattern(() => RANGE_JOINER, "giu"),
  MERIDIEM: lazyPattern(() => `${AFTER_NO_LETTER}${MERIDIEM}`, "giu"),
};

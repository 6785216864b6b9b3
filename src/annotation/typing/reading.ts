import { DOUBTFUL_WEEKDAYS, monthNumber, weekdayNumber } from "../../text/calendar-names.ts";
import { type CalendarDate, readDate } from "../../text/dates.ts";
import { TEXT_KINDS } from "../../text/kinds.ts";
import { LETTERS } from "../../text/patterns.ts";
import { type ClockTime, readTime, readTimeRange } from "../../text/times.ts";
import { readOffset } from "./timezone.ts";

/** What a text says about a date and a time, before a site's conventions decide what it means. */
export interface Reading {
  /** The dates that it may mean. The list is empty where it names one that does not exist. */
  dates?: readonly CalendarDate[];
  weekday?: number;
  time?: ClockTime;
  /** The end, where the time is a range. */
  until?: ClockTime;
  /** The minutes ahead of UTC, or the abbreviation of a time zone. */
  zone?: number | string;
  /** Whether it has other words too. */
  wordy?: boolean;
}

/** Longer than any date and time with a few words around it. */
const MAXIMUM_LENGTH = 200;

const OFFSET =
  /\b(?:UTC|GMT) ?[-+−]\d\d?(?::?\d\d)?|\bUTC\b|(?<=:\d\d(?:\.\d+)?)(?:Z\b| ?\+\d\d(?::?\d\d)?)|(?<=T[\d:.]{5,18})-\d\d(?::?\d\d)?|(?<=:\d\d) -\d{4}/;
const ABBREVIATION = /^(?:[A-Z]{1,3}T|MES?Z|MSK|Eastern|Central|Mountain|Pacific)$/;
const WORDS = new RegExp(`[${LETTERS}]+(?:-feira)?`, "g");
const FILLERS = new Set(
  `${DOUBTFUL_WEEKDAYS} t on at the from of time el a la las de le à às um am den dem il alle ore om op kl klo r г в о`.split(
    " ",
  ),
);
/** Words that make the date or time beside them something other than the value. */
const QUALIFIER = /^(?:before|after|past|half|quarter|not|except|noche|noite|night|tonight|nuit|nachts|sera|ago)$/;

/** Reads a text that holds one date, one time or range of times, or both, and no other number. */
export function readMoment(text: string, expected?: "date" | "time"): Reading | undefined {
  if (text.length > MAXIMUM_LENGTH) return undefined;
  if (expected === "time" && /^\d\d?(?:[.:]?\d\d)?$/.test(text)) return only(readTime(text));
  const reading: Reading = {};
  let rest = text.normalize("NFKC");
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = 0;
    const match = pattern.exec(rest);
    pattern.lastIndex = 0;
    if (match) rest = `${rest.slice(0, match.index)}|${rest.slice(match.index + match[0].length)}`;
    return match?.[0];
  };
  const offset = take(OFFSET);
  if (offset) reading.zone = readOffset(offset.trim());
  const date = expected === "time" && !MAY_HOLD_DATE.test(rest) ? undefined : take(TEXT_KINDS.DATE!());
  if (date) reading.dates = readDate(date);
  if (!date || /\d|noon|mid|med|mei|mez|mi[nt]/i.test(rest)) {
    const range = MAY_HOLD_RANGE.test(rest) ? take(TEXT_KINDS.TIME_RANGE!()) : undefined;
    const time = range ? undefined : take(TEXT_KINDS.TIME!());
    if (range) [reading.time, reading.until] = readTimeRange(range);
    if (time) reading.time = readTime(time);
  }
  return (reading.dates || reading.time) && readRest(rest, reading) ? reading : undefined;
}

// These spare most values the cost of compiling and running an expression that cannot match.
const MAY_HOLD_DATE = /[^-–\d:. apm]|\d{4}|\d[-.]\d+[-.]\d/i;
const MAY_HOLD_RANGE = /[-‐-―−~〜至到]| \S+ /;

function only(time: ClockTime | undefined): Reading | undefined {
  return time && { time };
}

/** Notes what the remaining words add, and tells whether they leave the reading standing. */
function readRest(rest: string, reading: Reading): boolean {
  if (/\d/.test(rest)) return false;
  for (const word of rest.match(WORDS) ?? []) {
    const lower = word.toLowerCase();
    const weekday = weekdayNumber(word);
    if (weekday) reading.weekday = weekday;
    else if (FILLERS.has(lower)) continue;
    else if (monthNumber(word) || QUALIFIER.test(lower)) return false;
    else if (reading.time && ABBREVIATION.test(word)) reading.zone ??= word;
    else reading.wordy = true;
  }
  return true;
}

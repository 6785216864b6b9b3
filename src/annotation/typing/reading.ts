import { DOUBTFUL_WEEKDAYS, monthNumber, weekdayNumber } from "../../text/calendar-names.ts";
import { datePattern } from "../../text/date-patterns.ts";
import { type CalendarDate, readDate } from "../../text/dates.ts";
import { anyOf, LETTERS, lazyPattern } from "../../text/patterns.ts";
import { TIME, TIME_RANGE } from "../../text/time-patterns.ts";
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

// Text is put in small letters and its months into English, since these compile in a tenth of the time that the
// text kinds take with all their names and both cases.
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const datePhrase = lazyPattern(() => datePattern(`(?:${MONTHS.join("|")})`), "");
const timePhrase = lazyPattern(() => TIME, "");
const rangePhrase = lazyPattern(() => TIME_RANGE, "");
const MAY_HOLD_TIME = /\d|noon|mi[dnt]|me[diz]/;
const MAY_HOLD_RANGE = /(?:\d|noon|mid).*(?:[-‐-―−~〜至到]| \S+ ).*(?:\d|noon|mi)/;

const OFFSET =
  /\b(?:utc|gmt) ?[-+−]\d\d?(?::?\d\d)?|\butc\b|(?<=:\d\d(?:\.\d+)?)(?:z\b| ?\+\d\d(?::?\d\d)?)|(?<=\dt[\d:.]{5,18})-\d\d(?::?\d\d)?|(?<=:\d\d:\d\d) -\d{4}/;
const ISO_SEPARATOR = /(?<=\d)t(?=\d\d:)/;
const ROMANCE_TUESDAY = new RegExp(`^mar\\.?,? (?=\\d\\d?(?:/| (?:de )?(?:${MONTHS.join("|")})))`);
/** Polish has the same word for November, and puts no full stop after the day. */
const CROATIAN_OCTOBER = /(?<=\d\. ?)listopada/i;
const ABBREVIATION = /\b(?:[A-Z]{1,2}[SD]T|[ECMP]T|[CEW]ET|GMT|MES?Z|MSK|AET|Eastern|Central|Mountain|Pacific)\b/;
const WORDS = new RegExp(`[${LETTERS}]+(?:-feira)?`, "g");
const LINKS = "on at the from of time el a la las de le à às um am den dem il alle ore om op kl klo r г в о";
const FILLERS = new Set(`${DOUBTFUL_WEEKDAYS} ${LINKS}`.split(" "));
const QUALIFIERS = anyOf(
  "before|after|past|half|halb|quarter|five|ten|twenty|not|except|menos|moins|media|cuarto|demie",
  "quart|noche|noite|night|tonight|evening|nuit|nachts|sera|вечера|bce?",
);
/** Words that make the date or time beside them something other than the value. */
const QUALIFIER = new RegExp(`^${QUALIFIERS}$`);

/** Reads a text that holds one date, one time or range of times, or both, and no other number. */
export function readMoment(text: string, expected?: "date" | "time"): Reading | undefined {
  if (text.length > MAXIMUM_LENGTH) return undefined;
  if (expected === "time" && /^\d\d?(?:[.:]?\d\d)?$/.test(text)) {
    const time = readTime(text);
    return time && { time };
  }
  const rest = new Remainder(simplified(text));
  const offset = rest.take(OFFSET);
  const isIso = rest.take(ISO_SEPARATOR) !== undefined;
  // Alone, "10-12" is two hours where a time is expected.
  const date = expected === "time" && /^[^a-z]{0,7}$/.test(rest.text) ? undefined : rest.take(datePhrase());
  const [time, until] = takeTimes(rest);
  if (!date && !time) return undefined;
  const reading: Reading = {};
  if (date) reading.dates = readDate(date);
  if (time) {
    reading.time = isIso ? { ...time, mark: "24" } : time;
    reading.until = until;
    reading.zone = offset ? (readOffset(offset.trim()) ?? offset) : ABBREVIATION.exec(text)?.[0];
  }
  return readRest(rest.text, reading) ? reading : undefined;
}

function simplified(text: string): string {
  return text
    .normalize("NFKC")
    .replace(CROATIAN_OCTOBER, "oct")
    .replace(WORDS, (word) => MONTHS[(monthNumber(word) ?? 0) - 1] ?? word.toLowerCase())
    .replace(ROMANCE_TUESDAY, "");
}

/** What is left of a text as its phrases are taken out. */
class Remainder {
  constructor(public text: string) {}

  take(pattern: RegExp): string | undefined {
    const match = pattern.exec(this.text);
    if (match) this.text = `${this.text.slice(0, match.index)}|${this.text.slice(match.index + match[0].length)}`;
    return match?.[0];
  }
}

function takeTimes(rest: Remainder): (ClockTime | undefined)[] {
  if (!MAY_HOLD_TIME.test(rest.text)) return [];
  const range = MAY_HOLD_RANGE.test(rest.text) ? rest.take(rangePhrase()) : undefined;
  if (range) return readTimeRange(range);
  const time = rest.take(timePhrase());
  return time ? [readTime(time)] : [];
}

/** Notes what the remaining words add, and tells whether they leave the reading standing. */
function readRest(rest: string, reading: Reading): boolean {
  if (/\d/.test(rest)) return false;
  for (const word of rest.match(WORDS) ?? []) {
    const weekday = weekdayNumber(word);
    if (weekday) reading.weekday = weekday;
    else if (FILLERS.has(word) || word === String(reading.zone).toLowerCase()) continue;
    else if (MONTHS.includes(word) || QUALIFIER.test(word)) return false;
    else reading.wordy = true;
  }
  return true;
}

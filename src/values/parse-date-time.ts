import { DOUBTFUL_WEEKDAYS, SHORT_MONTHS, weekdayNumber } from "../text/calendar-names.ts";
import { datePattern } from "../text/date-patterns.ts";
import { type CalendarDate, readDate } from "../text/dates.ts";
import { anyOf, lazyPattern } from "../text/patterns.ts";
import { TIME, TIME_RANGE } from "../text/time-patterns.ts";
import { type ClockTime, hasMeridiem, readTime, readTimeRange } from "../text/times.ts";
import { namesDayPeriod, withMeridiems } from "./day-periods.ts";
import { asYearAndMonth, normalised, rewriteRareForms, WORDS } from "./normalise.ts";
import { readOffset } from "./timezone.ts";
import { zoneNameIn } from "./zone-names.ts";

/** A parsed date or time, before the site's conventions resolve its ambiguities. */
export interface ParsedDateTime {
  /** The dates that it may mean. The list is empty where it names one that does not exist. */
  dates?: readonly CalendarDate[];
  weekday?: number;
  time?: ClockTime;
  /** The end, where the time is a range. */
  until?: ClockTime;
  /** The minutes ahead of UTC, or the name of a time zone, such as `EST`. */
  zone?: number | string;
  /** Whether the text has words besides the date, the time and fillers such as "at". */
  hasOtherWords?: boolean;
}

/** Longer than any date and time with a few words around it. */
const MAXIMUM_LENGTH = 200;

const datePhrase = lazyPattern(() => datePattern(anyOf(...SHORT_MONTHS)), "");
const timePhrase = lazyPattern(() => TIME, "");
const rangePhrase = lazyPattern(() => TIME_RANGE, "");
const MAY_HOLD_TIME = /\d|noon|mi[dnt]|me[diz]/;
const MAY_HOLD_RANGE = /(?:\d|noon|mid).*(?:[-‐-―−~〜至到]| \S+ ).*(?:\d|noon|mi)/;
const MAY_HOLD_PERIOD = /[^-–\d :.,|apm]|^[ap]m|p(?: m|\.)?$/;
/** Where a time is expected, "4.10" and "10-12 noon" hold no date. */
const ONLY_HOURS = /^[^a-z]{0,7}$|^\D*\d\d?-\d\d?\D*$/;

const OFFSET = new RegExp(
  anyOf(
    // In "10:00 UTC-11:00 UTC" the dash joins a range.
    "\\b(?:utc|gmt) ?[-+−–] ?\\d\\d?(?::?\\d\\d)?(?![\\d:]|[ .\\d]*(?:utc|gmt|[ap]\\.?m\\b))",
    "\\butc\\b|(?<=:\\d\\d:\\d\\d )gmt\\b",
    "(?<=:\\d\\d(?:\\.\\d+)?)(?: ?z\\b| ?[+−]\\d\\d(?::?\\d\\d)?(?<!\\d−.*))",
    "(?<=(?:\\d|[ap]\\.?m\\.?|uhr),? ?[(\\[]?)(?<!\\d)\\+\\d\\d:?\\d\\d|(?<=[\\d.m] [(\\[])[-−–]\\d\\d:?\\d\\d",
    // A minus sign differs from the dash of a range only after ISO 8601's T, or seconds that no end would lack.
    "(?<=\\dt[\\d:.]{5,18}|:\\d\\d:\\d\\d(?:\\.\\d+)? ?)[-−](?:0\\d|1[0-2])(?::?\\d\\d)?(?![\\d:]| ?[ap]\\.?m)",
    // Nor does a range end at dawn after an afternoon, or follow a date as programs write it.
    "(?<=(?:\\b1[3-8]|\\d{4}-\\d\\d-\\d\\d \\d\\d):\\d\\d) [-−]0[3-8]:[03]0(?![\\d:]| ?[ap]\\.?m)",
    "(?<=:\\d\\d|\\d ?[ap]\\.?m\\.?) [-−–][01]\\d[03]0\\b",
  ),
);
const ISO_SEPARATOR = /(?<=\d)t(?=\d\d:)/;
/** Cum tempore: German universities begin a quarter of an hour after the hour that they print. */
const ACADEMIC_QUARTER = /\bc\. ?t\./;
const LINKS = "on at the from of time el a la las de le à às um am den dem il alle ore om op kl klo r г в о";
const FILLERS = new Set([...DOUBTFUL_WEEKDAYS, ...LINKS.split(" ")]);
/** Words that make the date or time beside them something other than the value. */
const QUALIFIERS = new Set(
  `before after past half quarter five ten twenty not except bc bce halb viertel dreiviertel kwart kvart halv moins
  demie quart menos media meia cuarto meno mezza половине`.split(/\s+/),
);
/** Qualifiers that count only in front of the value: `16 Uhr vor Ort` is a time. */
const PREPOSITION = /(?:^| )(?:vor|nach|voor|over|avant|après|antes|después|depois|prima|dopo|после) .*\|/;
/** Qualifiers in Chinese, Japanese and Thai, and the year of an unknown era. */
const CJK_QUALIFIER = /[刻差前後后年]|ก่อน|หลัง/;

type ExpectedType = "date" | "yearMonth" | "time" | undefined;

/** Reads a text that holds one date, one time or range of times, or both, and no other number. */
export function parseDateTime(text: string, expected?: ExpectedType): ParsedDateTime | undefined {
  if (text.length > MAXIMUM_LENGTH) return undefined;
  if (expected === "time" && /^\d\d?(?:[.:]?\d\d)?$/.test(text)) {
    const time = readTime(text);
    return time && { time };
  }
  const plain = normalised(expected === "date" ? text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3") : text);
  const parsed = parseNormalised(expected === "yearMonth" ? asYearAndMonth(plain) : plain, text, expected);
  if (parsed) return parsed;
  const usual = rewriteRareForms(plain);
  return usual === plain ? undefined : parseNormalised(usual, text, expected);
}

function parseNormalised(plain: string, printed: string, expected: ExpectedType): ParsedDateTime | undefined {
  const rest = new Remainder(plain);
  const offset = rest.take(OFFSET);
  const isIso = rest.take(ISO_SEPARATOR) !== undefined;
  const date = expected === "time" && ONLY_HOURS.test(rest.text) ? undefined : rest.take(datePhrase());
  const [time, until] = takeTimes(rest, expected);
  if (!date && !time) return undefined;
  const parsed: ParsedDateTime = {};
  if (date) parsed.dates = readDate(date);
  if (time) {
    // Only programs write a date with seconds, and their clock has 24 hours.
    const isStamp = isIso || (date && time.second !== undefined && !time.mark);
    parsed.time = isStamp ? { ...time, mark: "24" } : time;
    if (time.minute === 0 && rest.take(ACADEMIC_QUARTER)) parsed.time = { ...parsed.time, minute: 15 };
    parsed.until = until;
    parsed.zone = offset ? (readOffset(offset.trim()) ?? offset) : zoneNameIn(printed);
  }
  return readRest(rest.text, parsed) ? parsed : undefined;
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

function takeTimes(rest: Remainder, expected: ExpectedType): (ClockTime | undefined)[] {
  if (!MAY_HOLD_TIME.test(rest.text)) return [];
  if (MAY_HOLD_PERIOD.test(rest.text) && namesDayPeriod(rest.text)) {
    rest.text = withMeridiems(rest.text, expected === "time");
  }
  const range = MAY_HOLD_RANGE.test(rest.text) ? rest.take(rangePhrase()) : undefined;
  if (range) return readTimeRange(range);
  const time = rest.take(timePhrase());
  return time ? [readTime(time)] : [];
}

/** Records what the remaining words add. Returns false if they invalidate the parse. */
function readRest(rest: string, parsed: ParsedDateTime): boolean {
  if (/\d/.test(rest) || PREPOSITION.test(rest) || CJK_QUALIFIER.test(rest)) return false;
  const { time } = parsed;
  if (time && time.hour <= 12 && !hasMeridiem(time) && MAY_HOLD_PERIOD.test(rest) && namesDayPeriod(rest)) return false;
  for (const word of rest.match(WORDS) ?? []) {
    const weekday = weekdayNumber(word);
    if (weekday) parsed.weekday = weekday;
    else if (FILLERS.has(word) || word === String(parsed.zone).toLowerCase()) continue;
    else if (SHORT_MONTHS.includes(word) || QUALIFIERS.has(word)) return false;
    else parsed.hasOtherWords = true;
  }
  return true;
}

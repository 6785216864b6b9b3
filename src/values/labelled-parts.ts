import type { Item } from "../annotation/annotation.ts";
import { monthNumber, weekdayNumber } from "../text/calendar-names.ts";
import { type CalendarDate, fullYear, isRealDate } from "../text/dates.ts";
import { asciiDigits } from "../text/digits.ts";
import { type ClockTime, readTime } from "../text/times.ts";
import { minutesOf } from "./clock.ts";
import { type ParsedDateTime, parseDateTime } from "./parse-date-time.ts";
import { type DateTimePart, datatypeName, isGroup, type TemporalType } from "./parts.ts";
import { withTimeContext } from "./time-context.ts";

/** Parses an item's text, and completes it from the parts that were extracted. */
export function parseItem(item: Item, type: TemporalType): ParsedDateTime | undefined {
  const expected = datatypeName(item.element) === "gYearMonth" ? "yearMonth" : type === "dateTime" ? undefined : type;
  const own = item.text === undefined ? undefined : parseDateTime(item.text, expected);
  const whole = withTimeContext(own, item, type === "time" ? type : undefined);
  if (item.children.length === 0) return whole;
  const parsed = { ...parseParts(item, whole), ...whole };
  const year = partNumber(item, "year");
  if (year !== undefined)
    parsed.dates = parsed.dates?.map((date) => ({ ...date, year: date.year ?? year })).filter(isRealDate);
  return parsed.dates || parsed.time ? parsed : undefined;
}

function parseParts(item: Item, whole: ParsedDateTime | undefined): ParsedDateTime {
  const parsed: ParsedDateTime = {};
  for (const child of item.children) {
    if (isGroup(child.element) && !child.derived)
      Object.assign(parsed, parseItem(child, child.element.key as TemporalType));
  }
  const [year, month, day] = [partNumber(item, "year"), partNumber(item, "month"), partNumber(item, "day")];
  if (month !== undefined && (year ?? day) !== undefined) {
    const date: CalendarDate = { year, month, day };
    parsed.dates = [date].filter(isRealDate);
    parsed.weekday = partNumber(item, "dayOfWeek");
  }
  // If the whole text cannot be parsed, its hour may mislead: "4" of "quarter to 4".
  if (whole || item.text === undefined) parsed.time ??= timeOfParts(item);
  return parsed;
}

/** An hour alone is no time: its minutes may only be unlabelled. */
function timeOfParts(item: Item): ClockTime | undefined {
  const [hour, minute] = [partText(item, "hour"), partNumber(item, "minute")];
  const time = hour !== undefined && /\d/.test(hour) ? readTime(hour) : undefined;
  return time && minute !== undefined ? { ...time, minute, second: partNumber(item, "second") } : undefined;
}

function partText(item: Item, part: DateTimePart): string | undefined {
  return item.children.find(({ element, derived }) => element.key === part && !derived)?.text;
}

function partNumber(item: Item, part: DateTimePart): number | undefined {
  const text = partText(item, part);
  return text === undefined ? undefined : readPart(part, text);
}

const LIMITS: Record<DateTimePart, number> = {
  year: 9999,
  month: 12,
  day: 31,
  dayOfWeek: 0,
  hour: 24,
  minute: 59,
  second: 59,
};

/** The number that a part's own text stands for. An hour has one only if it tells the half of the day. */
export function readPart(part: DateTimePart, text: string): number | undefined {
  const word = asciiDigits(text).replace(/[.,]$/, "");
  if (part === "dayOfWeek") return weekdayNumber(word);
  const digits = /^\D?(\d{1,4})\D{0,5}$/.exec(word)?.[1];
  if (digits === undefined) return part === "month" ? monthNumber(word) : undefined;
  const number = Number(digits);
  if (number > LIMITS[part] || (number === 0 && (part === "month" || part === "day"))) return undefined;
  if (part === "hour") {
    const time = readTime(word);
    return time?.mark && Math.floor(minutesOf(time)! / 60) % 24;
  }
  // A year such as 2564 or 110 is of another era, which the whole date tells.
  if (part === "year")
    return number > 2300 || digits.length === 3 || /^[^\d'’(]/.test(word) ? undefined : fullYear(number);
  return number;
}

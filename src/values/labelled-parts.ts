import type { Item } from "../annotation/annotation.ts";
import { monthNumber, weekdayNumber } from "../text/calendar-names.ts";
import { type CalendarDate, fullYear, isRealDate } from "../text/dates.ts";
import { asciiDigits } from "../text/digits.ts";
import { type ClockTime, readTime } from "../text/times.ts";
import { withBeside } from "./beside.ts";
import { minutesOf } from "./clock.ts";
import { datatypeName, isGroup, type MomentType, type Part } from "./parts.ts";
import { type Reading, readMoment } from "./reading.ts";

/** What an item's text says, completed from the parts that the page yielded. */
export function readItem(item: Item, type: MomentType): Reading | undefined {
  const expected = datatypeName(item.element) === "gYearMonth" ? "yearMonth" : type === "dateTime" ? undefined : type;
  const own = item.text === undefined ? undefined : readMoment(item.text, expected);
  const whole = withBeside(own, item, type === "time" ? type : undefined);
  if (item.children.length === 0) return whole;
  const reading = { ...readParts(item, whole), ...whole };
  const year = partNumber(item, "year");
  if (year !== undefined)
    reading.dates = reading.dates?.map((date) => ({ ...date, year: date.year ?? year })).filter(isRealDate);
  return reading.dates || reading.time ? reading : undefined;
}

function readParts(item: Item, whole: Reading | undefined): Reading {
  const reading: Reading = {};
  for (const child of item.children) {
    if (isGroup(child.element) && !child.derived)
      Object.assign(reading, readItem(child, child.element.key as MomentType));
  }
  const [year, month, day] = [partNumber(item, "year"), partNumber(item, "month"), partNumber(item, "day")];
  if (month !== undefined && (year ?? day) !== undefined) {
    const date: CalendarDate = { year, month, day };
    reading.dates = [date].filter(isRealDate);
    reading.weekday = partNumber(item, "dayOfWeek");
  }
  // Beside a whole that cannot be read, the hour may mislead: "4" of "quarter to 4".
  if (whole || item.text === undefined) reading.time ??= timeOfParts(item);
  return reading;
}

/** An hour alone is no time: its minutes may only be unlabelled. */
function timeOfParts(item: Item): ClockTime | undefined {
  const [hour, minute] = [partText(item, "hour"), partNumber(item, "minute")];
  const time = hour !== undefined && /\d/.test(hour) ? readTime(hour) : undefined;
  return time && minute !== undefined ? { ...time, minute, second: partNumber(item, "second") } : undefined;
}

function partText(item: Item, part: Part): string | undefined {
  return item.children.find(({ element, derived }) => element.key === part && !derived)?.text;
}

function partNumber(item: Item, part: Part): number | undefined {
  const text = partText(item, part);
  return text === undefined ? undefined : readPart(part, text);
}

const LIMITS: Record<Part, number> = { year: 9999, month: 12, day: 31, dayOfWeek: 0, hour: 24, minute: 59, second: 59 };

/** The number that a part's own text stands for. An hour has one only if it tells the half of the day. */
export function readPart(part: Part, text: string): number | undefined {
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

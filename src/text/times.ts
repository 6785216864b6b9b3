import { AFTERNOON, HOUR_WORD, MIDNIGHT, MORNING, NOON, UNTIL } from "./time-patterns.ts";

/** A time as it is printed. */
export interface ClockTime {
  readonly hour: number;
  readonly minute: number;
  readonly second?: number;
  /** What tells the half of the day. `24` is a way of writing that only the 24-hour clock has. */
  readonly mark?: "am" | "pm" | "24";
  /** Whether the hour has a leading zero. */
  readonly padded?: boolean;
}

export function hasMeridiem({ mark }: ClockTime): boolean {
  return mark === "am" || mark === "pm";
}

const IS_MIDNIGHT = new RegExp(MIDNIGHT, "i");
const IS_MORNING = new RegExp(`${MORNING}|\\da$|${MIDNIGHT}`, "i");
const IS_AFTERNOON = new RegExp(`${AFTERNOON}|\\dp$|${NOON}`, "i");
const HAS_HOUR_WORD = new RegExp(`\\d ?(?:${HOUR_WORD})(?![a-z])`, "i");
const RANGE_LINK = new RegExp(`(?!(?<=mei[ao])-)${UNTIL}`, "i");

/** The time in a phrase of the kind TIME, or in bare digits. */
export function readTime(phrase: string): ClockTime | undefined {
  const [digits = "12", minutes, seconds] = phrase.match(/\d+/g) ?? [];
  const run = digits.length > 2;
  const hour = Number(run ? digits.slice(0, -2) : digits);
  const minute = Number(run ? digits.slice(-2) : (minutes ?? (phrase.endsWith("半") ? 30 : 0)));
  const second = seconds === undefined ? undefined : Number(seconds);
  const mark = markOf(phrase, hour);
  if (hour * 60 + minute > 24 * 60 || minute > 59 || (mark === "am" && hour > 12)) return undefined;
  // Midnight is hour 0, which sets it apart from the doubtful "12 am".
  return {
    hour: hour === 12 && IS_MIDNIGHT.test(phrase) ? 0 : hour,
    minute,
    second,
    mark,
    padded: digits.startsWith("0"),
  };
}

function markOf(phrase: string, hour: number): ClockTime["mark"] {
  if (IS_AFTERNOON.test(phrase)) return hour > 12 ? "24" : "pm";
  if (IS_MORNING.test(phrase)) return "am";
  return hour > 12 || hour === 0 || HAS_HOUR_WORD.test(phrase) ? "24" : undefined;
}

/** The two ends of a phrase of the kind TIME_RANGE. */
export function readTimeRange(phrase: string): [ClockTime | undefined, ClockTime | undefined] {
  const [begin, end] = phrase.split(RANGE_LINK) as [string, string];
  const [from, until] = [readTime(begin), readTime(end)];
  // In "9-11 Uhr" the word serves both hours.
  const shared = from && !from.mark && until?.mark === "24" && HAS_HOUR_WORD.test(end);
  return [shared ? { ...from, mark: "24" } : from, until];
}

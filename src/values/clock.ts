import { type ClockTime, hasMeridiem } from "../text/times.ts";
import type { Clock } from "./conventions.ts";

const HALF_DAY = 12 * 60;
const DAY = 24 * 60;
/** Where nothing says otherwise, 1 to 6 o'clock are in the afternoon and 9 to 11 in the morning. */
const DAYTIME = { afternoonUntil: 6, morningFrom: 9 };
const UNKNOWN_CLOCK: Clock = { afternoonUntil: 0, morningFrom: DAYTIME.morningFrom };

/** Infers from a site's times how it writes hours without am or pm. */
export function inferClock(times: readonly ClockTime[]): Clock {
  const hoursOf = (test: (time: ClockTime) => boolean | undefined): number[] =>
    times
      .filter(test)
      .map(({ hour }) => hour)
      .sort((a, b) => a - b);
  const bare = hoursOf(({ mark }) => !mark);
  const of24 = hoursOf(({ mark, padded }) => mark === "24" || (!mark && padded));
  const of12 = hoursOf(
    (time) => hasMeridiem(time) || (!time.mark && !time.padded && time.hour <= DAYTIME.afternoonUntil),
  );
  const lateHours = of24.filter((hour) => hour > 12).length;
  // A timetable that runs through the night has as many small hours as a site with a 12-hour clock.
  if (of24.length > of12.length || (lateHours > 1 && !times.some(hasMeridiem))) {
    return { morningFrom: Math.min(DAYTIME.afternoonUntil, bare[0] ?? 12) };
  }
  if (of12.length === 0) return UNKNOWN_CLOCK;

  const mornings = hoursOf(({ mark, hour }) => mark === "am" && hour % 12 > 0);
  const isSlip = mornings[0]! < DAYTIME.afternoonUntil && !(mornings[1]! <= DAYTIME.afternoonUntil);
  const earliest = Math.min(DAYTIME.morningFrom, mornings[isSlip ? 1 : 0] ?? 12);
  const latest = Math.max(DAYTIME.afternoonUntil, hoursOf(({ mark, hour }) => mark === "pm" && hour < 12).at(-1) ?? 0);
  // A site that shows only evenings may well have later ones.
  const margin = mornings.length > 0 ? 1 : 3;
  return {
    afternoonUntil: Math.min(latest, earliest - 1),
    morningFrom: Math.min(12, Math.max(earliest, latest + margin)),
  };
}

/** The minutes since midnight, if the time or the site's clock tells the half of the day. */
export function minutesOf(time: ClockTime, clock: Clock = UNKNOWN_CLOCK): number | undefined {
  const { hour, minute, mark, padded } = time;
  if (hasMeridiem(time)) return withinHalfDay(time) + (mark === "pm" ? HALF_DAY : 0);
  if (!mark && hour < 12 && hour <= (clock.afternoonUntil ?? 0)) return withinHalfDay(time) + HALF_DAY;
  return mark || padded || hour >= clock.morningFrom ? hour * 60 + minute : undefined;
}

function withinHalfDay({ hour, minute }: ClockTime): number {
  return (hour % 12) * 60 + minute;
}

/** The minutes since midnight of a range's two ends, each used to disambiguate the other. */
export function minutesOfRange(
  begin: ClockTime,
  end: ClockTime,
  clock: Clock = UNKNOWN_CLOCK,
): [number | undefined, number | undefined] {
  const [from, until] = [minutesOf(begin, clock), minutesOf(end, clock)];
  const length = (withinHalfDay(end) - withinHalfDay(begin) + HALF_DAY) % HALF_DAY || HALF_DAY;
  if (mayEndAtNoon(begin, end)) return [begin.mark && from, undefined];
  if (!begin.mark && hasMeridiem(end)) return [(until! - length + DAY) % DAY, until];
  if (begin.mark === "am" && end.mark === "pm") {
    // "4 a.m. to 5 p.m." on a site whose 4 o'clock is always in the afternoon is more likely a typo than a long day.
    const doubtful = begin.hour % 12 <= (clock.afternoonUntil ?? -1) && until! - from! > HALF_DAY && length <= 3 * 60;
    return [doubtful ? undefined : from, until];
  }
  if (until !== undefined && standsAlone(end, begin, clock)) return [from, until];
  return [from, from === undefined ? undefined : (from + length) % DAY];
}

/** People write "12 am" for noon too, so after what may be a late morning hour it tells nothing. */
function mayEndAtNoon(begin: ClockTime, end: ClockTime): boolean {
  const mayBeMorning = begin.mark !== "pm" && begin.hour >= DAYTIME.morningFrom && begin.hour < 12;
  return mayBeMorning && end.mark === "am" && end.hour === 12;
}

/** Whether an end means what it would by itself, and not just the next such hour after its beginning. */
function standsAlone(end: ClockTime, begin: ClockTime, clock: Clock): boolean {
  if (hasMeridiem(end) || end.hour > 12 || end.hour === 0) return true;
  if (hasMeridiem(begin)) return Boolean(end.mark && end.padded);
  return Boolean(end.mark || end.padded) || clock.afternoonUntil === undefined;
}

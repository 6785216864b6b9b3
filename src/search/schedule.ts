import { DAY, MINUTE } from "../output/feed/period.ts";
import { timezoneNamed } from "../values/timezone.ts";
import { type Profile, WEEKDAYS } from "./profile.ts";
import { type SearchIndex, TRAIT } from "./search-index.ts";

/** How long a talk with no end is taken to last. */
const USUAL_LENGTH = 60 * MINUTE;

/** Tells whether the person could attend. What is not known about a talk never counts against it. */
export function scheduleFilter(searchIndex: SearchIndex, profile: Profile): (index: number) => boolean {
  const { available = [], busy = [], timezone } = profile;
  if (available.length + busy.length === 0) return () => true;
  const absences = busy.map(({ from, to = from.slice(0, 10) }) => ({
    from: localTime(from),
    to: localTime(to) + (to.includes("T") ? 0 : DAY),
  }));
  const freeHours = available.map(({ days = WEEKDAYS, from = "00:00", to = "24:00" }) => ({
    days: days.map((day) => WEEKDAYS.indexOf(day)),
    from: localTime(`1970-01-01T${from}`),
    to: to === "24:00" ? Number.POSITIVE_INFINITY : localTime(`1970-01-01T${to}`),
  }));
  const localStart = clockOf(searchIndex, timezone);
  return (index) => {
    if (Number.isNaN(searchIndex.starts[index])) return true;
    const start = localStart(index);
    const length = searchIndex.ends[index]! - searchIndex.starts[index]! || USUAL_LENGTH;
    const [end, midnight, weekday] = [start + length, Math.floor(start / DAY) * DAY, new Date(start).getUTCDay()];
    const allDay = (searchIndex.traits[index]! & TRAIT.allDay) !== 0;
    const clashes = absences.some(({ from, to }) => (allDay ? from <= start && end <= to : from < end && start < to));
    const fits = freeHours.some(
      ({ days, from, to }) => days.includes(weekday) && (allDay || (midnight + from <= start && end <= midnight + to)),
    );
    return !clashes && (fits || freeHours.length === 0);
  };
}

function localTime(moment: string): number {
  return Date.parse(moment.includes("T") ? `${moment}Z` : moment);
}

/** When a talk starts on the person's clock, as if that were UTC. */
function clockOf(searchIndex: SearchIndex, timezone: string | undefined): (index: number) => number {
  const offsetAt = timezone === undefined ? undefined : timezoneNamed(timezone);
  return (index) => {
    const start = searchIndex.starts[index]!;
    if (!offsetAt || !(searchIndex.traits[index]! & TRAIT.utc)) return searchIndex.localStarts[index]!;
    // A zone is asked by local time, so the offsets of the days around are tried.
    const [before, after] = [offsetAt(start - DAY) ?? 0, offsetAt(start + DAY)];
    return start + (after !== undefined && offsetAt(start + after * MINUTE) === after ? after : before) * MINUTE;
  };
}

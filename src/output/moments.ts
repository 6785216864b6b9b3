const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
const LONGEST_OVERNIGHT_MINUTES = 12 * 60;

/**
 * The day on which something ends, from the lexical forms of the day and time at which it begins. An earlier
 * time is on the next day, unless that would make it implausibly long, which leaves the day unknown.
 */
export function endingDay(day: string, begin: string | undefined, end: string): string | undefined {
  const shortfall = begin ? minutesOf(begin) - minutesOf(end) : 0;
  if (shortfall <= 0) return day;
  if (24 * 60 - shortfall > LONGEST_OVERNIGHT_MINUTES) return undefined;
  const next = new Date(Date.parse(day) + DAY_MILLISECONDS);
  return /^\d{4}-\d\d-\d\d$/.test(day) ? next.toJSON()?.slice(0, 10) : undefined;
}

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

import { type CalendarDate, DATE_ORDERS, type DateOrder, weekdayOf } from "../text/dates.ts";
import type { ParsedDateTime } from "./parse-date-time.ts";

/** The candidate dates, without those that contradict the weekday. */
function possibleDates({ dates = [], weekday }: ParsedDateTime): readonly CalendarDate[] {
  return weekday ? dates.filter((date) => (weekdayOf(date) ?? weekday) === weekday) : dates;
}

/** The distinct candidate dates on a site that writes in this order. */
export function datesIn(parsed: ParsedDateTime, order: DateOrder | undefined): readonly CalendarDate[] {
  const dates = possibleDates(parsed);
  if (dates.length < 2) return order && dates[0]?.order === "year-month-day" && order !== dates[0].order ? [] : dates;
  const yearless = dates[0]!.year === undefined;
  const wanted = yearless && order === "year-month-day" ? "month-day-year" : order;
  const chosen = dates.filter((date) => date.order === wanted);
  if (chosen.length > 0) return chosen;
  const [{ year, month, day }] = dates as [CalendarDate];
  return dates.every((date) => date.year === year && date.month === month && date.day === day) ? [dates[0]!] : dates;
}

/** The orders that fit at least 95% of a site's numeric dates. */
export function fittingOrders(parses: readonly ParsedDateTime[]): DateOrder[] {
  const numeric = parses.map(possibleDates).filter((dates) => dates[0]?.order);
  const fits = DATE_ORDERS.map((order) => ({
    order,
    dates: numeric.flatMap((dates) => dates.filter((date) => date.order === order)),
  }));
  const best = Math.max(...fits.map(({ dates }) => dates.length));
  const fitting = fits.filter(({ dates }) => dates.length === best && best >= numeric.length * 0.95);
  if (fitting.length < 2 || fitting.at(-1)!.order !== "year-month-day") return fitting.map(({ order }) => order);
  // Most dates such as 17/04/18 fit both ways round, but a site's years vary less than its days.
  const years = fitting.map(({ dates }) => new Set(dates.map(({ year }) => year)).size);
  return (years.at(-1)! < years[0]! ? fitting.slice(-1) : fitting.slice(0, -1)).map(({ order }) => order);
}

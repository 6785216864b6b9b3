import { monthNumber } from "./calendar-names.ts";
import { LETTERS } from "./patterns.ts";

export const DATE_ORDERS = ["day-month-year", "month-day-year", "year-month-day"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A day, a day of no stated year, or a month of a year. */
export interface CalendarDate {
  readonly year?: number;
  readonly month: number;
  readonly day?: number;
  /** The order that this reading assumes, where the writing allows several. */
  readonly order?: DateOrder;
}

const PIECES = new RegExp(`\\d+|[${LETTERS}]+`, "g");
/** Years of two digits run from 1940 to 2039. */
const CENTURY_PIVOT = 40;

/** Every real date that a phrase of the kind DATE may mean. */
export function readDate(phrase: string): CalendarDate[] {
  const numbers: number[] = [];
  let month: number | undefined;
  for (const piece of phrase.match(PIECES) ?? []) {
    if (piece.charCodeAt(0) <= 57) numbers.push(Number(piece));
    else month ??= monthNumber(piece);
  }
  return (month ? withNamedMonth(month, numbers, phrase) : inNumbers(numbers, phrase)).filter(isRealDate);
}

function withNamedMonth(month: number, [first, second]: number[], phrase: string): CalendarDate[] {
  if (second === undefined && /['’]\d\d$/.test(phrase)) return [{ year: fullYear(first), month }];
  if (first! > 99) return [{ year: first, month, day: second }];
  return [{ year: fullYear(second), month, day: first }];
}

function inNumbers(numbers: number[], phrase: string): CalendarDate[] {
  const [first, second, third] = numbers as [number, number, number?];
  if (first > 99) return [{ year: first, month: second, day: third }];
  if (second > 99) return [{ year: second, month: first }];
  if (/[月월]/.test(phrase)) return [{ month: first, day: second }];
  const year = fullYear(third);
  const readings: CalendarDate[] = [
    { year, month: second, day: first, order: "day-month-year" },
    { year, month: first, day: second, order: "month-day-year" },
  ];
  if (third !== undefined && third < 100 && /^\d\d/.test(phrase)) {
    readings.push({ year: fullYear(first), month: second, day: third, order: "year-month-day" });
  }
  return readings;
}

export function fullYear(year: number | undefined): number | undefined {
  if (year === undefined || year > 99) return year;
  return year + (year < CENTURY_PIVOT ? 2000 : 1900);
}

export function isRealDate({ year, month, day }: CalendarDate): boolean {
  if (month < 1 || month > 12) return false;
  if (day === undefined) return year !== undefined;
  const leapYear = 2000;
  return day >= 1 && (day <= 28 || day <= new Date(Date.UTC(year ?? leapYear, month, 0)).getUTCDate());
}

/** 1 for Monday, if the date is a day of a known year. */
export function weekdayOf({ year, month, day }: CalendarDate): number | undefined {
  if (year === undefined || day === undefined) return undefined;
  return new Date(Date.UTC(year, month - 1, day)).getUTCDay() || 7;
}

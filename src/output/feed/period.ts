import { readOffset } from "../../values/timezone.ts";
import type { FeedEntry } from "./entry.ts";

export const MINUTE = 60_000;
export const DAY: number = 24 * 60 * MINUTE;

/** When a talk takes place, in milliseconds: since the epoch if `clock` is `utc`, or else as if local time were UTC. */
export interface Period {
  readonly clock: "utc" | "floating" | "all-day";
  readonly start: number;
  /** Exclusive. */
  readonly end?: number;
}

function isWholeDate(date: string | undefined): date is string {
  return date?.length === 10;
}

/** A talk has none unless its day and year are known. */
export function periodOf({ date, beginTime, endDate, endTime }: FeedEntry): Period | undefined {
  if (!isWholeDate(date)) return undefined;
  const lastDay = isWholeDate(endDate) && endDate > date ? endDate : date;
  if (!beginTime) return { clock: "all-day", start: Date.parse(date), end: Date.parse(lastDay) + DAY };
  // A page that prints "16:00-17:00 UTC" names the zone once for both.
  const offset = offsetOf(beginTime) ?? offsetOf(endTime);
  const at = (day: string, time: string): number =>
    Date.parse(`${day}T${time.slice(0, 8)}Z`) - (offsetOf(time) ?? offset ?? 0) * MINUTE;
  const [start, end] = [at(date, beginTime), endTime ? at(lastDay, endTime) : undefined];
  return {
    clock: offset === undefined ? "floating" : "utc",
    start,
    end: end !== undefined && end > start ? end : undefined,
  };
}

function offsetOf(time: string | undefined): number | undefined {
  return time ? readOffset(time.slice(8)) : undefined;
}

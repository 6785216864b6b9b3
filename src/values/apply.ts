import type { Item } from "../annotation/annotation.ts";
import type { Warning } from "../errors.ts";
import { type CalendarDate, isRealDate, weekdayOf } from "../text/dates.ts";
import { datesIn } from "./choose-date.ts";
import { minutesOf, minutesOfRange } from "./clock.ts";
import type { Conventions } from "./conventions.ts";
import { readItem } from "./labelled-parts.ts";
import { fillParts, type Moment, momentValue } from "./moment.ts";
import { type Plan, planFor } from "./plan.ts";
import { Problems } from "./problems.ts";
import type { Reading } from "./reading.ts";
import { quantityValues, scalarValues } from "./scalars.ts";
import { type Timezone, timezoneNamed } from "./timezone.ts";
import { placeFits, zoneFits } from "./zone-names.ts";

/** What the pages leave out. */
export interface TypingOptions {
  /** The year of dates that have none. */
  year?: number;
  /** An IANA name or an offset from UTC. */
  timezone?: string;
}

interface Context {
  readonly year?: number;
  readonly timezone?: Timezone;
  readonly problems: Problems;
}

/** An item that holds a date or a time, on its way to a value. */
interface Dated {
  readonly item: Item;
  readonly plan: Plan;
  readonly reading: Reading;
  readonly moment: Moment;
}

const MIDNIGHT = 24 * 60;

/** Gives the items below `root` their typed values, and derives the parts of dates and times. */
export function applyTypes(root: Item, conventions: Conventions, { year, timezone }: TypingOptions = {}): Warning[] {
  const context = {
    year,
    timezone: timezone === undefined ? undefined : timezoneNamed(timezone),
    problems: new Problems(),
  };
  typeChildren(root, planFor(conventions), undefined, context);
  return context.problems.toWarnings();
}

function typeChildren(parent: Item, parentPlan: Plan, outerDay: CalendarDate | undefined, context: Context): void {
  const siblings: Dated[] = [];
  for (const item of parent.children) {
    const plan = parentPlan.below(item.element);
    if (plan?.scalar && !item.value) typeScalar(item, plan, context);
    const dated = plan?.moment && !item.derived ? readDated(item, plan, context) : undefined;
    if (dated) siblings.push(dated);
  }
  const day = siblings.length > 0 ? typeMoments(siblings, outerDay, context) : outerDay;
  for (const item of parent.children) {
    const plan = item.children.length > 0 ? parentPlan.below(item.element) : undefined;
    if (plan && !plan.moment) typeChildren(item, plan, day, context);
  }
}

function readDated(item: Item, plan: Plan, context: Context): Dated | undefined {
  const reading = readItem(item, plan.moment!);
  if (reading && ((plan.moment !== "time" && reading.dates) || (plan.moment !== "date" && reading.time))) {
    return { item, plan, reading, moment: { date: dateOf(item, plan, reading, context) } };
  }
  if (item.text && !item.value) context.problems.add("unreadable-value", plan.path, item.text);
  fillParts(item, {});
  return undefined;
}

function typeScalar(item: Item, { scalar, type, decimalMark, path }: Plan, { problems }: Context): void {
  const { text } = item;
  const { key } = item.element;
  if (!text) return;
  const values = type ? quantityValues(text, type, key, decimalMark) : scalarValues(text, scalar!, key, decimalMark);
  if (values.length === 1) item.value = values[0];
  else problems.add(values.length > 1 ? "ambiguous-number" : "unreadable-value", path, text);
}

function dateOf({ text }: Item, plan: Plan, reading: Reading, { year, problems }: Context): CalendarDate | undefined {
  if (!reading.dates) return undefined;
  const dates = datesIn(reading, plan.dateOrder);
  if (dates.length !== 1) {
    problems.add(dates.length > 1 ? "ambiguous-date" : "impossible-date", plan.path, text);
    return undefined;
  }
  const date = dates[0]!;
  if (date.year !== undefined || year === undefined) return date;
  const completed = { ...date, year };
  if (isRealDate(completed) && (!reading.weekday || reading.weekday === weekdayOf(completed))) return completed;
  problems.add("wrong-year", plan.path, text);
  return date;
}

/** Types the dates and times of one thing, and returns its day. */
function typeMoments(
  siblings: readonly Dated[],
  outerDay: CalendarDate | undefined,
  context: Context,
): CalendarDate | undefined {
  const begin = siblings.find(({ plan, reading }) => plan.edge === "begin" && reading.time);
  const end = siblings.find(({ plan, reading }) => plan.edge === "end" && reading.time);
  for (const { plan, reading, moment } of siblings) moment.minutes = ownMinutes(reading, plan);
  if (begin && end && !begin.reading.until && !end.reading.until && !end.reading.dates) {
    [begin.moment.minutes, end.moment.minutes] = minutesOfRange(
      begin.reading.time!,
      end.reading.time!,
      begin.plan.clock,
    );
  }
  if (begin && end) {
    // A range names its zone once.
    begin.reading.zone ??= end.reading.dates ? undefined : end.reading.zone;
    end.reading.zone ??= end.reading.dates ? undefined : begin.reading.zone;
  }
  const day = dayOf(siblings, outerDay);
  for (const one of siblings) {
    const overnight = one === end && !one.reading.dates && one.moment.minutes! < (begin?.moment.minutes ?? 0);
    finish(one, overnight ? dayAfter(day) : day, context);
  }
  return day;
}

function ownMinutes({ time, until }: Reading, { clock, edge }: Plan): number | undefined {
  if (!time) return undefined;
  return until ? minutesOfRange(time, until, clock)[edge === "end" ? 1 : 0] : minutesOf(time, clock);
}

/** The one date among siblings that can be the day of their times. */
function dayOf(siblings: readonly Dated[], outerDay: CalendarDate | undefined): CalendarDate | undefined {
  const dated = siblings.filter(({ plan, reading }) => reading.dates && plan.edge !== "end");
  if (dated.length === 0) return outerDay;
  const main = dated.length > 1 ? dated.filter(({ item, plan }) => plan.edge || item.element.key === "date") : dated;
  return main.length === 1 ? main[0]!.moment.date : undefined;
}

function isDay(date: CalendarDate | undefined): date is Required<CalendarDate> {
  return date?.year !== undefined && date.day !== undefined;
}

function dayAfter(date: CalendarDate | undefined): CalendarDate | undefined {
  if (!isDay(date)) return undefined;
  const next = new Date(Date.UTC(date.year, date.month - 1, date.day + 1));
  return { year: next.getUTCFullYear(), month: next.getUTCMonth() + 1, day: next.getUTCDate() };
}

function finish(dated: Dated, day: CalendarDate | undefined, context: Context): void {
  const { item, plan, reading, moment } = dated;
  if (reading.time && plan.moment !== "date") {
    if (moment.minutes === undefined) context.problems.add("ambiguous-time", plan.path, item.text);
    if (!reading.dates && isDay(day)) moment.date = day;
    if (moment.minutes === MIDNIGHT) Object.assign(moment, { minutes: 0, date: dayAfter(moment.date) });
    moment.second = (plan.edge === "end" && reading.until ? reading.until : reading.time).second;
    moment.offset = offsetOf(dated, context);
  }
  // The time alone would pass for the whole of a date and time whose date is in doubt.
  const value = reading.dates && !moment.date && plan.moment !== "time" ? undefined : momentValue(moment, plan.moment!);
  if (value) item.value ??= value;
  fillParts(item, moment);
}

function offsetOf(
  { item, plan, reading: { zone, wordy }, moment: { date, minutes } }: Dated,
  { timezone, problems }: Context,
): number | undefined {
  if (typeof zone === "number") return zone;
  if (!timezone || !isDay(date) || minutes === undefined) return undefined;
  const localTime = Date.UTC(date.year, date.month - 1, date.day, 0, minutes);
  const offset = timezone(localTime);
  if (
    offset !== undefined &&
    (zone ? zoneFits(zone, offset) : !wordy || placeFits(item.fullText ?? item.text!, localTime, offset))
  ) {
    return offset;
  }
  problems.add("floating-time", plan.path, item.text);
  return undefined;
}

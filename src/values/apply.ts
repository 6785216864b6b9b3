import type { Item } from "../annotation/annotation.ts";
import type { Warning } from "../errors.ts";
import { type CalendarDate, isRealDate, weekdayOf } from "../text/dates.ts";
import { datesIn } from "./choose-date.ts";
import { minutesOf, minutesOfRange } from "./clock.ts";
import type { Conventions } from "./conventions.ts";
import { fillParts, type ResolvedDateTime, temporalValue } from "./date-time.ts";
import { parseItem } from "./labelled-parts.ts";
import type { ParsedDateTime } from "./parse-date-time.ts";
import { planFor, type TypingPlan } from "./plan.ts";
import { TypingProblems } from "./problems.ts";
import { quantityValues, scalarValues } from "./scalars.ts";
import { type Timezone, timezoneNamed } from "./timezone.ts";
import { placeFits, zoneFits } from "./zone-names.ts";

/** Defaults for what the pages do not say. */
export interface TypingOptions {
  /** The year of dates that have none. */
  year?: number;
  /** An IANA name or an offset from UTC. */
  timezone?: string;
}

interface TypingContext {
  readonly year?: number;
  readonly timezone?: Timezone;
  readonly problems: TypingProblems;
}

/** An item that holds a date or a time, while it is being typed. */
interface TemporalItem {
  readonly item: Item;
  readonly plan: TypingPlan;
  readonly parsed: ParsedDateTime;
  readonly resolved: ResolvedDateTime;
}

const MIDNIGHT = 24 * 60;

/** Gives the items below `root` their typed values, and derives the parts of dates and times. */
export function applyTypes(root: Item, conventions: Conventions, { year, timezone }: TypingOptions = {}): Warning[] {
  const context = {
    year,
    timezone: timezone === undefined ? undefined : timezoneNamed(timezone),
    problems: new TypingProblems(),
  };
  typeChildren(root, planFor(conventions), undefined, context);
  return context.problems.toWarnings();
}

function typeChildren(
  parent: Item,
  parentPlan: TypingPlan,
  outerDay: CalendarDate | undefined,
  context: TypingContext,
): void {
  const siblings: TemporalItem[] = [];
  for (const item of parent.children) {
    const plan = parentPlan.below(item.element);
    if (plan?.scalar && !item.value) typeScalar(item, plan, context);
    const dated = plan?.temporal && !item.derived ? parseTemporalItem(item, plan, context) : undefined;
    if (dated) siblings.push(dated);
  }
  const day = siblings.length > 0 ? typeTemporalItems(siblings, outerDay, context) : outerDay;
  for (const item of parent.children) {
    const plan = item.children.length > 0 ? parentPlan.below(item.element) : undefined;
    if (plan && !plan.temporal) typeChildren(item, plan, day, context);
  }
}

function parseTemporalItem(item: Item, plan: TypingPlan, context: TypingContext): TemporalItem | undefined {
  const parsed = parseItem(item, plan.temporal!);
  if (parsed && ((plan.temporal !== "time" && parsed.dates) || (plan.temporal !== "date" && parsed.time))) {
    return { item, plan, parsed, resolved: { date: dateOf(item, plan, parsed, context) } };
  }
  if (item.text && !item.value) context.problems.add("unreadable-value", plan.path, item.text);
  fillParts(item, {});
  return undefined;
}

function typeScalar(item: Item, { scalar, type, decimalMark, path }: TypingPlan, { problems }: TypingContext): void {
  const { text } = item;
  const { key } = item.element;
  if (!text) return;
  const values = type ? quantityValues(text, type, key, decimalMark) : scalarValues(text, scalar!, key, decimalMark);
  if (values.length === 1) item.value = values[0];
  else problems.add(values.length > 1 ? "ambiguous-number" : "unreadable-value", path, text);
}

function dateOf(
  { text }: Item,
  plan: TypingPlan,
  parsed: ParsedDateTime,
  { year, problems }: TypingContext,
): CalendarDate | undefined {
  if (!parsed.dates) return undefined;
  const dates = datesIn(parsed, plan.dateOrder);
  if (dates.length !== 1) {
    problems.add(dates.length > 1 ? "ambiguous-date" : "impossible-date", plan.path, text);
    return undefined;
  }
  const date = dates[0]!;
  if (date.year !== undefined || year === undefined) return date;
  const completed = { ...date, year };
  if (isRealDate(completed) && (!parsed.weekday || parsed.weekday === weekdayOf(completed))) return completed;
  problems.add("wrong-year", plan.path, text);
  return date;
}

/** Types the dates and times of one thing, and returns its day. */
function typeTemporalItems(
  siblings: readonly TemporalItem[],
  outerDay: CalendarDate | undefined,
  context: TypingContext,
): CalendarDate | undefined {
  const begin = siblings.find(({ plan, parsed }) => plan.edge === "begin" && parsed.time);
  const end = siblings.find(({ plan, parsed }) => plan.edge === "end" && parsed.time);
  for (const { plan, parsed, resolved } of siblings) resolved.minutes = ownMinutes(parsed, plan);
  if (begin && end && !begin.parsed.until && !end.parsed.until && !end.parsed.dates) {
    [begin.resolved.minutes, end.resolved.minutes] = minutesOfRange(
      begin.parsed.time!,
      end.parsed.time!,
      begin.plan.clock,
    );
  }
  if (begin && end) {
    // A range names its zone once.
    begin.parsed.zone ??= end.parsed.dates ? undefined : end.parsed.zone;
    end.parsed.zone ??= end.parsed.dates ? undefined : begin.parsed.zone;
  }
  const day = dayOf(siblings, outerDay);
  for (const one of siblings) {
    const overnight = one === end && !one.parsed.dates && one.resolved.minutes! < (begin?.resolved.minutes ?? 0);
    finish(one, overnight ? dayAfter(day) : day, context);
  }
  return day;
}

function ownMinutes({ time, until }: ParsedDateTime, { clock, edge }: TypingPlan): number | undefined {
  if (!time) return undefined;
  return until ? minutesOfRange(time, until, clock)[edge === "end" ? 1 : 0] : minutesOf(time, clock);
}

/** The one date among siblings that can be the day of their times. */
function dayOf(siblings: readonly TemporalItem[], outerDay: CalendarDate | undefined): CalendarDate | undefined {
  const dated = siblings.filter(({ plan, parsed }) => parsed.dates && plan.edge !== "end");
  if (dated.length === 0) return outerDay;
  const main = dated.length > 1 ? dated.filter(({ item, plan }) => plan.edge || item.element.key === "date") : dated;
  return main.length === 1 ? main[0]!.resolved.date : undefined;
}

function isDay(date: CalendarDate | undefined): date is Required<CalendarDate> {
  return date?.year !== undefined && date.day !== undefined;
}

function dayAfter(date: CalendarDate | undefined): CalendarDate | undefined {
  if (!isDay(date)) return undefined;
  const next = new Date(Date.UTC(date.year, date.month - 1, date.day + 1));
  return { year: next.getUTCFullYear(), month: next.getUTCMonth() + 1, day: next.getUTCDate() };
}

function finish(dated: TemporalItem, day: CalendarDate | undefined, context: TypingContext): void {
  const { item, plan, parsed, resolved } = dated;
  if (parsed.time && plan.temporal !== "date") {
    if (resolved.minutes === undefined) context.problems.add("ambiguous-time", plan.path, item.text);
    if (!parsed.dates && isDay(day)) resolved.date = day;
    if (resolved.minutes === MIDNIGHT) Object.assign(resolved, { minutes: 0, date: dayAfter(resolved.date) });
    resolved.second = (plan.edge === "end" && parsed.until ? parsed.until : parsed.time).second;
    resolved.offset = offsetOf(dated, context);
  }
  // A time alone would be misleading as the value of a date and time whose date is ambiguous.
  const value =
    parsed.dates && !resolved.date && plan.temporal !== "time" ? undefined : temporalValue(resolved, plan.temporal!);
  if (value) item.value ??= value;
  fillParts(item, resolved);
}

function offsetOf(
  { item, plan, parsed: { zone, hasOtherWords }, resolved: { date, minutes } }: TemporalItem,
  { timezone, problems }: TypingContext,
): number | undefined {
  if (typeof zone === "number") return zone;
  if (!timezone || !isDay(date) || minutes === undefined) return undefined;
  const localTime = Date.UTC(date.year, date.month - 1, date.day, 0, minutes);
  const offset = timezone(localTime);
  if (
    offset !== undefined &&
    (zone ? zoneFits(zone, offset) : !hasOtherWords || placeFits(item.fullText ?? item.text!, localTime, offset))
  ) {
    return offset;
  }
  problems.add("floating-time", plan.path, item.text);
  return undefined;
}

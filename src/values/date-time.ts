import type { Item, TypedValue } from "../annotation/annotation.ts";
import type { Element } from "../ontology/element.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { type CalendarDate, weekdayOf } from "../text/dates.ts";
import { readPart } from "./labelled-parts.ts";
import { type DateTimePart, datatypeName, isGroup, isPart, type TemporalType } from "./parts.ts";

/** A date, a time or both, with every ambiguity resolved. */
export interface ResolvedDateTime {
  date?: CalendarDate;
  /** Since midnight. */
  minutes?: number;
  second?: number;
  /** Minutes ahead of UTC. */
  offset?: number;
}

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const DATATYPES = {
  date: `${XSD}date`,
  gMonthDay: `${XSD}gMonthDay`,
  gYearMonth: `${XSD}gYearMonth`,
  time: `${XSD}time`,
  dateTime: `${XSD}dateTime`,
  integer: `${XSD}integer`,
  string: `${XSD}string`,
};

function pad(number: number, width = 2): string {
  return String(number).padStart(width, "0");
}

function dateValue({ year, month, day }: CalendarDate): TypedValue {
  if (year === undefined) return { lexical: `--${pad(month)}-${pad(day!)}`, datatype: DATATYPES.gMonthDay };
  if (day === undefined) return { lexical: `${pad(year, 4)}-${pad(month)}`, datatype: DATATYPES.gYearMonth };
  return { lexical: `${pad(year, 4)}-${pad(month)}-${pad(day)}`, datatype: DATATYPES.date };
}

function hoursAndMinutes(minutes: number): string {
  return `${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`;
}

function timeValue(minutes: number, { second = 0, offset }: ResolvedDateTime): TypedValue {
  const zone = offset === undefined ? "" : `${offset < 0 ? "-" : "+"}${hoursAndMinutes(Math.abs(offset))}`;
  return {
    lexical: `${hoursAndMinutes(minutes)}:${pad(second)}${offset === 0 ? "Z" : zone}`,
    datatype: DATATYPES.time,
  };
}

/** As much of a date and time as the type takes and XML Schema can hold. */
export function temporalValue(resolved: ResolvedDateTime, type: TemporalType): TypedValue | undefined {
  const date = type !== "time" && resolved.date ? dateValue(resolved.date) : undefined;
  const time = type !== "date" && resolved.minutes !== undefined ? timeValue(resolved.minutes, resolved) : undefined;
  if (!time || date?.datatype !== DATATYPES.date) return date ?? time;
  return { lexical: `${date.lexical}T${time.lexical}`, datatype: DATATYPES.dateTime };
}

function partOf({ date, minutes, second }: ResolvedDateTime, part: DateTimePart): number | undefined {
  if (part === "second") return minutes === undefined ? undefined : second;
  if (part === "hour") return minutes === undefined ? undefined : Math.floor(minutes / 60);
  if (part === "minute") return minutes === undefined ? undefined : minutes % 60;
  return date && (part === "dayOfWeek" ? weekdayOf(date) : date[part]);
}

function partValue(element: Element, number: number): TypedValue {
  const name = datatypeName(element);
  const datatype = name ? element.datatype! : undefined;
  if (element.key === "dayOfWeek" && !/int/i.test(name ?? "")) {
    return { lexical: WEEKDAYS[number - 1]!, datatype: DATATYPES.string };
  }
  if (name === "gYear") return { lexical: pad(number, 4), datatype: datatype! };
  if (name === "gMonth") return { lexical: `--${pad(number)}`, datatype: datatype! };
  if (name === "gDay") return { lexical: `---${pad(number)}`, datatype: datatype! };
  return { lexical: String(number), datatype: datatype ?? DATATYPES.integer };
}

/** Types the parts that were extracted, and derives the others. */
export function fillParts(item: Item, resolved: ResolvedDateTime): void {
  const labelled = item.children.length > 0;
  for (const element of item.element.children) {
    const found = labelled ? item.children.find((child) => child.element === element) : undefined;
    const value = childValue(element, resolved, found?.text);
    const child = found ?? (value && { element, text: value.lexical, value, derived: true, children: [] });
    if (!child) continue;
    if (!found) item.children.push(child);
    if (value) child.value ??= value;
    if (isGroup(element)) fillParts(child, resolved);
  }
}

function childValue(element: Element, resolved: ResolvedDateTime, text: string | undefined): TypedValue | undefined {
  const { key } = element;
  if (!isPart(key)) return isGroup(element) ? temporalValue(resolved, key as TemporalType) : undefined;
  const number = (text ? readPart(key, text) : undefined) ?? partOf(resolved, key);
  return number === undefined ? undefined : partValue(element, number);
}

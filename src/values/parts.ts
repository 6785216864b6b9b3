import type { Element } from "../ontology/element.ts";
import { XSD } from "../rdf/vocabulary.ts";

import { namesBeginning, namesEnd } from "./keys.ts";

const DATE_PARTS = ["year", "month", "day", "dayOfWeek"] as const;
const TIME_PARTS = ["hour", "minute", "second"] as const;
export type DateTimePart = (typeof DATE_PARTS)[number] | (typeof TIME_PARTS)[number];

const PARTS: ReadonlySet<string> = new Set([...DATE_PARTS, ...TIME_PARTS]);

export function isPart(key: string): key is DateTimePart {
  return PARTS.has(key);
}

/** Whether an element gathers some parts of its parent, as ITTALKS's Time does below BeginTime. */
export function isGroup(element: Element): boolean {
  return (element.key === "date" || element.key === "time") && element.children.some(({ key }) => isPart(key));
}

/** The local name of an element's XML Schema datatype. */
export function datatypeName({ datatype }: Element): string | undefined {
  return datatype?.startsWith(XSD) ? datatype.slice(XSD.length) : undefined;
}

export type TemporalType = "date" | "time" | "dateTime";

const TEMPORAL_TYPES = new Map<string | undefined, TemporalType>([
  ["date", "date"],
  ["gMonthDay", "date"],
  ["gYearMonth", "date"],
  ["time", "time"],
  ["dateTime", "dateTime"],
  ["dateTimeStamp", "dateTime"],
]);

const TEMPORAL_CLASS = /(?:date|time|calendar)(?:description)?$/i;

/** Whether the ontology makes an element a date or a time, by its datatype or by the parts that it consists of. */
export function temporalType(element: Element): TemporalType | undefined {
  const declared = TEMPORAL_TYPES.get(datatypeName(element));
  if (declared) return declared;
  const { children } = element;
  const parts = children
    .flatMap((child) => (isGroup(child) ? child.children : [child]))
    .map(({ key }) => key)
    .filter(isPart);
  // A publication has a year and a month, and a talk a date, yet neither is one.
  const onlyParts = children.every(({ key }) => isPart(key)) && (parts.includes("day") || parts.includes("hour"));
  if (parts.length < 2 || !(onlyParts || TEMPORAL_CLASS.test(element.class ?? ""))) return undefined;
  if (!parts.includes("hour")) return "date";
  return parts.includes("month") ? "dateTime" : "time";
}

/** Finite copies of the children of an ontology's element that its date or time can fill. */
export function fillableParts(element: Element): Element[] {
  return temporalType(element) ? partsOf(element, true) : [];
}

/** The end time that goes with a start time among an element's children. */
export function endTimeOf(parent: Element, begin: Element): Element | undefined {
  if (!namesBeginning(begin.key) || temporalType(begin) !== "time") return undefined;
  return parent.children.find((sibling) => namesEnd(sibling.key) && temporalType(sibling) === "time");
}

function partsOf(element: Element, withGroups: boolean): Element[] {
  return element.children.flatMap((child) => {
    if (isPart(child.key)) return [withChildren(child, [])];
    return withGroups && isGroup(child) ? [withChildren(child, partsOf(child, false))] : [];
  });
}

function withChildren(element: Element, children: Element[]): Element {
  return { ...element, children };
}

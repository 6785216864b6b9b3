import type { Element } from "../ontology/element.ts";
import type { Item } from "./annotation.ts";

export type RecordValue = string | RecordObject | RecordValue[];
export interface RecordObject {
  [key: string]: RecordValue;
}

/** The key of the text of an element whose parts are labelled too. */
export const WHOLE_TEXT = "@text";

const TEMPORAL_DATATYPE = /XMLSchema#(date|time|dateTime|gMonthDay|gYearMonth)$/;

/** An item's parts as printed, in the shape of the examples. */
export function toRecord(item: Item): RecordObject {
  return mirror(item, (part) => part.text) ?? {};
}

/** An item's dates and local `HH:MM` times, in the shape of its record. */
export function toIsoRecord(item: Item): RecordObject {
  return mirror(item, localIso) ?? {};
}

function localIso({ value }: Item): string | undefined {
  return value && isTemporal(value.datatype) ? localForm(value.lexical) : undefined;
}

export function isTemporal(datatype = ""): boolean {
  return TEMPORAL_DATATYPE.test(datatype);
}

/** A lexical form whose time, if it has one, is cut to `HH:MM`. */
export function localForm(lexical: string): string {
  return lexical.replace(/(\d\d:\d\d):\d\d.*$/, "$1");
}

type ReadValue = (item: Item) => string | undefined;

/** Nothing is made for an item with nothing to show, as most of a paper's thousands are in its `iso`. */
function mirror(item: Item, read: ReadValue, record?: RecordObject): RecordObject | undefined {
  for (const element of item.element.children) {
    const value = mirrorElement(element, item.children, read);
    if (value === undefined) continue;
    record ??= {};
    record[element.key] = value;
  }
  return record;
}

function mirrorElement(element: Element, items: readonly Item[], read: ReadValue): RecordValue | undefined {
  let values: (RecordValue | undefined)[] | undefined;
  for (const item of items) {
    if (item.element !== element || item.derived) continue;
    if (!element.list) return mirrorPart(item, read);
    values ??= [];
    values.push(mirrorPart(item, read));
  }
  if (!values?.some((value) => value !== undefined)) return undefined;
  // An entry with nothing to show keeps its place, so that a list lines up with its counterpart in the other record.
  return values.map((value) => value ?? (element.compound ? {} : ""));
}

function mirrorPart(item: Item, read: ReadValue): RecordValue | undefined {
  const whole = read(item);
  if (!item.element.compound) return whole;
  return mirror(item, read, whole === undefined ? undefined : { [WHOLE_TEXT]: whole });
}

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
  return mirror(item, (part) => part.text);
}

/** An item's dates and local `HH:MM` times, in the shape of its record. */
export function toIsoRecord(item: Item): RecordObject {
  return mirror(item, ({ value }) => {
    if (!value || !TEMPORAL_DATATYPE.test(value.datatype)) return undefined;
    return value.lexical.replace(/(\d\d:\d\d):\d\d.*$/, "$1");
  });
}

type Reading = (item: Item) => string | undefined;

function mirror(item: Item, read: Reading): RecordObject {
  const record: RecordObject = {};
  for (const element of item.element.children) {
    const parts = item.children.filter((part) => part.element === element && !part.derived);
    const values = parts.map((part) => mirrorPart(part, read));
    if (values.every((value) => value === undefined)) continue;
    // An entry with nothing to show keeps its place, so that a list lines up with its twin in the other record.
    record[element.key] = element.list ? values.map((value) => value ?? (element.compound ? {} : "")) : values[0]!;
  }
  return record;
}

function mirrorPart(item: Item, read: Reading): RecordValue | undefined {
  const whole = read(item);
  if (!item.element.compound) return whole;
  const record = { ...(whole !== undefined && { [WHOLE_TEXT]: whole }), ...mirror(item, read) };
  return Object.keys(record).length > 0 ? record : undefined;
}

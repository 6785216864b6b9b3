import type { Item } from "../annotation/annotation.ts";
import { WHOLE_TEXT } from "../annotation/record.ts";
import type { Source } from "../annotation/source.ts";
import { OntomarkError, type Position } from "../errors.ts";
import { collapseSpaces } from "../text/spaces.ts";
import type { ElementBuilder } from "./element-builder.ts";
import type { Label } from "./example.ts";
import { PLACE_KEYS, placeOf } from "./places.ts";

export type ExampleRecord = Readonly<Record<string, unknown>>;

/** A page with the values that it holds. */
export interface RecordedPage {
  readonly source: Source;
  readonly record: ExampleRecord;
  /** Whether its lists are given to their ends. */
  readonly complete?: boolean;
  readonly position?: Position;
}

/** An example as a file holds it: its page is named, not yet read. */
export interface ExampleEntry {
  readonly page: string;
  readonly recordOn: (source: Source) => ExampleRecord;
  readonly complete: boolean;
  readonly position: Position;
}

export function isRecord(value: unknown): value is ExampleRecord {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The item that a record describes. The builder gains the elements that the record uses. */
export function itemOfRecord(record: ExampleRecord, builder: ElementBuilder, position: Position): Item {
  const given = new Map(Object.entries(record).filter(([, value]) => !isBlank(value)));
  const place = placeOf(given, builder.element.key, position);
  const item: Label = { element: builder.element, ...(place && { place }), children: [] };
  for (const [key, value] of given) {
    if (PLACE_KEYS.includes(key)) continue;
    if (key === WHOLE_TEXT) item.text = textOf(value, key, position);
    else item.children = item.children.concat(itemsOfValue(value, builder.child(key, position), position));
  }
  return item;
}

export function itemsOfValue(value: unknown, builder: ElementBuilder, position: Position): Item[] {
  if (Array.isArray(value)) builder.element.list = true;
  const items = [value].flat().flatMap((entry): Item[] => {
    if (isBlank(entry)) return [];
    if (!isRecord(entry))
      return [{ element: builder.element, text: textOf(entry, builder.element.key, position), children: [] }];
    if (!PLACE_KEYS.some((key) => key in entry)) builder.makeCompound();
    return [itemOfRecord(entry, builder, position)];
  });
  return items.filter(hasContent);
}

export function hasContent({ text, span, children }: Item): boolean {
  return text !== undefined || span !== undefined || children.length > 0;
}

export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return collapseSpaces(value) === "";
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === null || value === undefined;
}

function textOf(value: unknown, key: string, position: Position): string {
  if (typeof value !== "object") return collapseSpaces(String(value));
  const problem =
    key === WHOLE_TEXT
      ? `"${key}" must be a string.`
      : `"${key}" holds a list directly within a list. Put each inner list in an object, under a key.`;
  throw new OntomarkError("bad-example", problem, position);
}

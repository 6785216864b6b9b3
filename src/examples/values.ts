import type { Item } from "../annotation/annotation.ts";
import { WHOLE_TEXT } from "../annotation/record.ts";
import type { Source } from "../annotation/source.ts";
import { OntomarkError, type Position } from "../errors.ts";
import { collapseSpaces } from "../text/spaces.ts";
import type { Slot } from "./slot.ts";

export type Values = Readonly<Record<string, unknown>>;

/** A page with the values that it holds. */
export interface RecordedPage {
  readonly source: Source;
  readonly record: Values;
  /** Whether its lists are given to their ends. */
  readonly complete?: boolean;
  readonly position?: Position;
}

/** An example as a file holds it: its page is named, not yet read. */
export interface Entry {
  readonly page: string;
  readonly recordOn: (source: Source) => Values;
  readonly complete: boolean;
  readonly position: Position;
}

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The item that a record describes. Its slot gains the elements that the record uses. */
export function itemOfRecord(record: Values, slot: Slot, position: Position): Item {
  const item: Item = { element: slot.element, children: [] };
  for (const [key, value] of Object.entries(record)) {
    if (isBlank(value)) continue;
    if (key === WHOLE_TEXT) item.text = textOf(value, key, position);
    else item.children = item.children.concat(itemsOfValue(value, slot.child(key, position), position));
  }
  return item;
}

export function itemsOfValue(value: unknown, slot: Slot, position: Position): Item[] {
  if (Array.isArray(value)) slot.element.list = true;
  const items = [value].flat().flatMap((entry): Item[] => {
    if (isBlank(entry)) return [];
    if (!isValues(entry))
      return [{ element: slot.element, text: textOf(entry, slot.element.key, position), children: [] }];
    slot.makeCompound();
    return [itemOfRecord(entry, slot, position)];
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

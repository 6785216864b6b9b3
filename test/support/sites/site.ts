import type { RecordObject } from "../../../src/annotation/record.ts";
import type { Random } from "../../../training/random.ts";

export interface Page {
  html: string;
  record: RecordObject;
  /** Given by the sites whose records hold links, which are resolved against it. */
  url?: string;
}

export type Site = (random: Random) => Page;

/** A record without the fields that its page lacks. */
export function present(fields: Record<string, RecordObject[string] | undefined>): RecordObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as RecordObject;
}

/** The markup of an optional value, or nothing. */
export function when<T>(value: T | undefined, markup: (value: T) => string): string {
  return value === undefined ? "" : markup(value);
}

export function each<T>(items: readonly T[], markup: (item: T, index: number) => string, separator = "\n"): string {
  return items.map(markup).join(separator);
}

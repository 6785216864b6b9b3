import type { DateOrder } from "../text/dates.ts";
import type { DecimalMark } from "../text/numbers.ts";

export const VALUE_TYPES = ["date", "time", "dateTime", "integer", "decimal"] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** How a site's hours are read where nothing marks them. Those between the two limits stay untyped. */
export interface Clock {
  /** The last hour that means the afternoon or evening: with 6, `6.30` is 18:30. A 24-hour clock has none. */
  readonly afternoonUntil?: number;
  /** The first hour that means the morning. */
  readonly morningFrom: number;
}

export interface Convention {
  /** The type inferred from the values, where the ontology gives none. */
  readonly type?: ValueType;
  readonly dateOrder?: DateOrder;
  readonly clock?: Clock;
  readonly decimalMark?: DecimalMark;
}

/** How a site writes its values, by each element's path of keys, such as `talk.beginTime`. */
export type Conventions = Readonly<Record<string, Convention>>;

export function pathTo(parentPath: string, key: string): string {
  return parentPath ? `${parentPath}.${key}` : key;
}

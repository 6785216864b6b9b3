import type { FeedEntry } from "../output/feed/entry.ts";
import { mergeDuplicates } from "./merge.ts";
import type { Postings } from "./postings.ts";
import type { PackedRows } from "./rows.ts";

/**
 * All that a search needs of one state of a store. Entries are numbered by date, with the undated last.
 * It is saved as it is, so its keys are those of the file.
 */
export interface SearchIndex {
  readonly size: number;
  /** The entry's mentions, one for each document. They are JSON, so that only those that are shown are parsed. */
  readonly accounts: PackedRows<Buffer>;
  /** Hashes of the entry's documents, and of its blocking keys. */
  readonly keys: PackedRows;
  readonly traits: Uint8Array;
  /** The first and last local day, as numbers such as 20190305. Both are 0 where the year is not known. */
  readonly firstDays: Uint32Array;
  readonly lastDays: Uint32Array;
  /** As in a `Period`, or NaN. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  /** The start on the talk's own clock, as if that were UTC. */
  readonly localStarts: Float64Array;
  readonly words: Postings;
  readonly people: Postings;
  readonly places: Postings;
}

export const TRAIT = { paper: 1, allDay: 2, utc: 4 } as const;

export function mentionsAt({ accounts: { items, starts } }: SearchIndex, index: number): FeedEntry[] {
  return JSON.parse(items.toString("utf8", starts[index], starts[index + 1]));
}

export function entryAt(searchIndex: SearchIndex, index: number): FeedEntry {
  return mergeDuplicates(mentionsAt(searchIndex, index));
}

/** A number that orders days, for the first or the last day of a date that may be just a year or a month. */
export function dayNumber(date: string | undefined, which: "first" | "last"): number {
  if (!date || date.startsWith("--")) return 0;
  return Number(date.replaceAll("-", "").padEnd(8, which === "first" ? "0" : "9"));
}

import type { Entry } from "../output/feed/entry.ts";
import { periodOf } from "../output/feed/period.ts";
import { type Postings, PostingsBuilder } from "./postings.ts";
import { nameWords, stemOf, wordsOf } from "./terms.ts";
import { mergeTwins } from "./twins.ts";

/** All that a search needs of one state of a store. Entries are numbered by date, with the undated last. */
export interface Catalogue {
  readonly size: number;
  /** The entries as JSON, one after the other, so that only those that are shown are ever parsed. */
  readonly json: Buffer;
  readonly jsonStarts: Uint32Array;
  readonly traits: Uint8Array;
  /** The first and last local day, as numbers such as 20190305. Both are 0 where the year is not known. */
  readonly firstDays: Uint32Array;
  readonly lastDays: Uint32Array;
  /** As in a `Period`, or NaN. */
  readonly starts: Float64Array;
  readonly ends: Float64Array;
  readonly words: Postings;
  readonly people: Postings;
  readonly places: Postings;
}

export const TRAIT = { paper: 1, allDay: 2, utc: 4 } as const;

const TITLE_WEIGHT = 4;
const TOPIC_WEIGHT = 3;

export function buildCatalogue(found: readonly Entry[]): Catalogue {
  const entries = byDate(mergeTwins(found));
  const periods = entries.map((entry) => (entry.kind === "talk" ? periodOf(entry) : undefined));
  const traitsOf = ({ kind }: Entry, index: number): number =>
    (kind === "paper" ? TRAIT.paper : 0) |
    (periods[index]?.clock === "all-day" ? TRAIT.allDay : 0) |
    (periods[index]?.clock === "utc" ? TRAIT.utc : 0);
  return {
    size: entries.length,
    ...packed(entries),
    traits: Uint8Array.from(entries, traitsOf),
    firstDays: Uint32Array.from(entries, ({ date }) => dayNumber(date, "first")),
    lastDays: Uint32Array.from(entries, ({ date, endDate }) => dayNumber(endDate, "last") || dayNumber(date, "last")),
    starts: Float64Array.from(periods, (period) => period?.start ?? Number.NaN),
    ends: Float64Array.from(periods, (period) => period?.end ?? Number.NaN),
    ...indexed(entries),
  };
}

export function entryAt({ json, jsonStarts }: Catalogue, index: number): Entry {
  return JSON.parse(json.toString("utf8", jsonStarts[index], jsonStarts[index + 1]));
}

/** A number that orders days, for the first or the last day of a date that may be just a year or a month. */
export function dayNumber(date: string | undefined, which: "first" | "last"): number {
  if (!date || date.startsWith("--")) return 0;
  return Number(date.replaceAll("-", "").padEnd(8, which === "first" ? "0" : "9"));
}

function byDate(entries: readonly Entry[]): Entry[] {
  const keyOf = ({ date = "~", beginTime = "", title = "", id }: Entry): string =>
    `${date.replace(/^-/, "~")} ${beginTime.slice(0, 8)} ${title} ${id}`;
  const keyed = entries.map((entry) => ({ entry, key: keyOf(entry) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ entry }) => entry);
}

function packed(entries: readonly Entry[]): Pick<Catalogue, "json" | "jsonStarts"> {
  const pieces = entries.map((entry) => Buffer.from(JSON.stringify(entry)));
  const jsonStarts = new Uint32Array(entries.length + 1);
  pieces.forEach((piece, index) => {
    jsonStarts[index + 1] = jsonStarts[index]! + piece.length;
  });
  return { json: Buffer.concat(pieces), jsonStarts };
}

function indexed(entries: readonly Entry[]): Pick<Catalogue, "words" | "people" | "places"> {
  const [words, people, places] = [new PostingsBuilder(stemOf), new PostingsBuilder(), new PostingsBuilder()];
  for (const entry of entries) {
    words.add(wordsOf(entry.title ?? ""), TITLE_WEIGHT);
    for (const topic of entry.topics) words.add(wordsOf(topic), TOPIC_WEIGHT);
    for (const text of otherTexts(entry)) words.add(wordsOf(text));
    for (const { name } of [...entry.people, ...entry.hosts]) people.add(nameWords(name));
    places.add(wordsOf(entry.place ?? ""));
    for (const builder of [words, people, places]) builder.endEntry();
  }
  return { words: words.finish(), people: people.finish(), places: places.finish() };
}

/** What words are looked for in, besides the title and the topics. */
export function otherTexts({ abstract, series, place, people, hosts }: Entry): string[] {
  const names = [...people, ...hosts].flatMap(({ name, affiliation }) => [name, affiliation]);
  return [abstract, series, place, ...names].filter((text) => text !== undefined);
}

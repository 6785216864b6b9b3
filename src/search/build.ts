import { crc32 } from "node:zlib";
import { countWhile } from "../collections.ts";
import type { FeedEntry } from "../output/feed/entry.ts";
import { type Period, periodOf } from "../output/feed/period.ts";
import { type DuplicateGroup, groupDuplicates } from "./duplicates.ts";
import { mergeDuplicates } from "./merge.ts";
import { PostingsBuilder } from "./postings-builder.ts";
import { packNumbers, packRows, rowAt } from "./rows.ts";
import { dayNumber, entryAt, type SearchIndex, TRAIT } from "./search-index.ts";
import { nameWords, stemOf, wordsOf } from "./terms.ts";

/** The entries of an earlier search index that stay as they are. */
export interface KeptEntries {
  readonly searchIndex: SearchIndex;
  /** In rising order. */
  readonly indexes: readonly number[];
}

interface NewEntry extends DuplicateGroup {
  readonly entry: FeedEntry;
  readonly period: Period | undefined;
  readonly order: string;
}

/** A new entry, or the index of one that is kept. */
type NewOrKept = NewEntry | number;
type IndexColumn = "traits" | "firstDays" | "lastDays" | "starts" | "ends" | "localStarts";

const TITLE_WEIGHT = 4;
const TOPIC_WEIGHT = 3;

/** A search index of what documents say, and of any kept entries, whose texts are not read again. */
export function buildSearchIndex(mentions: readonly FeedEntry[], kept?: KeptEntries): SearchIndex {
  const added = groupDuplicates(mentions).map(toNewEntry);
  added.sort((a, b) => (a.order < b.order ? -1 : 1));
  const items = kept ? interleaved(added, kept) : added;
  const earlier = kept?.searchIndex;
  const column = (name: IndexColumn, read: (one: NewEntry) => number | undefined): number[] =>
    items.map((item) => (typeof item === "number" ? earlier![name][item]! : (read(item) ?? Number.NaN)));
  const json = items.map((item) =>
    typeof item === "number" ? rowAt(earlier!.accounts, item) : Buffer.from(JSON.stringify(item.mentions)),
  );
  return {
    size: items.length,
    accounts: packRows(json, Buffer.allocUnsafeSlow),
    keys: packNumbers(items.map((item) => (typeof item === "number" ? rowAt(earlier!.keys, item) : keysOf(item)))),
    traits: new Uint8Array(column("traits", traitsOf)),
    firstDays: new Uint32Array(column("firstDays", ({ entry }) => dayNumber(entry.date, "first"))),
    lastDays: new Uint32Array(column("lastDays", lastDayOf)),
    starts: new Float64Array(column("starts", ({ period }) => period?.start)),
    ends: new Float64Array(column("ends", ({ period }) => period?.end)),
    localStarts: new Float64Array(column("localStarts", localStartOf)),
    ...indexed(items, earlier),
  };
}

/** Two keys with one hash only make an update look at an entry more. */
export function hashOfKey(key: string): number {
  return crc32(key);
}

function toNewEntry({ mentions, keys }: DuplicateGroup): NewEntry {
  const entry = mergeDuplicates(mentions);
  return { mentions, keys, entry, period: entry.kind === "talk" ? periodOf(entry) : undefined, order: orderOf(entry) };
}

function orderOf({ date = "~", beginTime = "", title = "", id, documents }: FeedEntry): string {
  return `${date.replace(/^-/, "~")} ${beginTime.slice(0, 8)} ${title} ${id} ${documents[0]}`;
}

function interleaved(added: readonly NewEntry[], { searchIndex, indexes }: KeptEntries): NewOrKept[] {
  const orders: string[] = new Array(indexes.length);
  const orderAt = (place: number): string => (orders[place] ??= orderOf(entryAt(searchIndex, indexes[place]!)));
  const items: NewOrKept[] = [];
  let next = 0;
  for (const one of added) {
    const place = countWhile(indexes.length, (at) => orderAt(at) < one.order);
    while (next < place) items.push(indexes[next++]!);
    items.push(one);
  }
  return items.concat(indexes.slice(next));
}

function keysOf({ entry, keys }: NewEntry): number[] {
  return [...entry.documents, ...keys].map(hashOfKey);
}

function traitsOf({ entry, period }: NewEntry): number {
  return (
    (entry.kind === "paper" ? TRAIT.paper : 0) |
    (period?.clock === "all-day" ? TRAIT.allDay : 0) |
    (period?.clock === "utc" ? TRAIT.utc : 0)
  );
}

function lastDayOf({ entry }: NewEntry): number {
  return dayNumber(entry.endDate, "last") || dayNumber(entry.date, "last");
}

function localStartOf({ entry, period }: NewEntry): number | undefined {
  return period?.clock === "utc" ? Date.parse(`${entry.date}T${entry.beginTime!.slice(0, 8)}Z`) : period?.start;
}

function indexed(items: readonly NewOrKept[], earlier?: SearchIndex): Pick<SearchIndex, "words" | "people" | "places"> {
  const words = new PostingsBuilder(earlier?.words, stemOf);
  const people = new PostingsBuilder(earlier?.people);
  const places = new PostingsBuilder(earlier?.places);
  const builders = [words, people, places];
  for (const item of items) {
    if (typeof item === "number") {
      for (const builder of builders) builder.keepEntry(item);
      continue;
    }
    const { entry } = item;
    words.addText(wordsOf(entry.title ?? ""), TITLE_WEIGHT);
    for (const topic of entry.topics) words.addText(wordsOf(topic), TOPIC_WEIGHT);
    for (const text of otherTexts(entry)) words.addText(wordsOf(text));
    for (const { name } of [...entry.people, ...entry.hosts]) people.addText(nameWords(name));
    places.addText(wordsOf(entry.place ?? ""));
    for (const builder of builders) builder.endEntry();
  }
  return { words: words.finish(), people: people.finish(), places: places.finish() };
}

/** What words are looked for in, besides the title and the topics. */
function otherTexts({ abstract, series, place, people, hosts }: FeedEntry): string[] {
  const names = [...people, ...hosts].flatMap(({ name, affiliation }) => [name, affiliation]);
  return [abstract, series, place, ...names].filter((text) => text !== undefined);
}

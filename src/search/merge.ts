import type { FeedEntry } from "../output/feed/entry.ts";
import { compareMentions, sameTime, titleWords } from "./duplicates.ts";

/** The IRI of a list's item ends in a hash of its values. */
const LIST_ITEM = /-[\da-f]{12}(-\d+)?$/;

/**
 * One entry with the fuller value of each field. A talk's own page gives it its identity, since a list renames a
 * talk whose title or date changes.
 */
export function mergeDuplicates(mentions: readonly FeedEntry[]): FeedEntry {
  if (mentions.length === 1) return mentions[0]!;
  const isListed = ({ id }: FeedEntry): number => Number(LIST_ITEM.test(id));
  const entries = mentions.toSorted((a, b) => isListed(a) - isListed(b) || compareMentions(a, b));
  const fullest = <Key extends "abstract" | "date" | "beginTime" | "place" | "people" | "hosts">(key: Key): FeedEntry =>
    entries.reduce((best, entry) => ((entry[key]?.length ?? 0) > (best[key]?.length ?? 0) ? entry : best));
  const first = <Key extends keyof FeedEntry>(key: Key): FeedEntry[Key] | undefined =>
    entries.find((one) => one[key])?.[key];
  const timed = fullest("beginTime");
  const dated = timed.date?.length === fullest("date").date?.length ? timed : fullest("date");
  const ended = timed.endTime ? timed : (entries.find((one) => one.endTime && sameTime(one, timed)) ?? dated);
  const joined = {
    ...entries[0]!,
    title: entries.find((entry) => titleWords(entry).length > 0)?.title ?? first("title"),
    abstract: fullest("abstract").abstract,
    date: dated.date,
    beginTime: timed.beginTime,
    endDate: ended.endDate ?? dated.endDate,
    endTime: ended.endTime,
    place: fullest("place").place,
    people: fullest("people").people,
    hosts: fullest("hosts").hosts,
    topics: [...new Set(entries.flatMap(({ topics }) => topics))],
    series: first("series"),
    url: first("url"),
    doi: first("doi"),
    documents: [...new Set(entries.flatMap(({ documents }) => documents))],
  };
  return Object.fromEntries(Object.entries(joined).filter(([, value]) => value !== undefined)) as typeof joined;
}

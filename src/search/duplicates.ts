import type { FeedEntry } from "../output/feed/entry.ts";
import { type Period, periodOf } from "../output/feed/period.ts";
import { nameFits, nameWords, wordsOf } from "./terms.ts";

/** The mentions of one talk or paper, one for each document. */
export interface DuplicateGroup {
  readonly mentions: readonly FeedEntry[];
  /** Their `blockingKeys`. */
  readonly keys: readonly string[];
}

/** A mention of a talk or a paper, in the forms that are compared. */
interface NormalisedMention {
  readonly entry: FeedEntry;
  readonly title: readonly string[];
  readonly names: readonly (readonly string[])[];
  /** The numbers in its place. Sites spell one place in many ways, so only these are compared. */
  readonly rooms: readonly string[];
  readonly period: Period | undefined;
  readonly keys: readonly string[];
}

const PLACEHOLDER = /^(title )?(tb[acd]|to be (announced|confirmed|determined)|no title|untitled)$/;
const NUMBER = /^(\d+|[ivx]+|one|two|three|four)$/;
/** With fewer words, a title such as "Closing session" does not identify a talk. */
const LEAST_DISTINCTIVE_WORDS = 4;
const LEAST_SHARED_WORDS = 0.8;
/** Keeps the work linear where thousands of mentions have a day and a name in common, or are all one talk. */
const MOST_COMPARED = 50;

/** Groups the entries that are one talk announced twice, or one paper stored twice, whatever their order. */
export function groupDuplicates(entries: readonly FeedEntry[]): DuplicateGroup[] {
  const groups: NormalisedMention[][] = [];
  const byKey = new Map<string, NormalisedMention[][]>();
  // Precise mentions go first, so that a vague one meets every group that it fits, and joins none if several do.
  const mentions = entries
    .map(normalise)
    .sort((a, b) => precision(b) - precision(a) || compareMentions(a.entry, b.entry));
  for (const mention of mentions) {
    const { keys } = mention;
    const near = new Set(keys.flatMap((key) => byKey.get(key)?.slice(-MOST_COMPARED) ?? []));
    const fitting = [...near].filter((group) => fits(mention, group.slice(0, MOST_COMPARED)));
    const group = fitting.length === 1 ? fitting[0]! : [];
    if (group.length === 0) groups.push(group);
    group.push(mention);
    for (const key of keys) {
      const known = byKey.get(key);
      if (!known) byKey.set(key, [group]);
      else if (known.at(-1) !== group) known.push(group);
    }
  }
  return groups.map((group) => ({
    mentions: group.map(({ entry }) => entry),
    keys: group.flatMap(({ keys }) => keys),
  }));
}

/** Only entries that share one of these keys are compared. */
export function blockingKeys(entry: FeedEntry): readonly string[] {
  return normalise(entry).keys;
}

/** No two mentions have the same IRI and the same document. */
export function compareMentions(a: FeedEntry, b: FeedEntry): number {
  return (a.id === b.id ? a.documents[0]! < b.documents[0]! : a.id < b.id) ? -1 : 1;
}

/** None where the title is yet to be announced. */
export function titleWords(entry: FeedEntry): string[] {
  const words = wordsOf(entry.title ?? "");
  return PLACEHOLDER.test(words.join(" ")) ? [] : words;
}

function normalise(entry: FeedEntry): NormalisedMention {
  const [title, names] = [titleWords(entry), entry.people.map(({ name }) => nameWords(name))];
  const rooms = entry.place?.match(/[1-9]\d*/g) ?? [];
  return { entry, title, names, rooms, period: periodOf(entry), keys: keysOf(entry, title, names) };
}

function precision({ entry, title }: NormalisedMention): number {
  return (entry.date?.length ?? 0) * 4 + (entry.beginTime ? 2 : 0) + Math.sign(title.length);
}

function keysOf(entry: FeedEntry, title: NormalisedMention["title"], names: NormalisedMention["names"]): string[] {
  const [day, text] = [entry.kind === "talk" && entry.date?.slice(-5), title.join("")];
  const spelt = names.slice(0, 3).flatMap((name) => name.slice(0, 4).filter((word) => word.length > 1));
  return [
    ...(entry.doi ? [entry.doi] : []),
    ...(text ? [text] : []),
    ...(day ? [text, ...spelt].map((word) => `${day} ${word}`) : []),
  ];
}

function fits(mention: NormalisedMention, group: readonly NormalisedMention[]): boolean {
  return group.every((other) => !conflict(mention, other)) && group.some((other) => agree(mention, other));
}

function conflict(one: NormalisedMention, other: NormalisedMention): boolean {
  const [a, b] = [one.entry, other.entry];
  if (a.kind !== b.kind) return true;
  if (a.doi && b.doi) return a.doi !== b.doi;
  // A timetable repeats a session on days that only its headings tell apart.
  if (a.documents[0] === b.documents[0] && !(a.date && b.date)) return true;
  if (atOtherTimes(one, other) || inOtherRooms(one, other)) return true;
  return one.names.length > 0 && other.names.length > 0 && !shareAName(one, other);
}

function atOtherTimes(one: NormalisedMention, other: NormalisedMention): boolean {
  const [a, b] = [one.entry, other.entry];
  if (one.period?.clock === "utc" && other.period?.clock === "utc") return one.period.start !== other.period.start;
  if (a.beginTime && b.beginTime && !sameTime(a, b)) return true;
  return Boolean(a.date && b.date && !covers(a.date, b.date) && !covers(b.date, a.date));
}

function agree(one: NormalisedMention, other: NormalisedMention): boolean {
  const [a, b] = [one.entry, other.entry];
  if (a.doi && a.doi === b.doi) return true;
  const sameTitle = one.title.length > 0 && one.title.join("") === other.title.join("");
  const sameDay = a.kind === "talk" && Boolean(a.date && b.date);
  if (!shareAName(one, other)) {
    const distinctive = one.title.length >= LEAST_DISTINCTIVE_WORDS && !(a.place && b.place);
    return sameTitle && ((sameDay && distinctive) || (sameTime(a, b) && samePlace(a, b)));
  }
  if (sameTitle || !sameDay) return sameTitle;
  if (one.title.length === 0 || other.title.length === 0) return sameTime(a, b);
  return similar(one.title, other.title);
}

/** Whether `2019`, `2019-03` or `--03-05` holds the date. */
function covers(part: string, date: string): boolean {
  return part.startsWith("--") ? date.endsWith(part.slice(1)) : date.startsWith(part);
}

export function sameTime(a: FeedEntry, b: FeedEntry): boolean {
  return a.beginTime !== undefined && a.beginTime.slice(0, 5) === b.beginTime?.slice(0, 5);
}

function samePlace(a: FeedEntry, b: FeedEntry): boolean {
  return Boolean(a.place && b.place) && overlap(wordsOf(a.place!), wordsOf(b.place!)) === 1;
}

function inOtherRooms({ rooms }: NormalisedMention, other: NormalisedMention): boolean {
  return rooms.length > 0 && other.rooms.length > 0 && !rooms.some((number) => other.rooms.includes(number));
}

function shareAName(one: NormalisedMention, other: NormalisedMention): boolean {
  return one.names.some((a) => other.names.some((b) => nameFits(a, b) || nameFits(b, a)));
}

/** One may add a subtitle or the name of the event, but "Part I" is not "Part II". */
function similar(one: readonly string[], other: readonly string[]): boolean {
  const [a, b] = [one, other].map((title) => title.filter((word) => NUMBER.test(word)));
  const numbersAgree = a!.length === 0 || b!.length === 0 || overlap(a!, b!) === 1;
  return numbersAgree && overlap(one, other) >= LEAST_SHARED_WORDS;
}

/** The overlap coefficient: the share of the shorter one's words that the longer has too. */
function overlap(one: readonly string[], other: readonly string[]): number {
  const [shorter, longer] = one.length <= other.length ? [one, new Set(other)] : [other, new Set(one)];
  return shorter.filter((word) => longer.has(word)).length / shorter.length;
}

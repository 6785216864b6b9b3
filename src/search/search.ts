import type { Warning } from "../errors.ts";
import type { FeedEntry } from "../output/feed/entry.ts";
import { dayRange, type SearchOptions } from "./options.ts";
import { phraseFilter, type Scores, withAll } from "./postings.ts";
import { type Profile, splitInterests } from "./profile.ts";
import { scheduleFilter } from "./schedule.ts";
import { entryAt, type SearchIndex, TRAIT } from "./search-index.ts";
import { nameFits, nameWords, queryStems, stemOf, wordsOf } from "./terms.ts";

export interface Hit extends FeedEntry {
  /** Higher is better. It compares only with the other scores of the same search. */
  readonly score: number;
  /** The interests and people of the profile that it matches. */
  readonly matched: readonly string[];
}

export interface SearchResults {
  /** How many match, whatever the limit. */
  readonly total: number;
  readonly hits: readonly Hit[];
  readonly warnings: readonly Warning[];
}

type EntryFilter = (index: number) => boolean;

interface Interest {
  readonly name: string;
  readonly weight: number;
  readonly scores: Scores;
}

const DEFAULT_LIMIT = 20;
const PHRASE = /["“]([^"“”]+)["”]/g;

export function runSearch(searchIndex: SearchIndex, options: SearchOptions): SearchResults {
  const { words, offset = 0, limit = DEFAULT_LIMIT } = options;
  const relevance = words ? withAll(searchIndex.words, queryStems(words)) : undefined;
  const filters = filtersFor(searchIndex, options);
  const { first, last } = dayRange(options);
  const { firstDays, lastDays } = searchIndex;
  const byDay = Boolean(options.from ?? options.to);
  const found: number[] = [];
  let undated = 0;
  for (const index of relevance?.keys() ?? firstDays.keys()) {
    const isDated = firstDays[index] !== 0;
    if (isDated && (lastDays[index]! < first || firstDays[index]! > last)) continue;
    if (!filters.every((passes) => passes(index))) continue;
    if (isDated || !byDay) found.push(index);
    else undated++;
  }
  const interests = interestsIn(searchIndex, options);
  const scores = totalScores(searchIndex, relevance, interests);
  const toHit = (index: number): Hit => ({
    ...entryAt(searchIndex, index),
    score: Math.round(scores[index]! * 1000) / 1000,
    matched: interests.filter((one) => one.weight > 0 && one.scores.has(index)).map(({ name }) => name),
  });
  found.sort(orderFor(searchIndex, options, scores));
  const message = `Left out for want of a date with a year: ${undated}. Give pages a year with \`extract --year\`.`;
  return {
    total: found.length,
    hits: found.slice(offset, offset + limit).map(toHit),
    warnings: undated > 0 ? [{ code: "undated", message }] : [],
  };
}

/** The cheap ones first. */
function filtersFor(
  searchIndex: SearchIndex,
  { words = "", kind, place, person, profile }: SearchOptions,
): EntryFilter[] {
  const within = (scores: Scores): EntryFilter => scores.has.bind(scores);
  const filters: EntryFilter[] = [];
  if (kind) filters.push((index) => Boolean(searchIndex.traits[index]! & TRAIT.paper) === (kind === "paper"));
  if (place) filters.push(within(withAll(searchIndex.places, wordsOf(place))));
  if (person) filters.push(within(withPerson(searchIndex, person)));
  if (profile) filters.push(placeFilter(searchIndex, profile), scheduleFilter(searchIndex, profile));
  for (const [, phrase] of words.matchAll(PHRASE))
    filters.push(phraseFilter(searchIndex.words, wordsOf(phrase!).map(stemOf)));
  return filters;
}

/** The words must all be in one person's name. */
function withPerson(searchIndex: SearchIndex, person: string): Scores {
  const wanted = nameWords(person);
  if (wanted.length < 2) return withAll(searchIndex.people, wanted);
  const found: Scores = new Map();
  for (const word of new Set(wanted.filter((part) => !/^[a-z]$/.test(part)))) {
    for (const [index, score] of withAll(searchIndex.people, [word])) found.set(index, score + (found.get(index) ?? 0));
  }
  const isNamed = ({ people, hosts }: FeedEntry): boolean =>
    [...people, ...hosts].some(({ name }) => nameFits(nameWords(name), wanted));
  return new Map([...found].filter(([index]) => isNamed(entryAt(searchIndex, index))));
}

function placeFilter({ places }: SearchIndex, profile: Profile): EntryFilter {
  const near = (profile.places ?? []).map((place) => withAll(places, wordsOf(place)));
  return (index) => near.length === 0 || places.lengths[index] === 0 || near.some((scores) => scores.has(index));
}

function interestsIn(searchIndex: SearchIndex, { interests = "", profile }: SearchOptions): Interest[] {
  const topics = [...splitInterests(interests), ...(profile?.interests ?? [])].map((interest) => {
    const { topic, weight } = typeof interest === "string" ? { topic: interest, weight: 1 } : interest;
    return { name: topic, weight, scores: withAll(searchIndex.words, queryStems(topic)) };
  });
  return topics.concat(
    (profile?.people ?? []).map((name) => ({ name, weight: 1, scores: withPerson(searchIndex, name) })),
  );
}

function totalScores(
  { size }: SearchIndex,
  relevance: Scores | undefined,
  interests: readonly Interest[],
): Float64Array {
  const totals = new Float64Array(size);
  for (const [index, score] of relevance ?? []) totals[index] = score;
  for (const { weight, scores } of interests) for (const [index, score] of scores) totals[index]! += weight * score;
  return totals;
}

function orderFor(
  { firstDays }: SearchIndex,
  { sort = "relevance", from }: SearchOptions,
  scores: Float64Array,
): (a: number, b: number) => number {
  const earliest = (a: number, b: number): number => a - b;
  const latest = (a: number, b: number): number => (firstDays[a] && firstDays[b] ? b - a : a - b);
  if (sort !== "relevance") return sort === "earliest" ? earliest : latest;
  const byDate = from ? earliest : latest;
  return (a, b) => scores[b]! - scores[a]! || byDate(a, b);
}

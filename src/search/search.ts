import type { Warning } from "../errors.ts";
import type { FeedEntry } from "../output/feed/entry.ts";
import { type Catalogue, entryAt, TRAIT } from "./catalogue.ts";
import { dayRange, type SearchOptions } from "./options.ts";
import { phraseTest, type Scores, withAll } from "./postings.ts";
import { type Profile, splitInterests } from "./profile.ts";
import { scheduleTest } from "./schedule.ts";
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

type Test = (index: number) => boolean;

interface Interest {
  readonly name: string;
  readonly weight: number;
  readonly scores: Scores;
}

const DEFAULT_LIMIT = 20;
const PHRASE = /["“]([^"“”]+)["”]/g;

export function searchCatalogue(catalogue: Catalogue, options: SearchOptions): SearchResults {
  const { words, offset = 0, limit = DEFAULT_LIMIT } = options;
  const relevance = words ? withAll(catalogue.words, queryStems(words)) : undefined;
  const tests = testsFor(catalogue, options);
  const { first, last } = dayRange(options);
  const { firstDays, lastDays } = catalogue;
  const byDay = Boolean(options.from ?? options.to);
  const found: number[] = [];
  let undated = 0;
  for (const index of relevance?.keys() ?? firstDays.keys()) {
    const isDated = firstDays[index] !== 0;
    if (isDated && (lastDays[index]! < first || firstDays[index]! > last)) continue;
    if (!tests.every((test) => test(index))) continue;
    if (isDated || !byDay) found.push(index);
    else undated++;
  }
  const interests = interestsIn(catalogue, options);
  const scores = totalScores(catalogue, relevance, interests);
  const toHit = (index: number): Hit => ({
    ...entryAt(catalogue, index),
    score: Math.round(scores[index]! * 1000) / 1000,
    matched: interests.filter((one) => one.weight > 0 && one.scores.has(index)).map(({ name }) => name),
  });
  found.sort(orderFor(catalogue, options, scores));
  const message = `Left out for want of a date with a year: ${undated}. Give pages a year with \`extract --year\`.`;
  return {
    total: found.length,
    hits: found.slice(offset, offset + limit).map(toHit),
    warnings: undated > 0 ? [{ code: "undated", message }] : [],
  };
}

/** The cheap ones first. */
function testsFor(catalogue: Catalogue, { words = "", kind, place, person, profile }: SearchOptions): Test[] {
  const within = (scores: Scores): Test => scores.has.bind(scores);
  const tests: Test[] = [];
  if (kind) tests.push((index) => Boolean(catalogue.traits[index]! & TRAIT.paper) === (kind === "paper"));
  if (place) tests.push(within(withAll(catalogue.places, wordsOf(place))));
  if (person) tests.push(within(withPerson(catalogue, person)));
  if (profile) tests.push(placeTest(catalogue, profile), scheduleTest(catalogue, profile));
  for (const [, phrase] of words.matchAll(PHRASE))
    tests.push(phraseTest(catalogue.words, wordsOf(phrase!).map(stemOf)));
  return tests;
}

/** The words must all be in one person's name. */
function withPerson(catalogue: Catalogue, person: string): Scores {
  const wanted = nameWords(person);
  if (wanted.length < 2) return withAll(catalogue.people, wanted);
  const found: Scores = new Map();
  for (const word of new Set(wanted.filter((part) => !/^[a-z]$/.test(part)))) {
    for (const [index, score] of withAll(catalogue.people, [word])) found.set(index, score + (found.get(index) ?? 0));
  }
  const isNamed = ({ people, hosts }: FeedEntry): boolean =>
    [...people, ...hosts].some(({ name }) => nameFits(nameWords(name), wanted));
  return new Map([...found].filter(([index]) => isNamed(entryAt(catalogue, index))));
}

function placeTest({ places }: Catalogue, profile: Profile): Test {
  const near = (profile.places ?? []).map((place) => withAll(places, wordsOf(place)));
  return (index) => near.length === 0 || places.lengths[index] === 0 || near.some((scores) => scores.has(index));
}

function interestsIn(catalogue: Catalogue, { interests = "", profile }: SearchOptions): Interest[] {
  const topics = [...splitInterests(interests), ...(profile?.interests ?? [])].map((interest) => {
    const { topic, weight } = typeof interest === "string" ? { topic: interest, weight: 1 } : interest;
    return { name: topic, weight, scores: withAll(catalogue.words, queryStems(topic)) };
  });
  return topics.concat(
    (profile?.people ?? []).map((name) => ({ name, weight: 1, scores: withPerson(catalogue, name) })),
  );
}

function totalScores({ size }: Catalogue, relevance: Scores | undefined, interests: readonly Interest[]): Float64Array {
  const totals = new Float64Array(size);
  for (const [index, score] of relevance ?? []) totals[index] = score;
  for (const { weight, scores } of interests) for (const [index, score] of scores) totals[index]! += weight * score;
  return totals;
}

function orderFor(
  { firstDays }: Catalogue,
  { sort = "relevance", from }: SearchOptions,
  scores: Float64Array,
): (a: number, b: number) => number {
  const earliest = (a: number, b: number): number => a - b;
  const latest = (a: number, b: number): number => (firstDays[a] && firstDays[b] ? b - a : a - b);
  if (sort !== "relevance") return sort === "earliest" ? earliest : latest;
  const byDate = from ? earliest : latest;
  return (a, b) => scores[b]! - scores[a]! || byDate(a, b);
}

import { countWhile } from "../collections.ts";
import type { PackedRows } from "./rows.ts";

/** An inverted index, with the texts that it was made from. A term's number is its place in `terms`. */
export interface Postings {
  /** Sorted. */
  readonly terms: readonly string[];
  /** By entry: its words in order, each as its term's number and its weight, with `END_OF_TEXT` after each text. */
  readonly texts: PackedRows;
  /** By term: the entries that have it. */
  readonly entries: PackedRows;
  /** Beside each of those, the sum of the term's weights in it. */
  readonly counts: Uint8Array;
  /** The sum of each entry's counts. */
  readonly lengths: Uint32Array;
  readonly meanLength: number;
}

/** For each entry that matches, its score. */
export type Scores = Map<number, number>;

/** A word's weight, from 1 to 7, is in its lowest bits. */
export const WEIGHT_BITS = 3;
export const END_OF_TEXT = 0;

// BM25's customary parameters, for term saturation and length normalisation.
const K1 = 1.2;
const B = 0.75;

/** The entries that have every one of the terms, scored by BM25. */
export function withAll(postings: Postings, terms: readonly string[]): Scores {
  const { entries, counts, lengths, meanLength } = postings;
  const lists = terms.map((term) => postingListOf(postings, term)).sort((a, b) => a.size - b.size);
  let found: Scores | undefined;
  for (const { start, size } of lists) {
    const idf = Math.log(1 + (lengths.length - size + 0.5) / (size + 0.5));
    const kept: Scores = new Map();
    for (let place = start; place < start + size; place++) {
      const entry = entries.items[place]!;
      const before = found ? found.get(entry) : 0;
      if (before === undefined) continue;
      const count = counts[place]!;
      const damping = K1 * (1 - B + (B * lengths[entry]!) / meanLength);
      kept.set(entry, before + (idf * count * (K1 + 1)) / (count + damping));
    }
    found = kept;
  }
  return found ?? new Map();
}

/** Tells whether one of an entry's texts has these terms next to each other. */
export function phraseFilter(postings: Postings, phrase: readonly string[]): (entry: number) => boolean {
  const wanted = phrase.map((term) => numberOf(postings, term));
  const { items, starts } = postings.texts;
  const fits = (word: number, term: number | undefined): boolean =>
    word >>> WEIGHT_BITS === term && word !== END_OF_TEXT;
  return (entry) => {
    for (let start = starts[entry]!; start + wanted.length <= starts[entry + 1]!; start++) {
      let length = 0;
      while (length < wanted.length && fits(items[start + length]!, wanted[length])) length++;
      if (length === wanted.length) return true;
    }
    return false;
  };
}

function numberOf({ terms }: Postings, term: string): number | undefined {
  const place = countWhile(terms.length, (at) => terms[at]! < term);
  return terms[place] === term ? place : undefined;
}

function postingListOf(postings: Postings, term: string): { start: number; size: number } {
  const number = numberOf(postings, term);
  if (number === undefined) return { start: 0, size: 0 };
  const { starts } = postings.entries;
  return { start: starts[number]!, size: starts[number + 1]! - starts[number]! };
}

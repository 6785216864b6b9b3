import { END_OF_TEXT, type Postings, WEIGHT_BITS } from "./postings.ts";
import { type PackedRows, packNumbers, rowAt } from "./rows.ts";

const WEIGHT_MASK = 2 ** WEIGHT_BITS - 1;
const MOST_COUNT = 255;

/** Takes one entry after another: a new one word by word, or one of earlier postings as it is. */
export class PostingsBuilder {
  readonly #numberOfWord = new Map<string, number>();
  /** The earlier terms, and then one for each new word. Several words may have the same. */
  readonly #terms: string[];
  readonly #rows: Uint32Array[] = [];
  readonly #row: number[] = [];

  constructor(
    private readonly earlier: Postings | undefined,
    private readonly termOf: (word: string) => string = (word) => word,
  ) {
    this.#terms = [...(earlier?.terms ?? [])];
  }

  addText(words: readonly string[], weight = 1): void {
    for (const word of words) {
      const number = this.#numberOfWord.get(word) ?? this.#learn(word);
      this.#row.push((number << WEIGHT_BITS) | weight);
    }
    this.#row.push(END_OF_TEXT);
  }

  endEntry(): void {
    this.#rows.push(new Uint32Array(this.#row.splice(0)));
  }

  keepEntry(index: number): void {
    this.#rows.push(rowAt(this.earlier!.texts, index));
  }

  finish(): Postings {
    const texts = packNumbers(this.#rows);
    const terms = renumber(texts.items, this.#terms);
    return { terms, texts, ...inverted(texts, terms.length) };
  }

  #learn(word: string): number {
    this.#numberOfWord.set(word, this.#terms.length);
    return this.#terms.push(this.termOf(word)) - 1;
  }
}

/** Gives the terms that are in use, sorted and each once, and numbers the words by those. */
function renumber(words: Uint32Array, terms: readonly string[]): string[] {
  const isUsed = new Uint8Array(terms.length);
  for (let at = 0; at < words.length; at++) if (words[at] !== END_OF_TEXT) isUsed[words[at]! >>> WEIGHT_BITS] = 1;
  const used = [...terms.keys()].filter((number) => isUsed[number]).sort((a, b) => (terms[a]! < terms[b]! ? -1 : 1));
  const sorted: string[] = [];
  const newNumbers = new Uint32Array(terms.length);
  for (const number of used) {
    if (sorted.at(-1) !== terms[number]) sorted.push(terms[number]!);
    newNumbers[number] = sorted.length - 1;
  }
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (word !== END_OF_TEXT) words[at] = (newNumbers[word >>> WEIGHT_BITS]! << WEIGHT_BITS) | (word & WEIGHT_MASK);
  }
  return sorted;
}

function inverted(texts: PackedRows, termCount: number): Omit<Postings, "terms" | "texts"> {
  const starts = startsOfTerms(texts, termCount);
  const ends = starts.slice();
  const entries = new Uint32Array(starts.at(-1)!);
  const counts = new Uint8Array(entries.length);
  const lengths = new Uint32Array(texts.starts.length - 1);
  forEachTerm(texts, termCount, (entry, term, count) => {
    const place = ends[term]!++;
    entries[place] = entry;
    counts[place] = count;
    lengths[entry]! += count;
  });
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return { entries: { items: entries, starts }, counts, lengths, meanLength };
}

function startsOfTerms(texts: PackedRows, termCount: number): Uint32Array {
  const starts = new Uint32Array(termCount + 1);
  forEachTerm(texts, termCount, (_, term) => starts[term + 1]!++);
  for (let term = 0; term < termCount; term++) starts[term + 1]! += starts[term]!;
  return starts;
}

/** Visits each term of each entry once, with the sum of its weights there. */
function forEachTerm(
  { items, starts }: PackedRows,
  termCount: number,
  visit: (entry: number, term: number, count: number) => void,
): void {
  const sums = new Uint32Array(termCount);
  for (let entry = 0; entry < starts.length - 1; entry++) {
    const end = starts[entry + 1]!;
    for (let at = starts[entry]!; at < end; at++) sums[items[at]! >>> WEIGHT_BITS]! += items[at]! & WEIGHT_MASK;
    for (let at = starts[entry]!; at < end; at++) {
      const term = items[at]! >>> WEIGHT_BITS;
      if (sums[term]) visit(entry, term, Math.min(sums[term], MOST_COUNT));
      sums[term] = 0;
    }
  }
}

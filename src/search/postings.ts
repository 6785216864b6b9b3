/** An inverted index in flat arrays, which are saved and loaded without a pass over them. */
export interface Postings {
  /** Sorted. */
  readonly terms: readonly string[];
  /** Where each term's stretch of `entries` and `counts` starts, and lastly where the last one ends. */
  readonly starts: Uint32Array;
  readonly entries: Uint32Array;
  readonly counts: Uint8Array;
  /** The sum of each entry's counts. */
  readonly lengths: Uint32Array;
  readonly meanLength: number;
}

/** For each entry that matches, its score. */
export type Scores = Map<number, number>;

const MOST_COUNT = 255;
// The customary parameters of BM25.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Takes the words of one entry after another. */
export class PostingsBuilder {
  readonly #termOfWord = new Map<string, number>();
  readonly #terms = new Map<string, number>();
  /** By term: the count in the current entry, and the number of entries. */
  readonly #current: number[] = [];
  readonly #frequencies: number[] = [];
  #met: number[] = [];
  /** By entry: each term's number times 256, plus its count. */
  readonly #rows: Uint32Array[] = [];

  constructor(private readonly termOf: (word: string) => string = (word) => word) {}

  add(words: readonly string[], weight = 1): void {
    for (const word of words) {
      const term = this.#termOfWord.get(word) ?? this.#learn(word);
      if (this.#current[term] === 0) this.#met.push(term);
      this.#current[term]! += weight;
    }
  }

  endEntry(): void {
    const row = new Uint32Array(this.#met.length);
    this.#met.forEach((term, index) => {
      row[index] = term * 256 + Math.min(this.#current[term]!, MOST_COUNT);
      this.#current[term] = 0;
      this.#frequencies[term]!++;
    });
    this.#rows.push(row);
    this.#met = [];
  }

  finish(): Postings {
    const terms = [...this.#terms.keys()].sort();
    const starts = new Uint32Array(terms.length + 1);
    const next = new Uint32Array(terms.length);
    terms.forEach((text, rank) => {
      const term = this.#terms.get(text)!;
      next[term] = starts[rank]!;
      starts[rank + 1] = starts[rank]! + this.#frequencies[term]!;
    });
    const [entries, counts] = [new Uint32Array(starts.at(-1)!), new Uint8Array(starts.at(-1)!)];
    const lengths = new Uint32Array(this.#rows.length);
    this.#rows.forEach((row, entry) => {
      for (const packed of row) {
        const place = next[packed >>> 8]!++;
        entries[place] = entry;
        counts[place] = packed & 255;
        lengths[entry]! += packed & 255;
      }
    });
    const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
    return { terms, starts, entries, counts, lengths, meanLength };
  }

  #learn(word: string): number {
    const text = this.termOf(word);
    if (!this.#terms.has(text)) {
      this.#terms.set(text, this.#terms.size);
      this.#current.push(0);
      this.#frequencies.push(0);
    }
    this.#termOfWord.set(word, this.#terms.get(text)!);
    return this.#terms.get(text)!;
  }
}

/** The entries that have every one of the terms, scored by BM25. */
export function withAll(postings: Postings, terms: readonly string[]): Scores {
  const { entries, counts, lengths, meanLength } = postings;
  const stretches = terms.map((term) => stretchOf(postings, term)).sort((a, b) => a.size - b.size);
  let found: Scores | undefined;
  for (const { start, size } of stretches) {
    const rarity = Math.log(1 + (lengths.length - size + 0.5) / (size + 0.5));
    const kept: Scores = new Map();
    for (let place = start; place < start + size; place++) {
      const [entry, count] = [entries[place]!, counts[place]!];
      const before = found ? found.get(entry) : 0;
      if (before === undefined) continue;
      const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * lengths[entry]!) / meanLength);
      kept.set(entry, before + (rarity * count * (SATURATION + 1)) / (count + damping));
    }
    found = kept;
  }
  return found ?? new Map();
}

function stretchOf({ terms, starts }: Postings, term: string): { start: number; size: number } {
  let [low, high] = [0, terms.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (terms[middle]! < term) low = middle + 1;
    else high = middle;
  }
  return { start: starts[low]!, size: terms[low] === term ? starts[low + 1]! - starts[low]! : 0 };
}

import { foldText } from "../zones/text.ts";

const GRAM = 8;

/** Some texts, ready to tell how much of another text they hold, whatever its spaces, hyphens and accents. */
export class TextIndex {
  readonly #pieces: string[];
  readonly #grams = new Set<number>();
  readonly #words: Set<string>;
  readonly length: number;

  constructor(texts: readonly (string | undefined)[] = []) {
    const given = texts.filter((text): text is string => Boolean(text));
    this.#pieces = given.map(foldText).filter(Boolean);
    this.#words = new Set(wordsOf(given.join(" ")));
    const whole = this.#pieces.join("");
    this.length = whole.length;
    for (let at = 0; at + GRAM <= whole.length; at++) this.#grams.add(hashAt(whole, at));
  }

  /** The share of a folded text that stands in these, in runs of several letters. */
  coverage(folded: string): number {
    if (folded.length < GRAM) return Number(folded !== "" && this.#pieces.some((piece) => piece.includes(folded)));
    let [covered, reach] = [0, 0];
    for (let at = 0; at + GRAM <= folded.length; at++) {
      if (!this.#grams.has(hashAt(folded, at))) continue;
      covered += at + GRAM - Math.max(at, reach);
      reach = at + GRAM;
    }
    return covered / folded.length;
  }

  /** The share of some words that stand in these texts, in any order. */
  wordShare(words: readonly string[]): number {
    return words.filter((word) => this.#words.has(word)).length / (words.length || 1);
  }

  /** Whether one of the texts stands whole in a folded text. */
  occursIn(folded: string): boolean {
    return this.#pieces.some((piece) => (piece.length > 3 ? folded.includes(piece) : folded === piece));
  }
}

export function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/\p{L}{2,}/gu) ?? []
  );
}

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + GRAM; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >> 2;
}

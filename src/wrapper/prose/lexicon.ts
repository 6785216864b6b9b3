import { GIVEN_NAMES } from "./given-names.ts";
import type { Passage } from "./passage.ts";

/** The words that a model knows, in small letters with spaces between them. */
export interface StoredLexicon {
  /** Those that its examples write in small letters too, which are seldom names. */
  readonly ordinary: string;
  readonly others: string;
}

let givenNames: ReadonlySet<string> | undefined;

export function isGivenName(folded: string): boolean {
  givenNames ??= new Set(GIVEN_NAMES.split(/\s/));
  return givenNames.has(folded);
}

export class Lexicon {
  private readonly ordinary: ReadonlySet<string>;
  private readonly others: ReadonlySet<string>;

  constructor({ ordinary, others }: StoredLexicon) {
    this.ordinary = new Set(ordinary.split(" "));
    this.others = new Set(others.split(" "));
  }

  isOrdinary(folded: string): boolean {
    return this.ordinary.has(folded);
  }

  knows(folded: string): boolean {
    return this.ordinary.has(folded) || this.others.has(folded);
  }
}

/** A word of one page alone stays unknown, so that training meets unknown words as often as extraction will. */
export function lexiconOf(passages: readonly Passage[], fewestPages = 2): StoredLexicon {
  const frequent = (wordsOf: (passage: Passage) => string[]): string[] => {
    const counts = new Map<string, number>();
    for (const passage of passages) {
      for (const word of new Set(wordsOf(passage))) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return [...counts].flatMap(([word, count]) => (count >= fewestPages ? word : [])).sort();
  };
  const ordinary = new Set(frequent(smallWordsOf));
  const all = frequent(({ words }) => words.map(({ folded }) => folded));
  return { ordinary: [...ordinary].join(" "), others: all.filter((word) => !ordinary.has(word)).join(" ") };
}

/** The words that a page writes in small letters, other than in addresses. */
export function smallWordsOf({ words }: Passage): string[] {
  const joins = (at: number): boolean => words[at]?.gap === "none" && !/^[,;:)]$/.test(words[at]!.text);
  return words.flatMap(({ text }, at) => (!joins(at) && !joins(at + 1) && /^\p{Ll}+$/u.test(text) ? text : []));
}

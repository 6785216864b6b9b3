import { once } from "../../text/patterns.ts";
import { GIVEN_NAMES } from "./given-names.ts";
import type { Passage } from "./passage.ts";

/** The words that a model knows, in small letters with spaces between them. */
export interface StoredLexicon {
  /** Those that its examples write in small letters too, which are seldom names. */
  readonly ordinary: string;
  /** Those that several examples have, which may be features of their own. */
  readonly known: string;
}

const givenNames = once(() => new Set(GIVEN_NAMES.split(/\s/)));

export function isGivenName(folded: string): boolean {
  return givenNames().has(folded);
}

export class Lexicon {
  private readonly ordinary: ReadonlySet<string>;
  private readonly known: ReadonlySet<string>;

  constructor({ ordinary, known }: StoredLexicon) {
    this.ordinary = new Set(ordinary.split(" "));
    this.known = new Set(known.split(" "));
  }

  isOrdinary(folded: string): boolean {
    return this.ordinary.has(folded);
  }

  knows(folded: string): boolean {
    return this.known.has(folded);
  }
}

/** A word of one page alone stays unknown, so that training meets unknown words as often as extraction will. */
export function lexiconOf(passages: readonly Passage[], fewestPages = 2): StoredLexicon {
  const counts = new Map<string, number>();
  for (const { words } of passages) {
    for (const word of new Set(words.map(({ folded }) => folded))) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const known = [...counts].flatMap(([word, count]) => (count >= fewestPages ? word : []));
  return { ordinary: [...new Set(passages.flatMap(smallWordsOf))].sort().join(" "), known: known.sort().join(" ") };
}

/** The words that a page writes in small letters, other than in addresses. */
export function smallWordsOf({ words }: Passage): string[] {
  const joins = (at: number): boolean => words[at]?.gap === "none" && !/^[,;:)]$/.test(words[at]!.text);
  return words.flatMap(({ text }, at) => (!joins(at) && !joins(at + 1) && /^\p{Ll}+$/u.test(text) ? text : []));
}

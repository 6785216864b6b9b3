import { hashText } from "../../../learning/crf/index.ts";
import { once } from "../../../text/patterns.ts";
import { DIGITS, salted, saltOf } from "../../rules/digests.ts";
import { GIVEN_NAMES } from "./given-names.ts";
import type { PageText } from "./page-text.ts";

/** Digests of the words that a model knows, with spaces between them. */
export interface StoredTaggerLexicon {
  /** Absent in version 1, whose features are unsalted hashes. */
  readonly salt?: number;
  /** Words that the examples have in lower case too, which are seldom names. */
  readonly ordinary: string;
  /** Words that occur in several examples, and so get features of their own. */
  readonly known: string;
}

const givenNames = once(() => new Set(GIVEN_NAMES.split(/\s/)));

export function isGivenName(folded: string): boolean {
  return givenNames().has(folded);
}

export class TaggerLexicon {
  private readonly salt: number | undefined;
  private readonly ordinary: ReadonlySet<number>;
  private readonly known: ReadonlySet<number>;

  constructor({ salt, ordinary, known }: StoredTaggerLexicon) {
    const read = (digests: string): Set<number> =>
      new Set(digests.split(" ").map((one) => Number.parseInt(one, 16) | 0));
    this.salt = salt;
    this.ordinary = read(ordinary);
    this.known = read(known);
  }

  isOrdinary(folded: string): boolean {
    return this.ordinary.has(digestOfWord(this.salt, folded));
  }

  /** The feature of a known word. */
  featureOf(folded: string): number | undefined {
    const digest = digestOfWord(this.salt, folded);
    return this.known.has(digest) ? digest : undefined;
  }
}

function digestOfWord(salt: number | undefined, folded: string): number {
  return salt === undefined ? hashText(folded) : salted(salt, hashText(folded), DIGITS.value);
}

/** Replaces the words of a lexicon by their digests. */
export function digestLexicon({ salt, ordinary, known }: StoredTaggerLexicon): StoredTaggerLexicon {
  const write = (words: string): string =>
    Array.from(Uint32Array.from(words.split(" "), (word) => digestOfWord(salt, word)).sort(), (digest) =>
      digest.toString(16),
    ).join(" ");
  return { salt, ordinary: write(ordinary), known: write(known) };
}

/** A word of one page alone stays unknown, so that training meets unknown words as often as extraction will. */
export function lexiconOf(pageTexts: readonly PageText[], fewestPages = 2): StoredTaggerLexicon {
  const counts = new Map<string, number>();
  for (const { words } of pageTexts) {
    for (const word of new Set(words.map(({ folded }) => folded))) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const known = [...counts].flatMap(([word, count]) => (count >= fewestPages ? word : []));
  const ordinary = [...new Set(pageTexts.flatMap(lowerCaseWordsOf))];
  const salt = saltOf(pageTexts.map(({ page }) => page));
  return digestLexicon({ salt, ordinary: ordinary.join(" "), known: known.join(" ") });
}

/** The words that a page has in lower case, outside URLs and e-mail addresses. */
export function lowerCaseWordsOf({ words }: PageText): string[] {
  const joins = (at: number): boolean => words[at]?.gap === "none" && !/^[,;:)]$/.test(words[at]!.text);
  return words.flatMap(({ text }, at) => (!joins(at) && !joins(at + 1) && /^\p{Ll}+$/u.test(text) ? text : []));
}

import { type Random, shuffled } from "../../../learning/random.ts";
import type { Author } from "../../../scholarly/record.ts";
import type { RawReference } from "../../references/raw.ts";
import { alignReference, referenceMatcher } from "./align.ts";
import type { KnownReference } from "./jats-references.ts";
import { printNames } from "./name-lists.ts";
import { type LabelledString, type LabelledText, wordList } from "./sample.ts";

/** A paper cites all journal articles in one style, so further ones only feed the word lists. */
const MOST_ARTICLES = 14;
const PRINTINGS_OF_AUTHORS = 4;

/** A paper's printed references, labelled by its JATS. */
export function referenceSamples(
  printed: readonly RawReference[],
  known: readonly KnownReference[],
  random: Random,
): LabelledString[] {
  const unaligned = new Set(known);
  const matchOf = referenceMatcher(known);
  let articles = 0;
  const samples = shuffled(printed, random).flatMap(({ text, italics }): LabelledString[] => {
    const match = matchOf(text);
    const sample = match && alignReference(text, match);
    if (!sample) return [];
    unaligned.delete(match);
    const wordsOnly = isPlainArticle(sample) && ++articles > MOST_ARTICLES;
    // Pasted strings have no italics, so the model must not come to need them.
    return [{ ...sample, italics: random() < 0.7 ? italics : [], wordsOnly }];
  });
  return [...samples, ...[...unaligned].map(wordsOf)];
}

function isPlainArticle({ spans }: LabelledString): boolean {
  return ["author", "journal", "volume", "pages"].every((wanted) => spans.some(({ label }) => label === wanted));
}

function wordsOf({ authors, values }: KnownReference): LabelledString {
  const labels = ["title", "journal", "book", "publisher", "place"] as const;
  const names = authors.filter(({ given }) => given).map(({ family }): LabelledText => [family, "author"]);
  return wordList([...names, ...labels.map((label): LabelledText => [values[label], label])]);
}

/** The names that a paper's JATS has in parts, printed as lists in many styles. */
export function nameSamples(
  authors: readonly Author[],
  known: readonly KnownReference[],
  random: Random,
): LabelledString[] {
  const own = authors.slice(0, PRINTINGS_OF_AUTHORS).map((_, first) => printNames(authors.slice(first), random));
  const cited = known
    .filter((reference) => reference.authors.length > 0)
    .map((reference, at) => ({
      ...printNames(reference.authors, random),
      wordsOnly: at % 3 > 0 && reference.authors.every(({ given }) => given),
    }));
  return [...own, ...cited];
}

import { foldCase } from "../../text/words.ts";
import { DIGITS, digestOf } from "../rules/digests.ts";

export const GAP = " […] ";
const HEAD = 50;
const TAIL = 30;

/** A long text as its head and tail, cut between words where it has any. */
export function abridged(text: string): string {
  if (text.length <= HEAD + TAIL + 2 * GAP.length) return text;
  const head = text.slice(0, HEAD).replace(/(?<=.{20}) \S*$|[\ud800-\udbff]$/, "");
  const tail = text.slice(-TAIL).replace(/^\S* (?=.{12})|^[\udc00-\udfff]/, "");
  return head + GAP + tail;
}

/** Features with weights that add up to 1. */
export type FeatureBag = ReadonlyMap<string, number>;
export type FeatureExtractor = (text: string) => string[];

/** Bigrams of word shapes and symbols: `^A Aa a1 1$` for "Room no 12". */
export const shapeFeatures: FeatureExtractor = (text) => {
  const shape = text
    .replace(GAP, " ")
    .replace(/\p{Lu}[\p{L}\p{M}]*/gu, "A")
    .replace(/[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}]*/gu, "a")
    .replace(/\p{N}+/gu, ({ length }) => (length > 4 ? "5" : length > 2 ? `${length}` : "1"))
    .replaceAll(" ", "");
  const marks = ["^", ...shape, "$"];
  return marks.slice(1).map((mark, index) => marks[index] + mark);
};

export const wordFeatures: FeatureExtractor = (text) => foldCase(text).match(/[\p{L}\p{M}]+|\p{Sc}|%/gu) ?? ["0"];

export function wordDigests(salt: number): FeatureExtractor {
  return (text) => wordFeatures(text).map((word) => digestOf(salt, word, DIGITS.word));
}

/** Each text weighs the same, however long it is. */
export function bagOf(texts: readonly string[], featuresOf: FeatureExtractor): FeatureBag {
  const bag = new Map<string, number>();
  for (const features of texts.map(featuresOf)) {
    for (const feature of features) bag.set(feature, (bag.get(feature) ?? 0) + 1 / features.length / texts.length);
  }
  return bag;
}

/** Bhattacharyya's coefficient: 1 for the same bag, 0 for bags that share nothing. */
export function bhattacharyya(a: FeatureBag, b: FeatureBag): number {
  let total = 0;
  for (const [feature, weight] of a) total += Math.sqrt(weight * (b.get(feature) ?? 0));
  return total;
}

/** Returns a test of whether at least half of a text's shape bigrams are unknown. */
export function unfamiliarShapeTest(shapes: readonly string[]): (text: string) => boolean {
  const known = new Set(shapes);
  return (text) => {
    const features = shapeFeatures(abridged(text));
    return 2 * features.filter((feature) => known.has(feature)).length <= features.length;
  };
}

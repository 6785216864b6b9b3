import { type CrfOptions, hashPair, type LabelledSequence, trainCrf } from "../../../learning/crf/index.ts";
import { observeWords, type StringKind } from "../../strings/features/index.ts";
import { EMPTY_PHRASE, FieldLexicon, LONGEST_PHRASE, opensPhrase } from "../../strings/lexicon.ts";
import { findLinks } from "../../strings/links.ts";
import { CONTINUED, OUTSIDE, StringTagger } from "../../strings/tagger.ts";
import { Shape, type Token, tokenise } from "../../strings/tokens.ts";
import type { LabelledString } from "./sample.ts";

const SETTINGS: Readonly<Record<StringKind, CrfOptions>> = {
  references: { l1: 0.3, l2: 0.5, margin: 2, minCount: 2, iterations: 55 },
  names: { l1: 0.3, l2: 0.3, margin: 2, minCount: 2, iterations: 35 },
  affiliations: { l1: 0.01, l2: 1, margin: 2, iterations: 70 },
};

const FOLDS = 5;
/** Neighbouring strings often come from one document, so they share a fold. */
const RUN_LENGTH = 40;

interface LabelledWords {
  readonly sample: LabelledString;
  readonly words: Token[];
  readonly labels: string[];
  readonly fold: number;
}

/** With a `base`, the samples adjust that model. */
export function trainTagger(
  kind: StringKind,
  samples: readonly LabelledString[],
  base?: StringTagger,
  options: CrfOptions = {},
): StringTagger {
  const lexiconFrom = (some: readonly LabelledWords[]): FieldLexicon =>
    base?.lexicon.extendedBy(lexiconOf(some)) ?? lexiconOf(some);
  const strings = samples.map((sample, at) => labelWords(kind, sample, Math.floor(at / RUN_LENGTH) % FOLDS));
  // A lexicon overfits the strings that it was made from, so each string's features use that of the other folds.
  const lexicons = Array.from({ length: FOLDS }, (_, held) => lexiconFrom(strings.filter(({ fold }) => fold !== held)));
  const sequences = strings
    .filter(({ sample }) => !sample.wordsOnly)
    .map(({ sample, words, labels, fold }): LabelledSequence => {
      const { features, ends } = observeWords(kind, words, lexicons[fold]!, sample.italics);
      return { features: features.slice(0, ends.at(-1) ?? 0), ends, labels };
    });
  const crf = trainCrf(sequences, {
    ...SETTINGS[kind],
    seenTransitionsOnly: true,
    ...(base && { base: base.crf, minCount: 1 }),
    ...options,
  });
  return new StringTagger(kind, crf, lexiconFrom(strings));
}

function labelWords(kind: StringKind, sample: LabelledString, fold: number): LabelledWords {
  const { text, spans } = sample;
  const words = tokenise(text, kind === "references" ? findLinks(text) : []);
  let current = 0;
  let begun = -1;
  const labels = words.slice(0, -1).map(({ start, shape }) => {
    while (current < spans.length && spans[current]!.end <= start) current++;
    const span = spans[current];
    if (!span || span.start > start || shape === Shape.link) {
      begun = -1;
      return OUTSIDE;
    }
    if (begun === current) return span.label + CONTINUED;
    begun = current;
    return span.label;
  });
  return { sample, words, labels, fold: sample.isGeneral ? -1 : fold };
}

/** Fields whose words are alike. */
const LISTED_AS: Readonly<Record<string, string>> = {
  editor: "author",
  leadingFamily: "family",
  trailingGiven: "given",
  issue: "volume",
  pages: "volume",
};
// biome-ignore format: a trained lexicon depends on this order
const LISTED_FIELDS = [
  OUTSIDE, "author", "title", "journal", "book", "date", "volume", "publisher", "place", "note",
  "given", "family", "whole", "suffix",
  "institution", "department", "city", "country", "region", "street", "postCode", "marker",
];

function lexiconOf(strings: readonly LabelledWords[]): FieldLexicon {
  const counts = new Map<number, number[]>();
  const count = (key: number, field: number): void => {
    const byField = counts.get(key) ?? [];
    byField[field] = (byField[field] ?? 0) + 1;
    counts.set(key, byField);
  };
  for (const { sample, words, labels } of strings) {
    if (sample.isSynthetic) continue;
    let phrase = EMPTY_PHRASE;
    let length = 0;
    labels.forEach((label, at) => {
      const name = label.replace(CONTINUED, "");
      const field = LISTED_FIELDS.indexOf(LISTED_AS[name] ?? name) + 1;
      const { hash, shape } = words[at]!;
      if (shape < Shape.link) count(hash, field);
      [phrase, length] = name === label ? [hashPair(EMPTY_PHRASE, hash), 1] : [hashPair(phrase, hash), length + 1];
      const isWhole = !labels[at + 1]?.endsWith(CONTINUED) && length <= LONGEST_PHRASE;
      if (isWhole && opensPhrase(words[at + 1 - length]!) && !/^(?:other|author|editor|title)$/.test(name))
        count(phrase, field);
    });
  }
  return new FieldLexicon(Int32Array.from(counts.keys()), Uint8Array.from(counts.values(), classOf));
}

function classOf(byField: number[]): number {
  const total = byField.reduce((sum, count) => sum + count, 0);
  const most = byField.reduce((top, count) => Math.max(top, count), 0);
  const share = most / (total + 0.5);
  return 4 * byField.indexOf(most) + (share > 0.93 ? 3 : share > 0.78 ? 2 : share > 0.6 ? 1 : 0);
}

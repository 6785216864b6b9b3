import type { Item } from "../../../annotation/annotation.ts";
import { countWhile, mean, sum } from "../../../collections.ts";
import { type CrfOptions, type LabelledSequence, type Observations, trainCrf } from "../../../learning/crf/index.ts";
import { seededRandom } from "../../../learning/random.ts";
import type { Element } from "../../../ontology/element.ts";
import { occurrencesOf } from "../../context/occurrences.ts";
import type { PageObservations } from "./features.ts";
import type { ElementTagger, StoredMentionTagger } from "./model.ts";
import { type PageText, type WordSpan, wordSpanOf } from "./page-text.ts";
import { partsOf } from "./scoring.ts";
import { FIRST, INNER, LAST, ONLY, OUTSIDE } from "./tagger.ts";

/** A page with its labels of one element. With none, the page lacks the element. */
interface TaggerExample {
  readonly observed: PageObservations;
  readonly labels: readonly Item[];
}

interface TaggerTrainingOptions extends CrfOptions {
  /** About how many words are sampled from the lines that hold no value. */
  readonly mostWords?: number;
}

/** Values this long on average are paragraphs, and are found line by line. */
const LONG_VALUE_WORDS = 40;
const DEFAULTS = { l2: 0.2, minCount: 2, iterations: 60, seenTransitionsOnly: true, mostWords: 20_000 };

/** Trains a tagger for the element and for each of its parts, if their labels occur in the pages' text. */
export function trainPart(
  element: Element,
  examples: readonly TaggerExample[],
  options?: TaggerTrainingOptions,
): ElementTagger | undefined {
  const tagger = trainTagger(examples, options);
  const parts = element.children
    .map((part) => ({
      part,
      examples: examples.map(({ observed, labels }) => ({ observed, labels: partsOf(labels, part.key) })),
    }))
    .sort((a, b) => varietyOf(b.examples) - varietyOf(a.examples))
    .flatMap(({ part, examples }) => trainPart(part, examples, options) ?? []);
  return tagger || parts.length > 0 ? { key: element.key, tagger, ...(parts.length > 0 && { parts }) } : undefined;
}

/** The part with the most different values tells the items apart best. */
function varietyOf(examples: readonly TaggerExample[]): number {
  return sum(examples.map(({ labels }) => new Set(labels.map(({ text, span }) => text ?? span)).size));
}

export function trainTagger(
  examples: readonly TaggerExample[],
  options?: TaggerTrainingOptions,
): StoredMentionTagger | undefined {
  const labelled = examples.map(({ observed, labels }) => ({
    observed,
    mentions: labelledSpans(observed.pageText, labels),
  }));
  const lengths = labelled.flatMap(({ mentions }) => mentions.map(({ first, end }) => end - first));
  if (lengths.length === 0) return undefined;
  return trainOnSpans(labelled, mean(lengths) < LONG_VALUE_WORDS ? "words" : "lines", options);
}

export function trainOnSpans(
  labelled: readonly { observed: PageObservations; mentions: readonly WordSpan[] }[],
  unit: StoredMentionTagger["unit"],
  options?: TaggerTrainingOptions,
): StoredMentionTagger {
  const settings = { ...DEFAULTS, ...options };
  if (unit === "words") {
    return { unit: "words", crf: trainCrf(wordSequences(labelled, settings.mostWords), settings).toJSON() };
  }
  const sequences = labelled.map(({ observed: { pageText, lines }, mentions }) => ({
    ...lines,
    labels: labelsOf(
      pageText.lines.length,
      mentions.map((mention) => linesOf(pageText, mention)),
    ),
  }));
  return { unit: "lines", crf: trainCrf(sequences, settings).toJSON() };
}

/** A label given as a value, with no span, is taken to be mentioned wherever its text occurs. */
function labelledSpans(pageText: PageText, labels: readonly Item[]): WordSpan[] {
  return labels
    .flatMap((label) => occurrencesOf(pageText.page, label, pageText.page.whole))
    .filter(({ attribute }) => !attribute)
    .map(({ from, to, unquoted }) => wordSpanOf(pageText, unquoted ? { from: from + 1, to: to - 1 } : { from, to }))
    .filter(({ first, end }) => first < end);
}

function linesOf({ lines }: PageText, { first, end }: WordSpan): WordSpan {
  return {
    first: countWhile(lines.length, (at) => lines[at]!.end <= first),
    end: countWhile(lines.length, (at) => lines[at]!.first < end),
  };
}

function labelsOf(length: number, mentions: readonly WordSpan[]): string[] {
  const labels = new Array<string>(length).fill(OUTSIDE);
  for (const { first, end } of mentions.toSorted((a, b) => b.end - b.first - (a.end - a.first))) {
    if (labels.slice(first, end).some((label) => label !== OUTSIDE)) continue;
    labels.fill(INNER, first, end);
    labels[first] = FIRST;
    labels[end - 1] = end - first === 1 ? ONLY : LAST;
  }
  return labels;
}

/**
 * Negative sampling: every line with a value is kept, and a weighted sample of the others. The sample favours short
 * lines, which are more informative for each word.
 */
function wordSequences(
  labelled: readonly { observed: PageObservations; mentions: readonly WordSpan[] }[],
  mostWords: number,
): LabelledSequence[] {
  const sequences = labelled.flatMap(({ observed: { pageText, words }, mentions }) => {
    const labels = labelsOf(pageText.words.length, mentions);
    const ends = pageText.lines
      .map(({ end }) => end)
      .filter((end) => labels[end - 1] !== FIRST && labels[end - 1] !== INNER);
    return ends.map((end, at) => {
      const first = ends[at - 1] ?? 0;
      return { words, first, end, labels, isNegative: labels.slice(first, end).every((label) => label === OUTSIDE) };
    });
  });
  const rate =
    mostWords / sum(sequences.map(({ first, end, isNegative }) => (isNegative ? Math.sqrt(end - first) : 0)));
  const random = seededRandom(1);
  return sequences.flatMap(({ words, first, end, labels, isNegative }) => {
    const chance = isNegative ? Math.min(1, rate / Math.sqrt(end - first)) : 1;
    if (random() >= chance) return [];
    // A word of each neighbouring line is included, so that transitions across line ends are learned.
    const from = labels[first - 1] === OUTSIDE ? first - 1 : first;
    const to = labels[end] === OUTSIDE ? end + 1 : end;
    const wordSpan = isNegative ? { first, end } : { first: from, end: to };
    return { ...sliced(words, wordSpan), labels: labels.slice(wordSpan.first, wordSpan.end), weight: chance ** -0.5 };
  });
}

function sliced({ features, ends }: Observations, { first, end }: WordSpan): Observations {
  const start = ends[first - 1] ?? 0;
  return { features: features.subarray(start, ends[end - 1]), ends: ends.slice(first, end).map((at) => at - start) };
}

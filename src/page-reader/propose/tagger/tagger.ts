import { Crf } from "../../../learning/crf/index.ts";
import type { PageObservations } from "./features.ts";
import { type Mention, withoutOverlaps } from "./mentions.ts";
import type { StoredMentionTagger } from "./model.ts";

/** The BILOU labels, as stored models name them. */
export const [OUTSIDE, FIRST, INNER, LAST, ONLY] = ["outside", "first", "inner", "last", "only"] as const;

export const FOUND_BY_TAGGER = "free-text tagger";

const LEAST_MENTION_PROBABILITY = 0.02;

/** Finds the mentions of one element. */
export class MentionTagger {
  private readonly crf: Crf;
  private readonly unit: StoredMentionTagger["unit"];

  constructor({ unit, crf }: StoredMentionTagger) {
    this.unit = unit;
    this.crf = Crf.fromJSON(crf);
  }

  /** Includes improbable ones, in page order. Of two that overlap, the likelier is kept. */
  mentionsIn(observed: PageObservations): Mention[] {
    return this.inWords(observed, withoutOverlaps(this.spansIn(observed)));
  }

  /** Includes those that overlap a likelier one. */
  alternativesIn(observed: PageObservations): Mention[] {
    return this.inWords(observed, this.spansIn(observed));
  }

  private inWords(observed: PageObservations, found: Mention[]): Mention[] {
    if (this.unit === "words") return found;
    const { lines } = observed.pageText;
    return found
      .map(({ first, end, probability }) => ({ first: lines[first]!.content, end: lines[end - 1]!.end, probability }))
      .filter(({ first, end }) => first < end);
  }

  /** A span's probability is the lowest marginal of its labels. */
  private spansIn(observed: PageObservations): Mention[] {
    const { labels } = this.crf;
    const marginals = this.crf.marginals(observed[this.unit]);
    const [opens, continues, closes, isWhole] = [FIRST, INNER, LAST, ONLY].map((name) => {
      const label = labels.indexOf(name);
      return (at: number): number => (label < 0 ? 0 : (marginals[at * labels.length + label] ?? 0));
    });
    const found: Mention[] = [];
    for (let first = 0; first * labels.length < marginals.length; first++) {
      if (isWhole!(first) > LEAST_MENTION_PROBABILITY)
        found.push({ first, end: first + 1, probability: isWhole!(first) });
      for (
        let [last, open] = [first + 1, opens!(first)];
        open > LEAST_MENTION_PROBABILITY;
        open = Math.min(open, continues!(last++))
      ) {
        const probability = Math.min(open, closes!(last));
        if (probability > LEAST_MENTION_PROBABILITY) found.push({ first, end: last + 1, probability });
      }
    }
    return found;
  }
}

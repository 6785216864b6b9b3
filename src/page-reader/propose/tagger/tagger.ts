import { Crf } from "../../../learning/crf/index.ts";
import type { Observed } from "./features.ts";
import type { StoredTagger } from "./model.ts";
import type { Stretch } from "./passage.ts";

/** Words that may be a value. */
export interface Mention extends Stretch {
  readonly probability: number;
}

export const [OUTSIDE, FIRST, INNER, LAST, ONLY] = ["outside", "first", "inner", "last", "only"] as const;

const FAINTEST = 0.02;

/** Finds the mentions of one element. */
export class Tagger {
  private readonly crf: Crf;
  private readonly unit: StoredTagger["unit"];

  constructor({ unit, crf }: StoredTagger) {
    this.unit = unit;
    this.crf = Crf.fromJSON(crf);
  }

  /** Doubtful ones too, in the order of the page. Where two overlap, the likelier stays. */
  mentionsIn(observed: Observed): Mention[] {
    const found = withoutOverlaps(this.stretchesIn(observed));
    if (this.unit === "words") return found;
    const { lines } = observed.passage;
    return found
      .map(({ first, end, probability }) => ({ first: lines[first]!.content, end: lines[end - 1]!.end, probability }))
      .filter(({ first, end }) => first < end);
  }

  /** A stretch is as likely as its least likely label. */
  private stretchesIn(observed: Observed): Mention[] {
    const { labels } = this.crf;
    const marginals = this.crf.marginals(observed[this.unit]);
    const [opens, continues, closes, stands] = [FIRST, INNER, LAST, ONLY].map((name) => {
      const label = labels.indexOf(name);
      return (at: number): number => (label < 0 ? 0 : (marginals[at * labels.length + label] ?? 0));
    });
    const found: Mention[] = [];
    for (let first = 0; first * labels.length < marginals.length; first++) {
      if (stands!(first) > FAINTEST) found.push({ first, end: first + 1, probability: stands!(first) });
      for (let [last, open] = [first + 1, opens!(first)]; open > FAINTEST; open = Math.min(open, continues!(last++))) {
        const probability = Math.min(open, closes!(last));
        if (probability > FAINTEST) found.push({ first, end: last + 1, probability });
      }
    }
    return found;
  }
}

export function withoutOverlaps(mentions: readonly Mention[]): Mention[] {
  const taken = new Set<number>();
  const kept = mentions
    .toSorted((a, b) => b.probability - a.probability)
    .filter(({ first, end }) => {
      for (let at = first; at < end; at++) if (taken.has(at)) return false;
      for (let at = first; at < end; at++) taken.add(at);
      return true;
    });
  return kept.sort((a, b) => a.first - b.first);
}

import type { StoredCrf } from "../../../learning/crf/index.ts";
import type { TaggerAnomalies } from "./anomalies.ts";
import type { StoredTaggerLexicon } from "./lexicon.ts";

export const TAGGER_MODEL_VERSION = 2;

/** What reads elements from free text, as plain data. */
export interface TaggerModel {
  readonly version: typeof TAGGER_MODEL_VERSION;
  readonly parts: readonly ElementTagger[];
  readonly lexicon: StoredTaggerLexicon;
}

export interface ElementTagger {
  readonly key: string;
  /** What the rules' value counts for beside the tagger's, as a probability. Default: nothing. */
  readonly trust?: number;
  /** How the element fared on held-out examples, for `check` to compare pages with. */
  readonly signs?: TaggerAnomalies;
  /** Finds its own text. Without one, the first of its parts stands for each item. */
  readonly tagger?: StoredMentionTagger;
  readonly parts?: readonly ElementTagger[];
}

export interface StoredMentionTagger {
  readonly unit: "words" | "lines";
  readonly crf: StoredCrf;
}

import type { StoredCrf } from "../../../learning/crf/index.ts";
import type { TaggerAnomalies } from "./anomalies.ts";
import type { StoredTaggerLexicon } from "./lexicon.ts";

export const TAGGER_MODEL_VERSION = 2;

/** The free-text taggers of an element's parts, as plain data. Rules store it as `prose`. */
export interface TaggerModel {
  readonly version: typeof TAGGER_MODEL_VERSION;
  readonly parts: readonly ElementTagger[];
  readonly lexicon: StoredTaggerLexicon;
}

export interface ElementTagger {
  readonly key: string;
  /** The probability given to a value of the rules when it is pooled with the tagger's mentions. Default: 0. */
  readonly trust?: number;
  /** The element's anomalies on held-out examples: its baseline for drift. */
  readonly signs?: TaggerAnomalies;
  /** Tags the element's own text. Without one, each mention of its first part starts an item. */
  readonly tagger?: StoredMentionTagger;
  readonly parts?: readonly ElementTagger[];
}

export interface StoredMentionTagger {
  readonly unit: "words" | "lines";
  readonly crf: StoredCrf;
}

import type { StoredCrf } from "../../../learning/crf/index.ts";
import type { StoredLexicon } from "./lexicon.ts";
import type { TaggerSigns } from "./signs.ts";

export const PROSE_VERSION = 2;

/** What reads elements from free text, as plain data. */
export interface ProseModel {
  readonly version: typeof PROSE_VERSION;
  readonly parts: readonly ProsePart[];
  readonly lexicon: StoredLexicon;
}

export interface ProsePart {
  readonly key: string;
  /** What the rules' value counts for beside the tagger's, as a probability. Default: nothing. */
  readonly trust?: number;
  /** How the element fared on held-out examples, for `check` to compare pages with. */
  readonly signs?: TaggerSigns;
  /** Finds its own text. Without one, the first of its parts stands for each item. */
  readonly tagger?: StoredTagger;
  readonly parts?: readonly ProsePart[];
}

export interface StoredTagger {
  readonly unit: "words" | "lines";
  readonly crf: StoredCrf;
}

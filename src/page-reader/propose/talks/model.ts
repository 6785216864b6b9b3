import { bundledPath } from "../../../bundled.ts";
import { readTextFile } from "../../../files.ts";
import { type DecisionTree, predict } from "../../../learning/boosted-trees.ts";
import type { Element } from "../../../ontology/element.ts";
import { once } from "../../../text/patterns.ts";
import type { StoredTaggerLexicon } from "../tagger/lexicon.ts";
import type { StoredMentionTagger } from "../tagger/model.ts";
import type { ByField } from "./fields.ts";

export const TALK_MODEL_VERSION = 2;

/** Reads the talks of any site. It holds its part of the talk ontology, which is then not loaded. */
export interface TalkModel {
  readonly version: typeof TALK_MODEL_VERSION;
  readonly element: Element;
  /** Stands for a page of many talks. */
  readonly listElement: Element;
  readonly lexicon: StoredTaggerLexicon;
  readonly taggers: ByField<StoredMentionTagger>;
  /** Judge whether a span is a value, a value belongs to a talk, a record is a talk, and a page announces any. */
  readonly trees: Readonly<Record<"mentions" | "links" | "records" | "pages", readonly DecisionTree[]>>;
}

/** What trees judge by. More of a rising feature never lowers the score, which keeps them from fitting single sites. */
export type TalkFeatures = readonly [rising: readonly number[], others: readonly number[]];

export type TalkClassifier = (features: TalkFeatures) => number;

export function classifierOf(trees: readonly DecisionTree[]): TalkClassifier {
  return ([rising, others]) => predict(trees, rising.concat(others));
}

export function talkModelPath(): string {
  return bundledPath("models", "talks.json");
}

export const shippedTalkModel = once((): TalkModel => JSON.parse(readTextFile(talkModelPath())));

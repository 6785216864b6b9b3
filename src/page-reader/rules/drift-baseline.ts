import type { RecordObject } from "../../annotation/record.ts";

/**
 * The site as it was when the rules were learned, for wrapper verification and reinduction with no new labels. It is
 * stored as `habits.memory`, and holds digests in place of the site's text.
 */
export interface DriftBaseline<P = ValueModel> {
  /** By path of keys. */
  readonly elements: Readonly<Record<string, ElementBaseline<P>>>;
  readonly pages: readonly PageFingerprint[];
}

export interface ElementBaseline<P = ValueModel> {
  /** Absent for an element that only groups its parts. */
  readonly portrait?: P;
  /** For a list, the mean logarithm of its length. */
  readonly items?: number;
  readonly signs: AnomalyCounts;
}

/** The text and markup around an element's values. */
export interface ValueContext {
  /** How far into its parent's text a value starts, from 0 to 1. */
  readonly position: number;
  /** The share of the values that each cue holds for. A cue is written `kind=what`. */
  readonly cues: Readonly<Record<string, number>>;
}

/** The content and context of a sample of an element's values. Its cues have digests in place of the page's words. */
export interface ValueModel extends ValueContext {
  /** The share of the values that are different. */
  readonly variety: number;
  /** The kinds of phrase, such as `DATE`, that most of the values match. */
  readonly kinds: readonly string[];
  /** The relative frequency of each shape bigram, and of each word's digest. */
  readonly shapes: Readonly<Record<string, number>>;
  readonly words: Readonly<Record<string, number>>;
  /** The similarity of the sample's two halves. */
  readonly consistency: readonly [inShapes: number, inWords: number];
  /** Digests of the values, and of the words of their label. */
  readonly values: string;
  readonly labelWords: string;
}

/** What is counted for each element. `WORDING` in check.ts says what each means. */
export const ANOMALIES = [
  "missing",
  "withheld",
  "single",
  "relabelled",
  "prefixed",
  "misshapen",
  "disputed",
  "strange",
  "repeated",
] as const;
export type Anomaly = (typeof ANOMALIES)[number];

export type Proportion = readonly [times: number, of: number];
export type AnomalyCounts = Readonly<Partial<Record<Anomaly, Proportion>>>;

/** Recognises a page that the rules were learned on, and finds its values again. */
export interface PageFingerprint {
  /** Digests of words that the site's other pages lack. */
  readonly words: string;
  /** With its lists cut short, and a fingerprint for each value. */
  readonly record: RecordObject;
}

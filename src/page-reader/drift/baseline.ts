import type { RecordObject } from "../../annotation/record.ts";

/** What rules remember of their site, so that a change can be noticed and made good with no new labels. It holds no text of the site. */
export interface DriftBaseline<P = ValueModel> {
  /** By path of keys. */
  readonly elements: Readonly<Record<string, ElementBaseline<P>>>;
  readonly pages: readonly PageFingerprint[];
}

export interface ElementBaseline<P = ValueModel> {
  readonly portrait?: P;
  /** For a list, the mean logarithm of its length. */
  readonly items?: number;
  readonly signs: AnomalyCounts;
}

/** What stands around an element's values. */
export interface ValueContext {
  /** How far into its parent's text a value starts, from 0 to 1. */
  readonly position: number;
  /** The share of the values that each cue holds for. A cue is written `kind=what`. */
  readonly cues: Readonly<Record<string, number>>;
}

/** What an element's values are like, judged by a sample. Its cues have digests in place of the page's words. */
export interface ValueModel extends ValueContext {
  /** The share of the values that are different. */
  readonly variety: number;
  /** The kinds of phrase that most are. */
  readonly kinds: readonly string[];
  /** The weight of each pair of neighbouring shapes, and of each word's digest. */
  readonly shapes: Readonly<Record<string, number>>;
  readonly words: Readonly<Record<string, number>>;
  /** How alike two halves of the sample are. */
  readonly consistency: readonly [inShapes: number, inWords: number];
  /** Digests of the values, and of the words of their label. */
  readonly values: string;
  readonly labelWords: string;
}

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

/** How often something was so, and how often it could have been. */
export type Proportion = readonly [times: number, of: number];
export type AnomalyCounts = Readonly<Partial<Record<Anomaly, Proportion>>>;

export interface PageFingerprint {
  /** Digests of words that the site's other pages lack. */
  readonly words: string;
  /** With its lists cut short, and a fingerprint for each value. */
  readonly record: RecordObject;
}

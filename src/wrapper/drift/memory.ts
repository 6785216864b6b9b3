import type { RecordObject } from "../../annotation/record.ts";

/** What rules remember of their site, so that a change can be noticed and made good with no new labels. */
export interface Memory {
  /** By path of keys. */
  readonly elements: Readonly<Record<string, Remembered>>;
  readonly pages: readonly RememberedPage[];
}

export interface Remembered {
  readonly portrait?: Portrait;
  /** For a list, the mean logarithm of its length. */
  readonly items?: number;
  readonly signs: Signs;
}

/** What an element's values are like, and what stands around them. */
export interface Portrait {
  /** Abridged, and all different. */
  readonly samples: readonly string[];
  /** The share of the values that are different. */
  readonly variety: number;
  /** How far into its parent's text a value starts, from 0 to 1. */
  readonly position: number;
  /** The share of the values that each cue holds for. A cue is written `kind=what`. */
  readonly cues: Readonly<Record<string, number>>;
}

export const SIGNS = [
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
export type Sign = (typeof SIGNS)[number];

/** How often something was so, and how often it could have been. */
export type Share = readonly [times: number, of: number];
export type Signs = Readonly<Partial<Record<Sign, Share>>>;

export interface RememberedPage {
  /** Words that the site's other pages lack, with a space between them. */
  readonly words: string;
  /** With its lists cut short and its long values abridged. */
  readonly record: RecordObject;
}

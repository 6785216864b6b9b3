import { evenSample, mean, memoised, sum } from "../../collections.ts";
import type { Element } from "../../ontology/element.ts";
import { namesElement } from "../context/element-names.ts";
import {
  abridged,
  bagOf,
  bhattacharyya,
  type FeatureBag,
  type FeatureExtractor,
  shapeFeatures,
  wordDigests,
  wordFeatures,
} from "../context/text-features.ts";
import { DIGITS, digestTest } from "../rules/digests.ts";
import type { ValueContext, ValueModel } from "../rules/drift-baseline.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";
import { isOfKind, likeness, type ValueProfile } from "../rules/profile.ts";
import { cuesOfKind, DISTINCTIVE_KINDS, digestedCues, MOST_SAMPLES, SHORTEST_LABEL_WORD } from "./value-model.ts";

/** An element to be found in the new layout. */
export interface TargetElement {
  readonly element: Element;
  readonly path: string;
  readonly presence: number;
  /** The mean logarithm of the number of its items. */
  readonly items: number;
  /** Absent for an element that only groups its parts. */
  readonly scorer?: SlotScorer;
  readonly parts: readonly TargetElement[];
}

/** The reward if the baseline and the slot both have a cue, and the penalties if only one of them does. */
const CUE_WEIGHTS: Readonly<Record<string, readonly [shared: number, lost: number, gained: number]>> = {
  label: [2.5, 0, 0],
  opening: [1, 0.5, 3],
  next: [1, 0, 0],
  lead: [0.3, 0.2, 0.2],
  trail: [0.3, 0.2, 0.2],
  tag: [0.3, 0, 0],
  name: [0.6, 0, 0],
  in: [0.5, 0, 0],
  is: [0.3, 0.5, 0.7],
  "is=in the title": [1.5, 1.5, 0.5],
  "is=after a colon": [0.3, 0.5, 2],
  "is=opened by a label": [0.5, 1, 5],
  "is=after words": [0.3, 0.5, 2],
  "is=before words": [0.3, 0.5, 2],
  "is=said twice": [0.5, 1.5, 0.2],
  "is=among alike rows": [0.5, 1.5, 0],
  "is=after prose": [0, 0.3, 2],
  "is=before prose": [0, 0.3, 2],
};
const LONGEST_PHRASE = 40;
const BOILERPLATE_TAGS = ["title", "nav", "aside", "footer", "option"];
const KINDS_OF_DATATYPES: Readonly<Record<string, string>> = { date: "DATE", time: "TIME" };

/** A word's prefixes and suffixes, since a class name may run several words together. */
function affixesOf(word: string): string[] {
  const lengths = Array.from(word.slice(SHORTEST_LABEL_WORD - 1), (_, more) => SHORTEST_LABEL_WORD + more);
  return lengths.flatMap((length) => [word.slice(0, length), word.slice(-length)]);
}

/** Scores a slot as an element's, by its content and by its context. Both scores are roughly log-odds. */
export class SlotScorer {
  /** The kinds of phrase that most of its values are. */
  readonly kinds: readonly string[];
  private readonly bags: readonly { features: FeatureExtractor; bag: FeatureBag; usual: number }[];
  private readonly likenessOf: (text: string) => number;
  private readonly isKnownValue: (text: string) => boolean;
  /** Whether a label or a class has the name of the element, or a word of its old label. */
  private readonly isNamed: (text: string) => boolean;

  constructor(
    readonly salt: number,
    readonly valueModel: ValueModel,
    readonly profile: ValueProfile,
    keys: readonly string[],
    datatype: string | undefined,
    private readonly wildcards: Wildcards,
  ) {
    const ofDatatype = KINDS_OF_DATATYPES[datatype?.split("#")[1] ?? ""];
    this.kinds = [...new Set([profile.kind ?? [], DISTINCTIVE_KINDS].flat())].filter(
      (kind) => valueModel.kinds.includes(kind) || kind === ofDatatype,
    );
    this.bags = [
      { features: shapeFeatures, bag: new Map(Object.entries(valueModel.shapes)), usual: valueModel.consistency[0] },
      { features: wordDigests(salt), bag: new Map(Object.entries(valueModel.words)), usual: valueModel.consistency[1] },
    ];
    this.isKnownValue = digestTest(salt, valueModel.values, DIGITS.word);
    const isLabelWord = digestTest(salt, valueModel.labelWords);
    this.isNamed = memoised(
      (text: string) => namesElement({ path: keys }, text) || wordFeatures(text).flatMap(affixesOf).some(isLabelWord),
    );
    this.likenessOf = memoised((text: string) => likeness(text, { ...profile, kind: undefined }, wildcards));
  }

  /** A cheap filter that rules most slots out before they are scored. */
  admitsLength(length: number): boolean {
    const [usual, spread] = this.profile.length;
    return (
      Math.abs(Math.log(length) - usual) < 3.5 * spread ||
      (this.kinds.length > 0 && length > 3 && length < LONGEST_PHRASE)
    );
  }

  contentScore(all: readonly string[]): number {
    const texts = evenSample(all, 2 * MOST_SAMPLES);
    const distinct = [...new Set(texts)];
    const samples = evenSample(distinct, MOST_SAMPLES).map(abridged);
    const [shape, words] = this.bags.map(({ features, bag, usual }) => ({
      usual,
      now: bhattacharyya(bagOf(samples, features), bag),
    }));
    const kinds = this.kinds.map((kind) => mean(samples.map((text) => Number(isOfKind(text, kind, this.wildcards)))));
    const variety = (distinct.length - 1) / Math.max(1, texts.length - 1);
    const isConstant = distinct.length === 1 && texts.length > 2 && this.valueModel.variety > 0.3;
    const hasNewShape =
      samples.length > 2 &&
      shapeFeatures(samples[0]!).some(
        (feature) => !this.bags[0]!.bag.has(feature) && samples.every((text) => shapeFeatures(text).includes(feature)),
      );
    const inOldForm =
      (hasNewShape ? -1.5 : 0) +
      1.5 * (mean(evenSample(texts, MOST_SAMPLES).map(this.likenessOf)) - 0.3) +
      6 * Math.min(0.15, shape!.now - shape!.usual + 0.1 + 0.5 * (1 - shape!.usual)) +
      4 * (words!.now - 0.5 * words!.usual) +
      (kinds.length > 0 ? 3 * Math.max(...kinds) - 2 : 0) +
      (3 - 2.5 * this.valueModel.variety) * mean(samples.map((text) => Number(this.isKnownValue(text))));
    // A typed value, such as a date, may have changed its format.
    const inNewForm = kinds
      .filter((_, index) => this.kinds[index] !== "NUMBER")
      .map((share) => 6 * share - 4.5 + shape!.now);
    return (
      Math.max(inOldForm, ...inNewForm) -
      (texts.length > 2 ? 2.5 * Math.max(0, this.valueModel.variety - variety - 0.2) : 0) -
      (isConstant ? 3 : 0)
    );
  }

  contextScore(now: ValueContext): number {
    const { valueModel: before, isNamed } = this;
    const digested = digestedCues(this.salt, now);
    const cues = Object.keys({ ...before.cues, ...digested }).map((cue) => {
      const [ifShared = 0, ifLost = 0, ifGained = 0] =
        CUE_WEIGHTS[cue] ?? CUE_WEIGHTS[cue.slice(0, cue.indexOf("="))] ?? [];
      const [old, current] = [before.cues[cue] ?? 0, digested[cue] ?? 0];
      const shared = Math.min(old, current);
      return ifShared * shared - ifLost * (old - shared) - ifGained * (current - shared);
    });
    const inBoilerplate = (context: ValueContext): boolean =>
      cuesOfKind(context, "in").some((name) => BOILERPLATE_TAGS.includes(name));
    return (
      sum(cues) +
      (cuesOfKind(now, "label").some(isNamed) ? 1.5 : 0) +
      (cuesOfKind(now, "name").some(isNamed) ? 1 : 0) -
      (inBoilerplate(now) && !inBoilerplate(before) ? 2.5 : 0) -
      2 * Math.abs(now.position - before.position)
    );
  }
}

// Gradient-boosted trees for the logistic loss, grown on histograms.
import { best, sum } from "../../src/collections.ts";
import type { DecisionTree } from "../../src/learning/boosted-trees.ts";
import { probability } from "../../src/learning/logistic.ts";
import { seededRandom } from "../../src/learning/random.ts";

export interface TrainingRow {
  readonly features: readonly number[];
  readonly isRight: boolean;
  readonly weight: number;
}

const TREES = 300;
const DEPTH = 5;
const RATE = 0.09;
const BINS = 16;
/** These keep a tree from fitting one site. A draw's values of one element weigh about 10 together. */
const L2 = 10;
const LEAST_CURVATURE = 3;
const LEAST_GAIN = 1;
const FEATURE_SHARE = 0.25;

interface BinnedFeature {
  readonly index: number;
  readonly sign: number;
  /** The threshold that parts the rows that lack the feature from the rest, if any lack it. */
  readonly absent: number | undefined;
  readonly thresholds: readonly number[];
  readonly bins: Uint8Array;
}

/** The first and second derivatives of the likelihood, for each row. */
interface Derivatives {
  readonly slopes: Float64Array;
  readonly curvatures: Float64Array;
}

/**
 * `signs` holds, for each feature, 1 if a split on it must favour the higher values, -1 if the lower, and else 0.
 * `absent` is the value of a feature that does not apply.
 */
export function trainTrees(rows: readonly TrainingRow[], signs: readonly number[], absent: number): DecisionTree[] {
  const random = seededRandom(1);
  const features = signs.map((sign, index): BinnedFeature => {
    const { thresholds, bins } = binned(rows.map((row) => row.features[index]!));
    return { index, sign, thresholds, bins, absent: thresholds.find((threshold) => threshold < absent + 1) };
  });
  const scores = new Float64Array(rows.length);
  const derivatives = { slopes: new Float64Array(rows.length), curvatures: new Float64Array(rows.length) };

  const grow = (members: readonly number[], usable: readonly BinnedFeature[], depth: number): DecisionTree => {
    const splits = depth < DEPTH ? usable.flatMap((feature) => splitsOf(feature, members, derivatives)) : [];
    const split = best(splits, ({ gain }) => gain);
    if (!split) {
      const total = (values: Float64Array): number => members.reduce((all, row) => all + values[row]!, 0);
      const leaf = Number(((RATE * total(derivatives.slopes)) / (total(derivatives.curvatures) + L2)).toFixed(3));
      for (const row of members) scores[row]! += leaf;
      return leaf;
    }
    const { feature, bin } = split;
    const low = members.filter((row) => feature.bins[row]! <= bin);
    const high = members.filter((row) => feature.bins[row]! > bin);
    return [feature.index, feature.thresholds[bin]!, grow(low, usable, depth + 1), grow(high, usable, depth + 1)];
  };

  return Array.from({ length: TREES }, () => {
    for (const [row, { isRight, weight }] of rows.entries()) {
      const chance = probability(scores[row]!);
      derivatives.slopes[row] = weight * (Number(isRight) - chance);
      derivatives.curvatures[row] = weight * chance * (1 - chance);
    }
    const usable = features.filter(() => random() < FEATURE_SHARE);
    return grow([...rows.keys()], usable, 0);
  });
}

function splitsOf(
  feature: BinnedFeature,
  members: readonly number[],
  derivatives: Derivatives,
): { feature: BinnedFeature; bin: number; gain: number }[] {
  const { bins, thresholds, sign, absent } = feature;
  const [slopes, curvatures] = [new Float64Array(thresholds.length + 1), new Float64Array(thresholds.length + 1)];
  for (const row of members) {
    slopes[bins[row]!]! += derivatives.slopes[row]!;
    curvatures[bins[row]!]! += derivatives.curvatures[row]!;
  }
  const [slope, curvature] = [sum([...slopes]), sum([...curvatures])];
  let [lowSlope, lowCurvature] = [0, 0];
  return thresholds.flatMap((threshold, bin) => {
    lowSlope += slopes[bin]!;
    lowCurvature += curvatures[bin]!;
    const [low, high] = [lowSlope / (lowCurvature + L2), (slope - lowSlope) / (curvature - lowCurvature + L2)];
    const gain = low * lowSlope + high * (slope - lowSlope) - slope ** 2 / (curvature + L2);
    const isLarge = Math.min(lowCurvature, curvature - lowCurvature) >= LEAST_CURVATURE;
    return isLarge && gain > LEAST_GAIN && (threshold === absent || sign * (high - low) >= 0)
      ? { feature, bin, gain }
      : [];
  });
}

function binned(values: readonly number[]): { thresholds: number[]; bins: Uint8Array } {
  const sorted = Float64Array.from(values).sort();
  const distinct = [...new Set(sorted)];
  const quantiles = (all: ArrayLike<number>): number[] =>
    Array.from({ length: BINS }, (_, bin) => all[Math.floor((bin * all.length) / BINS)]!);
  const edges = [...quantiles(sorted), ...quantiles(distinct)].map((edge) => Number((edge + 0.006).toFixed(2)));
  const thresholds = [...new Set(edges)].sort((a, b) => a - b);
  const binOf = (value: number): number => {
    const bin = thresholds.findIndex((threshold) => value <= threshold);
    return bin < 0 ? thresholds.length : bin;
  };
  return { thresholds, bins: Uint8Array.from(values, binOf) };
}

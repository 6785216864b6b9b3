// Gradient-boosted trees for the logistic loss, grown on histograms.
import { best, countWhile } from "../src/collections.ts";
import type { DecisionTree } from "../src/learning/boosted-trees.ts";
import { probability } from "../src/learning/logistic.ts";
import { seededRandom } from "../src/learning/random.ts";

export interface TrainingRow {
  readonly features: readonly number[];
  readonly isRight: boolean;
  readonly weight: number;
}

const DEFAULTS = {
  trees: 300,
  depth: 5,
  rate: 0.09,
  /** These keep a tree from fitting one site. */
  l2: 10,
  leastCurvature: 3,
  featureShare: 0.25,
  /** The share of the well-fitted rows that each tree sees. */
  easyShare: 1,
  /** The value of a feature that does not apply. The rows that have it may go either way, whatever the sign. */
  absent: Number.NEGATIVE_INFINITY,
};
type BoostingSettings = typeof DEFAULTS;

interface BinnedFeature {
  readonly index: number;
  readonly sign: number;
  readonly values: Float64Array;
  readonly thresholds: readonly number[];
  readonly bins: Uint8Array;
}

/** The first and second derivatives of the likelihood, for each row. */
type Derivatives = Readonly<Record<"slopes" | "curvatures", Float64Array>>;

const LEAST_GAIN = 1;
const BINS = 16;
/** A row whose error is below this is well fitted. */
const EASY = 0.03;

/** `signs` holds, for each feature, 1 if a split on it must favour the higher values, -1 if the lower, and else 0. */
export function trainTrees(
  rows: readonly TrainingRow[],
  signs: readonly number[],
  options?: Partial<BoostingSettings>,
): DecisionTree[] {
  const settings = { ...DEFAULTS, ...options };
  const [random, sampling] = [seededRandom(1), seededRandom(2)];
  const features = signs.map((sign, index) => ({ index, sign, ...binned(rows.map((row) => row.features[index]!)) }));
  const scores = new Float64Array(rows.length);
  const derivatives = { slopes: new Float64Array(rows.length), curvatures: new Float64Array(rows.length) };

  const grow = (members: readonly number[], usable: readonly BinnedFeature[], depth: number): DecisionTree => {
    const splits =
      depth < settings.depth ? usable.flatMap((one) => bestSplit(one, members, derivatives, settings) ?? []) : [];
    const split = best(splits, ({ gain }) => gain);
    if (!split) {
      const total = (values: Float64Array): number => members.reduce((all, row) => all + values[row]!, 0);
      return Number(
        ((settings.rate * total(derivatives.slopes)) / (total(derivatives.curvatures) + settings.l2)).toFixed(3),
      );
    }
    const { feature, bin } = split;
    const [low, high] = [[] as number[], [] as number[]];
    for (const row of members) (feature.bins[row]! <= bin ? low : high).push(row);
    return [feature.index, feature.thresholds[bin]!, grow(low, usable, depth + 1), grow(high, usable, depth + 1)];
  };

  return Array.from({ length: settings.trees }, () => {
    const members: number[] = [];
    rows.forEach(({ isRight, weight }, row) => {
      const chance = probability(scores[row]!);
      const share = Math.abs(Number(isRight) - chance) < EASY ? settings.easyShare : 1;
      if (sampling() >= share) return;
      members.push(row);
      derivatives.slopes[row] = (weight * (Number(isRight) - chance)) / share;
      derivatives.curvatures[row] = (weight * chance * (1 - chance)) / share;
    });
    const usable = features.filter(() => random() < settings.featureShare);
    const tree = grow(members, usable, 0);
    for (let row = 0; row < rows.length; row++) {
      let node = tree;
      while (typeof node !== "number") node = node[features[node[0]]!.values[row]! <= node[1] ? 2 : 3];
      scores[row]! += node;
    }
    return tree;
  });
}

/** For each bin, the sums of its rows' slopes and curvatures. It is reused, since allocating it costs more than filling it. */
const histogram = new Float64Array(4 * BINS + 2);

function bestSplit(
  feature: BinnedFeature,
  members: readonly number[],
  { slopes, curvatures }: Derivatives,
  { l2, leastCurvature, absent }: BoostingSettings,
): { feature: BinnedFeature; bin: number; gain: number } | undefined {
  const { bins, thresholds, sign } = feature;
  histogram.fill(0);
  for (let at = 0; at < members.length; at++) {
    const row = members[at]!;
    histogram[2 * bins[row]!]! += slopes[row]!;
    histogram[2 * bins[row]! + 1]! += curvatures[row]!;
  }
  for (let at = 2; at < histogram.length; at++) histogram[at]! += histogram[at - 2]!;
  const [slope, curvature] = [histogram[4 * BINS]!, histogram[4 * BINS + 1]!];
  let split: ReturnType<typeof bestSplit>;
  for (let bin = 0; bin < thresholds.length; bin++) {
    const lowSlope = histogram[2 * bin]!;
    const lowCurvature = histogram[2 * bin + 1]!;
    if (Math.min(lowCurvature, curvature - lowCurvature) < leastCurvature) continue;
    const low = lowSlope / (lowCurvature + l2);
    const high = (slope - lowSlope) / (curvature - lowCurvature + l2);
    const gain = low * lowSlope + high * (slope - lowSlope) - slope ** 2 / (curvature + l2);
    const isAllowed = thresholds[bin]! < absent + 1 || sign * (high - low) >= 0;
    if (isAllowed && gain > (split?.gain ?? LEAST_GAIN)) split = { feature, bin, gain };
  }
  return split;
}

function binned(numbers: readonly number[]): { values: Float64Array; thresholds: number[]; bins: Uint8Array } {
  const values = new Float64Array(numbers);
  const sorted = values.toSorted();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]);
  const quantiles = (all: ArrayLike<number>): number[] =>
    Array.from({ length: BINS }, (_, bin) => all[Math.floor((bin * all.length) / BINS)]!);
  const edges = [...quantiles(sorted), ...quantiles(distinct)].map((edge) => Number((edge + 0.006).toFixed(2)));
  const thresholds = [...new Set(edges)].sort((a, b) => a - b);
  const bins = new Uint8Array(values.map((value) => countWhile(thresholds.length, (bin) => thresholds[bin]! < value)));
  return { values, thresholds, bins };
}

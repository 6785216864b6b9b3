import { type Random, shuffled } from "../random.ts";
import { squaredNorm } from "./kernel.ts";

const TOLERANCE = 0.1;
const MOST_PASSES = 30;

/** A linear machine for each class against the rest. It trains on any number of samples, in linear time. */
export class LinearSvm {
  /** `weights` holds a row for each feature and a last one of biases, with a column for each class. */
  constructor(
    readonly weights: Float32Array,
    readonly classes: number,
  ) {}

  /**
   * Dual coordinate descent on the squared hinge loss (Hsieh and others, 2008), with a penalty for each class. The
   * weights are drawn towards those of the `prior`, or else towards zero.
   */
  static train(
    vectors: readonly Float32Array[],
    labels: readonly number[],
    penalties: readonly number[],
    random: Random,
    prior?: LinearSvm,
  ): LinearSvm {
    const classes = penalties.length;
    const weights = prior?.weights.slice() ?? new Float32Array(((vectors[0]?.length ?? 0) + 1) * classes);
    const samples = vectors.map((vector, at) => sparseSample(vector, labels[at]!, penalties[labels[at]!]!));
    for (let label = 0; label < classes; label++) {
      const start = Float64Array.from(weights.filter((_, at) => at % classes === label));
      separate(samples, label, start, random).forEach((weight, feature) => {
        weights[feature * classes + label] = weight;
      });
    }
    return new LinearSvm(weights, classes);
  }

  /** For each class, half its lead over its best rival: on the scale of `Svm.margins`. */
  margins(vector: Float32Array): Float32Array {
    const { weights, classes } = this;
    const values = weights.slice(vector.length * classes);
    for (let feature = 0; feature < vector.length; feature++) {
      const value = vector[feature]!;
      if (value === 0) continue;
      for (let label = 0; label < classes; label++) values[label]! += value * weights[feature * classes + label]!;
    }
    let [best, second] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const value of values) {
      second = Math.max(second, Math.min(best, value));
      best = Math.max(best, value);
    }
    return values.map((value) => (value - (value === best ? second : best)) / 2);
  }
}

interface SparseSample {
  readonly features: number[];
  readonly values: number[];
  readonly label: number;
  /** What the squared loss adds to the diagonal. */
  readonly ridge: number;
  readonly norm: number;
  multiplier: number;
}

function sparseSample(vector: Float32Array, label: number, penalty: number): SparseSample {
  const [features, values] = [[vector.length], [1]];
  for (let feature = 0; feature < vector.length; feature++) {
    if (vector[feature] === 0) continue;
    features.push(feature);
    values.push(vector[feature]!);
  }
  return { features, values, label, ridge: 0.5 / penalty, norm: squaredNorm(vector) + 1, multiplier: 0 };
}

function separate(
  samples: readonly SparseSample[],
  label: number,
  weights: Float64Array,
  random: Random,
): Float64Array {
  for (const sample of samples) sample.multiplier = 0;
  let active = samples;
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    let worst = 0;
    for (const sample of shuffled(active, random)) {
      worst = Math.max(worst, descend(weights, sample, sample.label === label ? 1 : -1));
    }
    if (worst < TOLERANCE && active === samples) break;
    // Most samples lie beyond the margin, and are looked at only now and then.
    active = pass % 5 === 0 || worst < TOLERANCE ? samples : active.filter(({ multiplier }) => multiplier > 0);
  }
  return weights;
}

/** Optimises one sample's multiplier, and tells how far from optimal it was. */
function descend(weights: Float64Array, sample: SparseSample, sign: number): number {
  const { features, values, ridge, norm, multiplier } = sample;
  let value = 0;
  for (let at = 0; at < features.length; at++) value += weights[features[at]!]! * values[at]!;
  const gradient = sign * value - 1 + ridge * multiplier;
  if (multiplier === 0 && gradient >= 0) return 0;
  sample.multiplier = Math.max(0, multiplier - gradient / (norm + ridge));
  const step = sign * (sample.multiplier - multiplier);
  for (let at = 0; at < features.length; at++) weights[features[at]!]! += step * values[at]!;
  return Math.abs(gradient);
}

import { Gram, type Kernel, squaredNorm, VectorTable } from "./kernel.ts";
import { solve } from "./smo.ts";

export interface SvmParameters {
  readonly kernel: Kernel;
  /** The penalty C. */
  readonly penalty: number;
}

/** Separates two classes. A positive decision value means `first`. */
interface Boundary {
  readonly first: number;
  readonly second: number;
  readonly bias: number;
  /** Indexes of its support vectors, with a coefficient for each. */
  readonly supports: Int32Array;
  readonly coefficients: Float32Array;
}

/** A support vector machine for several classes, with a boundary between each two. Classes count from 0. */
export class Svm {
  constructor(
    readonly kernel: Kernel,
    readonly classes: number,
    readonly supports: VectorTable,
    readonly boundaries: readonly Boundary[],
  ) {}

  /** `weights` multiply the penalty of each class. */
  static train(
    vectors: readonly Float32Array[],
    labels: readonly number[],
    { kernel, penalty }: SvmParameters,
    weights: readonly number[] = [],
  ): Svm {
    const classes = Math.max(weights.length, labels.reduce((most, label) => Math.max(most, label), 0) + 1);
    const penalties = Array.from({ length: classes }, (_, label) => penalty * (weights[label] ?? 1));
    const boundaries = trainBoundaries(new Gram(vectors, kernel), [...labels.keys()], labels, penalties);
    const kept = supportsOf(boundaries);
    const indices = new Map(kept.map((sample, index) => [sample, index]));
    const renumbered = boundaries.map((each) => ({ ...each, supports: each.supports.map((at) => indices.get(at)!) }));
    return new Svm(kernel, classes, VectorTable.of(kept.map((sample) => vectors[sample]!)), renumbered);
  }

  /** For each class, its worst decision value against any other. Only a class that beats them all is above 0. */
  margins(vector: Float32Array): Float32Array {
    const row = this.supports.applyKernel(this.kernel, this.supports.dots(vector), squaredNorm(vector));
    return marginsOf(this.boundaries, row, this.classes);
  }
}

export function trainBoundaries(
  gram: Gram,
  samples: readonly number[],
  labels: readonly number[],
  penalties: readonly number[],
): Boundary[] {
  const members = penalties.map((_, label) => samples.filter((sample) => labels[sample] === label));
  const boundaries: Boundary[] = [];
  for (let first = 0; first < members.length; first++) {
    for (let second = first + 1; second < members.length; second++) {
      const pair = Int32Array.from([...members[first]!, ...members[second]!]);
      const signs = Int8Array.from(pair, (sample) => (labels[sample] === first ? 1 : -1));
      const { coefficients, bias } =
        signs.includes(1) && signs.includes(-1)
          ? solve(gram, { samples: pair, signs, penalties: Float64Array.from(pair, (at) => penalties[labels[at]!]!) })
          : { coefficients: new Float64Array(), bias: (signs[0] ?? 0) * UNOPPOSED };
      const supports = pair.filter((_, at) => coefficients[at]);
      boundaries.push({ first, second, bias, supports, coefficients: Float32Array.from(coefficients.filter(Boolean)) });
    }
  }
  return boundaries;
}

/** The decision value against a class that has no samples. */
const UNOPPOSED = 10;

export function supportsOf(boundaries: readonly Boundary[]): number[] {
  return [...new Set(boundaries.flatMap(({ supports }) => [...supports]))];
}

export function marginsOf(boundaries: readonly Boundary[], row: Float32Array, classes: number): Float32Array {
  const margins = new Float32Array(classes).fill(UNOPPOSED);
  for (const { first, second, bias, supports, coefficients } of boundaries) {
    let value = bias;
    for (let at = 0; at < supports.length; at++) value += coefficients[at]! * row[supports[at]!]!;
    margins[first] = Math.min(margins[first]!, value);
    margins[second] = Math.min(margins[second]!, -value);
  }
  return margins;
}

export function bestClass(margins: Float32Array): number {
  let best = 0;
  for (let label = 1; label < margins.length; label++) if (margins[label]! > margins[best]!) best = label;
  return best;
}

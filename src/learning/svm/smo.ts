import type { Gram } from "./kernel.ts";

/** Two classes to separate: `samples` index the Gram matrix, and `signs` are 1 or -1. */
interface BinaryProblem {
  readonly samples: Int32Array;
  readonly signs: Int8Array;
  /** The penalty C of each sample. */
  readonly penalties: Float64Array;
}

/** The decision value is `bias` plus the sum of each sample's coefficient times the kernel. */
interface BinarySolution {
  readonly coefficients: Float64Array;
  readonly bias: number;
}

const TOLERANCE = 1e-3;
const LEAST_CURVATURE = 1e-12;
/** Bounds the time that a hopeless point of a grid can take. */
const MOST_STEPS_PER_SAMPLE = 20;

/**
 * Sequential minimal optimisation with second-order working set selection (Fan, Chen and Lin, 2005), on signed
 * coefficients: each step moves weight from one sample to another.
 */
export function solve(gram: Gram, { samples, signs, penalties }: BinaryProblem): BinarySolution {
  const count = samples.length;
  const coefficients = new Float64Array(count);
  const upper = penalties.map((penalty, at) => (signs[at]! > 0 ? penalty : 0));
  const lower = penalties.map((penalty, at) => (signs[at]! > 0 ? 0 : -penalty));
  const gradient = Float64Array.from(signs);
  const diagonal = Float32Array.from(samples, (sample) => gram.diagonal[sample]!);
  let least = -1;

  const partnerOf = (raised: number, row: Float32Array): number => {
    const [top, own] = [gradient[raised]!, diagonal[raised]!];
    let [partner, bestGain, lowest] = [-1, 0, top];
    for (let at = 0; at < count; at++) {
      const gap = top - gradient[at]!;
      if (gap <= 0 || coefficients[at]! <= lower[at]!) continue;
      if (gradient[at]! < lowest) lowest = gradient[at]!;
      const gain = (gap * gap) / Math.max(own + diagonal[at]! - 2 * row[samples[at]!]!, LEAST_CURVATURE);
      if (gain <= bestGain) continue;
      partner = at;
      bestGain = gain;
    }
    least = lowest;
    return top - lowest < TOLERANCE ? -1 : partner;
  };

  let raised = signs.indexOf(1);
  for (let steps = 0; steps < 1000 + MOST_STEPS_PER_SAMPLE * count; steps++) {
    const row = gram.row(samples[raised]!);
    const lowered = partnerOf(raised, row);
    if (lowered < 0) break;
    const other = gram.row(samples[lowered]!);
    const curvature = Math.max(diagonal[raised]! + diagonal[lowered]! - 2 * row[samples[lowered]!]!, LEAST_CURVATURE);
    const [roomAbove, roomBelow] = [upper[raised]! - coefficients[raised]!, coefficients[lowered]! - lower[lowered]!];
    const step = Math.min(roomAbove, roomBelow, (gradient[raised]! - gradient[lowered]!) / curvature);
    coefficients[raised] = step === roomAbove ? upper[raised]! : coefficients[raised]! + step;
    coefficients[lowered] = step === roomBelow ? lower[lowered]! : coefficients[lowered]! - step;
    let top = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < count; at++) {
      const sample = samples[at]!;
      gradient[at]! -= step * (row[sample]! - other[sample]!);
      if (gradient[at]! <= top || coefficients[at]! >= upper[at]!) continue;
      top = gradient[at]!;
      raised = at;
    }
  }
  const free = gradient.filter((_, at) => coefficients[at]! > lower[at]! && coefficients[at]! < upper[at]!);
  const bias = free.length > 0 ? free.reduce((a, b) => a + b) / free.length : (gradient[raised]! + least) / 2;
  return { coefficients, bias };
}

import { type MinimiseOptions, minimise } from "../lbfgs.ts";
import { Crf } from "./crf.ts";
import { firstFeatureRow } from "./lattice.ts";
import { type CrfStructure, type LabelledSequence, Likelihood } from "./likelihood.ts";
import { WEIGHT_UNIT } from "./scorer.ts";

export interface CrfOptions extends CrfStructure, Omit<MinimiseOptions, "curvature"> {
  /** Adds this multiple of the weights' squared norm to the loss. Default: 0.1. */
  l2?: number;
}

/** Fits a CRF by maximum likelihood. The same sequences and options give the same model. */
export function trainCrf(sequences: readonly LabelledSequence[], options: CrfOptions = {}): Crf {
  const { l2 = 0.1, tolerance = 1e-3 } = options;
  const filled = sequences.filter(({ ends }) => ends.length > 0);
  if (filled.length === 0) throw new RangeError("A CRF needs at least one labelled position");
  const likelihood = new Likelihood(filled, options);
  const { inherited } = likelihood;
  const weights = new Float64Array(inherited.length);
  const inherit = (changes: Float64Array): void => {
    for (let at = 0; at < changes.length; at++) weights[at] = inherited[at]! + changes[at]!;
  };
  const objective = (point: Float64Array, gradient: Float64Array): number => {
    inherit(point);
    let value = likelihood.evaluate(weights, gradient);
    for (let at = 0; at < point.length; at++) {
      value += l2 * point[at]! * point[at]!;
      gradient[at]! += 2 * l2 * point[at]!;
    }
    return value;
  };
  // The curvature is greatest along the weights that apply most often.
  const curvature = likelihood.observed.map((count) => (count + 2) ** 0.6);
  const changes = new Float64Array(weights.length);
  minimise(objective, changes, { ...options, tolerance, curvature });
  inherit(changes);
  return compact(likelihood, weights);
}

/** Rounds the weights, and drops those of features that round to nothing. */
function compact({ labels, features, rows }: Likelihood, weights: Float64Array): Crf {
  const firstRow = firstFeatureRow(rows.labelCount);
  const kept = { features: [] as number[], starts: [0], labels: [] as number[], weights: [] as number[] };
  for (let row = 0; row < rows.starts.length - 1; row++) {
    for (let at = rows.starts[row]!; at < rows.starts[row + 1]!; at++) {
      const rounded = Math.max(-32767, Math.min(32767, Math.round(weights[at]! / WEIGHT_UNIT)));
      if (rounded === 0 && row >= firstRow) continue;
      kept.labels.push(rows.labels[at]!);
      kept.weights.push(rounded);
    }
    if (kept.weights.length === kept.starts.at(-1)) continue;
    kept.starts.push(kept.weights.length);
    if (row >= firstRow) kept.features.push(features[row - firstRow]!);
  }
  const keptRows = {
    labelCount: rows.labelCount,
    starts: Int32Array.from(kept.starts),
    labels: Uint8Array.from(kept.labels),
  };
  return new Crf(labels, Int32Array.from(kept.features), keptRows, Int16Array.from(kept.weights));
}

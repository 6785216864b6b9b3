import type { Observations } from "./features.ts";

/**
 * Which weights a CRF has. They lie in rows, and each weight of a row goes with one label. With `n` labels, row
 * `y` below `n` holds the transitions into `y` by the label that they come from; row `n` holds the first label of a
 * sequence, row `n + 1` the last, and every further row one feature.
 */
export interface Rows {
  labelCount: number;
  /** Where each row starts, and at last where the final one ends. */
  starts: Int32Array;
  /** The label of each weight. */
  labels: Uint8Array;
}

export function firstFeatureRow(labelCount: number): number {
  return labelCount + 2;
}

/** A label this improbable passes nothing back that a sum of doubles could use. */
const NEGLIGIBLE = 1e-10;

/** Inference over one sequence at a time. Its tables hold a row of labels for each position, and are reused. */
export class Lattice {
  #length = 0;
  #scores = new Float64Array(0);
  #forward = new Float64Array(0);
  #backward = new Float64Array(0);
  #scales = new Float64Array(0);
  #weights: Float64Array = new Float64Array(0);
  #transitionFactors: Float64Array = new Float64Array(0);

  constructor(readonly rows: Rows) {}

  use(weights: Float64Array): void {
    this.#weights = weights;
    this.#transitionFactors = weights.subarray(0, this.rows.starts[this.rows.labelCount]).map(Math.exp);
  }

  /** Takes up a sequence of at least one position, whose features are places as `FeatureIndex` gives them. */
  load({ features, ends }: Observations): void {
    const { labelCount, starts, labels } = this.rows;
    const weights = this.#weights;
    this.#resize(ends.length);
    const scores = this.#scores.fill(0, 0, ends.length * labelCount);
    const firstRow = firstFeatureRow(labelCount);
    for (let position = 0, at = 0; position < ends.length; position++) {
      const base = position * labelCount;
      for (const end = ends[position]!; at < end; at++) {
        const row = firstRow + features[at]!;
        for (let weight = starts[row]!, last = starts[row + 1]!; weight < last; weight++) {
          scores[base + labels[weight]!]! += weights[weight]!;
        }
      }
    }
    for (let label = 0; label < labelCount; label++) {
      scores[label]! += weights[starts[labelCount]! + label]!;
      scores[(ends.length - 1) * labelCount + label]! += weights[starts[labelCount + 1]! + label]!;
    }
  }

  /** Gives every label off `path` a head start. */
  favourRivals(path: readonly number[], margin: number): void {
    const { labelCount } = this.rows;
    for (let at = 0; at < path.length * labelCount; at++) this.#scores[at]! += margin;
    for (let position = 0; position < path.length; position++)
      this.#scores[position * labelCount + path[position]!]! -= margin;
  }

  /** The most probable labels (Viterbi). */
  bestPath(): Uint8Array {
    const { labelCount, starts, labels } = this.rows;
    const [scores, best, weights] = [this.#scores, this.#forward, this.#weights];
    const cameFrom = this.#backward;
    for (let label = 0; label < labelCount; label++) best[label] = scores[label]!;
    const size = this.#length * labelCount;
    for (let base = labelCount; base < size; base += labelCount) {
      for (let label = 0, edge = 0; label < labelCount; label++) {
        let top = Number.NEGATIVE_INFINITY;
        let topEdge = edge;
        for (const end = starts[label + 1]!; edge < end; edge++) {
          const score = best[base - labelCount + labels[edge]!]! + weights[edge]!;
          if (score > top) {
            top = score;
            topEdge = edge;
          }
        }
        best[base + label] = top + scores[base + label]!;
        cameFrom[base + label] = labels[topEdge]!;
      }
    }
    const path = new Uint8Array(this.#length);
    path[this.#length - 1] = this.#highest(best, size - labelCount);
    for (let at = this.#length - 1; at > 0; at--) path[at - 1] = cameFrom[at * labelCount + path[at]!]!;
    return path;
  }

  /** The forward pass. Returns the logarithm of the partition function, and uses up the loaded sequence. */
  sumPaths(): number {
    const { labelCount, starts, labels } = this.rows;
    const [factors, forward, transitions] = [this.#scores, this.#forward, this.#transitionFactors];
    let logSum = 0;
    for (let position = 0, base = 0; position < this.#length; position++, base += labelCount) {
      const top = factors[base + this.#highest(factors, base)]!;
      let total = 0;
      for (let label = 0, edge = 0; label < labelCount; label++) {
        let arriving = position === 0 ? 1 : 0;
        for (const end = position === 0 ? 0 : starts[label + 1]!; edge < end; edge++) {
          arriving += forward[base - labelCount + labels[edge]!]! * transitions[edge]!;
        }
        factors[base + label] = Math.exp(factors[base + label]! - top);
        forward[base + label] = arriving * factors[base + label]!;
        total += forward[base + label]!;
      }
      const scale = 1 / total;
      for (let label = 0; label < labelCount; label++) forward[base + label]! *= scale;
      this.#scales[position] = scale;
      logSum += top + Math.log(total);
    }
    return logSum;
  }

  /**
   * The backward pass, after `sumPaths`. Returns each label's probability at each position, in a table that the next
   * sequence overwrites, and adds the expected count of each transition to `counts`.
   */
  marginals(counts?: Float64Array): Float64Array {
    const { labelCount, starts, labels } = this.rows;
    const [factors, forward, transitions] = [this.#scores, this.#forward, this.#transitionFactors];
    const size = this.#length * labelCount;
    const backward = this.#backward.fill(0, 0, size).fill(1, size - labelCount, size);
    for (let position = this.#length - 1; position >= 0; position--) {
      const base = position * labelCount;
      for (let label = 0; label < labelCount; label++) {
        const onward = factors[base + label]! * backward[base + label]! * this.#scales[position]!;
        forward[base + label]! *= backward[base + label]!;
        if (position === 0 || forward[base + label]! < NEGLIGIBLE) continue;
        for (let edge = starts[label]!, end = starts[label + 1]!; edge < end; edge++) {
          const from = base - labelCount + labels[edge]!;
          const flow = transitions[edge]! * onward;
          backward[from]! += flow;
          if (counts) counts[edge]! += forward[from]! * flow;
        }
      }
    }
    return forward;
  }

  #highest(table: Float64Array, base: number): number {
    let top = 0;
    for (let label = 1; label < this.rows.labelCount; label++)
      if (table[base + label]! > table[base + top]!) top = label;
    return top;
  }

  #resize(length: number): void {
    this.#length = length;
    if (length <= this.#scales.length) return;
    const size = 2 * length * this.rows.labelCount;
    this.#scales = new Float64Array(2 * length);
    this.#scores = new Float64Array(size);
    this.#forward = new Float64Array(size);
    this.#backward = new Float64Array(size);
  }
}

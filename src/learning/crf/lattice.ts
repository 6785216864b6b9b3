/**
 * Which weights a CRF has. They lie in rows, and each weight of a row goes with one label. With `n` labels, row
 * `y` below `n` holds the transitions into `y` by the label that they come from; row `n` holds the first label of a
 * sequence, row `n + 1` the last, and every further row one feature.
 */
export interface WeightRows {
  labelCount: number;
  /** Where each row starts, and at last where the final one ends. */
  starts: Int32Array;
  /** The label of each weight. */
  labels: Uint8Array;
}

export function firstFeatureRow(labelCount: number): number {
  return labelCount + 2;
}

/** The backward pass skips labels less probable than this. */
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

  constructor(readonly rows: WeightRows) {}

  /** Only the rows before the features' are read. */
  use(weights: Float64Array): void {
    this.#weights = weights;
    this.#transitionFactors = weights.subarray(0, this.rows.starts[this.rows.labelCount]).map(Math.exp);
  }

  /** Starts a sequence of at least one position. Returns its table of scores, for the features' weights to go in. */
  open(length: number): Float64Array {
    const { labelCount, starts } = this.rows;
    this.#resize(length);
    const scores = this.#scores.fill(0, 0, length * labelCount);
    for (let label = 0; label < labelCount; label++) {
      scores[label]! += this.#weights[starts[labelCount]! + label]!;
      scores[(length - 1) * labelCount + label]! += this.#weights[starts[labelCount + 1]! + label]!;
    }
    return scores;
  }

  /** The most probable labels (Viterbi). */
  bestPath(): Uint8Array {
    const { labelCount, starts, labels } = this.rows;
    const scores = this.#scores;
    const best = this.#forward;
    const cameFrom = this.#backward;
    const weights = this.#weights;
    const size = this.#length * labelCount;
    for (let label = 0; label < labelCount; label++) best[label] = scores[label]!;
    for (let last = 0, base = labelCount; base < size; last = base, base += labelCount) {
      for (let label = 0, edge = 0; label < labelCount; label++) {
        let top = Number.NEGATIVE_INFINITY;
        let topEdge = edge;
        for (const end = starts[label + 1]!; edge < end; edge++) {
          const score = best[last + labels[edge]!]! + weights[edge]!;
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

  /** The forward pass. Returns the logarithm of the partition function, and uses up the scores. */
  sumPaths(): number {
    const { labelCount, starts, labels } = this.rows;
    const factors = this.#scores;
    const forward = this.#forward;
    const transitions = this.#transitionFactors;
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
    const factors = this.#scores;
    const forward = this.#forward;
    const transitions = this.#transitionFactors;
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

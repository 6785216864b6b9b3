import type { Crf } from "./crf.ts";
import { FeatureMap, type Observations } from "./features.ts";
import { firstFeatureRow, Lattice, type WeightRows } from "./lattice.ts";

export interface LabelledSequence extends Observations {
  /** One for each position. */
  labels: readonly string[];
  /** How much the sequence counts. Default: 1. */
  weight?: number;
}

export interface CrfStructure {
  /** Features seen fewer times are left out. Default: 1. */
  minCount?: number;
  /** Forbids a change of label that no training sequence makes, which is faster where labels are many. */
  seenTransitionsOnly?: boolean;
  /**
   * Asks the true path to beat each other one by this much for every label that differs (softmax-margin; Gimpel and
   * Smith, 2010). It labels more accurately, and overstates its probabilities. Default: 0.
   */
  margin?: number;
  /** A model to start from. Regularisation then pulls towards its weights, so a few sequences only adjust it. */
  base?: Crf;
}

/** A feature this common gets a weight for every label, so that it can also be negative evidence. */
const COMMON_FEATURE_COUNT = 2000;

/** The negative log-likelihood of labelled sequences as a function of a CRF's weights. */
export class Likelihood {
  readonly labels: string[];
  readonly features: Int32Array;
  readonly rows: WeightRows;
  /** How often each weight applies along the true paths. */
  readonly observed: Float64Array;
  /** Each weight's value in the base model, or 0. */
  readonly inherited: Float64Array;
  readonly #sequences: (Observations & { weight: number })[];
  readonly #lattice: Lattice;
  readonly #paths: number[][];
  readonly #margin: number;

  /** No sequence may be empty. */
  constructor(sequences: readonly LabelledSequence[], structure: CrfStructure = {}) {
    const { base } = structure;
    // The base model's labels and features come first, so that they keep their indices.
    this.labels = [...new Set([...(base?.labels ?? []), ...sequences.flatMap(({ labels }) => labels)])];
    if (this.labels.length > 255) throw new RangeError("A CRF has at most 255 labels");
    const frequent = frequentFeatures(sequences, structure.minCount ?? 1);
    this.features = base ? Int32Array.from(new Set([...base.features, ...frequent])) : frequent;
    const indices = new FeatureMap(
      this.features,
      this.features.map((_, index) => index + 1),
    );
    this.#sequences = sequences.map((sequence) => ({ ...locate(sequence, indices), weight: sequence.weight ?? 1 }));
    this.#margin = structure.margin ?? 0;
    this.#paths = sequences.map(({ labels }) => labels.map((label) => this.labels.indexOf(label)));
    const counts = this.#countByRowAndLabel();
    const prior = new Float64Array(counts.length);
    base?.forEachWeight((row, label, weight) => {
      const added = row < base.labels.length ? 0 : this.labels.length - base.labels.length;
      prior[(row + added) * this.labels.length + label] = weight || Number.MIN_VALUE;
    });
    const [rows, cells] = chooseWeights(counts, prior, this.labels.length, structure);
    this.rows = rows;
    this.observed = Float64Array.from(cells, (cell) => counts[cell]!);
    this.inherited = Float64Array.from(cells, (cell) => prior[cell]!);
    this.#lattice = new Lattice(this.rows);
  }

  evaluate(weights: Float64Array, gradient: Float64Array): number {
    const lattice = this.#lattice;
    const transitions = new Float64Array(this.rows.starts[this.rows.labelCount]!);
    let value = 0;
    for (let at = 0; at < weights.length; at++) {
      value -= weights[at]! * this.observed[at]!;
      gradient[at] = -this.observed[at]!;
    }
    lattice.use(weights);
    for (const [at, sequence] of this.#sequences.entries()) {
      this.#addScores(sequence, this.#paths[at]!, weights, lattice.open(sequence.ends.length));
      value += sequence.weight * lattice.sumPaths();
      this.#addExpected(sequence, sequence.weight, lattice.marginals(transitions.fill(0)), gradient);
      for (let edge = 0; edge < transitions.length; edge++) gradient[edge]! += sequence.weight * transitions[edge]!;
    }
    return value;
  }

  #addScores({ features, ends }: Observations, path: number[], weights: Float64Array, scores: Float64Array): void {
    const { labelCount, starts, labels } = this.rows;
    const firstRow = firstFeatureRow(labelCount);
    for (let position = 0, at = 0; position < ends.length; position++) {
      const base = position * labelCount;
      for (let label = 0; label < labelCount; label++)
        if (label !== path[position]) scores[base + label]! += this.#margin;
      for (const end = ends[position]!; at < end; at++) {
        const row = firstRow + features[at]!;
        for (let weight = starts[row]!, last = starts[row + 1]!; weight < last; weight++) {
          scores[base + labels[weight]!]! += weights[weight]!;
        }
      }
    }
  }

  #addExpected({ features, ends }: Observations, share: number, marginals: Float64Array, sums: Float64Array): void {
    const { labelCount, starts, labels } = this.rows;
    const firstRow = firstFeatureRow(labelCount);
    for (let at = 0; at < ends.length * labelCount; at++) marginals[at]! *= share;
    for (let label = 0; label < labelCount; label++) {
      sums[starts[labelCount]! + label]! += marginals[label]!;
      sums[starts[labelCount + 1]! + label]! += marginals[(ends.length - 1) * labelCount + label]!;
    }
    for (let position = 0, at = 0; position < ends.length; position++) {
      const base = position * labelCount;
      for (const end = ends[position]!; at < end; at++) {
        const row = firstRow + features[at]!;
        for (let weight = starts[row]!, last = starts[row + 1]!; weight < last; weight++) {
          sums[weight]! += marginals[base + labels[weight]!]!;
        }
      }
    }
  }

  #countByRowAndLabel(): Float64Array {
    const labelCount = this.labels.length;
    const firstRow = firstFeatureRow(labelCount);
    const counts = new Float64Array((firstRow + this.features.length) * labelCount);
    this.#sequences.forEach(({ features, ends, weight }, sequence) => {
      const path = this.#paths[sequence]!;
      counts[labelCount * labelCount + path[0]!]! += weight;
      counts[(labelCount + 1) * labelCount + path.at(-1)!]! += weight;
      for (let position = 0, at = 0; position < path.length; position++) {
        const label = path[position]!;
        if (position > 0) counts[label * labelCount + path[position - 1]!]! += weight;
        for (; at < ends[position]!; at++) counts[(firstRow + features[at]!) * labelCount + label]! += weight;
      }
    });
    return counts;
  }
}

/** The same observations with each feature's index in its place, and without unknown features. */
function locate({ features, ends }: Observations, indices: FeatureMap): Observations {
  const located = { features: new Int32Array(ends.at(-1)!), ends: new Int32Array(ends.length) };
  for (let position = 0, at = 0, kept = 0; position < ends.length; position++) {
    for (; at < ends[position]!; at++) {
      const index = indices.get(features[at]!) - 1;
      if (index >= 0) located.features[kept++] = index;
    }
    located.ends[position] = kept;
  }
  return located;
}

function frequentFeatures(sequences: readonly Observations[], minCount: number): Int32Array {
  const all = new Int32Array(sequences.reduce((sum, { ends }) => sum + ends.at(-1)!, 0));
  let filled = 0;
  for (const { features, ends } of sequences) {
    all.set(features.subarray(0, ends.at(-1)), filled);
    filled += ends.at(-1)!;
  }
  return all.sort().filter((feature, at) => all[at - 1] !== feature && all[at + minCount - 1] === feature);
}

/** Most features get a weight only for the labels that they were seen with. Also returns each weight's cell of `counts`. */
function chooseWeights(
  counts: Float64Array,
  prior: Float64Array,
  labelCount: number,
  structure: CrfStructure,
): [WeightRows, number[]] {
  const starts = new Int32Array(counts.length / labelCount + 1);
  const cells: number[] = [];
  for (let row = 0; row < starts.length - 1; row++) {
    const seen = counts.subarray(row * labelCount, (row + 1) * labelCount);
    const full =
      row < labelCount
        ? !structure.seenTransitionsOnly
        : row < firstFeatureRow(labelCount) || seen.reduce((sum, count) => sum + count) >= COMMON_FEATURE_COUNT;
    for (let label = 0; label < labelCount; label++) {
      // Any label may follow itself, so that every sequence has a path.
      const cell = row * labelCount + label;
      if (full || label === row || counts[cell] !== 0 || prior[cell] !== 0) cells.push(cell);
    }
    starts[row + 1] = cells.length;
  }
  return [{ labelCount, starts, labels: Uint8Array.from(cells, (cell) => cell % labelCount) }, cells];
}

import { OntomarkError } from "../../errors.ts";
import { pack, unpack } from "../packing.ts";
import type { Observations } from "./features.ts";
import { firstFeatureRow, Lattice, type WeightRows } from "./lattice.ts";
import { FeatureScorer, WEIGHT_UNIT } from "./scorer.ts";

const VERSION = 1;

/** A CRF as plain JSON. The last four are typed arrays in base64. */
export interface StoredCrf {
  version: number;
  labels: string[];
  features: string;
  rowSizes: string;
  weightLabels: string;
  weights: string;
}

export interface Tagging {
  /** The most probable label of each position, as an index into `Crf.labels`. */
  path: Uint8Array;
  /** The probability of each of those labels, over all paths. */
  probabilities: Float64Array;
}

/** A trained linear-chain conditional random field. `trainCrf` makes one. */
export class Crf {
  readonly #lattice: Lattice;
  readonly #weights: Int16Array;
  readonly #scorer: FeatureScorer;

  constructor(
    readonly labels: readonly string[],
    readonly features: Int32Array,
    rows: WeightRows,
    weights: Int16Array,
  ) {
    this.#weights = weights;
    this.#lattice = new Lattice(rows);
    this.#scorer = new FeatureScorer(features, rows, weights);
    const transitions = weights.subarray(0, rows.starts[firstFeatureRow(rows.labelCount)]);
    this.#lattice.use(Float64Array.from(transitions, (weight) => weight * WEIGHT_UNIT));
  }

  /** The most probable label of each position, as an index into `labels`. */
  decode(observations: Observations): Uint8Array {
    if (observations.ends.length === 0) return new Uint8Array(0);
    this.#scorer.addScores(observations, this.#lattice.open(observations.ends.length));
    return this.#lattice.bestPath();
  }

  /** `decode` with probabilities, at about twice the cost. */
  tag(observations: Observations): Tagging {
    const path = this.decode(observations);
    const probabilities = new Float64Array(path.length);
    const marginals = this.#marginalsOf(path);
    for (let at = 0; at < path.length; at++) probabilities[at] = marginals[at * this.labels.length + path[at]!]!;
    return { path, probabilities };
  }

  /** The probability of every label at every position, at `position * labels.length + label`. */
  marginals(observations: Observations): Float64Array {
    return this.#marginalsOf(this.decode(observations)).slice(0, observations.ends.length * this.labels.length);
  }

  #marginalsOf(decoded: Uint8Array): Float64Array {
    if (decoded.length === 0) return new Float64Array(0);
    this.#lattice.sumPaths();
    return this.#lattice.marginals();
  }

  /** Visits every weight, with its row and its label as `WeightRows` numbers them. */
  forEachWeight(visit: (row: number, label: number, weight: number) => void): void {
    const { starts, labels } = this.#lattice.rows;
    for (let row = 0, at = 0; row < starts.length - 1; row++) {
      for (; at < starts[row + 1]!; at++) visit(row, labels[at]!, this.#weights[at]! * WEIGHT_UNIT);
    }
  }

  toJSON(): StoredCrf {
    const { starts, labels } = this.#lattice.rows;
    return {
      version: VERSION,
      labels: [...this.labels],
      features: pack(this.features),
      rowSizes: pack(Uint8Array.from(starts.subarray(1), (end, row) => end - starts[row]!)),
      weightLabels: pack(labels),
      weights: pack(this.#weights),
    };
  }

  /** `file` is named in errors. */
  static fromJSON(stored: StoredCrf, file?: string): Crf {
    const refuse = (problem: string): OntomarkError => new OntomarkError("bad-model", problem, { file });
    if (stored?.version > VERSION) throw refuse("holds a model from a later release. Update Ontomark.");
    const damaged = "holds a damaged model. Train it again.";
    const arrays = [stored?.features, stored?.rowSizes, stored?.weightLabels, stored?.weights];
    if (!Array.isArray(stored?.labels)) throw refuse(damaged);
    if ([...arrays, ...stored.labels].some((text) => typeof text !== "string")) throw refuse(damaged);

    const labelCount = stored.labels.length;
    const features = unpack(stored.features, Int32Array);
    const sizes = unpack(stored.rowSizes, Uint8Array);
    const labels = unpack(stored.weightLabels, Uint8Array);
    const weights = unpack(stored.weights, Int16Array);
    const starts = new Int32Array(sizes.length + 1);
    for (let row = 0; row < sizes.length; row++) starts[row + 1] = starts[row]! + sizes[row]!;
    const whole = sizes.length === firstFeatureRow(labelCount) + features.length && starts.at(-1) === weights.length;
    if (!whole || labels.length !== weights.length) throw refuse(damaged);
    return new Crf(stored.labels, features, { labelCount, starts, labels }, weights);
  }
}

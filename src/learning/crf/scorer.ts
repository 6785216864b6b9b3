import { FeatureMap, type Observations } from "./features.ts";
import { firstFeatureRow, type WeightRows } from "./lattice.ts";

/** Weights are kept as 16-bit multiples of this. */
export const WEIGHT_UNIT: number = 1 / 512;

/** Labels that one pass over the full rows sums at once, two to an integer. */
const LANES = 8;
/** The largest sum that half an integer holds. */
const HALF = 2 ** 15 - 1;
/** The last two bits of a feature's entry. The others hold its only weight and label, or where its row starts. */
const [SINGLE, SPARSE, FULL] = [1, 2, 3];

/**
 * Sums a trained model's weights for each position and label, which is most of the cost of decoding. The few common
 * features hold nearly all the weights that apply, so their rows are written out in full and summed in registers.
 */
export class FeatureScorer {
  readonly #width: number;
  /** Each row is its largest weight, and then a pair of weights in each integer. */
  readonly #full: Int32Array;
  readonly #entries: FeatureMap;
  readonly #sums: Int32Array;
  #found = new Int32Array(64);

  constructor(
    features: Int32Array,
    private readonly rows: WeightRows,
    private readonly weights: Int16Array,
  ) {
    const { labelCount, labels } = rows;
    const starts = rows.starts.subarray(firstFeatureRow(labelCount));
    const width = LANES * Math.ceil(labelCount / LANES);
    const stride = 1 + width / 2;
    const entries = new Int32Array(features.length);
    const common: number[] = [];
    for (let index = 0; index < entries.length; index++) {
      const start = starts[index]!;
      const size = starts[index + 1]! - start;
      if (size === 1) entries[index] = (weights[start]! << 16) | (labels[start]! << 8) | SINGLE;
      else if (3 * size < labelCount && start < 2 ** 23) entries[index] = (((start << 7) | size) << 2) | SPARSE;
      else entries[index] = (((common.push(index) - 1) * stride) << 2) | FULL;
    }
    const full = new Int32Array(common.length * stride);
    for (const index of common) {
      const start = entries[index]! >>> 2;
      for (let at = starts[index]!; at < starts[index + 1]!; at++) {
        full[start] = Math.max(full[start]!, Math.abs(weights[at]!));
        full[start + 1 + (labels[at]! >> 1)]! += weights[at]! << (16 * (labels[at]! & 1));
      }
    }
    this.#width = width;
    this.#full = full;
    this.#entries = new FeatureMap(features, entries);
    this.#sums = new Int32Array(width);
  }

  /** Adds to `scores`, which has a row of labels for each position. */
  addScores({ features, ends }: Observations, scores: Float64Array): void {
    const { labelCount } = this.rows;
    const sums = this.#sums;
    for (let position = 0, start = 0; position < ends.length; start = ends[position++]!) {
      this.#addFull(this.#addSparse(features, start, ends[position]!));
      for (let label = 0; label < labelCount; label++) {
        scores[position * labelCount + label]! += sums[label]! * WEIGHT_UNIT;
        sums[label] = 0;
      }
    }
  }

  /** Leaves the full rows in `#found`, and returns how many they are. */
  #addSparse(features: Int32Array, start: number, end: number): number {
    if (this.#found.length < end - start) this.#found = new Int32Array(end - start);
    const { weights } = this;
    const { labels } = this.rows;
    const sums = this.#sums;
    const found = this.#found;
    // Doing all the look-ups first lets their cache misses overlap.
    for (let at = start; at < end; at++) found[at - start] = this.#entries.get(features[at]!);
    let count = 0;
    for (let at = 0; at < end - start; at++) {
      const entry = found[at]!;
      if ((entry & 3) === FULL) found[count++] = entry >>> 2;
      else if ((entry & 3) === SINGLE) sums[(entry >> 8) & 255]! += entry >> 16;
      else {
        for (let weight = entry >>> 9, last = weight + ((entry >> 2) & 127); weight < last; weight++) {
          sums[labels[weight]!]! += weights[weight]!;
        }
      }
    }
    return count;
  }

  /** Sums in batches that cannot overflow 16 bits. There is nearly always just one. */
  #addFull(count: number): void {
    let [from, reach] = [0, 0];
    for (let row = 0; row < count; row++) {
      const largest = this.#full[this.#found[row]!]!;
      reach += largest;
      if (reach <= HALF) continue;
      this.#addRows(from, row);
      [from, reach] = [row, largest];
    }
    this.#addRows(from, count);
  }

  #addRows(from: number, to: number): void {
    const full = this.#full;
    const found = this.#found;
    for (let label = 0; label < this.#width; label += LANES) {
      const column = 1 + (label >> 1);
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let row = from; row < to; row++) {
        const at = (found[row]! + column) | 0;
        first = (first + full[at]!) | 0;
        second = (second + full[(at + 1) | 0]!) | 0;
        third = (third + full[(at + 2) | 0]!) | 0;
        fourth = (fourth + full[(at + 3) | 0]!) | 0;
      }
      this.#addPair(label, first);
      this.#addPair(label + 2, second);
      this.#addPair(label + 4, third);
      this.#addPair(label + 6, fourth);
    }
  }

  #addPair(label: number, pair: number): void {
    const low = (pair << 16) >> 16;
    this.#sums[label]! += low;
    this.#sums[label + 1]! += (pair - low) >> 16;
  }
}

import type { LinearSvm } from "./linear.ts";
import { bestClass, type Svm } from "./machine.ts";

/**
 * Two machines in a cascade. A kernel costs a dot product for each of thousands of support vectors, so it is asked
 * only where the linear machine's margin is below `sureMargin`.
 */
export class Classifier {
  constructor(
    readonly screen: LinearSvm,
    readonly sureMargin: number,
    readonly machine?: Svm,
  ) {}

  /** A margin for each class. The greatest is the answer, and 1 or more is a sure one. */
  margins(vector: Float32Array): Float32Array {
    const rough = this.screen.margins(vector);
    if (!this.machine || rough[bestClass(rough)]! >= this.sureMargin) return rough;
    return blend(rough, this.machine.margins(vector));
  }
}

/** The two machines err in different places, so their mean beats either. */
export function blend(rough: Float32Array, fine: Float32Array): Float32Array {
  return fine.map((margin, label) => (margin + rough[label]!) / 2);
}

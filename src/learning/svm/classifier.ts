import type { LinearSvm } from "./linear.ts";
import { bestClass, type Svm } from "./machine.ts";

/**
 * A cascade of two SVMs. The kernel one costs a dot product for each of thousands of support vectors, so it runs only
 * where the margin of the linear one, the `screen`, is below `sureMargin`.
 */
export class Classifier {
  constructor(
    readonly screen: LinearSvm,
    readonly sureMargin: number,
    readonly machine?: Svm,
  ) {}

  /** A margin for each class. The greatest is the answer, and 1 or more is a sure one. */
  margins(vector: Float32Array): Float32Array {
    const linearMargins = this.screen.margins(vector);
    if (!this.machine || linearMargins[bestClass(linearMargins)]! >= this.sureMargin) return linearMargins;
    return blend(linearMargins, this.machine.margins(vector));
  }
}

/** The two SVMs make different errors, so their mean beats either. */
export function blend(linearMargins: Float32Array, kernelMargins: Float32Array): Float32Array {
  return kernelMargins.map((margin, label) => (margin + linearMargins[label]!) / 2);
}

/** As LIBSVM defines them. The polynomial is `(gamma * u·v + 1) ^ degree`. */
export type Kernel =
  | { readonly type: "linear" }
  | { readonly type: "polynomial"; readonly gamma: number; readonly degree: number }
  | { readonly type: "rbf"; readonly gamma: number };

export function squaredNorm(vector: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < vector.length; at++) sum += vector[at]! * vector[at]!;
  return sum;
}

/** Vectors stored feature by feature, so that comparing one with all of them costs nothing for its zeros. */
export class VectorTable {
  readonly #norms: Float32Array;
  readonly #features: number;

  constructor(
    readonly values: Float32Array,
    readonly count: number,
  ) {
    this.#features = count > 0 ? values.length / count : 0;
    this.#norms = new Float32Array(count);
    for (let start = 0; start < values.length; start += count) {
      for (let at = 0; at < count; at++) this.#norms[at]! += values[start + at]! * values[start + at]!;
    }
  }

  static of(vectors: readonly Float32Array[]): VectorTable {
    const values = new Float32Array(vectors.length * (vectors[0]?.length ?? 0));
    vectors.forEach((vector, at) => {
      for (let feature = 0; feature < vector.length; feature++)
        values[feature * vectors.length + at] = vector[feature]!;
    });
    return new VectorTable(values, vectors.length);
  }

  /** The dot product of a vector with each of the table's. */
  dots(vector: Float32Array): Float32Array {
    const { values, count } = this;
    const sums = new Float32Array(count);
    const present: number[] = [];
    for (let feature = 0; feature < this.#features; feature++) if (vector[feature] !== 0) present.push(feature);
    let next = 0;
    // Four features at a time save three in four of the writes.
    for (; next + 4 <= present.length; next += 4) {
      const [a, b, c, d] = [present[next]!, present[next + 1]!, present[next + 2]!, present[next + 3]!];
      const [timesA, timesB, timesC, timesD] = [vector[a]!, vector[b]!, vector[c]!, vector[d]!];
      for (let at = 0, i = a * count, j = b * count, k = c * count, l = d * count; at < count; at++) {
        sums[at]! += timesA * values[i++]! + timesB * values[j++]! + timesC * values[k++]! + timesD * values[l++]!;
      }
    }
    for (const feature of present.slice(next)) {
      const times = vector[feature]!;
      for (let at = 0, i = feature * count; at < count; at++) sums[at]! += times * values[i++]!;
    }
    return sums;
  }

  /** Turns a vector's dot products into the kernel's values, in place. */
  applyKernel(kernel: Kernel, dots: Float32Array, norm: number): Float32Array {
    const norms = this.#norms;
    if (kernel.type === "rbf") {
      for (let at = 0; at < dots.length; at++) dots[at] = Math.exp(kernel.gamma * (2 * dots[at]! - norm - norms[at]!));
    } else if (kernel.type === "polynomial") {
      for (let at = 0; at < dots.length; at++) {
        const base = kernel.gamma * dots[at]! + 1;
        let power = base;
        for (let times = 1; times < kernel.degree; times++) power *= base;
        dots[at] = power;
      }
    }
    return dots;
  }
}

/** The kernel's values between all the samples. Rows are made when asked for, and shared by every fold and penalty. */
export class Gram {
  readonly #rows: Float32Array[] = [];
  readonly diagonal: Float32Array;

  constructor(
    readonly vectors: readonly Float32Array[],
    readonly kernel: Kernel,
    private readonly table: VectorTable = VectorTable.of(vectors),
    private readonly dots: Float32Array[] = [],
  ) {
    const norms = Float32Array.from(vectors, squaredNorm);
    this.diagonal = kernel.type === "rbf" ? norms.fill(1) : table.applyKernel(kernel, norms, 0);
  }

  /** The same samples under another kernel, reusing their dot products. */
  with(kernel: Kernel): Gram {
    return new Gram(this.vectors, kernel, this.table, this.dots);
  }

  /** Gives the rows of vectors from outside the matrix, under any kernel. */
  rowsFor(others: readonly Float32Array[]): (index: number, kernel: Kernel) => Float32Array {
    const dots = others.map((vector) => this.table.dots(vector));
    return (index, kernel) => this.table.applyKernel(kernel, dots[index]!.slice(), squaredNorm(others[index]!));
  }

  row(sample: number): Float32Array {
    const vector = this.vectors[sample]!;
    this.dots[sample] ??= this.table.dots(vector);
    this.#rows[sample] ??= this.table.applyKernel(this.kernel, this.dots[sample].slice(), squaredNorm(vector));
    return this.#rows[sample];
  }
}

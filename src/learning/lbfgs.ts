/** Returns the value at `point`, and writes the gradient there over `gradient`. */
type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface MinimiseOptions {
  /** Adds this multiple of the point's L1 norm to the objective, which drives coordinates to exactly zero. */
  l1?: number;
  /** The most iterations. Default: 100. */
  iterations?: number;
  /** Stops once five iterations together gain less than this share of the value. Default: 1e-5. */
  tolerance?: number;
  /** A guess at the Hessian's diagonal, right up to a common factor. A fair one saves most of the iterations. */
  curvature?: Float64Array;
  onIteration?: (iteration: number, value: number) => void;
}

const HISTORY_SIZE = 6;
const PATIENCE = 5;
const MAX_HALVINGS = 30;
const SUFFICIENT_DECREASE = 1e-4;

/**
 * Moves `point` to a minimum and returns the value there: by L-BFGS, and with an L1 term by its orthant-wise
 * form, OWL-QN (Andrew and Gao, 2007).
 */
export function minimise(objective: Objective, point: Float64Array, options: MinimiseOptions = {}): number {
  const { l1 = 0, iterations = 100, tolerance = 1e-5, onIteration } = options;
  const vector = (): Float64Array => new Float64Array(point.length);
  const [gradient, slope, direction, lastPoint, lastGradient] = [vector(), vector(), vector(), vector(), vector()];
  const hessian = new InverseHessian(options.curvature ?? vector().fill(1));
  const evaluate = (): number => objective(point, gradient) + l1 * absoluteSum(point);
  const values = [evaluate()];

  for (let iteration = 1; iteration <= iterations; iteration++) {
    const value = values.at(-1)!;
    pseudoGradient(point, gradient, l1, slope);
    hessian.descend(slope, direction);
    if (l1 > 0) projectDirection(point, slope, direction);
    const descent = dot(slope, direction);
    if (!(descent < 0)) break;

    lastPoint.set(point);
    lastGradient.set(gradient);
    let length = iteration === 1 ? 1 / Math.sqrt(dot(direction, direction)) : 1;
    let reached = Number.NaN;
    for (let halvings = 0; halvings < MAX_HALVINGS; halvings++, length /= 2) {
      const expected = step(lastPoint, direction, length, slope, l1 > 0, point);
      reached = evaluate();
      if (reached <= value + SUFFICIENT_DECREASE * Math.min(expected, 0)) break;
    }
    if (!(reached < value)) {
      point.set(lastPoint);
      break;
    }
    hessian.update(lastPoint, point, lastGradient, gradient);
    values.push(reached);
    onIteration?.(iteration, reached);
    if (iteration >= PATIENCE && values.at(-1 - PATIENCE)! - reached <= tolerance * Math.abs(reached)) break;
  }
  return values.at(-1)!;
}

interface CorrectionPair {
  pointChange: Float64Array;
  gradientChange: Float64Array;
  product: number;
}

/** The limited-memory approximation of the inverse Hessian. */
class InverseHessian {
  readonly #steps: CorrectionPair[] = [];
  #scale = 1;

  constructor(readonly curvature: Float64Array) {}

  update(from: Float64Array, to: Float64Array, oldGradient: Float64Array, gradient: Float64Array): void {
    const spare = this.#steps.length === HISTORY_SIZE ? this.#steps.shift() : undefined;
    const { pointChange, gradientChange } = spare ?? {
      pointChange: new Float64Array(to.length),
      gradientChange: new Float64Array(to.length),
    };
    let gradientChangeNorm = 0;
    for (let at = 0; at < to.length; at++) {
      pointChange[at] = to[at]! - from[at]!;
      gradientChange[at] = gradient[at]! - oldGradient[at]!;
      if (pointChange[at] !== 0)
        gradientChangeNorm += (gradientChange[at]! * gradientChange[at]!) / this.curvature[at]!;
    }
    const product = dot(pointChange, gradientChange);
    if (!(product > 0)) return;
    this.#steps.push({ pointChange, gradientChange, product });
    this.#scale = product / gradientChangeNorm;
  }

  /** The two-loop recursion. */
  descend(slope: Float64Array, direction: Float64Array): void {
    addMultiple(direction.fill(0), -1, slope);
    const alphas = this.#steps.toReversed().map(({ pointChange, gradientChange, product }) => {
      const alpha = dot(pointChange, direction) / product;
      addMultiple(direction, -alpha, gradientChange);
      return alpha;
    });
    for (let at = 0; at < direction.length; at++) direction[at]! *= this.#scale / this.curvature[at]!;
    for (const { pointChange, gradientChange, product } of this.#steps) {
      addMultiple(direction, alphas.pop()! - dot(gradientChange, direction) / product, pointChange);
    }
  }
}

/** The gradient with the L1 term, which at zero is the one-sided slope that leads down, if there is one. */
function pseudoGradient(point: Float64Array, gradient: Float64Array, l1: number, slope: Float64Array): void {
  for (let at = 0; at < point.length; at++) {
    const smooth = gradient[at]!;
    if (point[at] !== 0) slope[at] = point[at]! > 0 ? smooth + l1 : smooth - l1;
    else slope[at] = smooth > l1 ? smooth - l1 : smooth < -l1 ? smooth + l1 : 0;
  }
}

function projectDirection(point: Float64Array, slope: Float64Array, direction: Float64Array): void {
  for (let at = 0; at < point.length; at++) if (point[at] === 0 && direction[at]! * slope[at]! >= 0) direction[at] = 0;
}

/** Returns the change in value that the slope predicts. */
function step(
  from: Float64Array,
  direction: Float64Array,
  length: number,
  slope: Float64Array,
  stopAtZero: boolean,
  to: Float64Array,
): number {
  let expected = 0;
  for (let at = 0; at < from.length; at++) {
    const moved = from[at]! + length * direction[at]!;
    to[at] = stopAtZero && moved * from[at]! < 0 ? 0 : moved;
    expected += slope[at]! * (to[at]! - from[at]!);
  }
  return expected;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function addMultiple(sum: Float64Array, factor: number, added: Float64Array): void {
  for (let at = 0; at < sum.length; at++) sum[at]! += factor * added[at]!;
}

function absoluteSum(vector: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < vector.length; at++) sum += Math.abs(vector[at]!);
  return sum;
}

import { pack, unpack } from "../packing.ts";
import { Classifier } from "./classifier.ts";
import { type Kernel, VectorTable } from "./kernel.ts";
import { LinearSvm } from "./linear.ts";
import { Svm } from "./machine.ts";

/** A classifier as JSON. Arrays are little-endian, in base64. */
interface PackedClassifier {
  readonly classes: number;
  readonly sureMargin: number;
  readonly screen: string;
  readonly machine?: {
    readonly kernel: Kernel;
    readonly count: number;
    /** A byte for each feature of each support vector, from 0 to 1 in 255 steps. */
    readonly supports: string;
    readonly boundaries: readonly {
      first: number;
      second: number;
      bias: number;
      supports: string;
      coefficients: string;
    }[];
  };
}

const STEPS = 255;

/** For a classifier whose features lie from 0 to 1. */
export function packClassifier({ screen, sureMargin, machine }: Classifier): PackedClassifier {
  return {
    classes: screen.classes,
    sureMargin,
    screen: pack(screen.weights),
    machine: machine && {
      kernel: machine.kernel,
      count: machine.supports.count,
      supports: pack(Uint8ClampedArray.from(machine.supports.values, (value) => value * STEPS)),
      boundaries: machine.boundaries.map((boundary) => ({
        ...boundary,
        supports: pack(boundary.supports),
        coefficients: pack(boundary.coefficients),
      })),
    },
  };
}

/** Throws if the arrays do not fit the number of features. */
export function unpackClassifier(
  { classes, sureMargin, screen, machine }: PackedClassifier,
  features: number,
): Classifier {
  const linear = new LinearSvm(unpack(screen, Float32Array), classes);
  if (linear.weights.length !== (features + 1) * classes) throw new RangeError("the weights do not fit the features");
  if (!machine) return new Classifier(linear, sureMargin);
  const values = new Float32Array(Buffer.from(machine.supports, "base64"));
  if (values.length !== features * machine.count) throw new RangeError("the support vectors do not fit the features");
  for (let at = 0; at < values.length; at++) values[at]! /= STEPS;
  const boundaries = machine.boundaries.map((boundary) => ({
    ...boundary,
    supports: unpack(boundary.supports, Int32Array),
    coefficients: unpack(boundary.coefficients, Float32Array),
  }));
  const isBelow = (index: number, count: number): boolean => Number.isInteger(index) && index >= 0 && index < count;
  for (const { first, second, bias, supports, coefficients } of boundaries) {
    const fits = supports.length === coefficients.length && supports.every((index) => isBelow(index, machine.count));
    if (!fits || !isBelow(first, classes) || !isBelow(second, classes) || !Number.isFinite(bias))
      throw new RangeError("a boundary does not fit the classes and the support vectors");
  }
  return new Classifier(
    linear,
    sureMargin,
    new Svm(machine.kernel, classes, new VectorTable(values, machine.count), boundaries),
  );
}

import { type Random, shuffled } from "../random.ts";
import { blend, Classifier } from "./classifier.ts";
import { Confusion } from "./confusion.ts";
import { Gram, type Kernel } from "./kernel.ts";
import { LinearSvm } from "./linear.ts";
import { bestClass, marginsOf, Svm, type SvmParameters, supportsOf, trainBoundaries } from "./machine.ts";

export interface Samples {
  readonly vectors: readonly Float32Array[];
  readonly labels: readonly number[];
  /** Samples of one group stay in one fold, so that a score tells how well the classifier does on new groups. */
  readonly groups: readonly string[];
  readonly classes: number;
}

/** Time is budgeted by counting work, not by the clock, so that a seed gives the same model on any machine. */
export interface Budget {
  /** Training: the most samples that a kernel sees. Time and memory grow with its square. */
  readonly kernelSamples: number;
  /** Prediction: the most kernel values that one sample may cost, on average. */
  readonly kernelValues: number;
  /** The linear margin above which the kernel is not asked. */
  readonly sureMargin: number;
  readonly folds: number;
}

export interface GridResult {
  /** Absent for the linear screen alone. */
  readonly parameters?: SvmParameters;
  readonly confusion: Confusion;
  /** Kernel values for a sample, on average. */
  readonly cost: number;
}

export interface Search {
  readonly classifier: Classifier;
  readonly chosen: GridResult;
  readonly trials: readonly GridResult[];
}

/** The most of the kernel's samples that lie near a boundary. With no others, label noise would dominate. */
const NEAR_SHARE = 0.6;
const SCREEN_PENALTY = 0.05;
const GRID: readonly { kernel: Kernel; penalties: readonly number[] }[] = [
  { kernel: { type: "linear" }, penalties: [0.1, 0.4] },
  { kernel: { type: "polynomial", degree: 2, gamma: 1 / 16 }, penalties: [1, 4] },
  { kernel: { type: "polynomial", degree: 3, gamma: 1 / 16 }, penalties: [0.5, 2] },
  ...[1 / 32, 1 / 16, 1 / 8].map((gamma) => ({ kernel: { type: "rbf", gamma } as const, penalties: [2, 8] })),
];

/**
 * Cross-validates every point of a grid of kernels, penalties and gammas, and trains the one within the budget that
 * has the best mean of precision and recall over the classes. Features should lie between 0 and about 1.
 * A `prior` is the screen of an earlier classifier, to be adapted.
 */
export function searchClassifier(samples: Samples, budget: Budget, random: Random, prior?: LinearSvm): Search {
  const { vectors, labels, classes } = samples;
  const folds = assignFolds(samples.groups, budget.folds, random);
  const weights = classWeights(labels, classes);
  const trainScreen = (members: readonly number[]): LinearSvm => {
    const penalties = weights.map((weight) => weight * SCREEN_PENALTY);
    return LinearSvm.train(pick(vectors, members), pick(labels, members), penalties, random, prior);
  };
  const all = [...labels.keys()];
  const screens = Array.from({ length: budget.folds }, (_, fold) =>
    trainScreen(all.filter((at) => folds[at] !== fold)),
  );
  const linearMargins = vectors.map((vector, at) => screens[folds[at]!]!.margins(vector));
  const uncertain = all.filter((at) => linearMargins[at]![bestClass(linearMargins[at]!)]! < budget.sureMargin);
  const kernelSet = kernelSamples(linearMargins, labels, budget, random);
  const validation = { samples, folds, linearMargins, uncertain, kernelSet, weights };

  const trials: GridResult[] = [{ confusion: confusionOf(samples, linearMargins), cost: 0 }];
  // A kernel would never answer with a class that only the prior knows.
  if (!prior || new Set(labels).size === classes) trials.push(...tryGrid(validation, budget.folds));
  const score = ({ confusion: { mean } }: GridResult): number => mean.precision + mean.recall;
  const affordable = trials.filter(({ cost }) => cost <= budget.kernelValues);
  const chosen = affordable.reduce((best, trial) => (score(trial) > score(best) ? trial : best));
  const machine =
    chosen.parameters && Svm.train(pick(vectors, kernelSet), pick(labels, kernelSet), chosen.parameters, weights);
  return { classifier: new Classifier(trainScreen(all), budget.sureMargin, machine), chosen, trials };
}

interface Validation {
  readonly samples: Samples;
  readonly folds: readonly number[];
  /** Each sample's margins from a screen that was trained without its fold. */
  readonly linearMargins: readonly Float32Array[];
  readonly uncertain: readonly number[];
  readonly kernelSet: readonly number[];
  readonly weights: readonly number[];
}

function* tryGrid(
  { samples, folds, linearMargins, uncertain, kernelSet, weights }: Validation,
  count: number,
): Generator<GridResult> {
  const labels = pick(samples.labels, kernelSet);
  let gram = new Gram(pick(samples.vectors, kernelSet), { type: "linear" });
  const rowOf = gram.rowsFor(pick(samples.vectors, uncertain));
  for (const { kernel, penalties } of GRID) {
    gram = gram.with(kernel);
    const candidates = penalties.map((penalty) => {
      const scaled = weights.map((weight) => weight * penalty);
      const machines = Array.from({ length: count }, (_, fold) => {
        const members = [...kernelSet.keys()].filter((index) => folds[kernelSet[index]!] !== fold);
        return trainBoundaries(gram, members, labels, scaled);
      });
      return { penalty, machines, margins: [...linearMargins] };
    });
    uncertain.forEach((sample, index) => {
      const row = rowOf(index, kernel);
      for (const { machines, margins } of candidates) {
        margins[sample] = blend(linearMargins[sample]!, marginsOf(machines[folds[sample]!]!, row, samples.classes));
      }
    });
    for (const { penalty, machines, margins } of candidates) {
      // Each fold's machine saw all the folds but one.
      const supports = machines.reduce((sum, machine) => sum + supportsOf(machine).length, 0) / (count - 1);
      const cost = (supports * uncertain.length) / linearMargins.length;
      yield { parameters: { kernel, penalty }, confusion: confusionOf(samples, margins), cost };
    }
  }
}

function pick<Value>(values: readonly Value[], indices: readonly number[]): Value[] {
  return indices.map((index) => values[index]!);
}

function confusionOf({ labels, classes }: Samples, margins: readonly Float32Array[]): Confusion {
  const confusion = new Confusion(classes);
  for (const [at, label] of labels.entries()) confusion.add(label, bestClass(margins[at]!));
  return confusion;
}

/** The kernel learns from the samples near the screen's boundaries, or from as many of them as the budget allows. */
function kernelSamples(
  linearMargins: readonly Float32Array[],
  labels: readonly number[],
  budget: Budget,
  random: Random,
): number[] {
  const order = shuffled([...labels.keys()], random);
  const isNear = (at: number): boolean => Math.abs(linearMargins[at]![labels[at]!]!) < budget.sureMargin;
  const near = order.filter(isNear);
  const surplus = near.splice(NEAR_SHARE * budget.kernelSamples);
  return [...near, ...order.filter((at) => !isNear(at)), ...surplus].slice(0, budget.kernelSamples);
}

/** Rare classes count for more, though not in full proportion, which would cost them their precision. */
function classWeights(labels: readonly number[], classes: number): number[] {
  const counts = new Array<number>(classes).fill(1);
  for (const label of labels) counts[label]!++;
  return counts.map((count) => (labels.length / classes / count) ** 0.25);
}

/** Gives each group, the largest first, to the smallest fold. With too few groups, samples are dealt one by one. */
function assignFolds(groups: readonly string[], count: number, random: Random): number[] {
  const sizes = new Map<string, number>();
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  if (sizes.size < 2) return groups.map(() => Math.floor(random() * count));
  const filled = new Array<number>(count).fill(0);
  const foldOf = new Map<string, number>();
  for (const [group, size] of [...sizes].sort((a, b) => b[1] - a[1])) {
    const fold = filled.indexOf(Math.min(...filled));
    foldOf.set(group, fold);
    filled[fold]! += size;
  }
  return groups.map((group) => foldOf.get(group)!);
}

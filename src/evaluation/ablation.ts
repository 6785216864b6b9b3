import type { ExampleSet } from "../examples/example.ts";
import { PAPER_SYSTEMS } from "../page-reader/induce/techniques.ts";
import { type Accuracy, meanAccuracy, type Rates } from "./accuracy.ts";
import { partitionsOf } from "./splits.ts";
import { type Estimate, estimate } from "./statistics.ts";

export interface AblationOptions {
  /** 10 by default. */
  readonly partitions?: number;
  readonly seed?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Percentages: means over the partitions. */
export type Estimates = Readonly<Record<keyof Rates, Estimate | null>>;

export interface SystemResult {
  readonly system: string;
  readonly overall: Estimates;
  readonly elements: Readonly<Record<string, Estimates>>;
  readonly sites: Readonly<Record<string, Estimates>>;
}

export interface Ablation {
  readonly partitions: number;
  readonly seed: number;
  readonly systems: readonly SystemResult[];
  /** Over all runs, the values found past the last labelled item of a list. */
  readonly unjudged: number;
}

/**
 * The experiment of Krueger, Nilsson, Oates and Finin: each of their six systems on the same random partitions.
 * Each site, given by name, is learned on its own, and a partition's figure is the mean of its sites'.
 */
export async function runAblation(
  sites: ReadonlyMap<string, ExampleSet>,
  options: AblationOptions = {},
): Promise<Ablation> {
  const { partitions = 10, seed = 1, onProgress } = options;
  const { scoreLearning } = await import("./trial.ts");
  const trials = [...sites.values()].map((set) => ({ set, splits: partitionsOf(set.examples, partitions, seed) }));
  const total = Object.keys(PAPER_SYSTEMS).length * sites.size * partitions;
  let [done, unjudged] = [0, 0];
  const systems = Object.entries(PAPER_SYSTEMS).map(([system, techniques]) => {
    const bySite = trials.map(({ set, splits }) =>
      splits.map((split) => {
        const accuracy = scoreLearning(set, [split], techniques);
        unjudged += accuracy.overall.unjudged;
        onProgress?.(++done, total);
        return accuracy;
      }),
    );
    return { system, ...summarise([...sites.keys()], bySite) };
  });
  return { partitions, seed, systems, unjudged };
}

function summarise(names: readonly string[], bySite: readonly Accuracy[][]): Omit<SystemResult, "system"> {
  const means = bySite[0]!.map((_, split) => meanAccuracy(bySite.map((runs) => runs[split]!)));
  const overall = (runs: readonly Accuracy[]): Estimates => estimates(runs.map((run) => run.overall));
  const ofElement = (path: string): Estimates => estimates(means.map(({ elements }) => elements[path]!));
  return {
    overall: overall(means),
    elements: Object.fromEntries(Object.keys(means[0]!.elements).map((path) => [path, ofElement(path)])),
    sites: Object.fromEntries(names.map((name, site) => [name, overall(bySite[site]!)])),
  };
}

function estimates(runs: readonly Rates[]): Estimates {
  const of = (rate: keyof Rates): Estimate | null => estimate(runs.map((run) => run[rate]));
  return { recall: of("recall"), precision: of("precision"), f1: of("f1") };
}

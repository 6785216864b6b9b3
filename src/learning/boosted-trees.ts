import { probability } from "./logistic.ts";

/** A leaf's log-odds, or a test whose first branch takes the values up to the threshold. */
export type DecisionTree =
  number | readonly [feature: number, threshold: number, low: DecisionTree, high: DecisionTree];

export function predict(trees: readonly DecisionTree[], features: readonly number[]): number {
  let logOdds = 0;
  for (let node of trees) {
    while (typeof node !== "number") node = features[node[0]]! <= node[1] ? node[2] : node[3];
    logOdds += node;
  }
  return probability(logOdds);
}

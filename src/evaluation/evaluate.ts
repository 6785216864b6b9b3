import type { ExampleSet } from "../examples/example.ts";
import type { Rules } from "../page-reader/rules/rules.ts";
import type { Accuracy } from "./accuracy.ts";
import { foldsOf } from "./splits.ts";

export interface CrossValidationOptions {
  /** By default 10, or one for each example if there are fewer. */
  readonly folds?: number;
  readonly seed?: number;
}

/** How well rules do on examples. */
export async function evaluate(rules: Rules, set: ExampleSet): Promise<Accuracy> {
  const { scoreRules } = await import("./trial.ts");
  return scoreRules(rules, set);
}

/** How well learning does on unseen pages: each example is scored by rules that were learned without it. */
export async function crossValidate(
  set: ExampleSet,
  { folds = 10, seed = 1 }: CrossValidationOptions = {},
): Promise<Accuracy> {
  const { scoreLearning } = await import("./trial.ts");
  return scoreLearning(set, foldsOf(set.examples, folds, seed));
}

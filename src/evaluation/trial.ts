import type { Item } from "../annotation/annotation.ts";
import { OntomarkError } from "../errors.ts";
import type { Example, ExampleSet } from "../examples/example.ts";
import { learn } from "../page-reader/induce/learn.ts";
import type { Techniques } from "../page-reader/induce/techniques.ts";
import type { Rules } from "../page-reader/rules/rules.ts";
import { Wrapper } from "../page-reader/wrapper.ts";
import type { Accuracy } from "./accuracy.ts";
import { ExampleScorer } from "./score.ts";
import type { Split } from "./splits.ts";

export function scoreRules(rules: Rules, set: ExampleSet): Accuracy {
  const scorer = new ExampleScorer(set);
  addPages(rules, set.examples, scorer);
  return scorer.accuracy;
}

/** Learns from each split's training and pruning sets, and pools the scores on their test sets. */
export function scoreLearning(set: ExampleSet, splits: readonly Split[], techniques?: Techniques): Accuracy {
  const scorer = new ExampleScorer(set);
  for (const { training, pruning, test } of splits) {
    addPages(learn({ element: set.element, examples: training }, { pruning, techniques }).rules, test, scorer);
  }
  return scorer.accuracy;
}

function addPages(rules: Rules, examples: readonly Example[], scorer: ExampleScorer): void {
  const wrapper = new Wrapper(rules);
  for (const example of examples) scorer.add(example, foundIn(example, wrapper));
}

/** A page that the wrapper refuses counts as missing every value. */
function foundIn({ source }: Example, wrapper: Wrapper): Item {
  try {
    return wrapper.extract(source, { provenance: false }).root;
  } catch (error) {
    if (error instanceof OntomarkError) return { element: wrapper.rules.element, children: [] };
    throw error;
  }
}

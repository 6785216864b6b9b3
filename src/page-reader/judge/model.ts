import { bundledPath } from "../../bundled.ts";
import { readTextFile } from "../../files.ts";
import type { DecisionTree } from "../../learning/boosted-trees.ts";
import { once } from "../../text/patterns.ts";

export interface JudgeModel {
  readonly version: 1;
  /** The names of the features, which the trees refer to by their index. */
  readonly features: readonly string[];
  readonly trees: readonly DecisionTree[];
}

export function judgeModelPath(): string {
  return bundledPath("models", "judge.json");
}

export const shippedJudgeModel = once((): JudgeModel => JSON.parse(readTextFile(judgeModelPath())));

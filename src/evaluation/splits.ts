import { OntomarkError } from "../errors.ts";
import type { Example } from "../examples/example.ts";
import { seededRandom, shuffled } from "../learning/random.ts";

export interface Split {
  readonly training: readonly Example[];
  readonly pruning: readonly Example[];
  readonly test: readonly Example[];
}

/** Splits that test each example once. */
export function foldsOf(examples: readonly Example[], most: number, seed: number): Split[] {
  requireExamples(examples, 2, "cross-validation");
  const order = shuffled(examples, seededRandom(seed));
  const count = Math.min(most, order.length);
  return Array.from({ length: count }, (_, fold) => ({
    training: order.filter((_, index) => index % count !== fold),
    pruning: [],
    test: order.filter((_, index) => index % count === fold),
  }));
}

/** Random splits into three equal sets. The one or two examples left over are not used in that split. */
export function partitionsOf(examples: readonly Example[], count: number, seed: number): Split[] {
  requireExamples(examples, 3, "the ablation");
  const random = seededRandom(seed);
  const size = Math.floor(examples.length / 3);
  return Array.from({ length: count }, () => {
    const order = shuffled(examples, random);
    return {
      training: order.slice(0, size),
      pruning: order.slice(size, 2 * size),
      test: order.slice(2 * size, 3 * size),
    };
  });
}

function requireExamples(examples: readonly Example[], least: number, purpose: string): void {
  if (examples.length >= least) return;
  const problem = `${purpose} needs at least ${least} examples, and has ${examples.length}. Label more pages.`;
  throw new OntomarkError("too-few-examples", problem, { file: examples[0]?.position.file });
}

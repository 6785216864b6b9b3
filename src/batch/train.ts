import { expandPaths } from "../inputs/paths.ts";
import type { Training, TrainOptions } from "../paper/training/train.ts";

export type { Training, TrainOptions };

/** What `ontomark train` does. Inputs are files, folders and globs. */
export async function trainModels(inputs: readonly string[], options: TrainOptions): Promise<Training> {
  const [{ trainFromFiles }, { TRAINING_EXTENSIONS }] = await Promise.all([
    import("../paper/training/train.ts"),
    import("../paper/training/inputs.ts"),
  ]);
  return trainFromFiles(await expandPaths(inputs, TRAINING_EXTENSIONS), options);
}

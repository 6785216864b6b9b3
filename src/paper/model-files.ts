import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundledPath } from "../bundled.ts";
import { OntomarkError } from "../errors.ts";

/** The path of a model: in the user's folder if that has it, or else the one that ships. */
export function modelPath(name: string, folder?: string): string {
  const own = folder === undefined ? undefined : join(folder, name);
  return own && existsSync(own) ? own : bundledPath("models", name);
}

export const MODEL_FILES: readonly string[] = ["zones.json", "references.json", "names.json", "affiliations.json"];

/** Refuses a folder without models, so that a typo does not silently select the bundled ones. */
export function checkModelFolder(folder: string): void {
  if (MODEL_FILES.some((name) => existsSync(join(folder, name)))) return;
  throw badModel(folder, "holds no models. Name the folder that `ontomark train --output` wrote.");
}

export function badModel(file: string, problem: string, cause?: unknown): OntomarkError {
  return new OntomarkError("bad-model", problem, { file }, { cause });
}

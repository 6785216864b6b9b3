import { readFileBytes } from "../../files.ts";
import type { Classifier } from "../../learning/svm/classifier.ts";
import { packClassifier, unpackClassifier } from "../../learning/svm/packing.ts";
import { badModel, modelPath } from "../model-files.ts";
import { ZONE_FEATURES } from "./features.ts";

export interface ZoneModels {
  /** The names of the features that both classifiers take, in order. */
  readonly features: readonly string[];
  /** Its classes are indexes into `ZONE_CATEGORIES`. */
  readonly categories: Classifier;
  /** Its classes are indexes into `METADATA_LABELS`. */
  readonly labels: Classifier;
}

export const ZONE_MODELS_FILE = "zones.json";
const FORMAT = "ontomark-zones";
const VERSION = 1;

export function serialiseZoneModels({ features, categories, labels }: ZoneModels): string {
  const packed = { categories: packClassifier(categories), labels: packClassifier(labels) };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, features, ...packed })}\n`;
}

export function parseZoneModels(text: string, file: string): ZoneModels {
  let newer = false;
  try {
    const { format, version, features, categories, labels } = JSON.parse(text);
    if (format !== FORMAT) throw new TypeError("another format");
    newer = version > VERSION || features.some((name: string) => !Object.hasOwn(ZONE_FEATURES, name));
    if (newer) throw new RangeError("a later version");
    const count = features.length;
    return { features, categories: unpackClassifier(categories, count), labels: unpackClassifier(labels, count) };
  } catch (error) {
    const problem = newer
      ? "was made by a later Ontomark. Upgrade, or train it again."
      : "is damaged, or is no zone model. Make it again with `ontomark train`.";
    throw badModel(file, problem, error);
  }
}

const loaded = new Map<string | undefined, ZoneModels>();

export function loadZoneModels(folder?: string): ZoneModels {
  if (!loaded.has(folder)) {
    const path = modelPath(ZONE_MODELS_FILE, folder);
    loaded.set(folder, parseZoneModels(readFileBytes(path).toString("latin1"), path));
  }
  return loaded.get(folder)!;
}

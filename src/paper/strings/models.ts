import { readFileBytes } from "../../files.ts";
import { badModel, modelPath } from "../model-files.ts";
import type { StringKind } from "./features/index.ts";
import { type StoredStringTagger, StringTagger } from "./tagger.ts";

export interface ParseOptions {
  /** A folder of models that `train` made. Those that it lacks are the bundled ones. */
  readonly models?: string;
  /** Adds each field's probability to `origins`. */
  readonly confidence?: boolean;
}

const taggers = new Map<string, StringTagger>();

export function taggerFileName(kind: StringKind): string {
  return `${kind}.json`;
}

export function loadTagger(kind: StringKind, folder?: string): StringTagger {
  const key = folder ? `${kind} ${folder}` : kind;
  if (!taggers.has(key)) {
    const file = modelPath(taggerFileName(kind), folder);
    taggers.set(key, StringTagger.fromJSON(parseModel(readFileBytes(file), file), kind, file));
  }
  return taggers.get(key)!;
}

function parseModel(bytes: Buffer, file: string): StoredStringTagger {
  try {
    return JSON.parse(bytes.toString("latin1"));
  } catch (error) {
    throw badModel(file, "is damaged. Make it again with `ontomark train`.", error);
  }
}

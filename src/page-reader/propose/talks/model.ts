import { bundledPath } from "../../../bundled.ts";
import { readTextFile } from "../../../files.ts";
import type { Element } from "../../../ontology/element.ts";
import { once } from "../../../text/patterns.ts";
import type { TaggerModel } from "../tagger/model.ts";

export const TALK_MODEL_VERSION = 1;

/** Reads the talks of any site. It holds its part of the talk ontology, which is then not loaded. */
export interface TalkModel {
  readonly version: typeof TALK_MODEL_VERSION;
  readonly element: Element;
  /** Stands for a page of many talks. */
  readonly listElement: Element;
  readonly prose: TaggerModel;
}

export function talkModelPath(): string {
  return bundledPath("models", "talks.json");
}

export const shippedTalkModel = once((): TalkModel => JSON.parse(readTextFile(talkModelPath())));

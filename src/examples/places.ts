import { WHOLE_TEXT } from "../annotation/record.ts";
import { OntomarkError, type Position } from "../errors.ts";
import { collapseSpaces } from "../text/spaces.ts";

/** Which of a text's occurrences on its page is the value. */
export interface LabelPlace {
  /** The words that it follows most closely. */
  readonly after?: string;
  /** Counts from 1. */
  readonly nth?: number;
  /** Offsets in the page's bytes. `end` is exclusive. */
  readonly bytes?: { readonly start: number; readonly end: number };
}

export const PLACE_KEYS: readonly string[] = ["@after", "@nth", "@start", "@end"];

/** The place that a value's object gives, if any. `given` holds its entries that are not blank. */
export function placeOf(given: ReadonlyMap<string, unknown>, key: string, position: Position): LabelPlace | undefined {
  const used = PLACE_KEYS.find((name) => given.has(name));
  if (!used) return undefined;
  const refusal = (problem: string): OntomarkError =>
    new OntomarkError("bad-place", `in "${key}", ${problem}`, position);
  const wholeNumber = (name: string, least: number): number => {
    const value = given.get(name);
    if (typeof value !== "object" && /^\s*\d+\s*$/.test(String(value)) && Number(value) >= least) return Number(value);
    throw refusal(`"${name}" must be a whole number from ${least} up.`);
  };
  if (!given.has(WHOLE_TEXT)) throw refusal(`"${used}" says where a text stands. Give that text as "${WHOLE_TEXT}".`);
  if (given.has("@start") || given.has("@end")) {
    if (given.has("@after") || given.has("@nth")) throw refusal('"@start" and "@end" need no "@after" or "@nth".');
    const start = wholeNumber("@start", 0);
    return { bytes: { start, end: wholeNumber("@end", start + 1) } };
  }
  if (typeof given.get("@after") === "object") throw refusal('"@after" must be a string.');
  return {
    ...(given.has("@after") && { after: collapseSpaces(String(given.get("@after"))) }),
    ...(given.has("@nth") && { nth: wholeNumber("@nth", 1) }),
  };
}

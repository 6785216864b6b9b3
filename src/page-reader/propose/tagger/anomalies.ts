import type { Item } from "../../../annotation/annotation.ts";
import type { Proportion } from "../../rules/drift-baseline.ts";

export const TAGGER_ANOMALIES = ["missing", "unsure"] as const;
export type TaggerAnomalies = Readonly<Record<(typeof TAGGER_ANOMALIES)[number], Proportion>>;

export const NO_ANOMALIES: TaggerAnomalies = { missing: [0, 0], unsure: [0, 0] };
const SURE = 0.5;

/** Adds to a tagged element's counts one page, on which it has these items. */
export function countAnomalies({ missing, unsure }: TaggerAnomalies, items: readonly Item[]): TaggerAnomalies {
  if (items.length === 0) return { missing: [missing[0] + 1, missing[1] + 1], unsure };
  return { missing: [missing[0], missing[1] + 1], unsure: [unsure[0] + Number(!items.some(isSure)), unsure[1] + 1] };
}

function isSure({ confidence, children }: Item): boolean {
  return confidence === undefined ? children.some(isSure) : confidence >= SURE;
}

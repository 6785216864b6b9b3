import type { Item } from "../../../annotation/annotation.ts";
import type { Share } from "../../drift/memory.ts";

export const TAGGER_SIGNS = ["missing", "unsure"] as const;
export type TaggerSigns = Readonly<Record<(typeof TAGGER_SIGNS)[number], Share>>;

export const NO_SIGNS: TaggerSigns = { missing: [0, 0], unsure: [0, 0] };
const SURE = 0.5;

/** The signs of trouble for a tagged element, with one more page counted on which it has these items. */
export function withPage({ missing, unsure }: TaggerSigns, items: readonly Item[]): TaggerSigns {
  if (items.length === 0) return { missing: [missing[0] + 1, missing[1] + 1], unsure };
  return { missing: [missing[0], missing[1] + 1], unsure: [unsure[0] + Number(!items.some(isSure)), unsure[1] + 1] };
}

function isSure({ confidence, children }: Item): boolean {
  return confidence === undefined ? children.some(isSure) : confidence >= SURE;
}

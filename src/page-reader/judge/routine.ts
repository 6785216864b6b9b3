import { attached } from "../../collections.ts";
import { NONE } from "../../page/tokens.ts";
import { inSameFlow, nearestText } from "../context/lines.ts";
import { textAfter } from "../context/surroundings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import { isProse } from "../propose/split.ts";
import type { Target } from "../propose/target.ts";
import type { ValueModel } from "../rules/drift-baseline.ts";

const SEPARATORS = [..."([|;,:/–-"];
const LEAST_LIKENESS = 0;
const SHORTEST_PARAGRAPH = 30;

/** Matches the separators that none of the site's values have. */
const strangeSeparators = attached(({ shapes }: ValueModel): RegExp => {
  const known = Object.keys(shapes).join("");
  const strange = SEPARATORS.filter((mark) => !known.includes(mark));
  return new RegExp(strange.map((mark) => (/[-/]/.test(mark) ? ` ${mark} ` : `[${mark}]`)).join("|") || "^$");
});

/** The cheap checks of a value's content and end. One that passes them, and stands in its usual place, is not judged. */
export function looksRoutine(value: ExtractedValue, target: Target, model: ValueModel | undefined): boolean {
  const { text, likeness, start, end, occurrence } = value;
  const { page } = value.scope;
  if (start.role || end?.role || likeness < LEAST_LIKENESS) return false;
  if (occurrence.attribute) return true;
  if (isProse(target)) {
    const next = nearestText(page, page.tokenBefore(occurrence.to), 1);
    const goesOn = next !== NONE && page.text(next).length > SHORTEST_PARAGRAPH;
    if (goesOn && inSameFlow(page, occurrence.to - 1, page.start(next))) return false;
  } else if (likeness < 2 && model && strangeSeparators(model).test(text)) return false;
  return !model || "is=before words" in model.cues || textAfter(page, occurrence.to).length < 4;
}

import { attached } from "../../collections.ts";
import { NONE } from "../../page/tokens.ts";
import { inSameFlow, nearestText } from "../context/lines.ts";
import { textAfter } from "../context/surroundings.ts";
import { type ExtractedValue, isQualified } from "../propose/rules/values.ts";
import { isProse } from "../propose/split.ts";
import type { PlannedElement } from "./targets.ts";

/** In the mean logarithm of the length. Longer values, such as titles, may hold any punctuation but these brackets. */
const SHORT = 2.7;
const SEPARATORS = { short: [..."([|;,:/–-"], long: [..."([|"] };
/** For a value with no kind. One that has a kind must be of it. */
const LEAST_LIKENESS = -1;
const LEAST_IN_LIST = -2;
const SHORTEST_PARAGRAPH = 30;

/** Matches the separators that none of the site's values have. */
const strangeSeparators = attached(({ model, rules }: PlannedElement): RegExp => {
  const known = Object.keys(model!.shapes).join("");
  const marks = SEPARATORS[(rules.value?.profile.length[0] ?? 0) < SHORT ? "short" : "long"];
  const strange = marks.filter((mark) => !known.includes(mark));
  return new RegExp(strange.map((mark) => (/[-/]/.test(mark) ? ` ${mark} ` : `[${mark}]`)).join("|") || "^$");
});

/** The cheap checks of a value's content and end. One that passes them, and stands in its usual place, is not judged. */
export function looksRoutine(value: ExtractedValue, element: PlannedElement): boolean {
  // A sign, an exponent, a magnitude or a zone makes a value unlike the examples, and no less likely.
  return isLikeUsual(value, element) || isQualified(value.text, value.rules.profile);
}

function isLikeUsual(value: ExtractedValue, element: PlannedElement): boolean {
  const { text, likeness, start, end, occurrence, rules } = value;
  const { page } = value.scope;
  const { model } = element;
  if (start.role || end?.role) return false;
  // Among the many values of a long list some are always odd, and judging them would double the time for a page.
  if (element.isWellTried && !rules.profile.kind && !isProse(value)) return likeness >= LEAST_IN_LIST;
  if (likeness < (rules.profile.kind ? 0 : LEAST_LIKENESS)) return false;
  if (occurrence.attribute) return true;
  if (isProse(value)) {
    const next = nearestText(page, page.tokenBefore(occurrence.to), 1);
    const goesOn = next !== NONE && page.text(next).length > SHORTEST_PARAGRAPH;
    if (goesOn && inSameFlow(page, occurrence.to - 1, page.start(next))) return false;
  } else if (likeness < 2 && model && strangeSeparators(element).test(text)) return false;
  return !model || "is=before words" in model.cues || textAfter(page, occurrence.to).length < 4;
}

import type { Page } from "../../page/page.ts";
import { findParts, flattened, wholeOf } from "../propose/rules/findings.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementRules } from "../rules/rules.ts";

/** Old rules still work if they find this share of the values that the new ones find. */
const NEARLY_ALL = 0.9;

/**
 * The relearned rules, with the old ones wherever those still work, since they were learned from true labels: all of a
 * `confirmed` element's, or else those that divide an element's text into parts.
 */
export function withWorkingRules(
  language: Language,
  old: readonly ElementRules[],
  relearned: readonly ElementRules[],
  confirmed: ReadonlySet<string>,
  pages: readonly Page[],
): ElementRules[] {
  const countOf = (rules: ElementRules): number =>
    pages
      .flatMap((page) => [...flattened(findParts(language, [rules], wholeOf(page)))])
      .filter(([, { value }]) => value && value.likeness > -1).length;
  return old.flatMap((before) => {
    const after = relearned.find(({ key }) => key === before.key);
    const kept = confirmed.has(before.key) ? [before] : [];
    if (!after) return kept;
    if (before.value && before.parts && after.value)
      kept.push({ ...after, parts: before.parts, orphans: before.orphans });
    return kept.find((rules) => countOf(rules) >= NEARLY_ALL * countOf(after)) ?? after;
  });
}

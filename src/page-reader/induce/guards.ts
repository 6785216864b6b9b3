import { best } from "../../collections.ts";
import type { Page } from "../../page/page.ts";
import { labelForm, wordsBefore } from "../context/labels.ts";
import { classesOf, holdersOf } from "../context/surroundings.ts";
import { findParts, flattened, wholeOf } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import type { Language } from "../rules/language/language.ts";
import { quote, writeStep, writeTag } from "../rules/language/notation.ts";
import type { ElementRules, ValueRules } from "../rules/rules.ts";
import { personalTest } from "./personal.ts";

export interface PagesByContent {
  readonly withValues: readonly Page[];
  /** Those whose examples say that they hold nothing. */
  readonly empty: readonly Page[];
  readonly unlabelled: readonly Page[];
}

const MOST_VALUES = 20;
const LONGEST_HEADING = 40;

/**
 * Makes the rules that fire on a page that holds nothing first look for a landmark that only the other examples have.
 * Undefined if there is no such landmark.
 */
export function withGuards(
  language: Language,
  parts: ElementRules[],
  pages: PagesByContent,
): ElementRules[] | undefined {
  const fires = (part: ElementRules, page: Page): boolean => findParts(language, [part], wholeOf(page)).length > 0;
  const has = (page: Page, landmark: string): boolean => Boolean(language.landmark(landmark).next(page, 0, page.whole));
  const mistaken = pages.empty.filter((page) => parts.some((part) => fires(part, page)));
  if (mistaken.length === 0 || pages.withValues.length === 0) return parts;
  const findings = [...flattened(findParts(language, parts, wholeOf(pages.withValues[0]!)))];
  const values = findings.flatMap(([, { value }]) => value ?? []);
  const texts = values.map(({ text }) => text);
  const isPersonal = personalTest(texts, [...pages.withValues, ...pages.unlabelled], language.wildcards);
  const isData = (words: string): boolean =>
    isPersonal(words) || texts.some((text) => labelForm(text) === labelForm(words));
  const landmark = best(
    [...new Set(values.slice(0, MOST_VALUES).flatMap((value) => landmarksAround(value, isData)))].filter(
      (one) => pages.withValues.every((page) => has(page, one)) && !mistaken.some((page) => has(page, one)),
    ),
    (one) => pages.unlabelled.filter((page) => has(page, one)).length,
  );
  if (!landmark) return undefined;
  const guard = `${writeStep("SkipTo", landmark)} BackToStart()`;
  return parts.map((part) => (mistaken.some((page) => fires(part, page)) ? guarded(part, guard) : part));
}

/** The classes of the elements around a value, and the label or heading before it. */
function landmarksAround({ scope: { page }, found }: ExtractedValue, isData: (words: string) => boolean): string[] {
  const tags = holdersOf(page, found).flatMap((element) =>
    classesOf(page, element)
      .filter((name) => !/[<>\d]/.test(name) && !isData(name))
      .map((name) => writeTag(page.tag(element).name, "class", name)),
  );
  const words = wordsBefore(page, found.from);
  return words && words.length <= LONGEST_HEADING && !isData(words) ? [...tags, `^${quote(labelForm(words))}$`] : tags;
}

function guarded(rules: ElementRules, guard: string): ElementRules {
  const { list, value, parts, orphans } = rules;
  const after = (rule: string): string => `${guard} ${rule}`.trim();
  const starts = (one: ValueRules): ValueRules => ({
    ...one,
    start: one.start.map((scored) => ({ ...scored, rule: after(scored.rule) })),
  });
  if (list?.iterations || list?.holder) {
    const iterations = list.iterations?.map((one) => ({ ...one, region: after(one.region) }));
    const holder = list.holder && starts(list.holder);
    return { ...rules, list: { ...list, ...(iterations && { iterations }), ...(holder && { holder }) } };
  }
  const each = (all: readonly ElementRules[]): ElementRules[] => all.map((part) => guarded(part, guard));
  if (value) return { ...rules, value: starts(value), ...(orphans && { orphans: each(orphans) }) };
  return { ...rules, parts: each(parts ?? []) };
}

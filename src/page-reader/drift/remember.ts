import { mean } from "../../collections.ts";
import { Validator } from "../judge/validator.ts";
import type { ElementCounts } from "../propose/rules/counts.ts";
import { rounded } from "../rules/profile.ts";
import type { SiteStatistics } from "../rules/rules.ts";
import type { ExtractedPage, Wrapper } from "../wrapper.ts";
import type { Memory, Remembered } from "./memory.ts";
import { portraitFrom, sampleOf } from "./portrait.ts";
import { rememberPage } from "./records.ts";
import { Survey } from "./survey.ts";

const MOST_PAGES = 3;

/** The labelled pages come first. What makes no sense is taken out of the findings. */
export function memoryOf(
  wrapper: Wrapper,
  habits: SiteStatistics,
  census: ReadonlyMap<string, ElementCounts>,
  pages: readonly ExtractedPage[],
): Memory {
  const elements = [...census].map(([path, { values }]) => {
    const portrait =
      values[0] &&
      portraitFrom(habits.salt, sampleOf(values), wrapper.language.wildcards, values[0].rules.profile.kind);
    return [path, { ...habits.elements[path]!, portrait }] as const;
  });
  const inspector = new Validator(wrapper.language, { ...wrapper.rules, habits });
  const survey = new Survey(wrapper.language, inspector, Object.fromEntries(elements));
  for (const { findings } of pages) survey.add(findings, inspector.rejectInvalid(findings));
  const remembered = elements.map(([path, { portrait }]): [string, Remembered] => {
    const items = rounded(mean(census.get(path)!.lengths.map(Math.log)));
    return [path, { ...(portrait && { portrait }), ...(items > 0 && { items }), signs: survey.signsOf(path) }];
  });
  const site = pages.map(({ page }) => page);
  return {
    elements: Object.fromEntries(remembered),
    pages: pages.slice(0, MOST_PAGES).map(({ page, root }) => rememberPage(habits.salt, page, root, site)),
  };
}

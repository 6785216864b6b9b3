import { mean } from "../../collections.ts";
import { Validator } from "../judge/validator.ts";
import type { ElementCounts } from "../propose/rules/counts.ts";
import { rounded } from "../rules/profile.ts";
import type { SiteStatistics } from "../rules/rules.ts";
import type { ExtractedPage, Wrapper } from "../wrapper.ts";
import { AnomalyCounter } from "./anomalies.ts";
import type { DriftBaseline, ElementBaseline } from "./baseline.ts";
import { fingerprintPage } from "./known-pages.ts";
import { buildValueModel, sampleOf } from "./value-model.ts";

const MOST_PAGES = 3;

/** `pages` starts with the labelled ones. Invalid values are removed from their findings. */
export function buildBaseline(
  wrapper: Wrapper,
  habits: SiteStatistics,
  census: ReadonlyMap<string, ElementCounts>,
  pages: readonly ExtractedPage[],
): DriftBaseline {
  const elements = [...census].map(([path, { values }]) => {
    const portrait =
      values[0] &&
      buildValueModel(habits.salt, sampleOf(values), wrapper.language.wildcards, values[0].rules.profile.kind);
    return [path, { ...habits.elements[path]!, portrait }] as const;
  });
  const inspector = new Validator(wrapper.language, { ...wrapper.rules, habits });
  const counter = new AnomalyCounter(wrapper.language, inspector, Object.fromEntries(elements));
  for (const { findings } of pages) counter.add(findings, inspector.rejectInvalid(findings));
  const baselines = elements.map(([path, { portrait }]): [string, ElementBaseline] => {
    const items = rounded(mean(census.get(path)!.lengths.map(Math.log)));
    return [path, { ...(portrait && { portrait }), ...(items > 0 && { items }), signs: counter.anomaliesOf(path) }];
  });
  const site = pages.map(({ page }) => page);
  return {
    elements: Object.fromEntries(baselines),
    pages: pages.slice(0, MOST_PAGES).map(({ page, root }) => fingerprintPage(habits.salt, page, root, site)),
  };
}

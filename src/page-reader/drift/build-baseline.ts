import { mean } from "../../collections.ts";
import { Validator } from "../judge/validator.ts";
import type { ElementCounts } from "../propose/rules/counts.ts";
import type { DriftBaseline, ElementBaseline } from "../rules/drift-baseline.ts";
import { rounded } from "../rules/profile.ts";
import type { SiteStatistics } from "../rules/rules.ts";
import type { ExtractedPage, Wrapper } from "../wrapper.ts";
import { AnomalyCounter } from "./anomalies.ts";
import { fingerprintPage } from "./known-pages.ts";
import { buildValueModel, sampleOf } from "./value-model.ts";

const MOST_PAGES = 3;

/** `pages` starts with the labelled ones. Invalid values are removed from their findings. */
export function buildBaseline(
  wrapper: Wrapper,
  statistics: SiteStatistics,
  counts: ReadonlyMap<string, ElementCounts>,
  pages: readonly ExtractedPage[],
): DriftBaseline {
  const elements = [...counts].map(([path, { values }]) => {
    const valueModel =
      values[0] &&
      buildValueModel(statistics.salt, sampleOf(values), wrapper.language.wildcards, values[0].rules.profile.kind);
    return [path, { ...statistics.elements[path]!, valueModel }] as const;
  });
  const validator = new Validator(wrapper.language, { ...wrapper.rules, habits: statistics });
  const counter = new AnomalyCounter(wrapper.language, validator, Object.fromEntries(elements));
  for (const { findings } of pages) counter.add(findings, validator.rejectInvalid(findings));
  const baselines = elements.map(([path, { valueModel }]): [string, ElementBaseline] => {
    const items = rounded(mean(counts.get(path)!.lengths.map(Math.log)));
    return [
      path,
      { ...(valueModel && { portrait: valueModel }), ...(items > 0 && { items }), signs: counter.anomaliesOf(path) },
    ];
  });
  const site = pages.map(({ page }) => page);
  return {
    elements: Object.fromEntries(baselines),
    pages: pages.slice(0, MOST_PAGES).map(({ page, root }) => fingerprintPage(statistics.salt, page, root, site)),
  };
}

import { describe, expect, it } from "vitest";
import { evaluate, exampleSet } from "../../src/index.ts";
import { sourceOf, wrapperFor } from "../support/learning.ts";
import { generateSite, SITES } from "../support/sites/index.ts";

describe.each(Object.keys(SITES))("the site %s", (site) => {
  it("is learned from three pages", async () => {
    const pages = generateSite(site, 35, 5);
    const { rules } = wrapperFor(pages.slice(0, 3), { unlabelled: pages.slice(3, 23) });
    const tests = exampleSet(
      pages.slice(3).map((page) => ({ source: sourceOf(page), record: page.record, complete: true })),
    );
    expect((await evaluate(rules, tests)).overall.f1).toBeGreaterThanOrEqual(97);
  });
});

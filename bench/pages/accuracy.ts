import {
  type Accuracy,
  evaluate,
  type Item,
  type RecordValue,
  type Rules,
  toRecord,
  Wrapper,
} from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { type LabelledPage, type Site, sitesIn } from "../../training/corpora.ts";
import { mean, rounded } from "../support.ts";
import { learnSite, setOf, split } from "./corpus.ts";

const OTHER_OFFSETS = [7, 23, 41];
const BANDS = [0.97, 0.75, 0];

/** F1 from three examples and from one, and how precision follows confidence. */
export async function benchAccuracy(corpora: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  const scored: ScoredValue[] = [];
  for (const corpus of ["sites", "talks"] as const) {
    const sites = sitesIn(corpora, corpus);
    for (const [drawn, offsets] of [
      ["first pages", [0]],
      ["other pages", OTHER_OFFSETS],
    ] as const) {
      const runs = sites.flatMap((site) =>
        offsets.filter((at) => at === 0 || site.pages.length > 1).map((at) => [site, at] as const),
      );
      const row: Record<string, number> = {};
      for (const count of [3, 1]) {
        const scores: number[] = [];
        for (const [site, offset] of runs) {
          const parts = split(site, count, offset);
          const rules = learnSite(site, parts);
          scores.push(await f1Of(site, rules, parts.tests));
          if (offset > 0) scored.push(...scoredValuesOn(rules, parts.tests));
        }
        row[`F1 from ${count}`] = rounded(mean(scores));
      }
      rows[`${corpus}, ${drawn}`] = row;
    }
  }
  console.table(rows);
  console.table(
    BANDS.map((least, index) => {
      const band = scored.filter(({ confidence }) => confidence >= least && confidence < (BANDS[index - 1] ?? 2));
      return {
        "confidence from": least,
        values: band.length,
        precision: rounded(100 * mean(band.map(({ right }) => Number(right)))),
      };
    }),
  );
}

export async function f1Of(site: Site, rules: Rules, tests: readonly LabelledPage[]): Promise<number> {
  return (await accuracyOf(site, rules, tests)).overall.f1 ?? 0;
}

export function accuracyOf(site: Site, rules: Rules, tests: readonly LabelledPage[]): Promise<Accuracy> {
  const wrapper = new Wrapper(rules);
  const accepted = tests.map((page) => {
    const found = page.also && toRecord(rootOf(wrapper, page));
    const spellings = Object.entries(page.also ?? {}).filter(([key, others]) => others.includes(found![key] as string));
    return {
      ...page,
      record: { ...page.record, ...Object.fromEntries(spellings.map(([key]) => [key, found![key]!])) },
    };
  });
  return evaluate(rules, setOf(site, accepted, true));
}

const rootOf = (wrapper: Wrapper, { source }: LabelledPage): Item => wrapper.markUp(new Page(source));

interface ScoredValue {
  readonly confidence: number;
  readonly right: boolean;
}

/** One value of each element on each page, so that long lists do not outweigh the rest. */
function scoredValuesOn(rules: Rules, tests: readonly LabelledPage[]): ScoredValue[] {
  const wrapper = new Wrapper(rules);
  const squeezed = (text: string): string => text.replace(/^:|\s/g, "");
  const factsOf = (value: RecordValue, path: string): string[] => {
    if (typeof value === "string") return [`${path}=${squeezed(value)}`];
    return Array.isArray(value)
      ? value.flatMap((item) => factsOf(item, path))
      : Object.entries(value).flatMap(([key, part]) => factsOf(part, `${path}.${key}`));
  };
  return tests.flatMap((page) => {
    const { record, also = {} } = page;
    const facts = new Set([record, also].flatMap((truth) => factsOf(truth, "")));
    const scored = new Map<string, ScoredValue>();
    const visit = ({ element, text, confidence, children }: Item, above: string): void => {
      const path = `${above}.${element.key}`;
      if (text && confidence !== undefined)
        scored.set(path, { confidence, right: facts.has(`${path}=${squeezed(text)}`) });
      for (const child of children) visit(child, path);
    };
    for (const item of rootOf(wrapper, page).children) visit(item, "");
    return [...scored.values()];
  });
}

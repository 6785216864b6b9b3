// The candidates that a draw's rules and the other proposers offer, each marked right or wrong by the truth.
import { best, evenSample, groupBy } from "../../src/collections.ts";
import { type RecordValue, type Rules, Wrapper } from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import type { TargetTest } from "../../src/page-reader/judge/targets.ts";
import { proposalsFor } from "../../src/page-reader/propose/proposers.ts";
import { type Finding, flattened } from "../../src/page-reader/propose/rules/findings.ts";
import type { ExtractedValue } from "../../src/page-reader/propose/rules/values.ts";
import type { LabelledPage } from "../corpora.ts";
import type { Draw } from "./draws.ts";

export interface CandidateRow {
  readonly path: string;
  readonly text: string;
  /** Whether the other proposers were asked. If not, it is a value of the rules. */
  readonly isProposed: boolean;
  readonly isRight: boolean;
  readonly features: ReadonlyMap<string, number>;
}

/** So that long lists do not drown the rest. */
const MOST_ITEMS = 24;
const MOST_SEARCHES = 8;

const factOf = (path: string, text: string): string =>
  `${path}=${text.normalize("NFKC").replace(/^:|[\s\u200b\u00ad]/g, "")}`;

function factsOf(value: RecordValue, path: string): string[] {
  if (typeof value === "string") return [factOf(path, value)];
  if (Array.isArray(value)) return value.flatMap((item) => factsOf(item, path));
  return Object.entries(value).flatMap(([key, part]) =>
    factsOf(part, key === "@text" ? path : path ? `${path}.${key}` : key),
  );
}

/** The true facts for each item of a list of records: those of the true item that it agrees with most. */
function factsOfItems({ record }: LabelledPage, findings: readonly Finding[]): Map<Finding, Set<string>> {
  const paired = new Map<Finding, Set<string>>();
  for (const [key, items] of groupBy(findings, ({ key }) => key)) {
    const truths = record[key];
    if (items.length < 2 || !Array.isArray(truths) || typeof truths[0] === "string") continue;
    const unpaired = new Set(truths.map((truth) => new Set(factsOf(truth, key))));
    for (const item of items) {
      const facts = [...flattened([item])].flatMap(([path, { value }]) => (value ? factOf(path, value.text) : []));
      const shared = (truth: Set<string>): number => facts.filter((fact) => truth.has(fact)).length;
      const truth = best(unpaired, shared);
      const isPaired = truth && shared(truth) > 0;
      paired.set(item, isPaired ? truth : new Set());
      if (isPaired && 2 * shared(truth) > truth.size) unpaired.delete(truth);
    }
  }
  return paired;
}

export function rowsOf(draw: Draw, rules: Rules): CandidateRow[] {
  const wrapper = new Wrapper(rules);
  const { judge } = wrapper;
  const rows: CandidateRow[] = [];
  const tests = draw.tests();
  for (const test of tests) {
    const { page, findings } = wrapper.readUnjudged(new Page(test.source));
    const [ofPage, ofItems] = [
      new Set([test.record, test.also ?? {}].flatMap((truth) => factsOf(truth, ""))),
      factsOfItems(test, findings),
    ];
    const lists = [...groupBy(findings, ({ key }) => key).values()];
    const sample = new Set(lists.flatMap((items) => evenSample(items, Math.ceil((2 * MOST_ITEMS) / tests.length))));
    const all = new Set(findings);
    const searches = new Map<string, number>();
    let needsJudging = false;
    const isWanted: TargetTest = (element, value) => {
      needsJudging = judge.needsJudging(element, value);
      return needsJudging || value !== undefined;
    };
    judge.visit(page, findings, isWanted, (target, others) => {
      const { path, finding, ancestors } = target;
      const top = ancestors[0] ?? finding;
      if (all.has(top) && !sample.has(top)) return;
      const rowOf = (value: ExtractedValue, proposals?: ReturnType<typeof proposalsFor>): CandidateRow => ({
        path,
        text: value.text,
        isProposed: proposals !== undefined,
        isRight: (ofItems.get(top) ?? ofPage).has(factOf(path, value.text)),
        features: judge.featuresOf(value, target, others(), proposals),
      });
      const own = finding.value && rowOf(finding.value);
      if (own) rows.push(own);
      searches.set(path, (searches.get(path) ?? 0) + Number(needsJudging));
      if (!needsJudging || searches.get(path)! > MOST_SEARCHES) return;
      const proposals = proposalsFor(target);
      const values = judge.distinctValues(target, proposals, others());
      const proposed = values.map((value) => rowOf(value, proposals));
      rows.push(...proposed);
      // Later elements are judged beside this one's right value, as they are once the judge has chosen it.
      const right = !own?.isRight && values[proposed.findIndex(({ isRight }) => isRight)];
      if (!right) return;
      target.assign(right);
      others().add(path, finding);
    });
  }
  return rows;
}

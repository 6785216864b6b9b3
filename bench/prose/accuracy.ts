import { groupBy, memoised } from "../../src/collections.ts";
import { ExampleScorer } from "../../src/evaluation/score.ts";
import { type Accuracy, evaluate, type Figures, learn, loadOntology, readExampleGroups } from "../../src/index.ts";
import type { TalkModel } from "../../src/page-reader/propose/talks/model.ts";
import { TalkReader } from "../../src/page-reader/propose/talks/reader.ts";
import { type Site, seminars } from "../../training/corpora.ts";
import { realSites } from "../../training/talks/documents.ts";
import { talkTrainingData, trainTalkModels } from "../../training/talks/model.ts";
import { setOf } from "../pages/corpus.ts";
import { mean, rounded, timed } from "../support.ts";

/** Learns from half of the seminar messages, and scores the other half. */
export async function seminarAccuracy(corpora: string): Promise<void> {
  const halves = [seminars(corpora, "train"), seminars(corpora, "test")];
  const [training, testing] = await readExampleGroups(halves, { ontology: await loadOntology("talk") });
  const { result, seconds } = timed(() => learn(training!));
  const { elements } = await evaluate(result.rules, testing!);
  console.table(Object.fromEntries(Object.entries(elements).map(([path, figures]) => [path, rates([figures])])));
  console.log({ f1: rounded(mean(Object.values(elements).map(({ f1 }) => f1!))), learnSeconds: rounded(seconds) });
}

/** Scores each site with a model that was trained without its origin, and counts the talks on pages that have none. */
export function leftOutAccuracy(corpora: string): void {
  const { without } = trainTalkModels(talkTrainingData(corpora));
  const readerOf = memoised((model: TalkModel) => new TalkReader(model));
  const sites = realSites(corpora).map((site) => ({ ...site, reader: readerOf(without(site.origin)) }));
  for (const [corpus, some] of groupBy(sites, (site) => (site.name === "not-talks" ? site.name : site.corpus))) {
    if (corpus === "not-talks") {
      const misread = some.filter(({ reader, pages }) => reader.extract(pages[0]!.source).root.children.length > 0);
      console.log({ corpus, pages: some.length, readAsTalks: misread.length });
      continue;
    }
    const rows = some.map((site) => [site.name, rowOf(accuracyOn(site, site.reader))] as const);
    console.table(Object.fromEntries(rows));
    const meanOf = (rate: string): number => rounded(mean(rows.map(([, row]) => row[rate]!)));
    console.log({ corpus, precision: meanOf("precision"), recall: meanOf("recall"), f1: meanOf("f1") });
  }
}

export function accuracyOn(site: Site, reader: TalkReader): Accuracy {
  const set = setOf(site, site.pages, true);
  const scorer = new ExampleScorer(set);
  for (const example of set.examples) scorer.add(example, reader.extract(example.source).root);
  return scorer.accuracy;
}

function rowOf({ elements }: Accuracy): Record<string, number> {
  const entries = Object.entries(elements).map(([path, figures]) => [path.replace(/^talk\./, ""), figures] as const);
  const scored = entries.filter(([path]) => path !== "abstract" && path !== "type").map(([, figures]) => figures);
  return { ...rates(scored), ...Object.fromEntries(entries.map(([path, { f1 }]) => [path, Math.round(f1 ?? 0)])) };
}

export function rates(figures: readonly Figures[]): Record<string, number> {
  const [right, wrong, missed] = (["right", "wrong", "missed"] as const).map((outcome) =>
    figures.reduce((sum, one) => sum + one[outcome], 0),
  ) as [number, number, number];
  const percent = (part: number, whole: number): number => rounded(whole && (100 * part) / whole);
  return {
    precision: percent(right, right + wrong),
    recall: percent(right, right + missed),
    f1: percent(2 * right, 2 * right + wrong + missed),
  };
}

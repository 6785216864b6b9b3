// Accuracy on sites and layouts that are for testing only: no model is trained on them.
import { join } from "node:path";
import { type Accuracy, TalkReader } from "../src/index.ts";
import { sitesIn } from "../training/corpora.ts";
import { scorePapers } from "./fields/papers.ts";
import { scoreReferenceLists } from "./fields/references.ts";
import { accuracyOf } from "./pages/accuracy.ts";
import { learnSite } from "./pages/corpus.ts";
import { extractCorpus } from "./papers/extraction.ts";
import { accuracyOn, rates } from "./prose/accuracy.ts";
import { mean, rounded } from "./support.ts";

const EXAMPLES = 3;

/** Each list of at least six talks is taught its first three, which are scored with the rest. */
async function talksFromExamples(corpora: string): Promise<void> {
  const sites: Record<string, Accuracy> = {};
  for (const site of sitesIn(corpora, "wild-talks")) {
    const { source, record } = site.pages[0]!;
    if (!Array.isArray(record.talk) || record.talk.length < 2 * EXAMPLES) continue;
    const examples = [{ source, record: { talk: record.talk.slice(0, EXAMPLES) } }];
    sites[site.name] = await accuracyOf(site, learnSite(site, { examples, tests: [...site.pages] }), site.pages);
  }
  print("Talks, from three examples", sites);
}

function talksWithoutRules(corpora: string): void {
  const reader = new TalkReader();
  const sites = sitesIn(corpora, "wild-talks").map((site) => [site.name, accuracyOn(site, reader)]);
  print("Talks, with no rules", Object.fromEntries(sites));
}

function print(title: string, sites: Record<string, Accuracy>): void {
  const rows = Object.entries(sites).map(([name, { overall }]) => [name, rates([overall])] as const);
  const means = ["precision", "recall", "f1"].map((rate) => [rate, rounded(mean(rows.map(([, row]) => row[rate]!)))]);
  console.log(title);
  console.table({ ...Object.fromEntries(rows), mean: Object.fromEntries(means) });
}

function papers(corpora: string): void {
  const extractions = extractCorpus(join(corpora, "wild-papers"));
  scorePapers(extractions);
  scoreReferenceLists(extractions);
}

const PARTS = { taught: talksFromExamples, untaught: talksWithoutRules, papers };

const [corpora, only] = process.argv.slice(2);
if (!corpora || (only && !(only in PARTS))) {
  throw new Error(`usage: bench/unseen.ts CORPORA [${Object.keys(PARTS).join("|")}]`);
}
for (const [name, bench] of Object.entries(PARTS)) if (!only || only === name) await bench(corpora);

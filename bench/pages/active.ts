import { Suggester } from "../../src/index.ts";
import { seededRandom, shuffled } from "../../src/learning/random.ts";
import { type LabelledPage, type Site, sitesIn } from "../../training/corpora.ts";
import { mean, rounded } from "../support.ts";
import { f1Of } from "./accuracy.ts";
import { learnSite } from "./corpus.ts";

const MOST_LABELS = 8;
const RANDOM_RUNS = 4;
const FIRST_EXAMPLES = [0, 7, 23];
const SOLVED = 99;

/** F1 on a whole site as labels are added, chosen by `suggest` and at random, wherever one example is not enough. */
export async function benchActive(corpora: string): Promise<void> {
  const curves = { suggested: [] as number[][], random: [] as number[][] };
  for (const site of [...sitesIn(corpora, "sites"), ...sitesIn(corpora, "talks")].filter(
    ({ pages }) => pages.length > MOST_LABELS,
  )) {
    for (const first of new Set(FIRST_EXAMPLES.map((at) => site.pages[at % site.pages.length]!))) {
      const [start] = await curveOf(site, first, 1, () => undefined);
      if (start! >= SOLVED) continue;
      curves.suggested.push(await curveOf(site, first, MOST_LABELS, suggested));
      for (let seed = 1; seed <= RANDOM_RUNS; seed++) {
        const random = seededRandom(seed);
        curves.random.push(await curveOf(site, first, MOST_LABELS, (_, rest) => shuffled(rest, random)[0]));
      }
    }
  }
  console.log(`${curves.suggested.length} pairs of a site and a first example score under ${SOLVED}`);
  const at = (runs: readonly number[][], index: number): number => rounded(mean(runs.map((curve) => curve[index]!)));
  console.table(
    Array.from({ length: MOST_LABELS }, (_, index) => ({
      labels: index + 1,
      suggested: at(curves.suggested, index),
      random: at(curves.random, index),
    })),
  );
}

type Choose = (rules: ReturnType<typeof learnSite>, rest: readonly LabelledPage[]) => LabelledPage | undefined;

const suggested: Choose = (rules, rest) => {
  const suggester = new Suggester(rules);
  for (const { source } of rest) suggester.add(source);
  const [first] = suggester.suggestions(1);
  return rest.find(({ source }) => source.name === first?.guess.source.name);
};

async function curveOf(site: Site, first: LabelledPage, labels: number, choose: Choose): Promise<number[]> {
  const examples = [first];
  const curve: number[] = [];
  while (curve.length < labels) {
    const rest = site.pages.filter((page) => !examples.includes(page));
    const rules = learnSite(site, { examples, tests: rest });
    curve.push(await f1Of(site, rules, site.pages));
    examples.push(choose(rules, rest) ?? rest[0]!);
  }
  return curve;
}

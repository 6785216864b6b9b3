// Rules that are learned from few and poor examples, so that the judge meets the learner's real mistakes.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evenSample } from "../../src/collections.ts";
import {
  bytesSource,
  exampleSet,
  learn,
  loadOntology,
  OntomarkError,
  parseRules,
  type RecordObject,
  type Rules,
  readRules,
  serialiseRules,
} from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { type LabelledPage, type Site, sitesIn } from "../corpora.ts";
import { inventedSite } from "./invented-sites.ts";

/** One choice of examples from a site, and the pages to try its rules on. */
export interface Draw {
  readonly name: string;
  readonly corpus: string;
  /** Draws of one origin are left out together. */
  readonly origin: string;
  readonly isTalks: boolean;
  readonly examples: readonly LabelledPage[];
  readonly unlabelled: readonly LabelledPage[];
  readonly tests: () => readonly LabelledPage[];
}

interface WrittenPage {
  readonly html: string;
  readonly record: RecordObject;
  readonly url?: string;
}

// The tests' generators are not written in strict TypeScript, so their types are stated here.
const support = (name: string): string => join(import.meta.dirname, `../../test/support/${name}/index.ts`);
const generators: { SITES: object; generateSite(site: string, count: number, seed: number): WrittenPage[] } =
  await import(support("sites"));
const redesigns: { redesign(pages: WrittenPage[], changes: string[], seed: number): WrittenPage[] } = await import(
  support("redesign")
);

const TESTS = 16;
const INVENTED_SITES = 160;
const REDESIGNS = [["labels"], ["look-alikes"], ["order", "wrappers"], ["classes", "tags"]];
const talk = await loadOntology("talk");

const asLabelled = ({ html, record, url }: WrittenPage): LabelledPage => ({
  source: { ...bytesSource(html, "page.html"), url },
  record,
});

function redesigned(pages: readonly LabelledPage[], kinds: readonly string[][]): LabelledPage[] {
  const written = pages.map(({ source, record }) => ({ html: new Page(source).source, record, url: source.url }));
  return kinds.flatMap((changes, seed) =>
    redesigns.redesign(written, changes, seed).map((page, at) => ({ ...pages[at]!, ...asLabelled(page) })),
  );
}

/** A page with only the first items of its long lists labelled. */
function shortened(page: LabelledPage, items: number): LabelledPage {
  const entries = Object.entries(page.record).map(([key, value]) => [
    key,
    Array.isArray(value) && value.length > items + 1 ? value.slice(0, items) : value,
  ]);
  return { ...page, record: Object.fromEntries(entries) };
}

/** `from` is the share of the site's pages that come before the examples. */
type Plan = readonly [from: number, examples: number, items: number, unlabelled: number];

function drawOf(corpus: string, site: Site, [from, count, items, others]: Plan): Draw {
  const { pages } = site;
  const first = Math.floor(from * pages.length);
  const examples = pages.slice(first, first + count);
  const rest = pages.length > 2 ? pages.filter((page) => !examples.includes(page)) : pages;
  return {
    name: [site.name, from, count, items, others].join("_"),
    corpus,
    origin: site.name.replace(/-list$/, ""),
    isTalks: site.isTalks,
    examples: examples.map((page) => shortened(page, items)),
    unlabelled: rest.slice(0, others),
    tests: () => evenSample(rest, corpus === "invented" ? 2 * TESTS : TESTS),
  };
}

export function* drawsIn(corpora: string): Generator<Draw> {
  for (let seed = 0; seed < INVENTED_SITES; seed++)
    yield drawOf("invented", inventedSite(seed, 20), [0, 1 + (seed % 3), 3, seed % 4 === 0 ? 8 : 0]);
  for (const site of sitesIn(corpora, "talk-training")) {
    const talks = site.pages[0]!.record.talk;
    if (!Array.isArray(talks) || talks.length < 4) continue;
    for (const items of [1, 2, 3]) yield drawOf("talk-training", site, [0, 1, items, 1]);
  }
  for (const name of Object.keys(generators.SITES)) {
    const site = { name, isTalks: false, pages: generators.generateSite(name, 10, 1).map(asLabelled) };
    yield drawOf("generated", site, [0.5, 1, 2, 0]);
    const draw = drawOf("generated", site, [0, 2, 3, 4]);
    yield { ...draw, tests: () => [...draw.tests(), ...redesigned(draw.tests().slice(-3), REDESIGNS)] };
  }
  const plans: Plan[] = [
    [0.3, 1, 2, 0],
    [0, 3, 5, 12],
    [0.5, 1, 2, 12],
    [0.7, 2, 3, 0],
    [0.9, 1, 3, 4],
  ];
  for (const plan of plans)
    for (const corpus of ["sites", "talks"] as const)
      for (const site of sitesIn(corpora, corpus)) yield drawOf(corpus, site, plan);
}

/** Undefined where the examples are refused. */
export function rulesOf({ name, examples, unlabelled, isTalks }: Draw, cache?: string): Rules | undefined {
  const file = cache && join(cache, `${name}.json`);
  if (file && existsSync(file)) return readRules(file);
  try {
    const set = exampleSet(examples, isTalks ? { ontology: talk } : {});
    const text = serialiseRules(learn(set, { unlabelled: unlabelled.map(({ source }) => source) }).rules);
    if (file) writeFileSync(file, text);
    return parseRules(text);
  } catch (error) {
    if (error instanceof OntomarkError) return undefined;
    throw error;
  }
}

import { exampleSet, learn, loadOntology, type Rules } from "../../src/index.ts";
import type { LabelledPage, Site } from "../../training/corpora.ts";

const SET_ASIDE = 5;
const FEWEST_PAGES = 8;
const UNLABELLED = 20;

/** The first pages from `offset` are examples, and all but five are tests. A site of a few long lists gets five records. */
export function split({ pages }: Site, count: number, offset = 0): { examples: LabelledPage[]; tests: LabelledPage[] } {
  const at = offset % pages.length;
  const turned = [...pages.slice(at), ...pages.slice(0, at)];
  if (pages.length >= FEWEST_PAGES) return { examples: turned.slice(0, count), tests: turned.slice(SET_ASIDE) };
  const cut = Object.entries(turned[0]!.record).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.slice(0, SET_ASIDE) : value,
  ]);
  return { examples: [{ source: turned[0]!.source, record: Object.fromEntries(cut) }], tests: turned };
}

const talk = await loadOntology("talk");

export function setOf(site: Site, pages: readonly LabelledPage[], complete = false): ReturnType<typeof exampleSet> {
  return exampleSet(
    pages.map(({ source, record }) => ({ source, record, complete })),
    site.isTalks ? { ontology: talk } : {},
  );
}

export function learnSite(site: Site, { examples, tests }: ReturnType<typeof split>): Rules {
  return learn(setOf(site, examples), { unlabelled: tests.slice(0, UNLABELLED).map(({ source }) => source) }).rules;
}

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  exampleSet,
  fileSource,
  learn,
  loadOntology,
  type RecordObject,
  type Rules,
  type Source,
} from "../../src/index.ts";
import { readJsonLines } from "../support.ts";

export interface TruePage {
  readonly source: Source;
  readonly record: RecordObject;
  /** Other right spellings of a field. */
  readonly also?: Readonly<Record<string, string[]>>;
  readonly iso?: RecordObject;
}

export interface Site {
  readonly name: string;
  readonly pages: readonly TruePage[];
  readonly isTalks: boolean;
}

const SET_ASIDE = 5;
const FEWEST_PAGES = 8;
const UNLABELLED = 20;

/** The folders of a corpus that have a `truth.jsonl`. */
export function sitesIn(corpora: string, corpus: "sites" | "talks" | "wild-talks"): Site[] {
  return readdirSync(join(corpora, corpus)).flatMap((name) => {
    const truth = join(corpora, corpus, name, "truth.jsonl");
    if (!existsSync(truth)) return [];
    const lines = readJsonLines<Omit<TruePage, "source"> & { page: string }>(truth);
    const pages = lines.map(({ page, ...rest }) => ({
      ...rest,
      source: fileSource(join(corpora, corpus, name, page)),
    }));
    return [{ name, pages, isTalks: corpus !== "sites" }];
  });
}

/** The first pages from `offset` teach, and all but five are tests. A site of a few long lists is taught five records. */
export function split({ pages }: Site, count: number, offset = 0): { examples: TruePage[]; tests: TruePage[] } {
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

export function setOf(site: Site, pages: readonly TruePage[], complete = false): ReturnType<typeof exampleSet> {
  return exampleSet(
    pages.map(({ source, record }) => ({ source, record, complete })),
    site.isTalks ? { ontology: talk } : {},
  );
}

export function learnSite(site: Site, { examples, tests }: ReturnType<typeof split>): Rules {
  return learn(setOf(site, examples), { unlabelled: tests.slice(0, UNLABELLED).map(({ source }) => source) }).rules;
}

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileSource, serialiseRules } from "../../src/index.ts";
import { sitesIn } from "../../training/corpora.ts";
import { learnSite, split } from "../pages/corpus.ts";
import { CLI, mean, scratch } from "../support.ts";
import { type Call, CLIENTS, formCall, papersIn, serve, withClients } from "./harness.ts";

const SECONDS = 60;
const SECONDS_A_SAMPLE = 10;
const PAPERS = 40;
const TITLES = "SELECT ?title ?date { ?talk talk:title ?title ; talk:date/rdf:value ?date } ORDER BY ?date LIMIT 20";

/** Fifty clients, each sending its next request as soon as the last is answered, and every kind of request in turn. */
export async function benchEndurance(corpora: string): Promise<void> {
  const site = sitesIn(corpora, "talks").find(({ pages }) => pages.length > 20)!;
  const pages = site.pages.map(({ source }) => source.name);
  const [rules, store] = [join(scratch, "talks.json"), join(scratch, "store")];
  writeFileSync(rules, serialiseRules(learnSite(site, split(site, 3))));
  execFileSync("node", [CLI, "extract", ...pages, "--rules", rules, "--store", store], { stdio: "ignore" });
  const fullText = (paper: string): Promise<Call> => formCall("/api/processFulltextDocument", [paper]);
  const kinds: Record<string, Call[]> = {
    page: pages.map((page) => ({ path: "/api/extract?rules=talks", body: readFileSync(page) })),
    paper: await Promise.all(papersIn(corpora, PAPERS).map(fullText)),
    query: [{ path: `/sparql?query=${encodeURIComponent(TITLES)}` }],
    resource: pages.map((page) => ({ path: `/resource?format=html&iri=${fileSource(page).iri}%23talk` })),
    search: [{ path: "/api/search?interests=data,models" }, { path: "/feed.ics" }],
  };
  const server = await serve("--rules", scratch, "--store", store);
  const waits = new Map(Object.keys(kinds).map((kind): [string, number[]] => [kind, []]));
  const failures: unknown[] = [];
  const memory: number[] = [];
  const sampler = setInterval(() => memory.push(server.megabytes()), 1000);
  await withClients(inTurn(kinds), async ([kind, call]) => {
    const started = performance.now();
    await server.call(call).catch((error) => failures.push(error));
    waits.get(kind)!.push(performance.now() - started);
  });
  clearInterval(sampler);
  await server.stop();
  console.log(`${CLIENTS} clients for ${SECONDS} s: ${failures.length} failed`, ...failures.slice(0, 3));
  console.table([...waits].map(([kind, times]) => ({ kind, ...summary(times) })));
  const means = Array.from({ length: SECONDS / SECONDS_A_SAMPLE }, (_, index) =>
    Math.round(mean(memory.slice(index * SECONDS_A_SAMPLE, (index + 1) * SECONDS_A_SAMPLE))),
  );
  console.log(`resident MB, the mean of each ${SECONDS_A_SAMPLE} s: ${means.join(", ")}`);
}

function* inTurn(kinds: Record<string, Call[]>): Generator<[string, Call]> {
  const end = performance.now() + SECONDS * 1000;
  for (let round = 0; performance.now() < end; round++) {
    for (const [kind, calls] of Object.entries(kinds)) yield [kind, calls[round % calls.length]!];
  }
}

function summary(times: number[]): Record<string, number> {
  times.sort((a, b) => a - b);
  const at = (quantile: number): number => Math.round(times[Math.floor(quantile * times.length)]!);
  return { requests: times.length, "median ms": at(0.5), "99th percentile ms": at(0.99) };
}

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { serialiseRules } from "../../src/index.ts";
import { sitesIn } from "../../training/corpora.ts";
import { learnSite, split } from "../pages/corpus.ts";
import { CLI, cpuSeconds, mean, rounded, scratch } from "../support.ts";
import { type Call, formCall, papersIn, serve, withClients } from "./harness.ts";

const PAPERS = 120;
const PAGE_BYTES = 400e6;
const MOST_PAGES = 8000;
const PAGES_IN_A_FORM = 50;
const SIZE_QUANTILES = [0.25, 0.5, 0.9];

interface Load {
  readonly name: string;
  readonly files: readonly string[];
  readonly rules?: string;
}

/** The same documents to Turtle by the command line and by the server, each from its start, on one working thread. */
export async function benchThroughput(corpora: string): Promise<void> {
  const rows = [];
  for (const load of [{ name: "papers", files: papersIn(corpora, PAPERS) }, ...pageLoads(corpora)]) {
    const { name, files, rules } = load as Load;
    const options = rules ? ["--rules", rules] : [];
    const started = performance.now();
    const cpu = cpuSeconds("node", CLI, "extract", "--jobs", "1", ...options, ...files);
    const clock = (performance.now() - started) / 1000;
    for (const size of rules ? [1, PAGES_IN_A_FORM] : [1]) {
      const served = await overHttp(await callsFor(load, size));
      rows.push({
        documents: `${files.length} ${name}`,
        "in a request": size,
        "command line, a CPU second": rounded(files.length / cpu),
        "HTTP, a CPU second": rounded(files.length / served.cpu),
        "ratio by CPU": rounded(cpu / served.cpu, 2),
        "ratio by clock": rounded(clock / served.clock, 2),
      });
    }
  }
  console.table(rows);
}

function pageLoads(corpora: string): Load[] {
  const sites = sitesIn(corpora, "sites")
    .map((site) => ({ site, size: mean(site.pages.map(({ source }) => source.bytes.length)) }))
    .sort((a, b) => a.size - b.size);
  return SIZE_QUANTILES.map((quantile) => {
    const { site, size } = sites[Math.floor(quantile * sites.length)]!;
    const rules = join(scratch, `${site.name}.json`);
    writeFileSync(rules, serialiseRules(learnSite(site, split(site, 3))));
    const length = Math.min(MOST_PAGES, Math.ceil(PAGE_BYTES / size));
    const files = Array.from({ length }, (_, index) => site.pages[index % site.pages.length]!.source.name);
    return { name: `pages of ${Math.round(size / 1e3)} kB`, files, rules };
  });
}

async function callsFor({ files, rules }: Load, size: number): Promise<Call[]> {
  const path = `/api/extract${rules ? `?rules=${basename(rules)}` : ""}`;
  const calls: Call[] = [];
  for (let start = 0; start < files.length; start += size) {
    const some = files.slice(start, start + size);
    calls.push(size === 1 ? { path, body: readFileSync(some[0]!) } : await formCall(path, some));
  }
  return calls;
}

async function overHttp(calls: readonly Call[]): Promise<{ cpu: number; clock: number }> {
  const started = performance.now();
  const server = await serve("--jobs", "1", "--rules", scratch);
  await withClients(calls.values(), server.call);
  const cost = { cpu: server.cpuSeconds(), clock: (performance.now() - started) / 1000 };
  await server.stop();
  return cost;
}

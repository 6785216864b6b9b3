import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serialiseRules } from "../src/index.ts";
import { sitesIn } from "../training/corpora.ts";
import { learnSite, split } from "./pages/corpus.ts";
import { CLI, cpuSeconds, mean, rounded, scratch } from "./support.ts";

// What RDF costs against JSON Lines, through the command line, on each site's pages copied up to one size.
const [corpora, ...only] = process.argv.slice(2);
if (!corpora) throw new Error("usage: bench/rdf-cost.ts CORPORA [SITES...]");

const BATCH_BYTES = 40e6;
const MOST_PAGES = 4000;
const RUNS = 3;
const SYNTAXES = ["turtle", "nquads", "rdfxml", "jsonld"];

const sites = [...sitesIn(corpora, "sites"), ...sitesIn(corpora, "talks")];
const rows = sites
  .filter(({ name }) => only.length === 0 || only.includes(name))
  .map((site) => {
    const [rules, folder] = [join(scratch, "rules.json"), mkdtempSync(join(scratch, "pages-"))];
    writeFileSync(rules, serialiseRules(learnSite(site, split(site, 3))));
    const size = mean(site.pages.map(({ source }) => source.bytes.length));
    const count = Math.min(Math.ceil(BATCH_BYTES / size), MOST_PAGES);
    for (let index = 0; index < count; index++) {
      writeFileSync(join(folder, `${index}.html`), site.pages[index % site.pages.length]!.source.bytes);
    }
    const outputs = [
      ...["jsonl", ...SYNTAXES].map((format) => () => ["--format", format]),
      () => ["--store", mkdtempSync(join(scratch, "store-"))],
    ];
    const extract = ["node", CLI, "extract", folder, "--rules", rules, "--jobs", "1"];
    const runs = Array.from({ length: RUNS }, () => outputs.map((output) => cpuSeconds(...extract, ...output())));
    const [jsonl, ...others] = outputs.map((_, column) => Math.min(...runs.map((run) => run[column]!)));
    const ratios = [...SYNTAXES, "--store"].map((name, column) => [name, rounded(others[column]! / jsonl!, 2)]);
    rmSync(folder, { recursive: true });
    return { site: site.name, pages: count, "JSON Lines, s": rounded(jsonl!, 2), ...Object.fromEntries(ratios) };
  });
console.table(rows);

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Site, sitesIn } from "../../training/corpora.ts";
import { CLI, cpuSeconds, mean, rounded, scratch } from "../support.ts";
import { split } from "./corpus.ts";

const BATCH_BYTES = 150e6;
const SIZE_QUANTILES = [0.25, 0.5, 0.9];
const LOAD_ALL = `const fs = require("fs"), { load } = require("cheerio");
for (const name of fs.readdirSync(process.argv[1])) load(fs.readFileSync(process.argv[1] + "/" + name, "utf8"));`;

/** The command line, from start-up to its last line of output, against nothing but parsing the same pages. */
export function benchSpeed(corpora: string): void {
  const sizeOf = ({ pages }: Site): number => mean(pages.map(({ source }) => source.bytes.length));
  const sites = sitesIn(corpora, "sites").sort((a, b) => sizeOf(a) - sizeOf(b));
  const learning = new Map(sites.map((site) => [site, learnByCommand(site)]));
  console.log(
    `learn from three pages: ${rounded(mean([...learning.values()].map(({ seconds }) => seconds)), 2)} CPU seconds a site`,
  );
  const rows = SIZE_QUANTILES.map((quantile) => {
    const site = sites[Math.floor(quantile * sites.length)]!;
    const folder = mkdtempSync(join(scratch, "pages-"));
    const count = Math.ceil(BATCH_BYTES / sizeOf(site));
    for (let index = 0; index < count; index++)
      writeFileSync(join(folder, `${index}.html`), site.pages[index % site.pages.length]!.source.bytes);
    const extract = (format: string): number =>
      cpuSeconds(
        "node",
        CLI,
        "extract",
        folder,
        "--rules",
        learning.get(site)!.rules,
        "--format",
        format,
        "--jobs",
        "1",
      );
    const [jsonl, turtle, cheerio] = [extract("jsonl"), extract("turtle"), cpuSeconds("node", "-e", LOAD_ALL, folder)];
    rmSync(folder, { recursive: true });
    return {
      site: site.name,
      "kB a page": Math.round(sizeOf(site) / 1e3),
      "pages a second": Math.round(count / jsonl),
      "times cheerio.load": rounded(cheerio / jsonl),
      "Turtle / JSON Lines": rounded(turtle / jsonl, 2),
    };
  });
  console.table(rows);
}

function learnByCommand(site: Site): { rules: string; seconds: number } {
  const { examples, tests } = split(site, 3);
  const [file, rules] = [join(scratch, "examples.jsonl"), join(scratch, `${site.name}.json`)];
  writeFileSync(file, examples.map(({ source, record }) => JSON.stringify({ page: source.name, record })).join("\n"));
  const unlabelled = tests.slice(0, 20).map(({ source }) => source.name);
  return { rules, seconds: cpuSeconds("node", CLI, "learn", file, "--output", rules, "--unlabelled", ...unlabelled) };
}

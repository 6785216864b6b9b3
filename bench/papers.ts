// Times whole papers and headers against pdftotext, and a long thesis against its chapters, by CPU time.
//
//   npx tsx bench/papers.ts CORPUS
//
// CORPUS holds truth.jsonl and pdf/. It needs Poppler's pdftotext, pdfinfo and pdfunite.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { readJsonLines } from "../training/corpora.ts";
import { ontomark, type Run } from "./stress/run.ts";
import { cpuSeconds, rounded, scratch } from "./support.ts";

const PAPERS = 150;
const THESIS_PAGES = 600;
const RUNS = 3;

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error("usage: bench/papers.ts CORPUS");
const originals = readJsonLines<{ page: string; untouched?: boolean }>(join(corpus, "truth.jsonl"))
  .filter(({ untouched }) => untouched)
  .map(({ page }) => join(corpus, page));

const folder = join(scratch, "papers");
mkdirSync(folder);
const papers = Array.from({ length: PAPERS }, (_, at) => {
  copyFileSync(originals[at % originals.length]!, join(folder, `${at}.pdf`));
  return `${at}.pdf`;
});

const poppler = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const chapters: string[] = [];
let pages = 0;
for (const pdf of papers) {
  const info = poppler("pdfinfo", pdf);
  if (pages >= THESIS_PAGES || !/^Encrypted:\s+no/m.test(info)) continue;
  pages += Number(/^Pages:\s+(\d+)/m.exec(info)![1]);
  chapters.push(pdf);
}
poppler("pdfunite", ...chapters, "../thesis.pdf");

function extract(...args: string[]): Run {
  const run = ontomark(`extract ${args.join(" ")} --format jsonl --jobs 1`, folder);
  if (run.status !== 0) throw new Error(run.message);
  return run;
}

const pdftotext = cpuSeconds("bash", "-c", 'for file in "$0"/*; do pdftotext -q "$file" /dev/null; done', folder);
const whole = extract(".");
const header = extract(".", "--header-only");
const pairs = Array.from({ length: RUNS }, () => ({ apart: extract(...chapters), bound: extract("../thesis.pdf") }));
const perPage = (runs: Run[]): number => rounded((1000 * Math.min(...runs.map(({ seconds }) => seconds))) / pages);
console.table({
  "whole papers, times pdftotext": rounded(whole.seconds / pdftotext, 2),
  "--header-only, times pdftotext": rounded(header.seconds / pdftotext, 2),
  [`ms a page of ${chapters.length} articles`]: perPage(pairs.map(({ apart }) => apart)),
  [`ms a page of the same ${pages} pages in one file`]: perPage(pairs.map(({ bound }) => bound)),
  "peak MB for all the papers": whole.megabytes,
  "peak MB for the one file": Math.max(...pairs.map(({ bound }) => bound.megabytes)),
  "CPU seconds for one paper from a cold start": rounded(extract(papers[0]!).seconds, 2),
});

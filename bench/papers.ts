// Times whole papers and headers against pdftotext, and a long thesis against articles, by CPU time.
//
//   npx tsx bench/papers.ts CORPUS
//
// CORPUS holds truth.jsonl and pdf/. It needs Poppler's pdftotext, pdfinfo and pdfunite.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { CLI, cpuSeconds, readJsonLines, rounded, scratch } from "./support.ts";

const PAPERS = 150;
const THESIS_PAGES = 600;

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error("usage: bench/papers.ts CORPUS");
const originals = readJsonLines<{ page: string; untouched?: boolean }>(join(corpus, "truth.jsonl"))
  .filter(({ untouched }) => untouched)
  .map(({ page }) => join(corpus, page));

const folder = join(scratch, "papers");
mkdirSync(folder);
const papers = Array.from({ length: PAPERS }, (_, at) => {
  const original = originals[at % originals.length]!;
  const copy = join(folder, `${at}-${basename(original)}`);
  copyFileSync(original, copy);
  return copy;
});

const info = (pdf: string): string => execFileSync("pdfinfo", [pdf], { encoding: "utf8", stdio: "pipe" });
const pagesOf = (pdf: string): number => Number(/^Pages:\s+(\d+)/m.exec(info(pdf))![1]);
const pages = papers.reduce((sum, pdf) => sum + pagesOf(pdf), 0);
const thesis = join(scratch, "thesis.pdf");
const chapters = papers.filter((pdf) => /^Encrypted:\s+no/m.test(info(pdf)));
execFileSync("pdfunite", [...chapters.slice(0, Math.ceil((THESIS_PAGES * PAPERS) / pages)), thesis], {
  stdio: "ignore",
});

const extract = (...args: string[]): number =>
  cpuSeconds("node", CLI, "extract", ...args, "--format", "jsonl", "--jobs", "1");
const poppler = cpuSeconds("bash", "-c", 'for file in "$0"/*; do pdftotext -q "$file" /dev/null; done', folder);
const whole = extract(folder);
console.table({
  "whole papers, times pdftotext": rounded(whole / poppler, 2),
  "--header-only, times pdftotext": rounded(extract(folder, "--header-only") / poppler, 2),
  "ms a page of articles": rounded((1000 * whole) / pages),
  "ms a page of one thesis": rounded((1000 * extract(thesis)) / pagesOf(thesis)),
  "CPU seconds for one paper from a cold start": rounded(extract(papers[0]!), 2),
});

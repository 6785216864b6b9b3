// The CPU time that each format takes for a paper, beside that of reading the paper.
//
//   npx tsx bench/paper-formats.ts PAPER.pdf...

import { type Annotation, fileSource, openWriter } from "../src/index.ts";
import { extractPaper } from "../src/paper/pipeline.ts";
import { PAPER_ELEMENT } from "../src/scholarly/elements.ts";
import { paperOf } from "../src/scholarly/from-annotation.ts";
import { paperAnnotation } from "../src/scholarly/to-annotation.ts";

const FORMATS = [
  "jsonl",
  "csv",
  "turtle",
  "jsonld",
  "rdfxml",
  "jats",
  "tei",
  "markdown",
  "text",
  "bibtex",
  "csl-json",
  "ris",
];
const ROUNDS = 3;

const files = process.argv.slice(2);
const papers: Annotation[] = [];

async function millisecondsEach(count: number, work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / count;
}

const reading = await millisecondsEach(files.length, async () => {
  for (const file of files) papers.push(await extractPaper(fileSource(file)));
});

async function report<Input>(name: string, inputs: Input[], work: (input: Input) => unknown): Promise<void> {
  const repeated = Array.from({ length: ROUNDS }, () => inputs).flat();
  const time = await millisecondsEach(repeated.length, () => {
    for (const input of repeated) work(input);
  });
  console.log(`${name.padEnd(12)}${time.toFixed(2).padStart(8)} ms  ${(time / reading).toFixed(3)} of reading`);
}

await report("annotation", papers.map(paperOf), (paper) => paperAnnotation(papers[0]!.source, paper!));
for (const format of FORMATS) {
  const { render } = await openWriter(format, { element: PAPER_ELEMENT, cited: true });
  await report(format, papers, render);
}

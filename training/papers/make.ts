// Typesets invented papers, each with its JATS, and one truth.jsonl for all. It needs pdflatex.
//
//   npx tsx training/papers/make.ts FOLDER [--seed NAME] [--count N]
//   npx tsx training/papers/make.ts fixtures/papers --fixtures
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type RecordObject, toRecord } from "../../src/annotation/record.ts";
import { bytesSource } from "../../src/annotation/source.ts";
import { jatsDocument } from "../../src/output/paper/jats.ts";
import type { PaperRecord } from "../../src/scholarly/record.ts";
import { paperAnnotation } from "../../src/scholarly/to-annotation.ts";
import { fixturePlans, type NamedPlan, randomPlans } from "./plans.ts";
import { typeset } from "./typeset.ts";

const MOST_RUNS = 4;
const FIXED_CLOCK = { SOURCE_DATE_EPOCH: "1767225600", FORCE_SOURCE_DATE: "1" };

/** Runs LaTeX until the page range that the paper prints is its own. */
function compile(plan: NamedPlan, pdf: string): PaperRecord {
  const folder = mkdtempSync(join(tmpdir(), "ontomark-paper-"));
  let pageCount = 0;
  for (let run = 0; run < MOST_RUNS; run++) {
    const { latex, record } = typeset(plan, pageCount);
    writeFileSync(join(folder, "paper.tex"), latex);
    const options = { cwd: folder, env: { ...process.env, ...FIXED_CLOCK } };
    const { status, error } = spawnSync("pdflatex", ["-interaction=batchmode", "-halt-on-error", "paper.tex"], options);
    if (status !== 0) throw error ?? new Error(`${plan.name}: LaTeX failed. See ${join(folder, "paper.log")}`);
    const written = Number(/\((\d+) pages?,/.exec(readFileSync(join(folder, "paper.log"), "latin1"))![1]);
    if (written === pageCount) {
      copyFileSync(join(folder, "paper.pdf"), pdf);
      rmSync(folder, { recursive: true });
      return record;
    }
    pageCount = written;
  }
  throw new Error(`${plan.name}: the number of pages does not settle. See ${folder}`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "train" },
    count: { type: "string", default: "66" },
    fixtures: { type: "boolean" },
  },
});
const [output] = positionals;
if (!output) throw new Error("Name the folder to write to.");
mkdirSync(output, { recursive: true });

const plans = values.fixtures ? fixturePlans() : randomPlans(values.seed, Number(values.count));
const lines = plans.map((plan) => {
  const page = `${plan.name}.pdf`;
  const paper = compile(plan, join(output, page));
  writeFileSync(join(output, `${plan.name}.xml`), jatsDocument(paper));
  const record = toRecord(paperAnnotation(bytesSource(""), paper).root);
  // In a truth file, a reference that has a `text` is one that was left unparsed.
  for (const reference of record.references as RecordObject[]) delete reference.text;
  const fold = values.fixtures ? "test" : "train";
  return `${JSON.stringify({ page, publisher: plan.styleName, cases: [...plan.cases], fold, record })}\n`;
});
writeFileSync(join(output, "truth.jsonl"), lines.join(""));

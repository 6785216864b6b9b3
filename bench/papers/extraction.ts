import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { readJsonLines } from "../../training/corpora.ts";
import { CLI, scratch } from "../support.ts";

/** A line of the corpus's truth.jsonl. */
interface Truth {
  readonly page: string;
  readonly fold?: string;
  readonly record: Readonly<Record<string, unknown>>;
  /** Other values that are right, by field. */
  readonly also?: Readonly<Record<string, unknown[]>>;
  /** Fields that the publisher does not give, and those that the PDF does not print. */
  readonly unknown?: readonly string[];
  readonly unprinted?: readonly string[];
}

export interface Extraction {
  readonly truth: Truth;
  /** As JSON Lines has it. It is empty for a paper that failed, whose values all count as missed. */
  readonly record: Readonly<Record<string, unknown>>;
  /** The path of the publisher's JATS. */
  readonly jats?: string;
}

/** Runs `extract` on the papers outside the train fold of a corpus or, if `fold` is `train`, on that. */
export function extractCorpus(corpus: string, fold?: string): Extraction[] {
  const truths = readJsonLines<Truth>(join(corpus, "truth.jsonl")).filter(
    (truth) => (truth.fold === "train") === (fold === "train"),
  );
  const output = join(scratch, "papers.jsonl");
  const pdfs = truths.map(({ page }) => join(corpus, page));
  try {
    execFileSync("node", [CLI, "extract", ...pdfs, "--format", "jsonl", "--output", output], { stdio: "inherit" });
  } catch (error) {
    if ((error as { status?: number }).status !== 1) throw error;
  }
  const lines = readJsonLines<{ page: string; record?: Extraction["record"] }>(output);
  const records = new Map(lines.map(({ page, record }) => [basename(page), record]));
  return truths.map((truth) => {
    const jats = join(corpus, "jats", `${basename(truth.page, ".pdf")}.xml`);
    return { truth, record: records.get(basename(truth.page)) ?? {}, jats: existsSync(jats) ? jats : undefined };
  });
}

// Rebuilds the bundled models from the training folds of the corpora. It needs a build, and pdflatex.
//
//   npx tsx bench/models.ts CORPORA [zones|strings|talks]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { CLI, scratch } from "./support.ts";

const [corpora, only] = process.argv.slice(2);
if (!corpora) throw new Error("Name the folder of the corpora.");
const papers = join(corpora, "papers");
const strings = (...names: string[]): string[] => names.map((name) => join(corpora, "strings/train", `${name}.jsonl`));

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: "inherit" });
}

function script(name: string, ...args: string[]): void {
  run("npx", "tsx", join(import.meta.dirname, name), ...args);
}

function train(kind: string, ...inputs: string[]): void {
  const output = join(import.meta.dirname, "../models");
  run(process.execPath, CLI, "train", "--from-scratch", "--seed", "1", "--only", kind, "--output", output, ...inputs);
}

const STEPS: Record<string, () => void> = {
  zones() {
    script("../training/papers/make.ts", scratch, "--seed", "training", "--count", "80");
    train("zones", papers, scratch);
  },
  strings() {
    const references = strings("references-grobid", "references-anystyle-core", "references-anystyle-gold");
    const others = strings("authors-citation", "authors-header", "affiliations");
    train("strings", papers, ...references, ...others, "--word-lists", ...strings("references-anystyle-noisy"));
  },
  talks: () => script("prose.ts", corpora, "train"),
};

if (only && !STEPS[only]) throw new Error(`Name one of ${Object.keys(STEPS).join(", ")}, or none for all.`);
for (const step of only ? [only] : Object.keys(STEPS)) STEPS[step]!();

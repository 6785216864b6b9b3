// Rebuilds the bundled models from the training folds of the corpora. It needs a build, and pdflatex.
//
//   npm run train -- CORPORA [zones|strings|talks|judge]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { judgeModelPath } from "../src/page-reader/judge/model.ts";
import { talkModelPath } from "../src/page-reader/propose/talks/model.ts";
import { judgeTrainingData, trainJudge } from "./judge/model.ts";
import { talkTrainingData, trainTalkModel } from "./talks/model.ts";

const ROOT = join(import.meta.dirname, "..");

function node(...args: string[]): void {
  execFileSync(process.execPath, args, { stdio: "inherit" });
}

function train(kind: string, ...inputs: string[]): void {
  const options = ["--from-scratch", "--seed", "1", "--only", kind, "--output", join(ROOT, "models")];
  node(join(ROOT, "dist/cli.js"), "train", ...options, ...inputs);
}

const MODELS = {
  zones(corpora: string): void {
    const invented = mkdtempSync(join(tmpdir(), "ontomark-training-"));
    process.on("exit", () => rmSync(invented, { recursive: true, force: true }));
    node("--import", "tsx", join(ROOT, "training/papers/make.ts"), invented, "--seed", "training", "--count", "80");
    train("zones", join(corpora, "papers"), invented);
  },
  strings(corpora: string): void {
    const files = (...names: string[]): string[] => names.map((name) => join(corpora, `strings/train/${name}.jsonl`));
    const references = files("references-grobid", "references-anystyle-core", "references-anystyle-gold");
    const others = files("authors-citation", "authors-header", "affiliations");
    const wordLists = files("references-anystyle-noisy");
    train("strings", join(corpora, "papers"), ...references, ...others, "--word-lists", ...wordLists);
  },
  talks(corpora: string): void {
    writeFileSync(talkModelPath(), `${JSON.stringify(trainTalkModel(talkTrainingData(corpora)))}\n`);
  },
  // After the talk model, whose readings are among its evidence.
  judge(corpora: string): void {
    writeFileSync(judgeModelPath(), `${JSON.stringify(trainJudge(judgeTrainingData(corpora)))}\n`);
  },
};

const [corpora, only] = process.argv.slice(2);
if (!corpora || (only && !(only in MODELS))) {
  console.error(`usage: npm run train -- CORPORA [${Object.keys(MODELS).join("|")}]`);
  process.exit(2);
}
for (const [name, rebuild] of Object.entries(MODELS)) if (!only || only === name) rebuild(corpora);

import { leftOutAccuracy, seminarAccuracy } from "./prose/accuracy.ts";

const PARTS = { seminars: seminarAccuracy, "left-out": leftOutAccuracy };

const [corpora, only] = process.argv.slice(2);
if (!corpora || (only && !(only in PARTS))) {
  throw new Error(`usage: bench/prose.ts CORPORA [${Object.keys(PARTS).join("|")}]`);
}
for (const [name, bench] of Object.entries(PARTS)) if (!only || only === name) await bench(corpora);

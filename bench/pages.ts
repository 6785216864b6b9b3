import { benchAccuracy } from "./pages/accuracy.ts";
import { benchActive } from "./pages/active.ts";
import { benchDrift, benchRepair } from "./pages/drift.ts";
import { benchGrowth } from "./pages/growth.ts";
import { benchJudge } from "./pages/judge.ts";
import { benchSpeed } from "./pages/speed.ts";

const [corpora, only, sites] = process.argv.slice(2);
if (!corpora)
  throw new Error("usage: bench/pages.ts CORPORA [accuracy|speed|growth|active|drift|judge|repair] [SITES]");
for (const [name, bench] of Object.entries({
  accuracy: benchAccuracy,
  speed: benchSpeed,
  judge: benchJudge,
  growth: benchGrowth,
  active: benchActive,
  drift: (folder: string) => benchDrift(folder, sites),
})) {
  if (!only || only === name) await bench(corpora);
}
// It is a part of drift, and so runs only when it is named.
if (only === "repair") await benchRepair(corpora, sites);

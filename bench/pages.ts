import { benchAccuracy } from "./pages/accuracy.ts";
import { benchActive } from "./pages/active.ts";
import { benchDrift } from "./pages/drift.ts";
import { benchGrowth } from "./pages/growth.ts";
import { benchSpeed } from "./pages/speed.ts";

const [corpora, only] = process.argv.slice(2);
if (!corpora) throw new Error("usage: bench/pages.ts CORPORA [accuracy|speed|growth|active|drift]");
for (const [name, bench] of Object.entries({
  accuracy: benchAccuracy,
  speed: benchSpeed,
  growth: benchGrowth,
  active: benchActive,
  drift: benchDrift,
})) {
  if (!only || only === name) await bench(corpora);
}

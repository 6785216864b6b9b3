import { benchEndurance } from "./server/endurance.ts";
import { benchThroughput } from "./server/throughput.ts";

const [corpora, only] = process.argv.slice(2);
if (!corpora) throw new Error("usage: bench/server.ts CORPORA [endurance|throughput]");
for (const [name, bench] of Object.entries({ endurance: benchEndurance, throughput: benchThroughput })) {
  if (!only || only === name) await bench(corpora);
}

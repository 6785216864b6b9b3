// Publishes round after round, and prints each round's number once the store has acknowledged it.
import { writeSync } from "node:fs";
import { openStore } from "../../dist/index.js";

const [folder, writer, first, last] = process.argv.slice(2);
const store = await openStore(folder, { create: true });
const graph = (name, values) => ({
  name: `urn:x:${writer}-${name}`,
  triples: values.map((value) => `<urn:x:${writer}-${name}#it> <urn:x:value> "${value}" .\n`).join(""),
});

for (let round = Number(first); round <= Number(last); round++) {
  // The padding brings on a compaction every few rounds.
  const parts = ["a", "b"].map((part) => `latest ${writer} ${round} ${part}`);
  await store.publish([
    graph(round, [`${writer} ${round}`]),
    graph("latest", parts),
    graph(`pad${round % 8}`, ["x".repeat(2 ** 18)]),
  ]);
  writeSync(1, `${round}\n`);
}

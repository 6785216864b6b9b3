import { appendFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type DocumentGraph, openStore, select } from "../src/index.ts";
import { EmbeddedStore } from "../src/store/embedded/embedded-store.ts";
import { CLI, cpuSeconds, rounded, scratch } from "./support.ts";

// The embedded store at a million triples, or at as many as the argument says: the fixture talks, made distinct.
const TRIPLES = Number(process.argv[2] ?? 1e6);
const TALKS = join(import.meta.dirname, "../fixtures/talks");
const GRAPHS_A_FILE = 5000;
const QUERIES = {
  "one talk by its title": 'SELECT ?talk { ?talk talk:title "Counting Birds by Ear 0" }',
  "talks by speaker": "SELECT ?name (COUNT(*) AS ?n) { ?talk talk:speaker/talk:lastName ?name } GROUP BY ?name",
  "a word in any abstract": 'SELECT (COUNT(*) AS ?n) { ?talk talk:abstract ?text FILTER CONTAINS(?text, "dawn") }',
  "count every triple": "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }",
};

const rows: Record<string, string | number>[] = [];
const ontomark = (...args: string[]): number => cpuSeconds("node", CLI, ...args);

async function measure(step: string, work: () => Promise<unknown> | number): Promise<void> {
  const [before, start] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  const seconds = typeof result === "number" ? result : (user + system) / 1e6;
  const memory = typeof result === "number" ? {} : { "memory, MB": Math.round(process.memoryUsage.rss() / 1e6) };
  rows.push({
    step,
    "CPU, s": rounded(seconds, 3),
    "wall, s": rounded((performance.now() - start) / 1e3, 3),
    ...memory,
  });
}

const [rules, seed, folder] = ["rules.json", "seed", "store"].map((name) => join(scratch, name)) as [
  string,
  string,
  string,
];
ontomark("learn", join(TALKS, "labelled"), "--ontology", "talk", "--output", rules);
ontomark("extract", join(TALKS, "pages"), "--rules", rules, "--store", seed);
const talks = [...new EmbeddedStore(seed).graphs()];

function talk(index: number, edition = ""): DocumentGraph {
  const { name, triples } = talks[index % talks.length]!;
  const copy = Math.floor(index / talks.length);
  const renamed = `https://example.org/talks/${index}.html`;
  const distinct = triples.replace(/(#(?:title|abstract|lastName)> ".*)" \.$/gm, `$1 ${copy}${edition}" .`);
  return { name: renamed, triples: distinct.replaceAll(name, renamed) };
}

const files = new Set<string>();
let documents = 0;
for (let count = 0; count < TRIPLES; documents++) {
  const { name, triples } = talk(documents);
  const file = join(scratch, `talks-${Math.floor(documents / GRAPHS_A_FILE)}.nq`);
  files.add(file);
  appendFileSync(file, triples.replaceAll(" .\n", ` <${name}> .\n`));
  count += triples.split("\n").length - 1;
}

await measure("`publish` N-Quads files", () => ontomark("publish", ...files, "--store", folder));
await measure("`publish` a copy of the store", () => ontomark("publish", folder, "--store", join(scratch, "copy")));
await measure("`query` for one talk by its title", () =>
  ontomark("query", QUERIES["one talk by its title"], "--store", folder),
);
await measure("`query` with a variable for a property", () =>
  ontomark("query", QUERIES["count every triple"], "--store", folder),
);
const [reader, writer] = [await openStore(folder), await openStore(folder)];
await measure("load, at the first query", () => reader.query("ASK {}"));
for (const [name, sparql] of Object.entries(QUERIES)) await measure(name, () => select(reader, sparql));
await measure("replace one document", () => writer.publish([talk(0, "b")]));
await measure("see that in another reader", () => reader.query("ASK {}"));
await measure("remove one document", () => writer.remove([talk(1).name]));
await measure("see that too", () => reader.query("ASK {}"));
await writer.publish([{ ...talk(2), name: "urn:example:copy" }]);
await measure("merge, once graphs share a subject", () => reader.query("ASK {}"));

const [total] = await select(reader, QUERIES["count every triple"]);
const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
console.log(`${total!.n!.value} triples of ${documents} documents, in ${Math.round(bytes / 1e6)} MB of files`);
console.table(rows);

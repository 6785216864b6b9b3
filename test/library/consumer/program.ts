import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Store as N3Store } from "n3";
import {
  ask,
  construct,
  extract,
  openStore,
  type Publishable,
  type Result,
  type Solution,
  select,
  toQuads,
} from "ontomark";
import * as rdflib from "rdflib";

const home = dirname(createRequire(import.meta.url).resolve("ontomark/package.json"));
const inputs = [join(home, "fixtures/talks/pages")];
const rules = join(home, "rules/talks.json");
const TITLES = "SELECT ?title { [] talk:title ?title } ORDER BY ?title";

const dataset = new N3Store();
const formula = rdflib.graph();
const results: Result[] = [];
for await (const result of extract(inputs, { rules, jobs: 1, signal: new AbortController().signal })) {
  dataset.addAll(await toQuads(result));
  formula.addAll(await toQuads(result, { factory: rdflib.DataFactory }));
  results.push(result);
}

async function titlesAfter(name: string, items: Iterable<Publishable>): Promise<(string | undefined)[]> {
  const store = await openStore(name, { create: true });
  await store.publish(items);
  const rows: Solution[] = await select(store, TITLES);
  return rows.map(({ title }) => (title?.termType === "Literal" ? title.value : undefined));
}

const titles = {
  results: await titlesAfter("results", results),
  n3: await titlesAfter("n3", dataset),
  rdflib: await titlesAfter("rdflib", formula.statements),
};
const store = await openStore("rdflib");
const triples = new N3Store(await construct(store, "CONSTRUCT WHERE { ?s ?p ?o }"));
console.log(
  JSON.stringify({
    titles,
    sizes: [dataset.size, formula.length, triples.size],
    hasTalks: await ask(store, "ASK { [] a talk:Talk }"),
    turtle: rdflib.serialize(null, formula, undefined, "text/turtle"),
  }),
);

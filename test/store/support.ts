import { join } from "node:path";
import { openStore, select } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";

/** A graph that gives its document each of some values. */
export const graph = (name, ...values) => ({
  name: `urn:x:${name}`,
  triples: values.map((value) => `<urn:x:${name}#it> <urn:x:value> ${JSON.stringify(`${value}`)} .\n`).join(""),
});

export const valuesIn = async (store) =>
  (await select(store, "SELECT ?value { ?s <urn:x:value> ?value }")).map(({ value }) => value.value).sort();

export const newFolder = () => join(scratchFolder(), "store");
export const newStore = () => openStore(newFolder(), { create: true });

export const numbers = (count) => Array.from({ length: count }, (_, index) => index);

/** Every quad, as sorted lines. */
export async function quadsIn(store) {
  const rows = await select(store, "SELECT * { GRAPH ?g { ?s ?p ?o } }");
  return rows.map(({ g, s, p, o }) => JSON.stringify([g, s, p, o])).sort();
}

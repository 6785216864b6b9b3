import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadOntology, openStore, search, select } from "../../src/index.ts";
import { mockStore } from "../store/mock-store.ts";
import { ontomark, scratchFolder } from "../support/cli.ts";

const stored = (name) => join(import.meta.dirname, "0.2.0/schema", name);
const TYPE = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>";
const thing = (id, scheme, type, name) => ({
  name: `urn:x:${id}`,
  triples: `<urn:x:${id}> ${TYPE} <${scheme}://schema.org/${type}> .\n<urn:x:${id}> <${scheme}://schema.org/name> "${name}" .\n`,
});
const names = async (store, query) => (await select(store, query)).map(({ name }) => name.value).sort();

async function oldStore() {
  const folder = scratchFolder();
  cpSync(stored("store"), folder, { recursive: true });
  return openStore(folder);
}

async function oldOutsideStore() {
  const store = await openStore((await mockStore()).url, { outbox: scratchFolder(), credentials: {} });
  await store.publish([...(await oldStore()).graphs()]);
  return store;
}

const QUERIES = [
  "SELECT ?name { [] a schema:Book; schema:name ?name }",
  "SELECT ?name { ?s a <http://schema.org/Book>; <http://schema.org/name> ?name }",
  "PREFIX schema: <http://schema.org/> SELECT ?name { GRAPH ?g { ?s a schema:Book; schema:name ?name } }",
  "SELECT ?name { ?s a ?type; ?p ?name VALUES ?p { schema:name } FILTER (?type = <http://schema.org/Book>) }",
];

test.each([
  ["an embedded", oldStore],
  ["an outside", oldOutsideStore],
])("%s store answers for both of schema.org's namespaces, whichever it holds", async (_, open) => {
  const store = await open();
  for (const query of QUERIES) expect(await names(store, query), query).toEqual(["The Salt Marsh"]);
  await store.publish([thing("b", "https", "Book", "Tides"), thing("c", "http", "Event", "Ebb")]);
  for (const query of QUERIES) expect(await names(store, query), query).toEqual(["The Salt Marsh", "Tides"]);
  expect((await search(store, { words: "ebb" })).total).toBe(1);
});

test("a query that loads a part of a large store finds the old namespace", async () => {
  const store = await oldStore();
  await store.publish([thing("long", "https", "Event", "x".repeat(2 ** 21))]);
  for (const query of QUERIES.slice(0, 2)) expect((await store.query(query, { once: true })).text).toContain("Salt");
});

test("the namespace is found as a string too, and a text that holds it is left alone", async () => {
  const store = await oldStore();
  const byString = 'SELECT ?name { ?s ?p ?name FILTER STRSTARTS(STR(?p), "http://schema.org/") }';
  expect(await names(store, byString)).toEqual(["The Salt Marsh"]);
  const text = "<http://schema.org/Book>";
  await store.publish([thing("b", "http", "Book", text)]);
  expect(await names(store, `SELECT ?name { ?s schema:name ?name FILTER (STR(?name) = "${text}") }`)).toEqual([text]);
});

test("rules of release 0.2.0 write https", async () => {
  expect(readFileSync(stored("rules.json"), "utf8")).toContain("http://schema.org/name");
  const { stdout } = await ontomark(["extract", stored("a.html"), "--rules", stored("rules.json"), "-f", "ntriples"]);
  expect(stdout).toContain('<https://schema.org/name> "The Salt Marsh"');
  expect(stdout).not.toContain("http://schema.org");
});

test("an ontology that links to either namespace gives https", async () => {
  const file = join(scratchFolder(), "novel.ttl");
  writeFileSync(
    file,
    `@prefix s: <http://schema.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    <urn:x:Novel> a rdfs:Class; rdfs:subClassOf s:Book . s:name rdfs:domain <https://schema.org/Book> .`,
  );
  const { broaderClasses, children } = (await loadOntology(file)).element("Novel");
  expect(broaderClasses).toEqual(["https://schema.org/Book"]);
  expect(children.map(({ property }) => property)).toEqual(["https://schema.org/name"]);
});

import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { Parser } from "n3";
import { expect, it } from "vitest";
import { formatAnswer, openStore } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { behavesAsAStore } from "./contract.ts";
import { graph, newStore, numbers, valuesIn } from "./support.ts";

const segmentsOf = ({ location }) =>
  readdirSync(location).flatMap((name) => (name.endsWith(".nq") ? [join(location, name)] : []));

behavesAsAStore(newStore);

it("shows a reader the set of all triples, whatever another writer has done since", async () => {
  const small = fc.nat(3);
  const step = fc.record({
    name: small,
    subject: small,
    values: fc.array(small, { maxLength: 3 }),
    read: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 15 }), async (steps) => {
    const writer = await newStore();
    const reader = await openStore(writer.location);
    const model = new Map();
    for (const { name, subject, values, read } of steps) {
      if (values.length === 0) await writer.remove([`urn:x:${name}`]);
      else await writer.publish([{ ...graph(subject, ...values), name: `urn:x:${name}` }]);
      model.set(
        name,
        values.map((value) => `${value} ${subject}`),
      );
      const expected = [...new Set([...model.values()].flat())].map((pair) => pair[0]).sort();
      if (read) expect(await valuesIn(reader)).toEqual(expected);
    }
  });
  await fc.assert(property, { numRuns: 20 });
});

it("changes its revision with its content", async () => {
  const store = await newStore();
  const before = await store.revision();
  await store.publish([]);
  expect(await store.revision()).toBe(before);
  await store.publish([graph("a", 1)]);
  expect(await store.revision()).not.toBe(before);
});

it("follows the changes of a graph whose name is no strict IRI", async () => {
  const store = await newStore();
  for (const value of ["old", "new"]) {
    await store.publish([{ ...graph("a", value), name: "https://example.org/[1]%zz" }]);
    expect(await valuesIn(store)).toEqual([value]);
  }
});

it("takes exactly the escapes that it can load", async () => {
  const store = await newStore();
  const publish = (text) => store.publish([{ name: "urn:x:a", triples: `<urn:x:a> <urn:x:value> "${text}" .\n` }]);
  await publish(String.raw`\ud7ff\ud83e\udd89\U0001F989\U000000e9\U0010FFFF`);
  for (const text of ["\\ud83e", "\\udd89\\ud83e", "\\U0000D800", "\\U00110000"]) {
    await expect(publish(text)).rejects.toMatchObject({ code: "bad-graph" });
  }
  expect(await valuesIn(store)).toEqual(["\ud7ff🦉🦉é\u{10ffff}"]);
});

it("follows a store that was deleted and made again", async () => {
  const reader = await newStore();
  await reader.publish([graph("a", "first")]);
  await valuesIn(reader);
  rmSync(reader.location, { recursive: true });
  await (await openStore(reader.location, { create: true })).publish([graph("b", "the second")]);
  expect(await valuesIn(reader)).toEqual(["the second"]);
});

it("keeps its files few, and its size near that of its content", async () => {
  const store = await newStore();
  for (const n of numbers(140)) await store.publish([graph(n, n)]);
  expect(segmentsOf(store).length).toBeLessThan(20);
  for (const n of numbers(25)) {
    await store.publish([graph("large", `${n}`.padEnd(2 ** 20))]);
    expect((await valuesIn(store)).map((value) => value.trim()).filter((value) => value === `${n}`)).toHaveLength(2);
  }
  expect(segmentsOf(store).length).toBeLessThan(4);
});

it("does not write again what has only been added", async () => {
  const store = await newStore();
  for (const n of numbers(9)) await store.publish([graph(n, "x".repeat(2 ** 19))]);
  expect(segmentsOf(store).filter((file) => file.endsWith(".change.nq"))).toHaveLength(9);
});

it("answers a single query from a part of each graph as it would from the whole", async () => {
  const store = await newStore();
  const said = (name, ...lines) => ({ name, triples: lines.map((line) => `${line} .\n`).join("") });
  await store.publish([
    graph("large", "x".repeat(2 ** 21)),
    said(
      "urn:x:1",
      '<urn:x:a> <urn:x:n> "A"',
      "<urn:x:a> <urn:x:knows> <urn:x:b>",
      '<urn:x:a> <urn:x:é.(1)> "\u2028ü"',
    ),
    said(
      "urn:x:2",
      '<urn:x:b> <urn:x:n> "B"',
      "<urn:x:b> <urn:x:knows> <urn:x:c>",
      "<urn:x:a> <urn:x:knows> <urn:x:b>",
    ),
    said(
      "urn:x:3",
      '<urn:x:c> <urn:x:n> "C"',
      "<urn:x:d> <urn:x:other> <urn:x:e>",
      "<urn:x:c> <urn:x:other> <urn:x:a>",
    ),
  ]);
  const queries = [
    "SELECT * { ?s x:knows ?o }",
    "SELECT * { ?s <urn:x:é.(1)> ?o }",
    String.raw`SELECT * { ?s x:é\.\(1\) ?o }`,
    "SELECT * { ?s x:knows+/(x:n|^x:other) ?o }",
    "SELECT (COUNT(*) AS ?n) { ?s x:knows* ?o }",
    "SELECT ?o { ?s !x:value ?o }",
    "SELECT ?p { x:a ?p ?o }",
    "SELECT ?g { GRAPH ?g { FILTER NOT EXISTS { ?s x:knows ?o } } }",
    "SELECT ?n (EXISTS { ?s x:other [] } AS ?e) { { SELECT * { ?s x:n ?n } } MINUS { ?s x:knows x:b } }",
    "SELECT (COUNT(*) AS ?n) FROM x:2 { ?s x:knows ?o }",
    "CONSTRUCT WHERE { ?s x:other ?o }",
    "DESCRIBE ?s { ?s x:knows x:c }",
  ];
  const alone = await openStore(store.location);
  const rowsOf = async (answer) => (await formatAnswer(await answer, "csv")).trim().split("\n").sort();
  for (const sparql of queries.map((query) => `PREFIX x: <urn:x:> ${query}`)) {
    const expected = await rowsOf(store.query(sparql));
    expect(expected.length, sparql).toBeGreaterThan(1);
    expect(await rowsOf(alone.query(sparql, { once: true })), sparql).toEqual(expected);
  }
});

it("leaves nothing of a removed document in its files, which are N-Quads", async () => {
  const store = await newStore();
  await store.publish([graph("a", "private"), graph("b", "public")]);
  await store.remove(["urn:x:a"]);
  const quads = segmentsOf(store).flatMap((file) =>
    new Parser({ format: "N-Quads" }).parse(readFileSync(file, "utf8")),
  );
  expect(quads.map(({ object, graph }) => [object.value, graph.value])).toEqual([["public", "urn:x:b"]]);
});

it("opens a store of version 1", async () => {
  const folder = scratchFolder({
    "ontomark-store.json": '{"format":"ontomark-store","version":1}\n',
    "000000000007.snapshot.nq":
      '# [["urn:x:a",43,"J180I9JN3KyUFCMNAIhKaH"]]\n<urn:x:a#it> <urn:x:value> "1" <urn:x:a> .\n',
  });
  expect(await valuesIn(await openStore(folder))).toEqual(["1"]);
});

it.each([
  ["a later version", { "ontomark-store.json": '{"version":99}' }, /version 99.*Upgrade/],
  ["other files", { "notes.txt": "" }, /holds other files/],
])("refuses a folder with %s", async (_, files, message) => {
  await expect(openStore(scratchFolder(files), { create: true })).rejects.toThrow(message);
});

it.each([
  ["cut short", (file) => truncateSync(file, 70)],
  ["edited", (file) => writeFileSync(file, readFileSync(file, "utf8").replace('"1"', '"9"'))],
  ["deleted", (file) => rmSync(file)],
])("says so when a file was %s", async (_, damage) => {
  const store = await newStore();
  await store.publish([graph("a", 1)]);
  await store.publish([graph("b", 2)]);
  damage(segmentsOf(store)[0]);
  await expect(valuesIn(store)).rejects.toMatchObject({ code: "damaged-store" });
});

it("places a mistake in a query as it was typed", async () => {
  const store = await newStore();
  await expect(store.query("SELECT * { ?s rdf:type foo:x }")).rejects.toThrow(/^query:1:29: the prefix here/);
  await expect(store.query("SELECT * {\n?s ?p }")).rejects.toThrow(/^query:2:/);
});

it("goes on after a query that overflows the engine, and fetches nothing", async () => {
  const store = await newStore();
  await store.publish([graph("a", 1)]);
  await expect(store.query(`ASK ${"{".repeat(5000)}${"}".repeat(5000)}`)).rejects.toThrow(/more than 100 deep/);
  const long = `ASK { FILTER(1${" + 1".repeat(100_000)}) }`;
  await expect(store.query(long)).rejects.toMatchObject({ code: "query-too-large" });
  await expect(store.query("ASK { SERVICE <urn:x:service> { ?s ?p ?o } }")).rejects.toThrow(/not supported/);
  expect(await valuesIn(store)).toEqual(["1"]);
});

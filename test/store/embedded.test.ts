import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { Parser } from "n3";
import { expect, it } from "vitest";
import { openStore } from "../../src/index.ts";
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
  ["a later version", { "ontomark-store.json": '{"version":2}' }, /version 2.*Upgrade/],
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

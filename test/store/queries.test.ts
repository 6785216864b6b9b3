import fc from "fast-check";
import { expect, it } from "vitest";
import { readQuery, select } from "../../src/index.ts";
import { graph, newStore } from "./support.ts";

const WORDS = ["from", "graph", "service", "insert", "delete", "ask", "select", "prefix", "FROM"];
const DISGUISES = [
  (word) => `PREFIX ${word}: <urn:x:> SELECT ?v { ?s ${word}:value ?v }`,
  (word) => `PREFIX é${word}.é: <urn:x:> SELECT ?v { ?s é${word}.é:value ?v }`,
  (word) => `PREFIX x: <urn:x:> SELECT ?v { ?s x:value|x:a.${word}|x:a%20${word}|x:a\\#${word} ?v }`,
  (word) => `SELECT ?v { ?é${word} <urn:x:value>|<urn:x:/${word}#'> ?v }`,
  (word) => `# ${word} "\nSELECT ?v { ?s ?p ?v FILTER (?v != """a"\n${word} \\""" """ && ?v != 'a'@en-${word}) }`,
  (word) => `SELECT ?v { ?s ?p ?v FILTER (?v<'a>b ${word} c') }`,
  (word) => `SELECT ?v { VALUES (?a ?b) { (1 <urn:x:/${word}/>) } ?s ?p ?v }`,
];

it.each(DISGUISES.map((disguise) => [disguise("from"), disguise]))("finds no keyword in %s", async (_, disguise) => {
  const store = await newStore();
  await store.publish([graph("a", 1)]);
  for (const query of WORDS.map(disguise)) {
    expect(readQuery(query), query).toMatchObject({ form: "select", hasDataset: false, namesGraphs: false });
    expect(await select(store, query), query).toHaveLength(1);
  }
});

it("finds a keyword behind what only looks like an IRI, and a prefix in any place", () => {
  expect(readQuery("SELECT (1<2AS?a)FROM<urn:x:a>{?s ?p 1.GRAPH?g{}}")).toMatchObject({
    hasDataset: true,
    namesGraphs: true,
  });
  expect(readQuery("ASK { ?prefix schema:name ?a FILTER(?a<xsd:int(?b)&&?b>1) }").text).toMatch(
    /PREFIX xsd:.*PREFIX schema:/,
  );
});

it("matches a shared triple once in a union and once in each graph, in any order of queries and changes", async () => {
  const small = fc.nat(2);
  const step = fc.record({ name: small, values: fc.uniqueArray(small), asks: fc.array(fc.nat(5), { maxLength: 3 }) });
  const objects = ['"a\\t\\"é"@en', '"-1.50"^^<http://www.w3.org/2001/XMLSchema#decimal>', "<urn:x:é>"];
  const property = fc.asyncProperty(fc.array(step, { minLength: 5 }), async (steps) => {
    const store = await newStore();
    const model = [[], [], []];
    for (const { name, values, asks } of steps) {
      const triples = values.map((value) => `<urn:x:é> <urn:x:p${value % 2}> ${objects[value]} .\n`).join("");
      await (triples ? store.publish([{ name: `urn:x:${name}`, triples }]) : store.remove([`urn:x:${name}`]));
      model[name] = values;
      const all = model.flat();
      const cases = [
        ["{ ?s ?p ?o }", new Set(all).size],
        ["{ GRAPH ?g { ?s ?p ?o } }", all.length],
        ["{ ?s <urn:x:p0> ?o GRAPH ?g { ?s ?p ?o } }", all.filter((value) => value !== 1).length],
        ["{ ?s ?p ?o GRAPH ?g { ?s ?p ?o } }", all.length],
        ["FROM <urn:x:1> FROM <urn:x:2> { ?s ?p ?o }", new Set(model.slice(1).flat()).size],
        ["FROM <urn:x:2> FROM <urn:x:2> { ?s ?p ?o }", model[2].length],
      ];
      for (const [pattern, rows] of asks.map((ask) => cases[ask])) {
        expect(await select(store, `SELECT * ${pattern}`), pattern).toHaveLength(rows);
      }
    }
  });
  await fc.assert(property, { numRuns: 30 });
});

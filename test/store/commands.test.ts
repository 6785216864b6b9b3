import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { extractAll, openStore, publishFiles } from "../../src/index.ts";
import { fixture, ontomark, scratchFolder } from "../support/cli.ts";
import { mockStore } from "./mock-store.ts";
import { graph, newFolder, newStore, quadsIn } from "./support.ts";

const pages = fixture("talks/pages");
let rules = "";

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "ontomark-"));
  rules = join(folder, "rules.json");
  await ontomark(["learn", fixture("talks/labelled"), "--ontology", "talk", "--output", rules]);
  return () => rmSync(folder, { recursive: true });
});

const quadsAt = async (folder) => quadsIn(await openStore(folder));
const documentsAt = async (folder) => (await openStore(folder)).documents();

describe("extract --store", () => {
  it("writes only to the store, unless output is asked for too", async () => {
    const store = newFolder();
    const args = ["extract", pages, "--rules", rules, "--store", store];
    expect(await ontomark(args)).toEqual({ status: 0, stdout: "", stderr: "Stored 10 documents.\n" });
    const first = await quadsAt(store);
    expect((await ontomark([...args, "--format", "jsonl"])).stdout.trim().split("\n")).toHaveLength(10);
    expect(await quadsAt(store)).toEqual(first);
  });

  it.each([
    ["empty", "<html><body></body></html>"],
    ["failed", "\0\0\0\0"],
  ])("keeps a graph when its next extraction is %s", async (_, content) => {
    const [store, folder] = [newFolder(), scratchFolder()];
    cpSync(pages, folder, { recursive: true });
    const names = [];
    await extractAll([folder], { rules, store, onResult: ({ source }) => names.push(source.name) });
    const before = await quadsAt(store);
    writeFileSync(names[0], content);
    expect((await extractAll([folder], { rules, store })).published).toMatchObject({ documents: 9 });
    expect(await quadsAt(store)).toEqual(before);
  });

  it("keeps what a store that is down did not take, for publish to send", async () => {
    const mock = await mockStore();
    const env = { XDG_STATE_HOME: scratchFolder(), ONTOMARK_STORE_TOKEN: "t0ken" };
    mock.intercept = () => [404];
    const down = await ontomark(["extract", pages, "--rules", rules, "--store", mock.url], { env });
    expect(down).toMatchObject({ status: 1, stderr: expect.stringMatching(/404.*10 changes are kept/) });
    mock.intercept = ({ headers }) => (headers.authorization === "Bearer t0ken" ? undefined : [401]);
    expect(await ontomark(["publish", "--store", mock.url], { env })).toMatchObject({ status: 0 });
    expect(await (await openStore(mock.url, { credentials: { token: "t0ken" } })).documents()).toHaveLength(10);
  });
});

describe("publish", () => {
  const syntaxes = ["turtle", "ntriples", "nquads", "trig", "rdfxml", "jsonld", "rdfa", "embedded"];
  const settings = [{}, { provenance: true, vocabulary: "schema", base: "https://example.org/talks/" }];

  it.each(syntaxes.flatMap((format) => settings.map((options) => [format, options])))(
    "restores the graphs from %s with %j",
    async (format, options) => {
      const [direct, store, output] = [newFolder(), newFolder(), join(scratchFolder(), "out")];
      await extractAll([pages], { ...options, rules, format, output, store: direct });
      expect(await publishFiles([output], { store })).toEqual({ documents: 10, failed: 0, unsent: undefined });
      expect(await quadsAt(store)).toEqual(await quadsAt(direct));
    },
  );

  it.each(["turtle", "rdfxml", "jsonld"])("restores the graphs of two copies of a paper from %s", async (format) => {
    const paper = readFileSync(fixture("papers/counting-birds.pdf"));
    const [direct, store, output] = [newFolder(), newFolder(), join(scratchFolder(), "out")];
    await extractAll([scratchFolder({ "a.pdf": paper, "b.pdf": paper })], { format, output, store: direct });
    expect(await publishFiles([output], { store })).toMatchObject({ documents: 1, failed: 0 });
    expect(await quadsAt(store)).toEqual(await quadsAt(direct));
  });

  it("restores the graphs from DAML", async () => {
    const [direct, store, output] = [newFolder(), newFolder(), join(scratchFolder(), "talks.daml")];
    await extractAll([pages], { rules, output, store: direct });
    await publishFiles([output], { store });
    expect(await documentsAt(store)).toEqual(await documentsAt(direct));
  });

  const doi = "https://doi.org/10.1234/x";
  const origin = "http://www.w3.org/ns/prov#wasDerivedFrom";
  const turtle = (name) => `<${doi}> <urn:x:title> "${name}" ; <${origin}> <urn:x:${name}> .`;
  const node = (name) => ({ "@context": {}, "@id": doi, "urn:x:title": name, [origin]: { "@id": `urn:x:${name}` } });

  it.each([
    ["Turtle", turtle("a") + turtle("b")],
    ["JSON-LD", JSON.stringify([node("a"), node("b")])],
  ])("tells apart what two documents say of one DOI in %s", async (_, input) => {
    const store = newFolder();
    await ontomark(["publish", "-", "--store", store], { input });
    const { stdout } = await ontomark([
      "query",
      "SELECT ?g ?t { GRAPH ?g { ?s <urn:x:title> ?t } } ORDER BY ?g",
      "-s",
      store,
      "-f",
      "csv",
    ]);
    expect(stdout).toBe("g,t\nurn:x:a,a\nurn:x:b,b\n");
  });

  it("gives other RDF a graph of its file, and lets a bad file cost no other", async () => {
    const other = `<urn:x:s> <${origin}> <urn:x:source> ; <urn:x:p> [ <urn:x:name> "n"@en ] .`;
    const [store, cwd] = [newFolder(), scratchFolder({ "bad.ttl": "<urn:x:s> <urn:x:p>\n.", "good.ttl": other })];
    const { status, stderr } = await ontomark(["publish", ".", "--store", store], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^ontomark: bad.ttl:2: .*\nStored 1 document\.\n$/)]);
    const first = await quadsAt(store);
    await ontomark(["publish", "good.ttl", "--store", store], { cwd });
    expect(first).toHaveLength(3);
    expect(await quadsAt(store)).toEqual(first);
  });

  it("passes over a store inside the folder that it publishes", async () => {
    const folder = scratchFolder();
    const store = join(folder, "store");
    for (const value of ["old", "new"]) {
      writeFileSync(join(folder, "a.nq"), `<urn:x:s> <urn:x:p> "${value}" <urn:x:a> .`);
      await publishFiles([folder], { store });
    }
    expect(await quadsAt(store)).toEqual([expect.stringContaining('"new"')]);
  });

  it("copies an embedded store", async () => {
    const [from, store] = [await newStore(), newFolder()];
    await from.publish([graph("a", 1, "x .\n"), graph("b", 2)]);
    await publishFiles([from.location], { store });
    expect(await quadsAt(store)).toEqual(await quadsIn(from));
  });

  it("removes a document by its path, though the file is gone, or by its URL", async () => {
    const page = readFileSync(join(pages, readdirSync(pages)[0]));
    const [store, cwd] = [newFolder(), scratchFolder({ "a.html": page })];
    const run = (...args) => ontomark([...args, "--store", store], { cwd });
    await run("extract", "a.html", "--rules", rules);
    await run("extract", "a.html", "--rules", rules, "--base", "https://example.org/");
    rmSync(join(cwd, "a.html"));
    expect(await run("publish", "--remove", "./a.html")).toMatchObject({ status: 0, stderr: "Removed 1 document.\n" });
    const { status, stderr } = await run("publish", "--remove", "b.html", "https://example.org/a.html");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/b.html: is not in the store.*Removed 1 document/s)]);
    expect(await documentsAt(store)).toEqual([]);
  });
});

describe("query", () => {
  const sparql = "SELECT ?value ?unbound ?s { ?s ?p ?value } ORDER BY ?value";

  it.each([
    [
      [sparql],
      "value    unbound  s\n-------  -------  ----------\n=1+1              urn:x:a#it\na, [31m           urn:x:a#it\n",
    ],
    [[sparql, "-f", "csv"], 'value,unbound,s\n\'=1+1,,urn:x:a#it\n"a,\x1b[31m",,urn:x:a#it\n'],
    [["ASK { ?s ?p ?o }", "-f", "json"], '{"head":{},"boolean":true}\n'],
    [["ask.rq"], "true\n"],
    [["-"], "false\n"],
    [['CONSTRUCT WHERE { ?s ?p "=1+1" }', "-f", "ntriples"], '<urn:x:a#it> <urn:x:value> "=1+1" .\n'],
  ])("answers %j", async (args, stdout) => {
    const store = await newStore();
    await store.publish([graph("a", "=1+1", "a,\x1b[31m")]);
    const options = { cwd: scratchFolder({ "ask.rq": "ASK {}" }), input: args[0] === "-" ? "ASK { ?s a ?o }" : "" };
    expect(await ontomark(["query", ...args, "-s", store.location], options)).toEqual({
      status: 0,
      stdout,
      stderr: "",
    });
  });

  it.each([
    ["nowhere", /there is no store here/],
    ["localhost:3030/talks", /an address in full/],
  ])("makes no folder for the store %s", async (store, message) => {
    const cwd = scratchFolder();
    const { status, stderr } = await ontomark(["query", "ASK {}", "--store", store], { cwd });
    expect([status, stderr, existsSync(join(cwd, store))]).toEqual([2, expect.stringMatching(message), false]);
  });
});

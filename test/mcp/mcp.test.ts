import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { SPOILT_MAILBOX, titlesIn } from "../batch/batches.ts";
import { events, storeOf, storeOfGraphs } from "../search/support.ts";
import { fixture, ontomark, projectRoot, scratchFolder } from "../support/cli.ts";

const PAGE = readFileSync(fixture("talks/pages/bird-song.html"), "utf8");
const RULES = ["--rules", join(projectRoot, "rules")];
const TALKS = [
  { title: "Modal Logics", start: "2027-03-01T10:00" },
  { title: "Birds", start: "2027-03-02T10:00" },
];

async function connect(...args) {
  const client = new Client({ name: "test", version: "1" });
  const command = { command: process.execPath, args: [join(projectRoot, "dist/cli.js"), "mcp", ...args] };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return isError ? { error: content[0].text } : { text: content[0].text, notes: content[1]?.text };
  };
  return { client, call };
}

const refusal = (words) => ({ error: expect.stringContaining(words) });

test("offers read-only tools, and those of a store only if it has one", async () => {
  const [bare, full] = await Promise.all([connect(...RULES), connect("--store", (await storeOf()).location)]);
  expect((await bare.client.listTools()).tools).toMatchObject([
    { name: "extract", description: expect.stringContaining("Rules: talks.") },
  ]);
  expect((await full.client.listTools()).tools).toMatchObject(
    ["extract", "search", "query"].map((name) => ({ name, annotations: { readOnlyHint: true } })),
  );
});

test("a message that fails costs the rest of its mailbox nothing", async () => {
  const { call } = await connect();
  const { text, notes } = await call("extract", { text: SPOILT_MAILBOX, ontology: "talk" });
  expect(titlesIn(text)).toEqual(["bad-encoding", "Tides and shore crabs"]);
  expect(notes).toContain("text/1: is declared as UTF-8");
});

test("extracts a file or a text", async () => {
  const { call } = await connect(fixture("talks"), ...RULES);
  for (const input of [
    { path: "pages/bird-song.html" },
    { path: fixture("talks/pages/bird-song.html") },
    { text: PAGE },
  ]) {
    const { text } = await call("extract", { ...input, rules: "talks" });
    expect(JSON.parse(text).record.title).toBe("Counting Birds by Ear");
  }
  const calendar = await call("extract", { text: PAGE, rules: "talks", format: "ics", timezone: "+02:00" });
  expect(calendar.text).toContain("DTSTART:20250416T140000Z");
  expect(await call("extract", { rules: "talks" })).toEqual(refusal("either a path or a text"));
  expect(await call("extract", { text: PAGE, rules: "other" })).toEqual(refusal("Choose one of talks"));
});

test("extracts a paper, with no rules", async () => {
  const { call } = await connect(fixture("papers"));
  const { record } = JSON.parse((await call("extract", { path: "counting-birds.pdf", headerOnly: true })).text);
  expect(record.title).toMatch(/birds/i);
  expect(record).not.toHaveProperty("references");
});

test("searches and queries", async () => {
  const { call } = await connect("--store", (await storeOf(...TALKS)).location);
  const profile = { version: 1, interests: ["logic"] };
  expect(JSON.parse((await call("search", { profile, limit: 1 })).text)).toMatchObject({
    total: 2,
    hits: [{ title: "Modal Logics", matched: ["logic"] }],
  });
  expect(await call("search", { format: "ics", limit: 1 })).toEqual({
    text: expect.stringContaining("SUMMARY:Birds"),
    notes: expect.stringContaining("1 of 2"),
  });
  expect(await call("search", { from: "soon" })).toEqual(refusal("Give a date"));
  const { text } = await call("query", { sparql: "SELECT ?name { ?talk schema:name ?name } ORDER BY ?name" });
  expect(JSON.parse(text).results.bindings.map(({ name }) => name.value)).toEqual(["Birds", "Modal Logics"]);
});

test("reads nothing outside its folders", async () => {
  const root = scratchFolder({ "open/a.html": PAGE, "open-not/b.html": PAGE, "b.html": PAGE });
  symlinkSync(join(root, "b.html"), join(root, "open/link.html"));
  symlinkSync(root, join(root, "open/up"));
  symlinkSync(join(root, "open"), join(root, "alias"));
  const { call } = await connect(join(root, "alias"), ...RULES);
  for (const path of [
    "../b.html",
    join(root, "b.html"),
    join(root, "open-not/b.html"),
    "link.html",
    "up/b.html",
    ".",
  ]) {
    expect(await call("extract", { path, rules: "talks" })).toEqual(refusal("is not a file that this server may read"));
  }
  expect(await call("extract", { text: PAGE, rules: "../package" })).toEqual(refusal("no rules named"));
  expect((await call("extract", { path: join(root, "alias/a.html"), rules: "talks" })).text).toContain(
    "Counting Birds",
  );
});

test("fetches nothing and writes nothing", async () => {
  let requests = 0;
  const site = createServer((_, response) => response.end(String(++requests)));
  await new Promise((resolve) => site.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => site.close());
  const url = `http://127.0.0.1:${site.address().port}/a`;
  const many = Array.from({ length: 1000 }, (_, index) => ({ title: `Talk ${index}` }));
  const { location } = await storeOfGraphs([events("list", many, true)]);
  const files = readdirSync(location);
  const { call } = await connect(fixture("talks"), "--store", location, ...RULES);
  expect(await call("extract", { path: url, rules: "talks" })).toEqual(refusal("is not a file"));
  expect((await call("extract", { text: PAGE, url, rules: "talks", format: "ntriples" })).text).toContain(url);
  expect(await call("query", { sparql: `SELECT * { SERVICE <${url}> { ?s ?p ?o } }` })).toHaveProperty("error");
  expect((await call("query", { sparql: `ASK FROM <${url}> { ?s ?p ?o }` })).text).toContain("false");
  for (const sparql of [`LOAD <${url}>`, "DROP ALL"])
    expect(await call("query", { sparql })).toEqual(refusal("update"));
  expect(JSON.parse((await call("search", {})).text).total).toBe(1000);
  expect({ requests, files: readdirSync(location) }).toEqual({ requests: 0, files });
});

test("refuses what is too large or too slow, and answers others meanwhile", async () => {
  const large = "x".repeat(2 ** 20 + 1);
  const many = Array.from({ length: 500 }, (_, index) => ({ title: `Talk ${index}` }));
  const { location } = await storeOfGraphs([events("list", many, true)]);
  const limits = ["--upload-megabytes", "1", "--query-seconds", "3"];
  const { client, call } = await connect(scratchFolder({ "a.html": large }), "--store", location, ...RULES, ...limits);
  for (const input of [{ path: "a.html" }, { text: large }]) {
    expect(await call("extract", { ...input, rules: "talks" })).toEqual(refusal("limit of 1 MB"));
  }
  expect(await call("query", { sparql: `ASK {} #${large}` })).toEqual(refusal("limit of 1 MB"));
  expect(await call("query", { sparql: "SELECT * { ?a ?b ?c . ?d ?e ?f } LIMIT 4000" })).toEqual(refusal("LIMIT"));
  const slow = call("query", { sparql: "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }" });
  expect(await Promise.race([slow, client.ping()])).toEqual({});
  expect(await slow).toEqual(refusal("limit of 3 s"));
  expect((await call("query", { sparql: "ASK { ?s ?p ?o }" })).text).toContain("true");
});

test("ends the connection at a message past the limit", async () => {
  const { status, stderr } = await ontomark(["mcp"], { input: "x".repeat(16 * 2 ** 20 + 1) });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("limit of 16 MB") });
});

test("answers what it was asked before its input ended, and then exits", async () => {
  const params = { name: "extract", arguments: { text: PAGE, rules: "talks" } };
  const input = `not json\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`;
  const { status, stdout } = await ontomark(["mcp", ...RULES], { input });
  expect(status).toBe(0);
  expect(JSON.parse(stdout).result.content[0].text).toContain("Counting Birds by Ear");
});

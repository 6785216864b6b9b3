import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Parser } from "n3";
import { expect, onTestFinished, test } from "vitest";
import { graph, newStore, numbers } from "../store/support.ts";
import { ontomark, scratchFolder } from "../support/cli.ts";
import { failureOf, PAGES, RULES, serve, serveAll, sparqlPath, talksStore } from "./support.ts";

const store = await talksStore();
const server = await serveAll(["--store", store]);
const COUNT = "SELECT (COUNT(*) AS ?n) { ?talk a talk:Talk }";
const TITLES = "SELECT ?title { ?talk talk:title ?title } ORDER BY ?title";
const ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p }";
const counted = async (response) => Number((await (await response).json()).results.bindings[0].n.value);
const post = (body, type) =>
  server.fetch("/sparql", { method: "POST", body, headers: type && { "content-type": type } });

/** A store of the test's own, which records what it is asked. */
async function mockStore() {
  const queries = [];
  const mock = createServer(async (request, response) => {
    const fields = new URLSearchParams((await text(request)) || request.url.split("?")[1]);
    queries.push(fields.get("query"));
    response.setHeader("content-type", "application/sparql-results+json");
    response.end('{"head":{},"boolean":true}');
  });
  await once(mock.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => mock.close().closeAllConnections());
  return { url: `http://127.0.0.1:${mock.address().port}/sparql`, queries };
}

test("a query comes by GET, in a form or as the body", async () => {
  expect(await counted(server.fetch(sparqlPath(COUNT)))).toBe(PAGES.length);
  expect(await counted(post(new URLSearchParams({ query: COUNT })))).toBe(PAGES.length);
  expect(await counted(post(COUNT, "application/sparql-query; charset=UTF-8"))).toBe(PAGES.length);
});

test.each([
  [TITLES, "*/*", "application/sparql-results+json", '"value":"Counting Birds by Ear"'],
  [TITLES, "application/json; charset=utf-8", "application/sparql-results+json", '"bindings"'],
  [TITLES, "text/csv;q=0.5, application/sparql-results+xml", "application/sparql-results+xml", "<literal>Counting"],
  [TITLES, "text/turtle, text/csv;q=0.1", "text/csv", "\r\nCounting Birds by Ear\r\n"],
  [TITLES, "text/tab-separated-values", "text/tab-separated-values", '?title\n"'],
  ["ASK { ?talk a talk:Talk }", "*/*", "application/sparql-results+json", '"boolean":true'],
  ["CONSTRUCT WHERE { ?talk talk:title ?title }", "*/*", "text/turtle", '"Counting Birds by Ear" .'],
  ["DESCRIBE ?talk { ?talk a talk:Talk }", "application/ld+json", "application/ld+json", '"@id"'],
  ["DESCRIBE ?talk { ?talk a talk:Talk }", "application/rdf+xml", "application/rdf+xml", "<rdf:RDF"],
])("%s for %s", async (query, accept, type, part) => {
  const response = await server.fetch(sparqlPath(query), { headers: { accept } });
  expect(response.headers.get("content-type")).toBe(`${type}; charset=utf-8`);
  expect(await response.text()).toContain(part);
});

test("the protocol's dataset wins over the query's", async () => {
  const graphs = await (await server.fetch(sparqlPath("SELECT ?g { GRAPH ?g {} }"))).json();
  const graph = graphs.results.bindings[0].g.value;
  const query = COUNT.replace("{", "FROM <urn:x:none> {");
  expect(await counted(server.fetch(sparqlPath(query)))).toBe(0);
  expect(await counted(server.fetch(sparqlPath(query, { "default-graph-uri": graph })))).toBe(1);
});

test("with no query it describes itself", async () => {
  const quads = new Parser({ baseIRI: `${server.url}/sparql` }).parse(await (await server.fetch("/sparql")).text());
  expect(quads.find(({ predicate }) => predicate.value.endsWith("#endpoint")).object.value).toBe(
    `${server.url}/sparql`,
  );
});

test("bad requests get the protocol's statuses", async () => {
  expect(await failureOf(server.fetch(sparqlPath("SELECT ?x {")))).toEqual([400, "bad-query"]);
  expect(await failureOf(server.fetch(`${sparqlPath(COUNT)}&query=ASK{}`))).toEqual([400, "bad-request"]);
  expect(await failureOf(post(COUNT, "text/plain"))).toEqual([415, "unknown-media-type"]);
  expect(await failureOf(post(COUNT + " ".repeat(2 ** 20), "application/sparql-query"))).toEqual([413, "too-large"]);
  expect(await failureOf(server.fetch("/sparql", { method: "PUT" }))).toEqual([405, "wrong-method"]);
  const picture = { headers: { accept: "text/turtle" } };
  expect(await failureOf(server.fetch(sparqlPath(COUNT), picture))).toEqual([406, "not-acceptable"]);
  expect(await failureOf((await serve()).fetch(sparqlPath(COUNT)))).toEqual([404, "no-store"]);
});

test("nothing writes to the store", async () => {
  expect(await failureOf(post("DROP ALL", "application/sparql-update"))).toEqual([403, "read-only"]);
  expect(await failureOf(post(new URLSearchParams({ update: "DROP ALL" })))).toEqual([403, "read-only"]);
  expect(await failureOf(server.fetch(sparqlPath("DROP ALL")))).toEqual([400, "bad-query"]);
  expect(await failureOf(server.fetch(sparqlPath("ASK {} ; DROP ALL")))).toEqual([400, "bad-query"]);
  expect(await counted(server.fetch(sparqlPath(COUNT)))).toBe(PAGES.length);
});

test("nothing makes the server fetch", async () => {
  const { url, queries } = await mockStore();
  expect(await failureOf(server.fetch(sparqlPath(`ASK { SERVICE <${url}> { ?s ?p ?o } }`)))).toEqual([
    400,
    "bad-query",
  ]);
  expect(await failureOf(server.fetch(sparqlPath(`LOAD <${url}>`)))).toEqual([400, "bad-query"]);
  expect(await counted(server.fetch(sparqlPath(COUNT.replace("{", `FROM <${url}> {`))))).toBe(0);
  expect(await failureOf(server.fetch(`/resource?iri=${url}`))).toEqual([404, "unknown-resource"]);
  expect(queries).toEqual([]);
});

test("an outside store is sent only what cannot make it fetch", async () => {
  const { url, queries } = await mockStore();
  const own = await serve(["--store", url]);
  const refused = [
    sparqlPath(`ASK { FILTER EXISTS { SERVICE SILENT <${url}> {} } }`),
    sparqlPath(`ASK { FILTER(1<2)SERVICE#>\n<${url}> {} }`),
    sparqlPath(`ASK FROM <${url}> {}`),
    sparqlPath("ASK {}", { "default-graph-uri": url }),
    sparqlPath('DEFINE get:soft "soft" ASK {}'),
    sparqlPath("ASK { FILTER(<urn:x:function>(1)) }"),
    sparqlPath("ASK { ?s <java:example.Function> ?o }"),
  ];
  for (const path of refused) expect(await failureOf(own.fetch(path)), path).toEqual([400, "bad-query"]);
  expect(queries).toEqual([]);
  const harmless = 'ASK { ?s talk:title "Service from Afar" FILTER(xsd:integer("1") = 1) }';
  expect(await (await own.fetch(sparqlPath(harmless))).json()).toMatchObject({ boolean: true });
  expect(queries.at(-1)).toContain('<urn:ontomark:talk#title> "Service from Afar"');
});

test("what is published while it runs is seen", async () => {
  const folder = scratchFolder();
  await ontomark(["extract", PAGES[0], "--rules", RULES, "--store", folder]);
  const own = await serve(["--store", folder]);
  expect(await counted(own.fetch(sparqlPath(COUNT)))).toBe(1);
  await ontomark(["extract", PAGES[1], "--rules", RULES, "--store", folder]);
  expect(await counted(own.fetch(sparqlPath(COUNT)))).toBe(2);
});

test("a slow query stalls nobody else, and is stopped", async () => {
  const own = await serve(["--store", store, "--query-seconds", "4"]);
  await Promise.all([own.fetch(sparqlPath(COUNT)), own.fetch(sparqlPath(COUNT))]);
  const slow = failureOf(own.fetch(sparqlPath(ENDLESS)));
  await own.fetch("/openapi.json");
  expect(await Promise.race([slow, counted(own.fetch(sparqlPath(COUNT)))])).toBe(PAGES.length);
  expect(await slow).toEqual([422, "time-limit"]);
  expect(await counted(own.fetch(sparqlPath(COUNT)))).toBe(PAGES.length);
});

test("a greedy query is stopped", async () => {
  const own = await serve(["--store", store, "--memory-megabytes", "64"]);
  const greedy = ENDLESS.replace("(COUNT(*) AS ?n)", "*");
  expect(await failureOf(own.fetch(sparqlPath(greedy)))).toEqual([422, "memory-limit"]);
  expect(await counted(own.fetch(sparqlPath(COUNT)))).toBe(PAGES.length);
});

test("no value in CSV or TSV runs as a formula, and numbers stay numbers", async () => {
  const query = 'SELECT ?v { VALUES ?v { "=1+1" "@a,\\"b" -5 -2.5 "-1.5E3" } }';
  const text = async (accept) => (await server.fetch(sparqlPath(query), { headers: { accept } })).text();
  expect(await text("text/csv")).toBe(`v\r\n'=1+1\r\n"'@a,""b"\r\n-5\r\n-2.5\r\n-1.5E3\r\n`);
  const cells = (await text("text/tab-separated-values")).trim().split("\n").slice(1);
  expect(cells).toEqual(['"\\u003D1+1"', '"\\u0040a,\\u0022b"', "-5", "-2.5", '"-1.5E3"']);
  const values = new Parser().parse(`<urn:s> <urn:p> ${cells.join(",")} .`).map(({ object }) => object.value);
  expect(values).toEqual(["=1+1", '@a,"b', "-5", "-2.5", "-1.5E3"]);
});

test("the loaded store does not count against a request's memory, and a shared triple counts once", async () => {
  const large = await newStore();
  const shared = graph("shared", "doi").triples;
  await large.publish(numbers(300).map((n) => ({ ...graph(n), triples: graph(n, ...numbers(1000)).triples + shared })));
  const own = await serve(["--store", large.location, "--memory-megabytes", "64"]);
  expect(await counted(own.fetch(sparqlPath("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")))).toBe(300_001);
});

import { load } from "cheerio";
import jsonld from "jsonld";
import { Parser } from "n3";
import { expect, test } from "vitest";
import { openStore } from "../../src/index.ts";
import { fixture, ontomark } from "../support/cli.ts";
import { failureOf, PAGES, RULES, serveAll, talksStore } from "./support.ts";

const store = await talksStore();
const server = await serveAll(["--store", store]);
const { stdout: extracted } = await ontomark(["extract", PAGES[0], "--rules", RULES, "--format", "ntriples"]);
const talk = /^<([^>]+)>/.exec(extracted)[1];
const BROWSER = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
const get = (iri, accept) => server.fetch(`/resource?iri=${encodeURIComponent(iri)}`, { headers: { accept } });
const page = async (response) => load(await (await response).text());
const triples = (text) =>
  new Parser()
    .parse(text)
    .map(({ subject, predicate, object }) => `${subject.id} ${predicate.id} ${object.id}`)
    .sort();

test.each(["*/*", "text/turtle", "application/n-triples"])("%s gives a talk with its parts", async (accept) => {
  const response = await get(talk, accept);
  expect(response.headers.get("vary")).toContain("Accept");
  expect(triples(await response.text())).toEqual(triples(extracted));
});

test("JSON-LD gives the same triples", async () => {
  const document = await (await get(talk, "application/ld+json")).json();
  expect(triples(await jsonld.toRDF(document, { format: "application/n-quads" }))).toEqual(triples(extracted));
});

test("a reader gets from the list of documents to a talk, and on to its document", async () => {
  const follow = ($, text) =>
    page(server.fetch($(`a:contains("${text}")`).attr("href"), { headers: { accept: BROWSER } }));
  const front = await page(server.fetch("/browse"));
  expect(front("h1").text()).toBe(`${PAGES.length} documents`);
  const shown = await follow(front, "Counting Birds by Ear");
  expect(shown("h1").text()).toBe("Counting Birds by Ear");
  expect(shown('dt:contains("Begin time") + dd summary').text()).toBe("4:00 pm");
  const document = await follow(shown, "urn:ontomark:document:");
  expect(
    document("dd a")
      .toArray()
      .map((link) => document(link).text()),
  ).toEqual(["Counting Birds by Ear"]);
});

test("a paper's page keeps its authors and sections in order", async () => {
  await ontomark(["extract", fixture("papers/counting-birds.pdf"), "--store", store]);
  const $ = await page(get("https://doi.org/10.5555/jfa.2025.0117", BROWSER));
  const listed = (term) =>
    $(`.card > dl > div:has(> dt:contains("${term}")) > dd > details > summary`)
      .toArray()
      .map((one) => $(one).text());
  expect(listed("Creator")).toEqual(["Noor Haddadin", "Élodie Lefèvre", "Anders Hallström"]);
  expect([listed("Section")[0], listed("Section")[3]]).toEqual(["Introduction", "Discussion"]);
});

test("stored text stays text, and a stored link runs nothing", async () => {
  const statements = [
    '<urn:x:title> "<script>1</script>"@en',
    "<urn:x:see> <javascript:alert(1)>",
    "<urn:x:see> <urn:x:a>",
  ];
  const text = statements.map((rest) => `<urn:x:a> ${rest} .\n`).join("");
  await (await openStore(store)).publish([{ name: "urn:x:document", triples: text }]);
  const $ = await page(get("urn:x:a", BROWSER));
  expect([$("h1").text(), $("script, a[href^=javascript]").length]).toEqual(["<script>1</script>", 0]);
  expect(triples(await (await get("urn:x:a", "text/turtle")).text())).toEqual(triples(text));
});

test("what is no resource is refused", async () => {
  expect(await failureOf(get("urn:x:nothing", "*/*"))).toEqual([404, "unknown-resource"]);
  expect(await failureOf(get("urn:x:a> ?p ?o } #", "*/*"))).toEqual([400, "bad-option"]);
  expect(await failureOf(get(talk, "image/png"))).toEqual([406, "not-acceptable"]);
  expect((await page(get("urn:x:nothing", BROWSER)))("main").text()).toContain("says nothing about urn:x:nothing");
});

import { readFileSync } from "node:fs";
import { load } from "cheerio";
import { expect, test } from "vitest";
import { fixture, ontomark } from "../support/cli.ts";
import { form, serveAll } from "./support.ts";

const server = await serveAll();
const path = fixture("papers/counting-birds.pdf");
const pdf = readFileSync(path);
const truth = load(readFileSync(fixture("papers/counting-birds.xml")), { xml: true });
const TITLE = truth("title-group > article-title").first().text();
const REFERENCE = "Byron, A. (1843). Notes on the analytical engine. Scientific Memoirs, 3(1), 666-731.";
const OTHER_REFERENCE = "K. Müller and J. Doe. Sorting by ear. Journal of Acoustics 12 (2001) 1-9.";
const post = (route, body, headers = {}) => server.fetch(route, { method: "POST", body, headers });
const xml = async (answer) => load(await (await answer).text(), { xml: true });
const statusAndText = async (answer) => [(await answer).status, await (await answer).text()];

/** A PDF as Python's `requests` sends it for GROBID's client and for LangChain: fields first, and an extra header. */
function postAsPython(service, fields, { name = "papers/a.pdf", accept = "*/*" } = {}) {
  const start = (field) => `--b0undary\r\nContent-Disposition: form-data; name="${field}"`;
  const head = fields.map(([field, value]) => `${start(field)}\r\n\r\n${value}\r\n`).join("");
  const file = `${start("input")}; filename="${name}"\r\nContent-Type: application/pdf\r\nExpires: 0\r\n\r\n`;
  const body = Buffer.concat([Buffer.from(head + file), pdf, Buffer.from("\r\n--b0undary--\r\n")]);
  return post(`/api/${service}`, body, { accept, "content-type": "multipart/form-data; boundary=b0undary" });
}

test("GROBID's clients find it alive", async () => {
  expect(await statusAndText(server.fetch("/api/isalive"))).toEqual([200, "true"]);
  const version = (await ontomark(["-V"])).stdout.trim();
  expect(await (await server.fetch("/api/version")).json()).toEqual({ version, revision: version });
  expect((await server.fetch("/api/processFulltextDocument")).status).toBe(405);
});

test("the Python client gets TEI, though it asks for plain text and names no file", async () => {
  const fields = [
    ["consolidateHeader", "1"],
    ["includeRawAffiliations", "1"],
    ["start", "-1"],
  ];
  const answer = await postAsPython("processHeaderDocument", fields, { name: "", accept: "text/plain" });
  expect(answer.headers.get("content-type")).toContain("application/xml");
  const $ = await xml(answer);
  expect($("titleStmt > title").text()).toBe(TITLE);
  expect($("listBibl > *, body > *")).toHaveLength(0);
});

test("LangChain gets sections of sentences, each with its boxes", async () => {
  const switches = ["generateIDs", "consolidateHeader", "segmentSentences"].map((name) => [name, "1"]);
  const $ = await xml(
    postAsPython("processFulltextDocument", [...switches, ["teiCoordinates", "head"], ["teiCoordinates", "s"]]),
  );
  expect($("title").first().text()).toBe(TITLE);
  expect($("div > head").first().text()).toBe(truth("body > sec > title").first().text());
  const sentences = $("div:has(head) p s").toArray();
  expect(sentences.length).toBeGreaterThan($("div:has(head) p").length);
  for (const { attribs } of sentences) expect(`${attribs.coords};`).toMatch(/^([1-9]\d*(,[\d.]+){4};)+$/);
});

test("a paper's references come alone, as TEI or BibTeX", async () => {
  const count = truth("ref").length;
  const $ = await xml(server.fetch("/api/processReferences", { method: "PUT", body: form(["input", pdf, "a.pdf"]) }));
  expect([$("listBibl > biblStruct").length, $("body > *").length, $("titleStmt").text().trim()]).toEqual([
    count,
    0,
    "",
  ]);
  const bibtex = await postAsPython("processReferences", [], { accept: "application/x-bibtex" });
  expect((await bibtex.text()).match(/^@\w+\{/gm)).toHaveLength(count);
});

test("citations are parsed one at a time or in a list", async () => {
  const one = await xml(post("/api/processCitation", new URLSearchParams({ citations: REFERENCE })));
  expect(one(":root > analytic > title").text()).toBe("Notes on the analytical engine");
  const bibtex = await post("/api/processCitation", form(["citations", REFERENCE]), { accept: "application/x-bibtex" });
  expect(await bibtex.text()).toContain("journal = {Scientific Memoirs}");
  const lines = [REFERENCE, "", OTHER_REFERENCE].map((text) => ["citations", text]);
  const $ = await xml(post("/api/processCitationList", new URLSearchParams(lines)));
  const firstAuthors = $("listBibl > biblStruct")
    .toArray()
    .map((entry) => $(entry).find("surname").first().text());
  expect(firstAuthors).toEqual(["Byron", "", "Müller"]);
});

test.each([
  ["September 16th, 2001", "2001-09-16"],
  ["Published in March 2019", "2019-03"],
  ["(1998)", "1998"],
  ["03/04/2001", "2001"],
  ["soon", undefined],
])("the date %s", async (date, when) => {
  const answer = await post("/api/processDate", new URLSearchParams({ date }));
  expect([answer.status, (await xml(answer))("date").attr("when")]).toEqual([when ? 200 : 204, when]);
});

test.each([
  ["processHeaderNames", "John Doe and Jane Smith", ["John|Doe", "Jane|Smith"]],
  ["processHeaderNames", "Ada K. Byron¹, PhD, Jan van Dijk2,3*", ["Ada|K|Byron", "Jan|van Dijk"]],
  ["processHeaderNames", "Doe, John", ["John|Doe"]],
  ["processCitationNames", "J. Doe, J. Smith and B. M. Jackson", ["J|Doe", "J|Smith", "B|M|Jackson"]],
  ["processCitationNames", "Doe JA, Smith B", ["J|A|Doe", "B|Smith"]],
])("%s reads %s", async (route, names, expected) => {
  const $ = await xml(post(`/api/${route}`, new URLSearchParams({ names })));
  const parts = (person) => [...$(person).children()].map((part) => $(part).text()).join("|");
  expect([...$("persName[xmlns]")].map(parts)).toEqual(expected);
});

test("affiliations are told apart, though one may take several lines", async () => {
  const affiliations =
    "Department of Physics\nUniversity of Warsaw\nWarsaw, Poland; Stanford University, California, USA";
  const $ = await xml(post("/api/processAffiliations", new URLSearchParams({ affiliations })));
  const parts = (one) => [...$(one).find("orgName, country")].map((part) => $(part).text());
  expect([...$("affiliation")].map(parts)).toEqual([
    ["Department of Physics", "University of Warsaw", "Poland"],
    ["Stanford University", "USA"],
  ]);
});

test("each author has a box of their own, on a page of known size", async () => {
  const $ = await xml(postAsPython("processFulltextDocument", [["teiCoordinates", "persName"]]));
  const boxes = [...$("sourceDesc persName")].map(({ attribs }) => attribs.coords.split(",").map(Number));
  expect(boxes).toHaveLength(3);
  for (const [index, [, x]] of boxes.slice(1).entries()) expect(x).toBeGreaterThan(boxes[index][1] + boxes[index][3]);
  const surfaces = [...$("teiHeader + facsimile > surface")].map(({ attribs }) => attribs);
  expect(surfaces.map(({ n }) => n)).toEqual(["1", "2"]);
  expect([surfaces[0].lrx, surfaces[0].lry].map(Math.round)).toEqual([595, 842]);
});

test("GROBID's statuses are kept", async () => {
  const send = (...entries) => statusAndText(post("/api/processFulltextDocument", form(...entries)));
  expect(await send(["input", pdf.subarray(0, 5000), "cut.pdf"])).toEqual([
    500,
    expect.stringMatching(/^\[BAD_INPUT_DATA\] cut.pdf: /),
  ]);
  expect(await send(["file", pdf, "a.pdf"])).toEqual([400, expect.stringContaining("named input")]);
  expect(await send(["input", pdf, "a.pdf"], ["start", "3"])).toEqual([400, expect.stringContaining("start")]);
  expect(await statusAndText(post("/api/processCitation", new URLSearchParams({ citations: " " })))).toEqual([204, ""]);
});

test("CERMINE's extract.do and the extraction API give the command line's JATS", async () => {
  const { stdout } = await ontomark(["extract", path, "--format", "jats"]);
  expect(stdout).toContain(TITLE);
  expect(await statusAndText(post("/extract.do", pdf, { "content-type": "application/binary" }))).toEqual([
    200,
    stdout,
  ]);
  expect(await statusAndText(post("/api/extract?format=jats", pdf))).toEqual([200, stdout]);
  expect(await statusAndText(post("/extract.do", "<html>"))).toEqual([500, expect.stringContaining("not a PDF")]);
});

test("CERMINE's parse.do reads references and affiliations", async () => {
  const parse = (fields) => post("/parse.do", new URLSearchParams(fields));
  expect(await (await parse({ reference: REFERENCE })).text()).toMatch(/^@article\{.*year = \{1843\}/s);
  expect((await xml(parse({ ref: REFERENCE, format: "nlm" })))("source").text()).toBe("Scientific Memoirs");
  const affiliation = await xml(parse({ aff: "Department of Physics, University of Warsaw, Warsaw, Poland" }));
  expect(affiliation("aff country").text()).toBe("Poland");
  expect(await statusAndText(parse({ reference: REFERENCE, format: "ris" }))).toEqual([
    500,
    expect.stringContaining("bibtex or nlm"),
  ]);
});

test("the extraction API takes the switches for papers, and no folder of models", async () => {
  const { record } = await (await post("/api/extract?format=jsonl&headerOnly", pdf)).json();
  expect([record.title, record.references]).toEqual([TITLE, undefined]);
  expect((await post("/api/extract?models=models", pdf)).status).toBe(400);
});

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { bytesSource } from "../../src/annotation/source.ts";
import { exampleSet } from "../../src/examples/build.ts";
import { readExampleGroups } from "../../src/examples/read.ts";
import { readInputs } from "../../src/inputs/read.ts";
import { scratchFolder } from "../support/cli.ts";
import { child, jsonLines, read, records, talk } from "./support.ts";

const readRecords = (list, options) =>
  read({ "x.jsonl": jsonLines(...list.map((record) => ({ page: "a.html", record }))) }, options);
const inMemory = (record) => exampleSet([{ source: bytesSource("<p>"), record }]);

describe("examples as JSON Lines", () => {
  it("gives records that mirror the examples", async () => {
    const record = { title: "On types", location: "Room 4", speaker: [{ "@text": "Ada, UCL", name: "Ada" }] };
    expect(records(await readRecords([record], talk))).toEqual([record]);
    expect(records(await readRecords([record]))).toEqual([record]);
  });

  it("keeps numbers as written, collapses spaces, and leaves out what is blank", async () => {
    const line =
      '{"page": "a.html", "record": {"price": 4.50, "id": 12345678901234567891, "name": " a\\n 1 ", "x": null, "y": " ", "z": [{"w": ""}]}}';
    expect(records(await read({ "x.jsonl": line }))).toEqual([
      { price: "4.50", id: "12345678901234567891", name: "a 1" },
    ]);
  });

  it("takes what extraction wrote, failures and all", async () => {
    const lines = jsonLines(
      { page: "gone.html", error: { code: "not-found", message: "" } },
      { page: "b.html", record: { title: "B" }, iso: {}, warnings: [], complete: true },
    );
    const { examples } = await read({ "x.jsonl": `\ufeff\r\n${lines}` });
    expect(examples).toMatchObject([{ complete: true, position: { line: 3 } }]);
    expect(examples[0].source.bytes.toString()).toBe("<p>b</p>");
  });

  it("fetches a page named by URL only when given the means", async () => {
    const server = createServer((_, response) => response.end("<p>served</p>")).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const files = { "x.jsonl": jsonLines({ page: `http://127.0.0.1:${server.address().port}/a`, record: { n: "1" } }) };
    const { examples } = await read(files, { readUrls: (urls) => readInputs(urls, { delay: 0 }) });
    expect(examples[0].source.bytes.toString()).toBe("<p>served</p>");
    await expect(read(files)).rejects.toThrow(/x\.jsonl:1: .* was not fetched/);
  });

  it("takes a JSON array", async () => {
    const set = await read({ "x.json": JSON.stringify([{ page: "a.html", record: { n: "1" } }], null, 2) });
    expect(records(set)).toEqual([{ n: "1" }]);
  });

  it("copies only the elements in use, with the parts and the end that a time fills", async () => {
    const { element } = await readRecords([{ "Begin time": "4 pm" }], talk);
    expect(element.children).toMatchObject(
      ["beginTime", "endTime"].map((key) => ({ key, children: [{ key: "hour" }, { key: "minute" }] })),
    );
    expect(element.children[0].compound).toBeUndefined();
  });

  it.each(["talk", "talks"])("makes a page of many from %s", async (key) => {
    const set = await readRecords([{ [key]: [{ title: "A" }, { title: "B" }] }, { title: "C" }, {}], talk);
    expect(set.element.class).toBeUndefined();
    expect(set.element.children).toMatchObject([{ key, list: true, class: "urn:ontomark:talk#Talk" }]);
    expect(records(set)).toEqual([{ [key]: [{ title: "A" }, { title: "B" }] }, { [key]: [{ title: "C" }] }, {}]);
  });

  it("reads a pruning set onto the same elements", async () => {
    const line = (record) => jsonLines({ page: "a.html", record });
    const folder = scratchFolder({ "a.html": "", "t.jsonl": line({ a: "1" }), "p.jsonl": line({ a: ["1"], b: "2" }) });
    const [training, pruning] = await readExampleGroups([[join(folder, "t.jsonl")], [join(folder, "p.jsonl")]]);
    expect(pruning.examples[0].root.children[0].element).toBe(child(training.element, "a"));
    expect(records(training)).toEqual([{ a: ["1"] }]);
  });

  it("gives any keys distinct terms that XML and IRIs allow", () => {
    const key = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("a b", "aB", "AB", "2", "µ", "constructor"));
    fc.assert(
      fc.property(fc.uniqueArray(key, { minLength: 1 }), (keys) => {
        const record = Object.fromEntries(keys.map((name) => [name, "x"]));
        const set = inMemory(record);
        const terms = set.element.children.map(({ property }) => property);
        expect(records(set)).toEqual([record]);
        expect(new Set(terms).size).toBe(keys.length);
        for (const term of terms) expect(term).toMatch(/^urn:ontomark:term#\p{L}[\p{L}\p{M}\p{N}]*$/u);
      }),
    );
  });

  it.each([
    ['{"page": "a.html", "record": {"titel": "x"}}', /x\.jsonl:2: .*"titel". Did you mean "title"/],
    ['{"page": "a.html", "record": {"title": {"main": "x"}}}', /:2: .*no parts/],
    ['{"page": "a.html", "record": {"topic": [["x"]]}}', /:2: .*list directly within a list/],
    ['{"page": "a.html", "record": {', /:2: this is not JSON/],
    ['{"page": "a.html", "title": "x"}', /:2: .*no "record"/],
    ['{"record": {}}', /:2: .*no "page"/],
    ['{"page": "c.html", "record": {}}', /:2: there is no page at .*c\.html/],
    ['{"version": 3, "page": "a.html", "record": {}}', /:2: .*version 3/],
    ["", /holds no examples/],
  ])("refuses %s", async (line, message) => {
    await expect(read({ "x.jsonl": `\n${line}` }, talk)).rejects.toThrow(message);
  });

  it("refuses a key that no record can hold, and endless nesting", () => {
    expect(() => inMemory(JSON.parse('{"__proto__": "x"}'))).toThrow(/Rename it/);
    expect(() => inMemory(JSON.parse(`${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`))).toThrow(/32 levels/);
  });
});

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DataFactory, Parser } from "n3";
import { describe, expect, it, vi } from "vitest";
import {
  ask,
  bytesSource,
  construct,
  exampleSet,
  extract,
  extractAll,
  extractPaper,
  FORMATS,
  fileSource,
  learn,
  readRules,
  select,
  serialiseResults,
  serialiseRules,
  toQuads,
  Wrapper,
  writeResults,
} from "../../src/public.ts";
import { newStore } from "../store/support.ts";
import { fixture, projectRoot, scratchFolder } from "../support/cli.ts";

const { blankNode, literal, namedNode, quad } = DataFactory;
const rules = join(projectRoot, "rules/talks.json");
const PAGES = fixture("talks/pages");
const PAGE = fixture("talks/pages/bird-song.html");
const PDF = fixture("papers/counting-birds.pdf");
const FAILURE = { source: { name: "gone.html" }, error: { code: "not-found", message: "gone.html: is gone." } };
const talk = (source = fileSource(PAGE)) => new Wrapper(readRules(rules)).extract(source);
const code = (code) => expect.objectContaining({ code });

async function commandOutput(inputs, options) {
  const output = join(scratchFolder(), `out${FORMATS.find(({ name }) => name === options.format).extensions[0]}`);
  await extractAll(inputs, { ...options, output });
  return readFileSync(output);
}

describe("toQuads", () => {
  it.each([{}, { vocabulary: "schema", provenance: true }])(
    "gives the statements of N-Quads with %j",
    async (options) => {
      for (const result of [talk(), await extractPaper(fileSource(PDF))]) {
        const written = new Parser().parse(await serialiseResults([result], "nquads", options));
        expect(written.length).toBeGreaterThan(10);
        expect((await toQuads(result, options)).map((one) => one.toJSON())).toEqual(written.map((one) => one.toJSON()));
      }
    },
  );

  it("gives none for a failure, and refuses an unknown vocabulary", async () => {
    expect(await toQuads(FAILURE)).toEqual([]);
    await expect(toQuads(talk(), { vocabulary: "schema.org" })).rejects.toEqual(code("bad-option"));
  });
});

describe("a source's URL", () => {
  const url = "https://ann:secret@example.org/talks/one.html#top";
  const page = (link) => `<h1>Talk</h1><p><a href="${link}">Slides</a></p>`;

  it("names its graph, without login or fragment", async () => {
    for (const source of [fileSource(PAGE, { url }), bytesSource(readFileSync(PAGE), { url: new URL(url) })]) {
      expect((await toQuads(talk(source)))[0].graph.value).toBe("https://example.org/talks/one.html");
      expect(source.name).not.toContain("secret");
    }
    expect(() => bytesSource("", { url: "example.org" })).toThrow(code("bad-url"));
  });

  it("resolves its links", async () => {
    const learned = learn(exampleSet([{ source: bytesSource(page("a.pdf")), record: { slides: "a.pdf" } }]));
    const quads = await toQuads(new Wrapper(learned.rules).extract(bytesSource(page("b.pdf"), { url })));
    expect(quads.map(({ object }) => object)).toContainEqual(namedNode("https://example.org/talks/b.pdf"));
  });
});

describe("a whole file", () => {
  const ofPapers = ["jats", "tei", "markdown", "text", "bibtex", "csl-json", "ris", "trueviz"];

  it.each(FORMATS)("in $name is what a batch writes", async ({ name: format, perDocument }) => {
    const isPaper = ofPapers.includes(format);
    const input = isPaper ? PDF : PAGE;
    const inputs = perDocument ? [input] : ["gone.html", input, isPaper ? PDF : PAGES];
    const options = isPaper ? { headerOnly: true, layout: format === "trueviz" } : { rules };
    const undated = (bytes) => String(bytes).replace(/^DTSTAMP.*/gm, "");
    const expected = undated(await commandOutput(inputs, { ...options, format }));
    expect(undated(await serialiseResults(extract(inputs, options), format))).toBe(expected);
  });

  it("has the columns of dates that only the rules know of, and of talks that are read without rules", async () => {
    const page = (title, date) => `<h1>${title}</h1><p>When: ${date}</p>`;
    const example = { source: bytesSource(page("Why?", "4 Dec 2018")), record: { title: "Why?", held: "4 Dec 2018" } };
    const event = (name) => ({ "@context": "https://schema.org", "@type": "Event", name, startDate: "2025-04-16" });
    const events = (...names) => `<script type="application/ld+json">${JSON.stringify(names.map(event))}</script>`;
    const folder = scratchFolder({
      "rules.json": serialiseRules(learn(exampleSet([example])).rules),
      "dated.html": page("On types", "March 5, 2019"),
      "talks/1.html": events("Tides", "Moons"),
      "talks/2.html": events("Stars"),
    });
    for (const [input, options, cell] of [
      ["dated.html", { rules: join(folder, "rules.json") }, "2019-03-05"],
      ["talks", { ontology: "talk" }, "Stars"],
    ]) {
      const inputs = [join(folder, input)];
      const csv = await serialiseResults(extract(inputs, options), "csv");
      expect(csv).toContain(cell);
      expect(csv).toBe(String(await commandOutput(inputs, { ...options, format: "csv" })));
    }
  });

  it("keeps a page's encoding in bytes, and decodes it for text", async () => {
    const html = readFileSync(PAGE, "utf8").replace(/[^\0-\x7f]|<meta charset.*?>/g, "");
    const result = talk(bytesSource(Buffer.from(`${html}<!-- \xe0 -->`, "latin1"), { charset: "windows-1251" }));
    expect((await serialiseResults([result], "rdfa", { bytes: true })).includes("<!-- \xe0 -->", "latin1")).toBe(true);
    expect(await serialiseResults([result], "rdfa")).toContain("<!-- \u0430 -->");
  });

  it("is well formed with no results, and never empty for a reason that nobody hears of", async () => {
    expect(JSON.parse(await serialiseResults([], "jsonld"))).toEqual([]);
    expect(JSON.parse(await serialiseResults([FAILURE], "csl-json", { onFailure: vi.fn() }))).toEqual([]);
    await expect(serialiseResults([FAILURE], "csl-json")).rejects.toEqual(code("not-found"));
  });

  it("leaves out what the format cannot hold only if someone hears of it", async () => {
    const results = [await extractPaper(fileSource(PDF), { headerOnly: true }), talk()];
    const output = join(scratchFolder({ "papers.csv": "earlier" }), "papers.csv");
    await expect(writeResults(results, output)).rejects.toEqual(code("not-for-this-format"));
    expect(readFileSync(output, "utf8")).toBe("earlier");
    const onFailure = vi.fn();
    expect(await writeResults(results, `${output}.bib`, { onFailure })).toEqual({ succeeded: 1, failed: 1 });
    expect(onFailure.mock.calls).toEqual([[{ source: { name: PAGE }, error: code("not-for-this-format") }]]);
    expect(readFileSync(`${output}.bib`, "utf8")).toMatch(/^@article/);
  });

  it("goes to a folder for marked-up pages, but never over an input", async () => {
    const folder = scratchFolder({ "in/a.html": readFileSync(PAGE) });
    const write = (output) =>
      writeResults(extract(join(folder, "in"), { rules }), join(folder, output), { format: "rdfa" });
    await write("out");
    expect(readdirSync(join(folder, "out"))).toEqual(["a.html"]);
    for (const output of ["in", "in/a.html"]) await expect(write(output)).rejects.toEqual(code("overwrites-input"));
    expect(readFileSync(join(folder, "in/a.html"))).toEqual(readFileSync(PAGE));
  });
});

describe("a store", () => {
  const [subject, value] = [namedNode("urn:x:it"), namedNode("urn:x:value")];

  it("holds copies once and follows a move, when it is given results", async () => {
    const [store, folder, onFailure] = [await newStore(), scratchFolder({ "a.html": readFileSync(PAGE) }), vi.fn()];
    const [a, b, c] = ["a", "b", "c"].map((name) => join(folder, `${name}.html`));
    expect(await store.publish(extract([a, "gone.html"], { rules }), { onFailure })).toEqual({
      documents: 1,
      failed: 1,
    });
    expect(onFailure).toHaveBeenCalledOnce();
    renameSync(a, b);
    cpSync(b, c);
    await store.publish(extract(folder, { rules }));
    expect(await store.documents()).toEqual([fileSource(b).iri]);
    writeFileSync(b, readFileSync(PAGE, "utf8").replaceAll("by Ear", "by Eye"));
    await store.publish([talk(fileSource(b))]);
    expect(await store.documents()).toHaveLength(2);
  });

  it("holds copies once, when it is given their quads", async () => {
    const [store, folder] = [await newStore(), scratchFolder({ "a.html": readFileSync(PAGE) })];
    for (const path of [PAGE, join(folder, "a.html")]) await store.publish(await toQuads(talk(fileSource(path))));
    expect(await store.documents()).toEqual([fileSource(PAGE).iri]);
  });

  it("takes the default graph only with a name for it", async () => {
    const store = await newStore();
    const quads = [quad(subject, value, literal("1"), namedNode("urn:x:a")), quad(subject, value, literal("2"))];
    await expect(store.publish(quads)).rejects.toEqual(code("bad-graph"));
    expect(await store.documents()).toEqual([]);
    await store.publish(quads, { graph: "urn:x:b" });
    expect(await store.documents()).toEqual(["urn:x:a", "urn:x:b"]);
  });

  it("keeps blank nodes of different calls apart, and joined within one", async () => {
    const store = await newStore();
    const said = (graph) => quad(blankNode("b"), value, literal(graph), namedNode(`urn:x:${graph}`));
    await store.publish([said("a"), said("b")]);
    await store.publish([said("c")]);
    expect(await select(store, "SELECT DISTINCT ?s { ?s ?p ?o }")).toHaveLength(2);
  });

  it("answers with RDF/JS terms", async () => {
    const store = await newStore();
    const date = literal("2025-04-16", namedNode("http://www.w3.org/2001/XMLSchema#date"));
    for (const object of [date, literal('"été"\n', "fr"), literal("plain"), value]) {
      const triples = [quad(subject, value, object)];
      await store.publish(triples, { graph: "urn:x:a" });
      expect(await select(store, "SELECT ?o ?unbound { ?s ?p ?o }")).toEqual([{ o: object }]);
      expect(await construct(store, "DESCRIBE <urn:x:it>")).toEqual(triples);
    }
    expect([await ask(store, "ASK { ?s ?p ?o }"), await ask(store, "ASK { ?s ?p ?s }")]).toEqual([true, false]);
    await expect(select(store, "ASK {}")).rejects.toThrow("Give it to ask()");
  });
});

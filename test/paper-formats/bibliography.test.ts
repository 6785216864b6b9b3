import { Cite } from "@citation-js/core";
import "@citation-js/plugin-ris";
import { parse } from "@retorquere/bibtex-parser";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bytesSource } from "../../src/annotation/source.ts";
import { referenceAnnotation } from "../../src/scholarly/to-annotation.ts";
import { writeBytes } from "../output/support.ts";
import { awkward, demo, papers, wild, written } from "./support.ts";

function readBibtex(text) {
  const { entries, errors } = parse(text, { sentenceCase: false, caseProtection: false });
  expect(errors).toEqual([]);
  return entries;
}

const readRis = (text) => new Cite(text, { forceType: "@ris/file" }).data;
const count = (paper) => paper.references?.length ?? 0;

describe("BibTeX", () => {
  test("a paper is one entry", async () => {
    const [entry, ...others] = readBibtex(await written("bibtex", demo));
    expect(others).toEqual([]);
    expect(entry).toMatchObject({ type: "article", key: expect.stringMatching(/^haddadin2025counting-\w+$/) });
    expect(entry.fields).toMatchObject({ title: demo.title, abstract: demo.abstract, pages: "117–118", doi: demo.doi });
    expect(entry.fields.author[2].lastName.normalize()).toBe("Hallström");
  });

  test("`cited` lists its references, each as its kind", async () => {
    const entries = readBibtex(await written("bibtex", demo, { cited: true }));
    expect(entries.slice(0, 4).map(({ type }) => type)).toEqual(["book", "article", "article", "inproceedings"]);
    expect(entries[3].fields.booktitle).toBe(demo.references[3].source);
  });

  test("groups, bare initials, suffixes and capitals survive BibTeX's own rules", async () => {
    const authors = [{ family: "Food and Drug Office" }, { given: "JA", family: "Cury", suffix: "Jr." }];
    const reference = referenceAnnotation(bytesSource(""), { text: "", authors, title: "On mRNA in 3D" });
    const text = `${await writeBytes("bibtex", reference)}`;
    expect(text).toContain("author = {{Food and Drug Office} and Cury, Jr., J. A.},");
    expect(text).toContain("title = {On {mRNA} in {3D}},");
  });

  test.each([
    ["Low vitamin D among children in South India", "Low vitamin {D} among children in {South} {India}"],
    ["Birds of India: A Guide to T Cells", "Birds of India: A Guide to {T} Cells"],
    ["Counting birds. Some lessons from Wales", "Counting birds. Some lessons from {Wales}"],
  ])("no style can lower the names in %s", async (title, braced) => {
    expect(await written("bibtex", { title })).toContain(`title = {${braced}},`);
  });

  test("two works of one author, year and first word have different keys", async () => {
    const references = ["On bees", "On bees again"].map((title) => ({ ...demo.references[0], title }));
    const [first, second] = readBibtex(await written("bibtex", { references }, { cited: true }));
    expect(first.key).not.toBe(second.key);
  });

  test("no key is repeated when two papers cite one work", async () => {
    const entries = readBibtex(await written("bibtex", [demo, { references: demo.references }], { cited: true }));
    expect(new Set(entries.map(({ key }) => key)).size).toBe(2 * demo.references.length);
  });

  test("text stays text", async () => {
    const property = fc.asyncProperty(awkward, async (text) => {
      const [{ fields }] = readBibtex(await written("bibtex", { title: text, abstract: text }));
      // This reader takes \textasciigrave for the modifier letter.
      const read = [fields.title, fields.abstract].map((value) => value.normalize().replaceAll("ˋ", "`"));
      expect(read).toEqual([text, text]);
    });
    await fc.assert(property, { numRuns: 200 });
  });

  test("no value breaks out of its entry", async () => {
    const property = fc.asyncProperty(papers(awkward), async (paper) => {
      expect(readBibtex(await written("bibtex", paper, { cited: true }))).toHaveLength(count(paper));
    });
    await fc.assert(property, { numRuns: 40 });
  });
});

describe.each([
  ["csl-json", (text) => new Cite(text, { forceType: "@else/json" }).data],
  ["ris", readRis],
])("%s", (format, read) => {
  test("a citation processor reads papers and their references", async () => {
    const [paper, second] = read(await written(format, [demo, { title: "B", journal: "First Workshop on Bees" }]));
    expect(paper).toMatchObject({
      type: "article-journal",
      title: demo.title,
      author: demo.authors.map(({ given, family }) => ({ given, family })),
      "container-title": demo.journal,
      issued: { "date-parts": [[2025, 3, 3]] },
      page: "117-118",
      DOI: demo.doi,
    });
    expect(second.type).toBe("paper-conference");
    const cited = read(await written(format, demo, { cited: true }));
    expect(cited.map(({ title }) => title)).toEqual(demo.references.map(({ title }) => title));
    expect(cited[0]).toMatchObject({ type: "book", publisher: "Harker Press", "publisher-place": "Elmsworth" });
  });

  test("text stays text, and no value starts a record", async () => {
    const property = fc.asyncProperty(awkward, wild, async (title, abstract) => {
      const items = read(await written(format, { title, abstract: `${abstract}\nER  - \nTY  - JOUR\nTI  - x` }));
      expect(items.map((item) => item.title)).toEqual([title]);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});

test("CSL-JSON is an array even when no paper cites anything", async () => {
  expect(JSON.parse(await written("csl-json", [{ title: "A" }, { title: "B" }], { cited: true }))).toEqual([]);
});

test.each([
  ["csl-json", '"given":"J. A."', '"given":"IAN"'],
  ["ris", "Cury, J. A.", "KAY, IAN"],
  ["bibtex", "Cury, J. A.", "KAY, IAN"],
])("%s sets bare initials apart, and leaves a name in capitals whole", async (format, initials, name) => {
  const authors = [
    { given: "JA", family: "Cury" },
    { given: "IAN", family: "KAY" },
  ];
  const text = await written(format, { authors });
  expect(text).toContain(initials);
  expect(text).toContain(name);
});

import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { bytesSource } from "../../src/annotation/source.ts";
import { loadOntology } from "../../src/ontology/load.ts";
import { formatOfFile, openWriter } from "../../src/output/formats.ts";
import { SCHEMA } from "../../src/rdf/vocabulary.ts";
import { AFFILIATION_ELEMENT, PAPER_ELEMENT, REFERENCE_ELEMENT } from "../../src/scholarly/elements.ts";
import { paperOf } from "../../src/scholarly/from-annotation.ts";
import { affiliationAnnotation, referenceAnnotation } from "../../src/scholarly/to-annotation.ts";
import { annotate, only, talkElement, writeBytes } from "../output/support.ts";
import { annotated, demo, written } from "./support.ts";

const line = async (paper, options) => JSON.parse(await written("jsonl", paper, options));

test.each([PAPER_ELEMENT, REFERENCE_ELEMENT, AFFILIATION_ELEMENT].map((root) => [root.name, root]))(
  "the elements of %s say what the ontology says",
  async (name, root) => {
    const inSchema = (terms = []) => terms.find((term) => term.startsWith(SCHEMA));
    const seen = new Set();
    const compare = (ours, theirs) => {
      expect(theirs.class).toBe(ours.class);
      expect(inSchema(theirs.broaderClasses), ours.class).toBe(inSchema(ours.broaderClasses));
      if (seen.has(ours.class)) return;
      seen.add(ours.class);
      const parts = ours.children.filter(({ property }) => property);
      for (const part of parts) {
        const declared = theirs.ownChildren().find(({ property }) => property === part.property);
        expect(declared, part.property).toBeDefined();
        expect(declared.maximum !== 1, part.property).toBe(part.list ?? false);
        expect(inSchema(declared.broaderProperties), part.property).toBe(inSchema(part.broaderProperties));
        if (part.datatype) expect(declared.datatype, part.property).toBe(part.datatype);
        if (part.class) compare(part, declared);
      }
      const unused = theirs.ownChildren().filter(({ property }) => !parts.some((part) => part.property === property));
      // These are added when triples are written.
      expect(["position", "authorList", "cites", "work"]).toEqual(expect.arrayContaining(unused.map(({ key }) => key)));
    };
    compare(root, (await loadOntology("paper")).element(name));
  },
);

describe("JSON Lines", () => {
  test("gives affiliations and headings as plain lists, beside their structure", async () => {
    const { record, iso } = await line(demo);
    expect(record.affiliations).toEqual(demo.affiliations.map(({ text }) => text));
    expect(record.parsedAffiliations[1].city).toEqual(["Norrvik"]);
    expect(record.authors[2]).toEqual({ given: "Anders", family: "Hallström", affiliations: [record.affiliations[1]] });
    expect(record.sections.slice(1, 4)).toEqual(["Methods", "Sites and recordings", "From silence to numbers"]);
    expect(record.body[1].sections[0].label).toBe("2.1");
    expect(record.body[0].paragraphs[1].citations[0]).toMatchObject({ text: "[4, 5]", references: ["4", "5"] });
    expect([record.received, iso.received]).toEqual(["4 October 2024", "2024-10-04"]);
  });

  test("a value takes from the objects around it what its own origin leaves unsaid", async () => {
    const box = { page: 2, x: 10.04, y: 20, width: 30, height: 9 };
    const paper = {
      origin: { foundBy: "zones" },
      keywords: ["a", "b"],
      origins: { keywords: [{ confidence: 0.5 }, { confidence: 0.25 }] },
      references: [{ text: "A. 1999.", year: "1999", origin: { boxes: [box] }, origins: { year: { foundBy: "crf" } } }],
    };
    const boxes = [{ ...box, x: 10 }];
    expect((await line(paper, { provenance: true })).provenance).toEqual([
      { element: "keywords.0", text: "a", rule: "zones", confidence: 0.5 },
      { element: "keywords.1", text: "b", rule: "zones", confidence: 0.25 },
      { element: "references.0.text", text: "A. 1999.", rule: "zones", boxes },
      { element: "references.0.year", text: "1999", rule: "crf", boxes },
    ]);
  });

  test("holds a reference or an affiliation that was parsed alone", async () => {
    const source = bytesSource("");
    const results = [
      referenceAnnotation(source, demo.references[1]),
      affiliationAnnotation(source, demo.affiliations[0]),
    ];
    const lines = `${await writeBytes("jsonl", results)}`.trim().split("\n");
    expect(lines.map((text) => JSON.parse(text).record)).toEqual([demo.references[1], demo.affiliations[0]]);
  });
});

test("a record comes back from its annotation", () => {
  const withoutEmptyLists = JSON.stringify(demo, (_, value) => (value?.length === 0 ? undefined : value));
  expect(paperOf(annotated(demo))).toEqual(JSON.parse(withoutEmptyLists));
});

test("CSV has a row for each paper, with its front matter", async () => {
  const { data, meta } = Papa.parse((await written("csv", [demo, { title: "=1+1" }])).trim(), { header: true });
  expect(data[0]).toMatchObject({ "authors.family": "Haddadin\nLefèvre\nHallström", "iso.accepted": "2025-01-21" });
  expect(data[1].title).toBe("'=1+1");
  expect(meta.fields.filter((name) => /@text|^body/.test(name))).toEqual([]);
});

describe("a format that cannot hold a document", () => {
  const element = only(talkElement, { title: {} });

  test.each(["jats", "tei", "markdown", "text", "bibtex", "csl-json", "ris"])("%s refuses a page", async (format) => {
    const { render } = await openWriter(format);
    expect(() => render(annotate(element, { title: "A" }))).toThrow(
      /talk.html: .* is for papers, and cannot hold a page/,
    );
  });

  test.each(["rdfa", "embedded", "inline", "csv"])("%s with rules refuses a paper", async (format) => {
    const { render } = await openWriter(format, { element });
    expect(() => render(annotated(demo))).toThrow(/paper.pdf: .*(PDF|paper)/);
  });
});

test("the longest extension chooses the format", () => {
  const names = ["a.xml", "a.tei.xml", "a.bib", "a.txt"].map((file) => formatOfFile(file).name);
  expect(names).toEqual(["jats", "tei", "bibtex", "text"]);
});

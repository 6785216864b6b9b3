import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bytesSource, extractPaper, fileSource, paperOf, toIsoRecord, toRecord } from "../../src/index.ts";
import { readBody } from "../../src/paper/body/read.ts";
import { readNames } from "../../src/paper/header/byline.ts";
import { readLocator, withoutLinks } from "../../src/paper/header/locator.ts";
import { readHeader } from "../../src/paper/header/read.ts";
import { readLayout } from "../../src/paper/layout/read.ts";
import { classifyZones } from "../../src/paper/zones/classify.ts";
import { relabel } from "../../src/paper/zones/labels.ts";
import { loadZoneModels } from "../../src/paper/zones/models.ts";
import { fixture } from "../support/cli.ts";
import { ABSTRACT, article, PROSE, paragraph, TITLE } from "../support/papers.ts";
import { block, pdf, raised, text } from "../support/pdf.ts";

const annotate = (pages, options, extras) => extractPaper(bytesSource(pdf(pages, extras), "a.pdf"), options);
const read = async (...args) => toRecord((await annotate(...args)).root);

describe("papers in publishers' styles", () => {
  const papers = readFileSync(fixture("papers/truth.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  const FIELDS = "title authors affiliations emails abstract keywords translations volume issue pages year doi arxiv";
  const MORE = "type licence received accepted published";
  // Some styles print in capitals, and PDFium drops the stroke of TeX's Ł after a space.
  const header = (record) =>
    JSON.stringify(`${FIELDS} ${MORE}`.split(" ").map((key) => record[key]))
      .toLowerCase()
      .replaceAll("ł", "l");

  test.each(papers)("$page $cases", async ({ page, record: truth }) => {
    const source = fileSource(fixture("papers", page));
    const record = toRecord((await extractPaper(source)).root);
    expect(JSON.parse(header(record))).toEqual(JSON.parse(header(truth)));
    // A manuscript names the journal that it is sent to, and has not appeared there.
    expect(record.journal?.toLowerCase()).toBe(page.includes("review") ? undefined : truth.journal?.toLowerCase());

    const brief = toRecord((await extractPaper(source, { headerOnly: true })).root);
    expect(header(brief)).toBe(header(record));
    expect([brief.references, brief.body]).toEqual([undefined, undefined]);
  });
});

test("a journal article gives every field", async () => {
  const { root } = await annotate(article());
  expect(toRecord(root)).toMatchObject({
    title: TITLE,
    abstract: ABSTRACT.join(" "),
    authors: [
      { given: "Ada", family: "Byron", email: "ab@example.org", orcid: "0000-0002-1825-0097" },
      { given: "Kees", family: "van der Molen", affiliations: ["Fenmoor Field Station, Elmsworth, United Kingdom"] },
    ],
    keywords: ["herons", "tides", "foraging, nocturnal"],
    journal: "Journal of Marsh Ecology",
    volume: "12",
    issue: "3",
    pages: "217-230",
    year: "2019",
    doi: "10.5555/jme.2019.0042",
    issn: ["0378-5955"],
    type: "Research Article",
    editors: [{ given: "Mary", family: "Somerville" }],
    licence: "CC BY-NC 4.0",
  });
  expect(toIsoRecord(root)).toEqual({ received: "2018-04-03", accepted: "2018-12-25", published: "2019-02-01" });
});

test("each value has its page and its box", async () => {
  const { origins } = paperOf(await annotate(article()));
  expect(origins.title.boxes).toEqual([expect.objectContaining({ page: 1, x: expect.closeTo(72, 0) })]);
  expect(origins.title.confidence).toBeGreaterThan(0.5);
});

test("a cited paper's DOI and year are never taken", async () => {
  const cited = text(72, 700, "Comment on: Babbage C. J Engines 2011;4(2):10-19. doi:10.5555/other.2011.7", {
    size: 8,
  });
  const record = await read(article({ imprint: cited, dates: "" }));
  expect([record.doi, record.year, record.volume, record.journal]).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test("the PDF's own metadata counts only where the page agrees", async () => {
  const trailer = "/Info << /Title (Microsoft Word - draft7.doc) /Author (typesetter) /doi (10.5555/template.1) >>";
  const record = await read(article({ imprint: "" }), {}, { trailer });
  expect([record.title, record.authors[0].family, record.doi]).toEqual([TITLE, "Byron", undefined]);
});

test("a date that could be read two ways stays untyped", async () => {
  const { root } = await annotate(article({ dates: text(72, 205, "Received: 03/04/2018", { size: 8 }) }));
  expect([toRecord(root).received, toIsoRecord(root)?.received]).toEqual(["03/04/2018", undefined]);
});

test("a structured abstract keeps its labels, and goes on over the page", async () => {
  const part = (y, label) => text(72, y, label, { font: "bold", size: 11 }) + block(72, y + 15, ABSTRACT, { size: 9 });
  const [first] = article({ abstract: part(258, "Background") + part(330, "Methods"), rest: "" });
  const second = part(80, "Results") + text(72, 170, "Introduction", { font: "bold", size: 12 }) + paragraph(190);
  const { abstract } = await read([first, second]);
  expect(abstract).toBe(
    ["Background", "Methods", "Results"].map((label) => `${label} ${ABSTRACT.join(" ")}`).join(" "),
  );
});

test("--header-only fetches affiliations from the end, and skips the pages between", async () => {
  const [first, second] = article({ affiliations: "" });
  const last =
    paragraph(80) +
    text(72, 300, "Author details", { font: "bold", size: 8 }) +
    text(72, 311, [raised("1"), "Department of Zoology, University of Norrvik, Sweden"], { size: 8 }) +
    text(72, 321, [raised("2"), "Fenmoor Field Station, Elmsworth, United Kingdom"], { size: 8 });
  const { root, layout } = await annotate([first, ...Array(8).fill(second), last], { headerOnly: true, layout: true });
  expect(toRecord(root).authors[1].affiliations).toEqual(["Fenmoor Field Station, Elmsworth, United Kingdom"]);
  expect(layout.pages.map(({ number }) => number)).toEqual([1, 2, 10]);
});

describe.each([false, true])("a PDF that is no paper (header only: %s)", (headerOnly) => {
  const heading = (words) => text(72, 90, words, { font: "bold", size: 20 });
  const sender = block(72, 130, ["Ada Byron", "Department of Zoology, University of Norrvik", "ab@example.org"]);
  const items = block(72, 260, ["Field boots, 2 pairs 180.00", "Tide tables, 2019 12.50", "Total due 192.50"]);
  test.each([
    ["an invoice", [heading("Invoice No. 2019-044") + sender + items]],
    [
      "a letter",
      [`${sender}${text(72, 200, "Dear Professor Babbage,")}${paragraph(220)}${text(72, 400, "Yours, Ada")}`],
    ],
    [
      "a manual",
      [
        heading("Tide Gauge User Manual") + text(72, 140, "1 Introduction", { font: "bold" }) + paragraph(160),
        paragraph(80),
      ],
    ],
    ["a notice", [heading("The Library Is Closed On Monday") + block(72, 140, PROSE.slice(0, 2))]],
  ])("%s", async (_, pages) => {
    await expect(annotate(pages, { headerOnly })).rejects.toMatchObject({
      code: "not-a-paper",
      position: { file: "a.pdf" },
    });
  });
});

describe("bylines", () => {
  const names = (byline) =>
    readNames(byline).map(({ name, marks }) =>
      [name.given, name.family, name.suffix, ...marks].filter(Boolean).join("|"),
    );

  test.each([
    [
      "Ada Byron,⟦1,2⟧ C. Babbage⟦3-5*⟧ and Mary Somerville",
      ["Ada|Byron|1|2", "C.|Babbage|3|4|5|*", "Mary|Somerville"],
    ],
    ["Ada Byron, MD, PhD⟦a⟧; Kees van der Molen, Jr., MSc⟦b⟧", ["Ada|Byron|a", "Kees|van der Molen|Jr.|b"]],
    ["⟦1⟧Ada Byron, ⟦2⟧Mary Somerville", ["Ada|Byron|1", "Mary|Somerville|2"]],
    ["Ada Byron1,2 · Mary Somerville3", ["Ada|Byron|1|2", "Mary|Somerville|3"]],
    ["Byron A, Somerville MF", ["A|Byron", "MF|Somerville"]],
    ["Igor DO VALE & WANG Wei", ["Igor|DO VALE", "Wei|WANG"]],
    ["Ada Byron, Senior Member, IEEE, and Mary Somerville", ["Ada|Byron", "Mary|Somerville"]],
    ["Ada Byron, on behalf of the Heron Study Group", ["Ada|Byron", "Heron Study Group"]],
    ["Department of Zoology, Norrvik University", []],
  ])("%s", (byline, expected) => expect(names(byline)).toEqual(expected));

  test("any list of names is read back, whatever separates them", () => {
    const word = fc.constantFrom("Noor", "Élodie", "Hallström", "O’Neill", "Nwosu", "Seo-yeon", "McAllister");
    const people = fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(people, fc.constantFrom(", ", "; ", " · ", " and ", " | ", "⟦1⟧ "), (list, separator) => {
        const found = readNames(list.map((name) => name.join(" ")).join(separator));
        expect(found.map(({ name }) => [name.given, name.family])).toEqual(list);
      }),
    );
  });
});

test.each([
  ["J Marsh Ecol. 2014 Mar 1;40(6):652-657", "2014 40 6 652-657"],
  ["Marshes 2016, 6, 17; doi:10.5555/marshes6010017", "2016 6 - 17"],
  ["Marsh Ecology (2024) 24:2077 Page 2 of 9", "2024 24 - 2077"],
  ["Marsh Letters 18 (2018) 727-730", "2018 18 - 727-730"],
  ["MARSH REVIEW B 95, 123456 (2017)", "2017 95 - 123456"],
  ["Marshes (2017) 96:42(e8308)", "2017 96 42 e8308"],
  ["August 2010 | Volume 8 | Issue 8 | e1000441", "2010 8 8 e1000441"],
  ["Volume 2008, Article ID 284508, 25 pages", "2008 2008 - 284508"],
  ["Volume XVI, no. 5 : September 2015", "2015 16 5 -"],
  ["TRANSACTIONS ON MARSHES, VOL. XX, NO. X", "- - - -"],
  ["Proceedings of Marshes, pages 69-79, Norrvik, August 3 - August 4, 2017", "2017 - - 69-79"],
])("the locator in %s", (imprint, expected) => {
  const locator = readLocator(withoutLinks(imprint));
  expect(["year", "volume", "issue", "pages"].map((key) => locator?.[key] ?? "-").join(" ")).toBe(expected);
});

test("a letter to a journal is signed at its end, and has no abstract", async () => {
  const blank = { authors: "", affiliations: "", contact: "", dates: "", editor: "", heading: "", abstract: "" };
  const signature =
    text(72, 440, "Ada Byron and Mary Somerville", { font: "bold" }) +
    text(72, 456, "University of Norrvik, Sweden", { size: 8 });
  const record = await read(article({ ...blank, rest: paragraph(150) + paragraph(290) + signature }));
  expect(record.authors.map(({ family, affiliations }) => [family, affiliations])).toEqual([
    ["Byron", ["University of Norrvik, Sweden"]],
    ["Somerville", ["University of Norrvik, Sweden"]],
  ]);
  expect(record.abstract).toBeUndefined();
});

test.each([
  ["10.5555/S0378-5955(19)30042-1", ["0378-5955"]],
  ["10.5555/j.0378-5955.2019.00042.x", ["0378-5955"]],
  ["10.5555/0378-5956-12-42", undefined],
  ["10.5555/jme.2019-0042", undefined],
  ["10.5555/2019-0409.1", undefined],
])("the DOI %s gives the ISSN %s", async (doi, issn) => {
  expect((await read(article({ imprint: text(72, 730, `doi:${doi}`, { size: 8 }) }))).issn).toEqual(issn);
});

test("the name of a conference ends before the space that precedes its acronym", async () => {
  const imprint = text(72, 730, "1st Conference on Marsh Ecology (CoME 2017), Norrvik, Sweden.", { size: 8 });
  expect((await read(article({ imprint }))).journal).toBe("1st Conference on Marsh Ecology");
});

test("a first paragraph that looks like the abstract is kept in the body", async () => {
  const rest = text(72, 320, "1. Introduction", { font: "bold", size: 12 }) + block(72, 340, PROSE.slice(0, 3));
  const layout = await readLayout(pdf(article({ rest })));
  const zones = classifyZones(layout, loadZoneModels());
  const first = zones.contexts.find(({ zone }) => zone.lines[0].text === PROSE[0]).zone;
  Object.assign(first, { category: "metadata", label: "abstract" });
  const { header, labels } = readHeader(layout, zones);
  expect(header.abstract).toBe(ABSTRACT.join(" "));
  expect(first.label).toBe("abstract");
  relabel(labels);
  expect(readBody(layout).body[0].paragraphs[0].text).toContain(PROSE.slice(0, 3).join(" "));
  expect(first.category).toBe("body");
});

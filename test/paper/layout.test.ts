import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dehyphenator, dehyphenatorOf } from "../../src/paper/layout/dehyphenation.ts";
import { readLayout } from "../../src/paper/layout/read.ts";
import { block, image, pdf, raised, rule, text } from "../support/pdf.ts";

const read = async (...content) => (await readLayout(pdf([content.join("")]))).pages[0];
const texts = (zones) => zones.map(({ lines }) => lines.map((line) => line.text).join(" / "));
const flow = (page) => texts(page.zones.filter(({ artifact }) => !artifact));
const artifact = (page) => page.zones.filter((zone) => zone.artifact).map((zone) => [zone.artifact, texts([zone])[0]]);
const lineOf = async (runs) => (await read(text(72, 300, runs))).zones[0].lines[0];
const prose = (name, count) =>
  Array.from({ length: count }, (_, at) => `${name} line ${at} of some ordinary running text here`);

describe("zones", () => {
  const title = text(150, 200, "A title that spans both of the columns", { size: 18 });
  const left = prose("Left", 4).map((line, at) => text(72, 240 + 12 * at, line));
  const right = prose("Right", 4).map((line, at) => text(310, 240 + 12 * at, line));

  test("columns are read in turn, in whatever order their lines are drawn", async () => {
    const parts = [title, ...left, ...right];
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(parts, { minLength: parts.length }), async (drawn) => {
        expect(flow(await read(...drawn))).toEqual([
          "A title that spans both of the columns",
          prose("Left", 4).join(" / "),
          prose("Right", 4).join(" / "),
        ]);
      }),
      { numRuns: 25 },
    );
  });

  test("a heading is a zone of its own, and keeps its number", async () => {
    const page = await read(
      text(72, 300, "2.1", { font: "bold" }),
      text(105, 300, "Counting", { font: "bold" }),
      block(72, 312, prose("Body", 3)),
    );
    expect(flow(page)).toEqual(["2.1 Counting", prose("Body", 3).join(" / ")]);
    expect(page.zones[0].lines[0]).toMatchObject({
      page: 1,
      baseline: 300,
      size: 10,
      font: { bold: true, italic: false },
    });
  });

  test("double-spaced text is one zone", async () => {
    expect(flow(await read(block(72, 200, prose("Draft", 6), { leading: 24 })))).toHaveLength(1);
  });

  test("a page that is displayed turned is measured as displayed", async () => {
    const { pages } = await readLayout(
      pdf([text(300, 700, "Upright when turned", { angle: 90 })], { page: "/Rotate 90" }),
    );
    expect(pages[0]).toMatchObject({ width: 792, height: 612 });
    expect(flow(pages[0])).toEqual(["Upright when turned"]);
    expect(pages[0].zones[0].left).toBeCloseTo(92, 0);
  });

  test("rules and images are found", async () => {
    const page = await read(text(72, 100, "Text"), rule(72, 300, 200), image(100, 300, 200, 150));
    expect(page.rules).toMatchObject([{ left: 72, right: 300 }]);
    expect(page.pictures).toEqual([{ left: 100, top: 300, right: 300, bottom: 450 }]);
  });
});

describe("text", () => {
  test("superscripts and subscripts are words of their own", async () => {
    const line = await lineOf(["Ada Byron", raised("1,2"), " on CO", { text: "2", size: 7, rise: -2 }, " in m\xb3"]);
    expect(line.text).toBe("Ada Byron1,2 on CO2 in m3");
    expect(line.words.filter(({ script }) => script !== "normal")).toMatchObject([
      { text: "1,2", script: "super", attached: true },
      { text: "2", script: "sub", attached: true },
      { text: "3", script: "super", attached: true },
    ]);
  });

  test.each([
    ["accents that are drawn apart", ["Jos", -55, "\xb4", 388, "e M", -83, "\xa8", 416, "uller"], "José Müller"],
    ["small capitals", ["R", { text: "ELATED", size: 8 }, " W", { text: "ORK", size: 8 }], "Related Work"],
    ["spaced letters", [..."ABSTRACT"].flatMap((letter) => [letter, -300]), "ABSTRACT"],
    ["tight spaces", ["very", -120, "tight", -120, "words"], "very tight words"],
  ])("%s", async (_, runs, expected) => {
    expect((await lineOf(runs)).text).toBe(expected);
  });

  test("a drop capital starts its first line", async () => {
    const page = await read(
      text(72, 312, "T", { size: 28 }),
      block(91, 300, ["he first line of it", "and the second line"]),
    );
    expect(flow(page)).toEqual(["The first line of it / and the second line"]);
  });

  test("text that cannot be seen is left out", async () => {
    const page = await read(
      text(72, 200, "Seen", { before: "1 g" }),
      text(72, 200, "Seen"),
      text(72, 300, "White on white", { before: "1 g" }),
      text(72, 400, "Cropped away", { before: "300 0 50 50 re W n" }),
      "70 285 200 20 re f\n",
      text(72, 500, "White on black", { before: "1 g" }),
    );
    expect(flow(page)).toEqual(["Seen", "White on black"]);
  });

  test.each([
    ["a broken hyphen-", "ation rule", "a broken hyphenation rule"],
    ["an evidence-", "based rule", "an evidence-based rule"],
    ["the Navier-", "Stokes case", "the Navier-Stokes case"],
    ["both pre-", "and postnatal", "both pre- and postnatal"],
    ["pages 12–", "19", "pages 12–19"],
    ["at https://example.org/", "data/1", "at https://example.org/data/1"],
    ["at https://example.org/.", "Next we", "at https://example.org/. Next we"],
  ])("joins %s and %s", (line, next, expected) => {
    expect(new Dehyphenator().join([line, next])).toBe(expected);
  });

  test("a hyphen stays where the paper spells the word with one", async () => {
    const layout = await readLayout(
      pdf([block(72, 300, ["The dawn-chorus count is a dawn-", "chorus count of popu-", "lations"])]),
    );
    expect(dehyphenatorOf(layout).join(layout.pages[0].zones[0].lines)).toBe(
      "The dawn-chorus count is a dawn-chorus count of populations",
    );
  });
});

describe("artifacts", () => {
  test("running heads and page numbers", async () => {
    const pages = ["First", "Second", "Third"].map(
      (name, at) =>
        text(72, 40, "Journal of Counting 12") + block(72, 90, prose(name, 6)) + text(300, 760, `${at + 7}`),
    );
    const layout = await readLayout(pdf(pages));
    expect(layout.pages.map(artifact)).toEqual(
      ["7", "8", "9"].map((number) => [
        ["running-head", "Journal of Counting 12"],
        ["page-number", number],
      ]),
    );
  });

  test("line numbers, margin text and watermarks", async () => {
    const lines = prose("Draft", 12);
    const page = await read(
      ...lines.map((line, at) => text(50, 200 + 24 * at, `${at + 10}`) + text(72, 200 + 24 * at, line)),
      text(30, 500, "arXiv:2101.00001v1", { angle: 90, size: 20 }),
      text(100, 480, "For review only", { angle: 45, size: 60, before: "0.8 g" }),
    );
    expect(flow(page)).toEqual([lines.join(" / ")]);
    expect(Object.fromEntries(artifact(page))).toEqual({
      "line-numbers": lines.map((_, at) => at + 10).join(" / "),
      rotated: "arXiv:2101.00001v1",
      watermark: "For review only",
    });
  });

  test("the numbers of a bibliography are not line numbers", async () => {
    const entries = Array.from(
      { length: 12 },
      (_, at) => text(55, 200 + 24 * at, `${at + 1}`) + block(72, 200 + 24 * at, prose("Work", 2)),
    );
    const page = await read(...entries);
    expect(artifact(page)).toEqual([]);
    expect(page.zones[0].lines[0].text).toMatch(/^1 Work line 0/);
  });
});

test("Info and XMP are passed on", async () => {
  const xmp = '<x:xmpmeta xmlns:x="adobe:ns:meta/"><prism:doi>10.1000/1</prism:doi></x:xmpmeta>';
  const objects = [
    "<< /Title (On counting) /doi (10.1000/1) /Author () >>",
    `<< /Length ${xmp.length} >>\nstream\n${xmp}\nendstream`,
  ];
  const layout = await readLayout(pdf([text(72, 100, "Text")], { objects, trailer: "/Info 4 0 R" }));
  expect(layout.info).toEqual({ Title: "On counting", doi: "10.1000/1" });
  expect(layout.xmp).toBe(xmp);
});

test("reading stops once there is enough", async () => {
  const pages = ["One", "Two", "Three"].map((name) => text(72, 300, name));
  const layout = await readLayout(pdf(pages), { nextPage: (read) => (read.pages.length === 2 ? "enough" : "onwards") });
  expect(layout.pages.map(flow)).toEqual([["One"], ["Two"]]);
  expect(layout.pageCount).toBe(3);
});

test("every page of a long document is read", async () => {
  const names = Array.from({ length: 120 }, (_, at) => `Leaf ${at}`);
  const layout = await readLayout(pdf(names.map((name) => text(72, 300, name))));
  expect(layout.pages.flatMap(flow)).toEqual(names);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { writeTrueViz } from "../../src/layout/trueviz.ts";
import { readLayout } from "../../src/paper/layout/read.ts";
import { readTrueViz } from "../../src/paper/layout/trueviz.ts";
import { fixture, ontomark } from "../support/cli.ts";
import { block, pdf, raised, text } from "../support/pdf.ts";

const summary = ({ pages }) =>
  pages.map(({ width, height, zones }) => ({
    width,
    height,
    zones: zones.map(({ category, label, artifact, lines, left, top }) => ({
      category,
      label,
      artifact,
      corner: [left.toFixed(1), top.toFixed(1)],
      words: lines.map(({ words }) => words.map(({ text, script, font, size }) => ({ text, script, font, size }))),
    })),
  }));

test("a labelled layout comes back as it was written", async () => {
  const content = [
    text(72, 200, 'On <counting> & "such"', { font: "bold", size: 16 }),
    text(72, 240, ["Ada Byron", raised("1")]),
    block(72, 300, ["Two lines of", "running text"], { font: "italic" }),
    text(300, 760, "7"),
  ];
  const layout = await readLayout(pdf([content.join("")]), { characters: true });
  const labels = [
    { category: "metadata", label: "title" },
    { category: "metadata", label: "bibInfo" },
    { category: "body" },
    { category: "other" },
  ];
  for (const [at, zone] of layout.pages[0].zones.entries()) Object.assign(zone, labels[at]);
  expect(summary(readTrueViz(writeTrueViz(layout)))).toEqual(summary(layout));
});

test("any printable word survives", async () => {
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[!-\]a-}]{1,12}$/), async (word) => {
      const layout = await readLayout(pdf([text(72, 300, `see ${word}`, { font: "mono" })]), { characters: true });
      expect(readTrueViz(writeTrueViz(layout)).pages[0].zones[0].lines[0].text).toBe(`see ${word}`);
    }),
    { numRuns: 40 },
  );
});

const zone = (id, next, category, y) => `<Zone><ZoneID Value="${id}"/><ZoneNext Value="${next}"/>
  <Classification><Category Value="${category}"/></Classification><Line><Word><Character>
  <CharacterCorners><Vertex x="50" y="${y}"/><Vertex x="56" y="${y + 10}"/></CharacterCorners><GT_Text Value="Q"/>
  </Character></Word></Line></Zone>`;

test("other programs' labels are understood, and ZoneNext gives the order", () => {
  const zones = [zone(0, -1, "GEN_REFERENCES", 500), zone(1, 2, "MET_BIB_INFO", 300), zone(2, 0, "TABLE", 400)];
  const { pages } = readTrueViz(`<Document><Page>${zones.join("")}</Page></Document>`);
  expect(pages[0].zones.map(({ category, label }) => label ?? category)).toEqual(["bibInfo", "body", "references"]);
});

test.each([
  ["<html></html>", "has no <Page>"],
  ["<Document><Page><Line/></Page></Document>", "<Line> outside"],
  [`<Document><Page>${zone(0, -1, "TITLE", 1)}`, "cut off"],
])("refuses %s", (xml, cause) => {
  expect(() => readTrueViz(xml, "a.xml")).toThrow(cause);
});

test("extract writes a paper's labelled zones", async () => {
  const { stdout, status } = await ontomark(["extract", fixture("papers/counting-birds.pdf"), "--format", "trueviz"]);
  expect(status).toBe(0);
  const title = readTrueViz(stdout).pages[0].zones.find(({ label }) => label === "title");
  expect(title.lines[0].text).toMatch(/^Counting Birds by Ear/);
});

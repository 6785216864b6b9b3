import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readBody } from "../../src/paper/body/read.ts";
import { readLayout } from "../../src/paper/layout/read.ts";
import { allSections } from "../../src/scholarly/to-annotation.ts";
import { fixture, ontomark } from "../support/cli.ts";
import { block, image, pdf, raised, rule, text } from "../support/pdf.ts";

async function bodyOf(pages, references = []) {
  const layout = await readLayout(pdf(pages.map((page) => page.join(""))));
  for (const zone of layout.pages.flatMap(({ zones }) => zones)) zone.category = "body";
  return readBody(layout, references);
}

const FULL = "the birds were counted at dawn in each of the woods";
const paragraph = (start) => [
  `${start} birds were counted at dawn in each of the woods`,
  FULL,
  FULL,
  "and so it ends.",
];
const outline = (sections) =>
  sections.map(({ label, heading, sections = [] }) => [label, heading, ...outline(sections)]);

test("numbered, unnumbered and run-in headings make a tree", async () => {
  const { body } = await bodyOf([
    [
      block(72, 150, paragraph("Our")),
      text(72, 215, "1. Methods", { font: "bold", size: 12 }),
      text(72, 235, "1.1 Sites", { font: "bold" }),
      block(72, 250, paragraph("All")),
      block(72, 305, [
        [{ text: "Weather. ", font: "italic" }, "No birds were counted in rain in any of the"],
        FULL,
        "at all.",
      ]),
      text(72, 360, "2. Results", { font: "bold", size: 12 }),
      block(72, 378, paragraph("Few")),
    ],
  ]);
  expect(outline(body)).toEqual([
    [undefined, undefined],
    ["1", "Methods", ["1.1", "Sites", [undefined, "Weather"]]],
    ["2", "Results"],
  ]);
  expect(allSections(body)[3].paragraphs[0].text).toMatch(/^No birds .* at all\.$/);
});

test("a paragraph goes on past floats, footnotes, running heads, columns and pages", async () => {
  const head = text(72, 40, "Journal of Counting");
  const cells = [0, 1].flatMap((row) => [text(315, 200 + 14 * row, `Wren ${row}`), text(450, 200 + 14 * row, "Many")]);
  const parts = await bodyOf([
    [
      head,
      block(72, 600, ["The birds were counted at dawn in each of the woods", FULL, FULL]),
      rule(72, 140, 690),
      text(72, 702, [{ text: "1", size: 5, rise: 3 }, "Owls were left out."], { size: 8 }),
      text(310, 175, "Table 1: Counts by kind.", { size: 9 }),
      rule(310, 520, 186),
      ...cells,
      rule(310, 520, 222),
      block(310, 600, [FULL, FULL, "the birds were counted at dawn in each of the wood-"]),
    ],
    [
      head,
      image(72, 80, 210, 100),
      text(150, 170, "Hours after sunrise"),
      text(72, 195, "Figure 1. A chorus.", { size: 9 }),
      block(72, 230, ["lands as the birds were counted at dawn in each of the", FULL, "to the end."]),
      text(84, 266, "Figure 1 shows that the birds sang in all the woods"),
      text(72, 278, "at dawn."),
    ],
  ]);
  const [first, second] = parts.body[0].paragraphs;
  expect(first.text).toMatch(/^The birds [a-z ]+ woodlands [a-z ]+ to the end\.$/);
  expect(first.origin.boxes.map(({ page }) => page)).toEqual([1, 1, 1, 1, 1, 1, 2, 2, 2]);
  expect(second.text).toMatch(/^Figure 1 shows/);
  expect(parts).toMatchObject({
    figures: [{ label: "Figure 1", text: "A chorus." }],
    tables: [{ label: "Table 1", text: "Counts by kind." }],
    footnotes: [{ label: "1", text: "Owls were left out." }],
  });
});

test("a caption under a label on a line of its own starts with its first word", async () => {
  const caption = ["Figure 1", ["A chorus at dawn, as others heard it", raised("1")]];
  const page = [block(72, 150, paragraph("Our")), image(72, 220, 210, 100), block(72, 340, caption, { size: 9 })];
  const [figure] = (await bodyOf([page], [{ label: "1", text: "A work" }])).figures;
  expect(figure).toMatchObject({ label: "Figure 1", text: "A chorus at dawn, as others heard it¹" });
  expect(figure.citations).toEqual([{ text: "¹", start: figure.text.length - 1, references: [0] }]);
});

describe("citations", () => {
  const numbered = ["1", "2", "3", "4", "5"].map((label) => ({ label, text: "A work" }));
  const work = (year, ...families) => ({
    text: `${families.join(", ")} (${year}) A work`,
    year: year.slice(0, 4),
    authors: families.map((family) => ({ family })),
  });
  const named = [
    work("1843a", "Byron"),
    work("1843b", "Byron"),
    work("1843", "Byron", "Babbage"),
    work("1850", "van Dijk", "Li", "Roy"),
    work("1851", "Müller"),
  ];

  // biome-ignore format: one case a line
  test.each([
    ["brackets", numbered, "as in [1, 3-5] and [2], for x in [0, 1] by Eq. (2).", { "[1, 3-5]": [0, 2, 3, 4], "[2]": [1] }],
    ["a range of brackets", numbered, "as in [1]-[3] and [5, p. 7].", { "[1]-[3]": [0, 1, 2], "[5, p. 7]": [4] }],
    ["parentheses", numbered, "as we saw (1,2) in 2019 (45).", { "(1,2)": [0, 1] }],
    ["superscripts", numbered, ["as we saw.", raised("1,4"), " In 5 m", raised("2"), " too", raised("3"), "."], { "¹,⁴": [0, 3], "³": [2] }],
    ["keys", [{ label: "Byr43", text: "A" }, { label: "BB43", text: "B" }], "as in [BB43, Byr43].", { "[BB43, Byr43]": [1, 0] }],
    ["names", named, "(Byron and Babbage, 1843; van Dijk et al. 1850).", { "Byron and Babbage, 1843": [2], "van Dijk et al. 1850": [3] }],
    ["names in the sentence", named, "as Muller (1851) and Byron (1843a, b) say of 1850.", { "Muller (1851)": [4], "Byron (1843a, b)": [0, 1] }],
  ])("%s", async (_, references, line, expected) => {
    const { body } = await bodyOf([[block(72, 300, [FULL, FULL, line])]], references);
    const [{ text, citations }] = body[0].paragraphs;
    expect(Object.fromEntries(citations.map((citation) => [citation.text, citation.references]))).toEqual(expected);
    for (const citation of citations) expect(text.startsWith(citation.text, citation.start)).toBe(true);
  });
});

test("the sections of typeset papers are those of their sources", async () => {
  const papers = readFileSync(fixture("papers/truth.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { stdout } = await ontomark([
    "extract",
    ...papers.map(({ page }) => fixture("papers", page)),
    "--format",
    "jsonl",
  ]);
  const headings = ({ record }) =>
    record.sections.map((heading) => heading.toLowerCase()).filter((heading) => !heading.startsWith("acknowledg"));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => headings(JSON.parse(line))),
  ).toEqual(papers.map(headings));
});

test("a number cites all the works under it, in the list of its own chapter", async () => {
  const listed = (page) => ({ label: "1", text: "A work", origin: { boxes: [{ page }] } });
  const chapter = [block(72, 150, [`${FULL} [1]`, FULL, FULL, "and so it ends."])];
  const { body } = await bodyOf(
    [
      chapter,
      [text(72, 200, "2. Results", { font: "bold", size: 12 }), block(72, 220, [`All ${FULL} [1]`, FULL, "so."])],
    ],
    [listed(1), listed(1), listed(2)],
  );
  const citations = allSections(body).flatMap(({ paragraphs }) => paragraphs.flatMap(({ citations }) => citations));
  expect(citations.map(({ references }) => references)).toEqual([[0, 1], [2]]);
});

test("a chapter's number above its title is its label", async () => {
  const { body } = await bodyOf([
    [
      text(72, 100, "Chapter 2", { font: "bold", size: 18 }),
      text(72, 145, "Results", { font: "bold", size: 24 }),
      block(72, 190, paragraph("All")),
    ],
  ]);
  expect(outline(body)).toEqual([["2", "Results"]]);
});

test("footnotes are kept though one has no word", async () => {
  const notes = ["Owls were left out.", "Id. at 82.", "So were bats."];
  const lines = notes.map((words, at) => [raised(`${at + 1}`), words]);
  const { footnotes } = await bodyOf([
    [block(72, 150, paragraph("All")), block(72, 700, lines, { size: 8, leading: 10 })],
  ]);
  expect(footnotes.map(({ text }) => text)).toEqual(notes);
});

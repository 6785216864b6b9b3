import { describe, expect, test } from "vitest";
import { bytesSource, extractPaper, loadStringParsers, openWriter, paperOf } from "../../src/index.ts";
import { readLayout } from "../../src/paper/layout/read.ts";
import { ABSTRACT, article, PROSE, paragraph } from "../support/papers.ts";
import { block, pdf, raised, text } from "../support/pdf.ts";

const annotate = (pages) => extractPaper(bytesSource(pdf(pages), "a.pdf"));
const read = async (pages) => paperOf(await annotate(pages));
/** Runs of text in which `^{...}` is raised and `_{...}` lowered. */
const set = (marked, size = 10) =>
  marked
    .split(/([_^]\{.*?\})/)
    .filter(Boolean)
    .map((part) =>
      /^[_^]\{/.test(part)
        ? { text: part.slice(2, -1), size: 0.7 * size, rise: (part[0] === "^" ? 0.35 : -0.2) * size }
        : part,
    );
const entry = (number) =>
  `${number}. Okafor N, Lindqvist PA. Tidal rhythms in shore crabs. J Mar Ecol. 2011;${number}(3):211-219.`;
const bibliography = (...last) =>
  text(72, 100, "References", { font: "bold", size: 12 }) +
  block(72, 120, [...Array.from({ length: 13 }, (_, at) => entry(at + 1)), ...last]);

describe("raised and lowered text", () => {
  const withSentence = (sentence) => [
    article()[0],
    block(72, 180, [
      ...PROSE,
      ["Others saw the same.", raised("1-13"), " So did we, on most of the nights that we watched, and we found"],
      set(`${sentence} in all.`),
    ]) + paragraph(320),
    bibliography(),
  ];
  const passageOf = ({ body }) =>
    body.flatMap(({ paragraphs }) => paragraphs).find(({ text }) => text.includes("Others"));

  test.each([
    ["1.5 \xd7 10^{6} cells", "1.5 × 10⁶ cells"],
    ["3\xd710^{12} cells", "3×10¹² cells"],
    ["10^{-3} g per m^{2}", "10⁻³ g per m²"],
    ["10^{4}-10^{5} cells", "10⁴-10⁵ cells"],
    ["2^{n} or 2^{10} or 2^{N} ways", "2ⁿ or 2¹⁰ or 2^N ways"],
    ["10^{0.5} or 4^{1/2} times", "10^0.5 or 4^(1/2) times"],
    ["64^{3} cells in 9 ft^{2}", "64³ cells in 9 ft²"],
    ["log_{10}5 of CO_{2} and 101_{2}", "log₁₀5 of CO₂ and 101₂"],
    ["Ba^{2+}, SO_{4}^{2-} and ^{13}C", "Ba²⁺, SO₄²⁻ and ¹³C"],
    ["the 2^{nd} V_{max}", "the 2nd Vmax"],
  ])("%s keeps its value and cites nothing", async (printed, expected) => {
    const { text, citations } = passageOf(await read(withSentence(printed)));
    expect(text).toContain(`found ${expected} in all`);
    expect(citations.map(({ text }) => text)).toEqual(["¹⁻¹³"]);
  });

  test.each([
    ["one in 2010^{6}", "one in 2010⁶", "one in 2010[6]"],
    ["one in 2019.^{12}", "one in 2019.¹²", "one in 2019.[12]"],
    ["5 mm^{7}", "5 mm⁷", "5 mm[7]"],
    ["type 2^{3}", "type 2³", "type 2[3]"],
    ["vitamin D^{2}", "vitamin D²", "vitamin D[2]"],
    ["COVID-19^{2,4-6}", "COVID-19²,⁴⁻⁶", "COVID-19[2,4–6]"],
    ["10^{0.5} birds^{3}", "10^0.5 birds³", "10^0.5 birds[3]"],
  ])("%s is a citation", async (printed, inRecord, inText) => {
    const annotation = await annotate(withSentence(printed));
    expect(passageOf(paperOf(annotation)).text).toContain(inRecord);
    expect((await openWriter("text")).render(annotation)).toContain(inText);
  });

  test.each([
    ["Herons Eat Fish at Rates of 3\xd710^{6}", "Herons Eat Fish at Rates of 3×10⁶"],
    ["Herons and CO_{2} on a Marsh, in kg/m^{2}", "Herons and CO₂ on a Marsh, in kg/m²"],
    ["Grey Herons on a Tidal Marsh in 2019^{1}", "Grey Herons on a Tidal Marsh in 2019"],
  ])("the title %s", async (printed, expected) => {
    const title = text(72, 110, set(printed, 18), { font: "bold", size: 18 });
    expect((await read(article({ title }))).title).toBe(expected);
  });

  test("in an abstract, keywords, a heading, a caption and a reference", async () => {
    const [first] = article({
      abstract: block(72, 258, [...ABSTRACT, set("They ate 10^{5} fish.", 9)], { size: 9 }),
      rest:
        text(72, 315, set("Keywords: herons; 10^{3} rule; tides", 9), { size: 9 }) +
        text(72, 340, "1. Introduction", { font: "bold", size: 12 }) +
        paragraph(360) +
        text(72, 600, set("Figure 1. Fish in 10^{2} creeks.", 9), { size: 9 }),
    });
    const cited = set("14. Wu L, Roy A. Crabs that breathe 10^{6} l of CO_{2}. J Mar Ecol. 2012;15(1):1-9.");
    const second =
      paragraph(100) +
      text(72, 250, set("2. The first 10^{4} nights", 12), { font: "bold", size: 12 }) +
      paragraph(270);
    expect(await read([first, second, bibliography(cited)])).toMatchObject({
      abstract: expect.stringContaining("ate 10⁵ fish"),
      keywords: ["herons", "10³ rule", "tides"],
      body: expect.arrayContaining([expect.objectContaining({ heading: "The first 10⁴ nights" })]),
      figures: [{ text: "Fish in 10² creeks." }],
      references: expect.arrayContaining([expect.objectContaining({ title: "Crabs that breathe 10⁶ l of CO₂" })]),
    });
  });
});

describe("letter-spaced text", () => {
  const lineOf = async (content) =>
    (await readLayout(pdf([content]))).pages[0].zones.flatMap(({ lines }) => lines.map(({ text }) => text)).join("|");

  test.each([
    "2. Methods",
    "3.1 Aim",
    "IV. DATA",
    "Peat after ditch-blocking, 1990-2020: a review",
    "COVID-19 in 12 towns (and why?)",
    "The farmer's 3 fields & their R2",
    "in 2021",
  ])("%s", async (words) => {
    for (const spacing of [0.8, 1.2, 1.6, 2, 2.5, 3]) {
      expect(await lineOf(text(72, 300, words, { before: `${spacing} Tc` })), `${spacing}`).toBe(words);
    }
  });

  test("within a line", async () => {
    const spaced = [..."Miller-Roy"].flatMap((letter) => [letter, -200]);
    expect(await lineOf(text(72, 300, ["as was shown by ", ...spaced, " in 1920"]))).toBe(
      "as was shown by Miller-Roy in 1920",
    );
  });

  test.each(["1 2 3 4 5 6", "a + b = c + d + e", "so x y z is a b c", "in panels A B C D E only"])(
    "%s keeps its spaces",
    async (words) => {
      expect(await lineOf(text(72, 300, words))).toBe(words);
    },
  );
});

describe.each([
  ["https://doi.org/", "10.5555/upland.0041277"],
  ["doi:", "10.55555/S0140-6736(19)30001-2"],
  ["DOI: ", "10.5555/j.marsh.2019.04.012"],
])("%s%s broken at any place", (lead, doi) => {
  const whole = `${lead}${doi}.`;
  const breaks = Array.from({ length: whole.length - 2 }, (_, at) => [
    whole.slice(0, at + 1).trim(),
    whole.slice(at + 1).trim(),
  ]);
  const CITED = "Byron A, van der Molen K. Night foraging of herons. J Marsh Ecol. 2019;12(3):217-30.";

  test("in the header and in a reference", { timeout: 60_000 }, async () => {
    for (const [head, tail] of breaks) {
      const [first] = article({
        imprint: block(72, 720, [`Citation: ${CITED} ${head}`, tail], { size: 8, leading: 10 }),
      });
      const paper = await read([first, bibliography(`14. ${CITED} ${head}`, tail, entry(15))]);
      expect
        .soft([paper.doi, paper.references[13].doi, paper.references.length], `${head}|${tail}`)
        .toEqual([doi, doi, 15]);
    }
  });

  test("in a pasted reference", async () => {
    const { parseReference } = await loadStringParsers();
    for (const [head, tail] of breaks)
      expect.soft(parseReference(`${CITED} ${head} ${tail}`).doi, `${head}|${tail}`).toBe(doi);
  });
});

test.each([
  "0378-5955/\xa9 2019 The Authors",
  "2019.",
  "12 March 2019",
  "Epub 2019 Mar 3.",
  "PMID:123456",
  "41",
  "in press.",
])("a DOI ends before %s", async (after) => {
  const { parseReference } = await loadStringParsers();
  expect(parseReference(`Wu L. Crabs. J Ecol. doi:10.5555/jme.0042 ${after}`).doi).toBe("10.5555/jme.0042");
});

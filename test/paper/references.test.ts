import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readLayout } from "../../src/paper/layout/read.ts";
import { readReferences } from "../../src/paper/references/read.ts";
import { fixture } from "../support/cli.ts";
import { block, pdf, text } from "../support/pdf.ts";

const FAMILIES = ["Abara", "Brandt", "Castillo", "Dubois", "Eriksen", "Fujita", "Grant", "Haddad"];
const entries = FAMILIES.map((family, at) => [
  `${family}, A., and Novak, B. (200${at}). Tidal rhythms of the`,
  "shore crab in a cold and changing northern sea.",
  `Journal of Marine Ecology, 1${at}, 211-219.`,
]);
const PROSE = Array(12).fill("We counted the crabs that were out at night, and this is what we saw.");
const heading = (y, words) => text(60, y, words, { font: "bold", size: 12 });
const opening = (words = "References") => block(60, 80, PROSE) + (words ? heading(250, words) : "");

/** Sets lines of entries in a column. `from` and `to` count lines, so that an entry can be cut in two. */
function column(x, y, { from = 0, to = 24, indent = 12, gap = 0, label = () => "" } = {}) {
  const lines = entries.flatMap((entry, number) =>
    entry.map((line, at) => ({ line: at === 0 ? label(number + 1) + line : line, first: at === 0 })),
  );
  let baseline = y;
  return lines
    .slice(from, to)
    .map(({ line, first }) => {
      baseline += first ? 11 + gap : 11;
      return text(x + (first ? Math.max(-indent, 0) : Math.max(indent, 0)), baseline, line, { size: 9 });
    })
    .join("");
}

const read = async (...pages) => readReferences(await readLayout(pdf(pages))).references;
const WHOLE_LIST = FAMILIES.map((family, at) => ({
  authors: [{ family }, { family: "Novak" }],
  year: `200${at}`,
  title: "Tidal rhythms of the shore crab in a cold and changing northern sea",
  text: expect.stringMatching(/ 211-219\.$/),
}));

describe("a bibliography", () => {
  const styles = {
    "hanging indents": {},
    "indented first lines": { indent: -12 },
    "space between entries": { indent: 0, gap: 5 },
    "neither indents nor space": { indent: 0 },
    "numbers in brackets": { indent: 0, label: (number) => `[${number}] ` },
    "numbers with full stops": { label: (number) => `${number}. ` },
    keys: { indent: 0, label: (number) => `[Nov0${number}] ` },
  };

  it.each(Object.entries(styles))("with %s is read across columns and pages", async (_, style) => {
    const first = opening() + column(60, 260, { ...style, to: 7 }) + column(330, 260, { ...style, from: 7, to: 14 });
    expect(await read(first, column(60, 80, { ...style, from: 14 }))).toMatchObject(WHOLE_LIST);
  });

  it.each(Object.entries(styles))("with %s needs no heading", async (_, style) => {
    expect(await read(opening("") + column(60, 260, style))).toMatchObject(WHOLE_LIST);
  });

  it("goes on after a page of figures, and stops at an appendix", async () => {
    const figure = block(60, 400, ["Figure 3. Crabs by the hour, after Abara (2000).", "Bars are means."], { size: 9 });
    const appendix =
      heading(300, "Appendix A") + block(60, 320, ["Counts follow Brandt, A. (2001), pp. 3-4.", ...PROSE], { size: 9 });
    const pages = [opening() + column(60, 260, { to: 12 }), figure, column(60, 80, { from: 12 }) + appendix];
    expect(await read(...pages)).toMatchObject(WHOLE_LIST);
  });

  it("is not started by a table of contents", async () => {
    const contents = block(60, 80, ["Introduction", "Methods", "References"], { leading: 24 }) + block(60, 200, PROSE);
    expect(await read(contents, opening("Literature Cited") + column(60, 260))).toMatchObject(WHOLE_LIST);
  });

  it("may come once for each chapter", async () => {
    const pages = [
      opening() + column(60, 260, { to: 12 }),
      heading(60, "Chapter Two") + opening() + column(60, 260, { from: 12 }),
    ];
    expect(await read(block(60, 80, PROSE), ...pages)).toMatchObject(WHOLE_LIST);
  });

  it("may open a page in each chapter, where its heading repeats as a running head does", async () => {
    const list = (lines) => heading(50, "References") + column(60, 70, lines);
    const chapter = heading(120, "A Chapter") + block(60, 150, PROSE);
    expect(await read(chapter, list({ to: 12 }), chapter, list({ from: 12 }))).toMatchObject(WHOLE_LIST);
  });

  it("gives each reference its label and the boxes of its lines", async () => {
    const [, second] = await read(opening() + column(60, 260, styles["numbers in brackets"]));
    expect(second).toMatchObject({ label: "2", origin: { boxes: [{ page: 1 }, { page: 1 }, { page: 1 }] } });
  });

  it("rejoins a DOI that a line break split, and splits works that share a number", async () => {
    const lines = [
      "[1] A. Abara, J. Mar. Ecol. 2000, 10, 211-219, doi:10.1000/s0025",
      "3-012-4641-8.",
      "[2] a) A. Brandt, J. Mar. Ecol. 2001, 11, 1-9; b) A. Castillo, Mar. Biol.",
      "2002, 12, 20-29.",
    ];
    expect(await read(opening() + block(60, 270, lines, { size: 9 }))).toMatchObject([
      { label: "1", doi: "10.1000/s00253-012-4641-8" },
      { label: "2", year: "2001" },
      { label: "2", year: "2002" },
    ]);
  });

  it("splits works that only a semicolon separates, and not a work from its editors", async () => {
    const lines = [
      "[1] A. Abara, Phys. Rev. D 54, 1234 (1996); B. Brandt, Nucl. Phys. B 480, 99 (1997).",
      "[2] A. Castillo, in Proceedings of Crabs 2002; D. Dubois, Ed., Tide Press, 2003.",
    ];
    expect(await read(opening() + block(60, 270, lines, { size: 9 }))).toMatchObject([
      { label: "1", year: "1996" },
      { label: "1", year: "1997" },
      { label: "2" },
    ]);
  });
});

it("finds none in plain prose", async () => {
  expect(await read(block(60, 80, PROSE))).toEqual([]);
});

describe("typeset papers", () => {
  const papers = readFileSync(fixture("papers/truth.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const outline = ({ authors, year }) => [authors?.[0].family.toLowerCase().replace("’", "'"), year];

  it.each(papers.map(({ page, record }) => [page, record.references]))(
    "%s has its references",
    async (page, wanted) => {
      const found = readReferences(await readLayout(readFileSync(fixture("papers", page)))).references;
      expect(found.map(outline)).toEqual(wanted.map(outline));
    },
  );
});

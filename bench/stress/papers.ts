import { block, pdf, text } from "../../test/support/pdf.ts";
import type { Dimension } from "./dimension.ts";
import { type Files, repeat } from "./run.ts";

const LINES_A_PAGE = 50;
const PROSE = "Cheap microphones record more dawn choruses than anyone can listen to, as others have shown";
const EXTRACT = ["extract paper.pdf"];

const FRONT =
  text(150, 90, "Counting Birds by Ear at Dawn", { font: "bold", size: 20 }) +
  text(220, 125, "Noor Haddadin and Tom Kay", { size: 12 }) +
  text(170, 142, "Department of Biology, Wrenfield University, UK", { font: "italic" }) +
  text(72, 190, "Abstract", { font: "bold", size: 12 }) +
  block(72, 208, new Array(6).fill(PROSE));

const reference = (index: number): string =>
  `[${index + 1}] A. Byron and T. Kay. On the song of bird ${index}. Field Notes, 12(3):101-119, ${1950 + (index % 70)}.`;

function sectionPage(index: number): string {
  const lines = Array.from({ length: LINES_A_PAGE }, (_, line) => `${PROSE} [${1 + ((index + line) % 20)}].`);
  return text(72, 80, `${index + 1} Songs of site ${index}`, { font: "bold", size: 12 }) + block(72, 100, lines);
}

function paper(bodyPages: number, references: number, extra = ""): Files {
  const bibliography = Array.from({ length: Math.ceil(references / LINES_A_PAGE) }, (_, page) => {
    const count = Math.min(LINES_A_PAGE, references - page * LINES_A_PAGE);
    const entries = Array.from({ length: count }, (_, line) => reference(page * LINES_A_PAGE + line));
    return (page === 0 ? text(72, 80, "References", { font: "bold", size: 12 }) : "") + block(72, 100, entries);
  });
  const body = Array.from({ length: bodyPages }, (_, page) => sectionPage(page));
  return { "paper.pdf": pdf([FRONT, ...body, extra, ...bibliography]) };
}

/** Points spread evenly over the page, with no two in line. */
const scattered = (index: number): [number, number] => [
  40 + ((index * 0.7549) % 1) * 530,
  40 + ((index * 0.5698) % 1) * 700,
];

export const PAPER_DIMENSIONS: readonly Dimension[] = [
  { name: "pages of a PDF", size: 30, files: (count) => paper(count, 20), commands: EXTRACT },
  { name: "references of a PDF", size: 300, files: (count) => paper(2, count), commands: EXTRACT },
  {
    name: "labels in a figure",
    size: 2000,
    files: (count) =>
      paper(
        2,
        20,
        repeat(count, (index) => text(...scattered(index), `g${index % 90}`, { size: 1.5 })),
      ),
    commands: EXTRACT,
  },
  {
    name: "strokes in a figure",
    size: 20_000,
    files: (count) =>
      paper(
        2,
        20,
        repeat(
          count,
          (index) =>
            `${scattered(index)
              .map((at) => at.toFixed(1))
              .join(" ")} 9 0.4 re f\n`,
        ),
      ),
    commands: EXTRACT,
  },
  {
    name: "lines of a reference list",
    size: 1000,
    files: (count) => ({ "list.txt": repeat(count, reference, "\n") }),
    commands: ["parse references list.txt"],
  },
  {
    name: "authors of one reference",
    size: 900,
    files: (count) => ({ "list.txt": `${"Byron A, ".repeat(count)}Kay T. On song. Field Notes. 2019;12:101-19.` }),
    commands: ["parse references list.txt"],
  },
];

import { describe, expect, it } from "vitest";
import { bytesSource, paperOf } from "../../src/index.ts";
import { extractPaper } from "../../src/paper/pipeline.ts";
import { block, image, pdf, raised, text } from "../support/pdf.ts";

const TITLE = "Counting Woodland Birds by Ear at Dawn";
const ABSTRACT = [
  "Cheap microphones now record more dawn choruses than anyone can listen to. We estimate the size",
  "of populations from them without identifying a single bird. The method was checked against ten",
  "years of counts that were made on foot, and it agrees with them to within four per cent.",
];
const PROSE = "Surveys of birds have long relied on observers who walk a fixed route and note what they hear";
const AFFILIATIONS = [
  "Department of Biology, Wrenfield University, Elmsworth, UK",
  "Institute of Acoustics, University of Carrowmere, Dublin, Ireland",
];
const heading = (y, words) => text(72, y, words, { font: "bold", size: 12 });
const paragraph = (y, opening) => block(72, y, [opening, ...Array(6).fill(PROSE), "on the way [1]."]);
const reference = (number) =>
  `[${number}] A. Byron and T. Kay. On the song of bird ${number}. Field Notes, 12(3):101-119, 2019.`;
const references = (from, count) =>
  block(
    72,
    100,
    Array.from({ length: count }, (_, index) => reference(from + index)),
  );
const LAST_PAGE = heading(80, "References") + references(1, 4);

function firstPage({ title = TITLE, first = ["Noor Haddadin"], below = heading(400, "1 Introduction") } = {}) {
  return (
    text(130, 90, title, { font: "bold", size: 20 }) +
    text(190, 125, [...first, raised("2"), ", Tom Kay", raised("1"), " and Eva Lund", raised("1,2")], { size: 12 }) +
    block(
      170,
      146,
      AFFILIATIONS.map((affiliation, index) => [raised(`${index + 1}`), affiliation]),
      { font: "italic" },
    ) +
    heading(192, "Abstract") +
    block(72, 208, ABSTRACT) +
    text(72, 256, [{ text: "Keywords: ", font: "bold" }, "birds, acoustics, surveys"]) +
    below +
    paragraph(418, `Nobody knows how many birds there are. ${PROSE.slice(0, 52)}`) +
    heading(540, "2 Methods") +
    paragraph(558, PROSE)
  );
}

const read = async (pages, options) => paperOf(await extractPaper(bytesSource(pdf(pages, options), "a.pdf")));
const names = ({ authors }) => authors.map(({ given, family }) => `${given} ${family}`);

describe("a paper's header", () => {
  it("ties each author to their affiliations", async () => {
    const { authors, affiliations } = await read([firstPage(), LAST_PAGE]);
    const [biology, acoustics] = AFFILIATIONS;
    expect(authors.map((author) => author.affiliations.map((index) => affiliations[index].text))).toEqual([
      [acoustics],
      [biology],
      [biology, acoustics],
    ]);
  });

  it("holds none of a manuscript's line numbers", async () => {
    const lines = [90, 125, 146, 158, 192, 208, 220, 232, 256, 400, 418, 430, 442, 454, 466, 478, 490, 502];
    const numbers = lines.map((y, index) => text(40, y, `${index + 1}`)).join("");
    const paper = await read([firstPage() + numbers, LAST_PAGE]);
    expect(paper).toMatchObject({ title: TITLE, abstract: ABSTRACT.join(" ") });
    expect(paper.affiliations.map(({ text }) => text)).toEqual(AFFILIATIONS);
  });

  it("is found behind a repository's cover", async () => {
    const cover =
      text(150, 100, "Wrenfield Research Archive", { font: "bold", size: 24 }) +
      block(72, 300, [
        "This is the accepted version of a paper. It may differ from the published version.",
        "Copyright and moral rights are retained by the authors. Downloaded from the repository on 4 May 2024.",
      ]);
    const paper = await read([cover, firstPage(), LAST_PAGE]);
    expect([paper.title, ...names(paper)]).toEqual([TITLE, "Noor Haddadin", "Tom Kay", "Eva Lund"]);
  });

  it("keeps a title and an abstract in a second language", async () => {
    const title = "Recuento de las aves del bosque por su canto";
    const abstract = [
      "Los micrófonos baratos graban hoy más coros del alba de los que nadie puede escuchar. Estimamos",
      "con ellos el tamaño de las poblaciones sin que sea necesario identificar a una sola de las aves.",
    ];
    const below =
      text(150, 295, title, { font: "bold", size: 16 }) +
      heading(324, "Resumen") +
      block(72, 340, abstract) +
      heading(400, "1 Introduction");
    expect(await read([firstPage({ below }), LAST_PAGE])).toMatchObject({
      title: TITLE,
      abstract: ABSTRACT.join(" "),
      translations: [{ title, abstract: abstract.join(" ") }],
    });
  });

  it("joins accents that are drawn apart to their letters", async () => {
    const first = ["Jos", -55, "\xb4", 388, "e M", -83, "\xa8", 416, "uller"];
    expect(names(await read([firstPage({ first }), LAST_PAGE]))[0]).toBe("José Müller");
  });

  it("spells ligatures out", async () => {
    const encoding = "<< /BaseEncoding /WinAnsiEncoding /Differences [1 /fi /fl] >>";
    const font = `<< /Type /Font /Subtype /Type1 /BaseFont /Times-Bold /Encoding ${encoding} >>`;
    const title = [{ text: "Counting \x02ocks in the \x01eld by ear", font: "joined" }];
    const paper = await read([firstPage({ title }), LAST_PAGE], { fonts: `/joined ${font}` });
    expect(paper.title).toBe("Counting flocks in the field by ear");
  });

  it("does not take the DOI of a work that it cites", async () => {
    const note = text(72, 730, [raised("1"), "See A. Byron, On song, Field Notes 12 (2019), doi:10.1000/song."], {
      size: 8,
    });
    const cited = text(72, 148, `${reference(5)} doi:10.1000/other`);
    expect((await read([firstPage() + note, LAST_PAGE + cited])).doi).toBeUndefined();
  });
});

it("an introduction without a heading is kept", async () => {
  const { body } = await read([firstPage({ below: "" }), LAST_PAGE]);
  expect(body.map(({ heading }) => heading)).toEqual([undefined, "Methods"]);
  expect(body[0].paragraphs[0].text).toMatch(/^Nobody knows how many birds/);
});

it("a bibliography of several pages is read from its first entry to its last", async () => {
  const pages = [firstPage(), heading(80, "References") + references(1, 50), references(51, 50), references(101, 20)];
  const labels = (await read(pages)).references.map(({ label }) => Number(label));
  expect(labels).toEqual(Array.from({ length: 120 }, (_, index) => index + 1));
});

it("a PDF with no text is told from one whose text is no paper", async () => {
  await expect(read([image(0, 0, 612, 792)])).rejects.toMatchObject({ code: "no-text-layer" });
  await expect(read([heading(80, "Invoice") + paragraph(100, PROSE)])).rejects.toMatchObject({ code: "not-a-paper" });
});

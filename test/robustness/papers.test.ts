import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bytesSource, FORMATS, loadStringParsers } from "../../src/index.ts";
import { writeTrueViz } from "../../src/layout/trueviz.ts";
import { inReadingOrder } from "../../src/paper/layout/order.ts";
import { readLayout } from "../../src/paper/layout/read.ts";
import { readTrueViz } from "../../src/paper/layout/trueviz.ts";
import { loadPdfium } from "../../src/paper/pdf/pdfium.ts";
import { extractPaper, readPaper } from "../../src/paper/pipeline.ts";
import { jatsTruth, parseJats } from "../../src/paper/training/jats.ts";
import { fixture, projectRoot, scratchFolder } from "../support/cli.ts";
import { block, pdf, text } from "../support/pdf.ts";
import { damagedJson, damagedText, doneOrRefused, runs, stringOf } from "./support.ts";

const REFERENCE = "[1] A. Byron and T. Kay. On song. Field Notes, 12(3):101-119, 2019.";
const CONTENT =
  text(150, 90, "Counting Birds by Ear", { font: "bold", size: 20 }) +
  text(200, 125, "Noor Haddadin and Tom Kay", { size: 12 }) +
  text(170, 142, "Wrenfield University, Elmsworth, UK", { font: "italic" }) +
  block(72, 190, [
    "doi:10.1000/birds",
    "Abstract",
    "We count birds by their song.",
    "",
    "1 Introduction",
    "Others have tried [1].",
  ]) +
  block(72, 300, ["References", REFERENCE]);
const small = pdf([CONTENT]);

async function extractAndWrite(bytes) {
  const annotation = await doneOrRefused(() => extractPaper(bytesSource(bytes, "a.pdf"), { layout: true }));
  for (const format of annotation ? FORMATS : []) {
    await doneOrRefused(async () => (await format.open({ element: annotation.root.element })).render(annotation));
  }
  return annotation;
}

it("a typeset paper with damaged bytes is read or refused, and the next is unharmed", async () => {
  const papers = ["acm", "ieee-conference", "lncs", "revtex"].map((name) =>
    readFileSync(fixture(`papers/${name}.pdf`)),
  );
  const blot = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(1, 1, 8, 512), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(
      fc.nat(papers.length - 1),
      fc.array(blot, { minLength: 1, maxLength: 8 }),
      async (index, blots) => {
        const bytes = Buffer.from(papers[index]);
        for (const [at, length, value] of blots)
          bytes
            .subarray(at % bytes.length)
            .subarray(0, length)
            .fill(value);
        await extractAndWrite(bytes);
      },
    ),
    runs(12),
  );
  expect(await extractAndWrite(small)).toBeDefined();
});

it("damage to a page's packed content is told, whether or not a paper is left", async () => {
  const packed = deflateSync(block(72, 90, ["A second page", "that goes on", "for some lines"])).toString("latin1");
  const damaged = `${packed.slice(0, 40)}\0${packed.slice(41)}`;
  const read = (content, stream) => {
    const objects = [`<< /Filter /FlateDecode /Length ${stream.length} >>\nstream\n${stream}\nendstream`];
    return extractPaper(bytesSource(pdf([content], { objects })));
  };
  expect((await read(CONTENT, packed)).warnings).toEqual([]);
  expect((await read(CONTENT, damaged)).warnings).toMatchObject([{ code: "partly-damaged" }]);
  await expect(read("", damaged)).rejects.toMatchObject({ code: "damaged-pdf" });
});

it("the PDF reader's memory does not grow from paper to paper", async () => {
  const paper = readFileSync(fixture("papers/counting-birds.pdf"));
  const readerAfter = async (papers) => {
    for (let count = 0; count < papers; count++) await readLayout(paper);
    const { memory } = (await loadPdfium()).api;
    return { memory, bytes: memory.buffer.byteLength };
  };
  const [early, late] = [await readerAfter(5), await readerAfter(60)];
  expect(late.memory === early.memory && late.bytes).toBe(early.bytes);
});

it("zones of no width, which a broken font gives, are put in order", () => {
  const [first, second] = [72, 300].map((left) => ({ left, right: left, top: 90, bottom: 100 }));
  expect(inReadingOrder([second, first], () => 0)).toEqual([first, second]);
});

it("a page with wild numbers and operators is read or refused", async () => {
  const pieces = [
    " 0 ",
    " -1 ",
    " 99999999 ",
    " 0.00001 ",
    ") Tj (",
    " 0 Tz ",
    " q 0 0 0 0 0 0 cm ",
    " 9999 0 0 9999 0 0 cm ",
    " Q ",
  ];
  await fc.assert(
    fc.asyncProperty(damagedText(CONTENT, pieces), async (content) => {
      await extractAndWrite(pdf([content, content]));
    }),
    runs(60),
  );
});

it("a damaged TrueViz file is read or refused", async () => {
  const xml = writeTrueViz(await readLayout(pdf([block(72, 90, ["On song", "", "Ada Kay"])]), { characters: true }));
  await fc.assert(
    fc.asyncProperty(
      damagedText(xml, ["<Zone>", "</Zone>", "<Line>", "</Word>", "<Page/>", '"', "NaN", "-1", "0"]),
      async (damaged) => {
        await doneOrRefused(() => readPaper(readTrueViz(damaged), "a.xml"));
      },
    ),
    runs(100),
  );
});

it("a damaged JATS file is read or refused", async () => {
  const xml = readFileSync(fixture("papers/lncs.xml"), "utf8");
  await fc.assert(
    fc.asyncProperty(damagedText(xml, ["<", "</front>", "<ref>", "&#0;", "<![CDATA["]), async (damaged) => {
      await doneOrRefused(() => jatsTruth(parseJats(damaged, "a.xml")));
    }),
    runs(20),
  );
});

it.each(["zones.json", "references.json", "affiliations.json", "names.json"])(
  "a damaged %s is refused, or works",
  async (name) => {
    const model = JSON.parse(readFileSync(`${projectRoot}/models/${name}`, "utf8"));
    const layout = await readLayout(small, { characters: true });
    await fc.assert(
      fc.asyncProperty(damagedJson(model), async ({ text }) => {
        await doneOrRefused(() =>
          readPaper(structuredClone(layout), "a.pdf", { models: scratchFolder({ [name]: text }) }),
        );
      }),
      runs(8),
    );
  },
);

it("any string is parsed as a reference, an affiliation and names", async () => {
  const { parseAffiliation, parseNames, parseReference } = await loadStringParsers();
  const pieces = [...REFERENCE.split(/\b/), ...'()[]"“,.;:–@&\0😀é中'.matchAll(/./gsu)].map(String);
  fc.assert(
    fc.property(stringOf([...pieces, "et al", "doi:10.1/", "http://", "arXiv:", "———"], 20), (string) => {
      expect([parseReference(string), parseAffiliation(string), parseNames(string)]).not.toContain(undefined);
    }),
    runs(200),
  );
});

import { expect, test } from "vitest";
import { readLayout } from "../../src/paper/layout/read.ts";
import { block, pdf, text } from "../support/pdf.ts";

const CODES = Array.from({ length: 256 }, (_, code) => code);
const BOX = "500 0 20 0 480 700 d1 20 0 460 700 re f";
/** As pdfTeX writes a bitmap font: with no name, and with glyphs that are named by their codes. */
const BITMAP = `/bitmap << /Type /Font /Subtype /Type3 /FontBBox [0 0 500 700] /FontMatrix [0.001 0 0 0.001 0 0]
  /FirstChar 0 /LastChar 255 /Widths [${"500 ".repeat(256)}]
  /Encoding << /Differences [0 ${CODES.map((code) => `/a${code}`).join(" ")}] >>
  /CharProcs << ${CODES.map((code) => `/a${code} 4 0 R`).join(" ")} >> >>`;
const named = (key, name) => `/${key} << /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
const OUTLINES = named("symbols", "CMSY10") + named("modern", "CMR10");

async function read(content) {
  const objects = [`<< /Length ${BOX.length} >>\nstream\n${BOX}\nendstream`];
  const { pages } = await readLayout(pdf([content], { fonts: BITMAP + OUTLINES, objects }));
  return pages[0].zones.flatMap(({ lines }) => lines.map((line) => line.text)).join(" ");
}

/** Words are set apart by white space alone, and `/` stands for TeX's stroke, which the next letter is drawn over. */
function inBitmaps(words) {
  const hex = (letters) => `<${Buffer.from(letters, "latin1").toString("hex")}>`;
  const set = words.split(" ").map((word) => word.split("/").map(hex).join(" <20> 500 "));
  return `BT /bitmap 10 Tf 72 500 Td [${set.join(" -400 ")}] TJ ET`;
}

test.each([
  ["Cork", "\x10The \x1crst \x1dock\x11 of Wroc\xaaaw, 12\x1519", "“The first flock” of Wrocław, 12–19"],
  ["Cork", "Erdo\xa7an, V\xa0n and Wei\xff", "Erdoğan, Văn and Weiß"],
  ["Knuth", '\\The \x0crst \x0dock" of Wroc/law, 12{19', "“The first flock” of Wrocław, 12–19"],
  ["Knuth", "The \x0crst S\x1cren and Wei\x19", "The first Søren and Weiß"],
])("bitmap fonts in the encoding of %s are read", async (_, words, expected) => {
  expect(await read(inBitmaps(words))).toBe(expected);
});

// As pdfTeX sets it: the letter starts 0.042 em before its stroke, which is 0.5 em wide here.
test("Ł after a space keeps its stroke", async () => {
  const words = "[(Jan) -375 ( ) 542 (Lukasiewicz) -333 (in) -333 (Lent)]";
  expect(await read(`BT /bitmap 10 Tf 72 500 Td ${words} TJ ET`)).toBe("Jan Łukasiewicz in Lent");
});

test("a stroke through a sign negates it", async () => {
  expect(await read(text(72, 300, ["a ", { font: "symbols", text: "6" }, 500, "= b"]))).toBe("a ≠ b");
});

test.each(["modern", "bitmap"])("a real space in a %s font strokes no letter", async (font) => {
  const lines = ["the last lark left ", "late in Lent ", "like a leaf"];
  expect(await read(block(72, 300, lines, { font }))).toBe(lines.join(""));
});

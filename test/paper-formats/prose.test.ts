import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { awkward, demo, papers, written } from "./support.ts";

const reader = new MarkdownIt({ html: true });

test("Markdown has the tree of headings, and leaves plain what is no markup", async () => {
  const text = await written("markdown", demo);
  expect(text.match(/^#.*/gm).slice(0, 5)).toEqual([
    `# ${demo.title}`,
    "## Abstract",
    "## 1 Introduction",
    "## 2 Methods",
    "### 2.1 Sites and recordings",
  ]);
  expect(text).toContain("Noor Haddadin (1), Élodie Lefèvre (1, 2), Anders Hallström (2)\n");
  expect(text).toContain("\n- [1] R. Thistlewood, A Handbook");
  expect(text).not.toContain("\\");
});

test("text before the first heading is set apart from the abstract", async () => {
  const paper = { abstract: "Short.", body: [{ paragraphs: [{ text: "One\nline." }] }] };
  expect(await written("text", paper)).toBe("Abstract\n\nShort.\n\nMain text\n\nOne line.\n");
});

test("a Markdown reader finds the lines of the plain text, and no other markup", async () => {
  const lone = awkward.map((text) => ({ title: text, abstract: text, references: [{ text }] }));
  const property = fc.asyncProperty(fc.oneof(papers(awkward), lone), async (paper) => {
    const tokens = reader.parse(await written("markdown", paper), {});
    const lines = tokens.filter(({ type }) => type === "inline").map(({ children }) => children);
    expect(lines.flat().filter(({ type }) => type !== "text")).toEqual([]);
    const plain = (await written("text", paper)).split("\n").filter(Boolean);
    expect(lines.map((line) => line.map(({ content }) => content).join(""))).toEqual(plain);
  });
  await fc.assert(property, { numRuns: 300 });
});

test("a raised citation does not run into the word or the number before it", async () => {
  const text = "Counted in 201912 (Kay 2003, 2004).";
  const citations = [
    { text: "12", start: 15, references: [0] },
    { text: "2004", start: 29, references: [0] },
  ];
  const paper = { body: [{ paragraphs: [{ text, citations }] }], references: [{ text: "Kay" }] };
  expect(await written("text", paper)).toContain("Counted in 2019[12] (Kay 2003, 2004).");
  expect(await written("jats", paper)).toContain('2019<xref ref-type="bibr" rid="ref1"><sup>12</sup></xref>');
});

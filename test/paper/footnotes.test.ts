import { expect, test } from "vitest";
import { bytesSource, extractPaper, paperOf } from "../../src/index.ts";
import { allSections } from "../../src/scholarly/to-annotation.ts";
import { article, PROSE } from "../support/papers.ts";
import { block, pdf, raised } from "../support/pdf.ts";

const BOOK = "Rana Haddad, A History of Barter (London: Verso Press, 2004), p. 12.";
const ARTICLE = 'Yusuf Amari, "Borders and Ballads," Journal of Folklore 127, no. 4 (2014): 170-95';

const read = async (pages) => paperOf(await extractPaper(bytesSource(pdf(pages), "a.pdf")));
const note = (words, at) => [raised(`${at + 1}`), words];
const notesAt = (y, lines) => block(72, y, lines, { size: 6, leading: 8 });
/** Text with a mark for each of some notes. */
const marked = (count) =>
  block(72, 100, [
    ...PROSE,
    ...Array.from({ length: count }, (_, at) => [PROSE.at(-1).replace("We asked", "We ask"), raised(`${at + 1}`)]),
  ]);
const readNotes = (notes) => read([...article(), marked(notes.length) + notesAt(640, notes.map(note))]);
const paragraphsOf = ({ body }) => allSections(body).flatMap(({ paragraphs = [] }) => paragraphs);
const citedBy = (paper) =>
  paragraphsOf(paper)
    .flatMap(({ citations = [] }) => citations)
    .map(({ text, references }) => [text, ...references.map((place) => paper.references[place].year)].join(" "));

test.each([
  [BOOK, ["A History of Barter"]],
  [`For this, see ${ARTICLE}; and ${BOOK}`, ["Borders and Ballads", "A History of Barter"]],
  [`The point was made by a pupil of hers. ${BOOK} It is not true.`, ["A History of Barter"]],
  ["See, e.g., Ann Wu, On Consent, 98 Harv. L. Rev. 1201 (1985) (arguing that it is; and why).", ["On Consent"]],
  ["Haddad, R. (2010). Money and after. Economic History Review, 63(2), 301-322.", ["Money and after"]],
  ["We thank the harbour master, who let us in when it was late in 2019.", []],
])("the note %s gives its works", async (words, titles) => {
  const { references = [] } = await readNotes([words]);
  expect(references.map(({ label, title }) => [label, title])).toEqual(titles.map((title) => ["1", title]));
});

test("a note's mark cites its works, also those in short forms", async () => {
  const notes = [
    BOOK,
    "Ibid., 45.",
    `${ARTICLE}; Haddad, History, 88.`,
    "We doubt it.",
    "Amari (n 3) 171.",
    "Id. at 9.",
  ];
  const paper = await readNotes(notes);
  expect(citedBy(paper)).toEqual(["¹ 2004", "² 2004", "³ 2014 2004", "⁵ 2014", "⁶ 2014"]);
  expect(paper.footnotes.map(({ text }) => text)).toEqual(notes);
});

test("a note goes on over the end of a page, and stays out of the text", async () => {
  const [start, end] = BOOK.split(/ (?=Verso)/);
  const paper = await read([...article(), marked(1) + notesAt(700, [note(start, 0)]), marked(0) + notesAt(700, [end])]);
  expect(paper.references).toMatchObject([{ text: BOOK }]);
  expect(paragraphsOf(paper).filter(({ text }) => text.includes("Verso"))).toEqual([]);
});

test("a work that the first page cites in a note is not taken for the paper's own journal", async () => {
  const paper = await read(article({ imprint: "", licence: notesAt(700, [note(`${ARTICLE}.`, 0)]) }));
  expect([paper.journal, paper.volume]).toEqual([undefined, undefined]);
});

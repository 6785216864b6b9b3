import fc from "fast-check";
import { bytesSource } from "../../src/annotation/source.ts";
import { PAPER_ELEMENT } from "../../src/scholarly/elements.ts";
import { paperAnnotation } from "../../src/scholarly/to-annotation.ts";
import { DEMO } from "../../training/papers/demo.ts";
import { HOUSE_STYLES } from "../../training/papers/house-styles.ts";
import { typeset } from "../../training/papers/typeset.ts";
import { writeBytes } from "../output/support.ts";

/** The truth about fixtures/papers/counting-birds.pdf. */
export const demo = typeset(
  { draft: DEMO, style: HOUSE_STYLES.journal, bibliography: "ieee", font: "", cases: new Set() },
  2,
).record;

export const annotated = (paper, name = "paper.pdf") => paperAnnotation(bytesSource(`%PDF-${name}`, name), paper);

export async function written(format, papers, options = {}) {
  const annotations = [papers].flat().map((paper, index) => annotated(paper, `paper${index || ""}.pdf`));
  return `${await writeBytes(format, annotations, { element: PAPER_ELEMENT, ...options })}`;
}

const MARKUP = [
  ..."\\{}$%&#_^~*`<>[]()!|\"'-+=.,:;@",
  ...["</p>", "]]>", "<!--", "&amp;", "&#60;", "[a](b)", "[a]: b", "<a@b.c>", "1.", "---", "```", "\\input", "ER  - "],
  ...[" ", " ", " and ", "word", "DNA", "é", "ß", "語", "😀", "7"],
];

/** Text on one line that looks like the markup of some format. */
export const awkward = fc
  .array(fc.constantFrom(...MARKUP), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join("").replace(/ +/g, " ").trim())
  .filter(Boolean);

/** Any text at all. */
export const wild = fc.oneof(awkward, fc.string({ unit: "binary" }), fc.constantFrom("", "\0", "a\r\nb", "\ud800"));

/** Papers in which every field may be missing, and holds any of `text` if not. */
export function papers(text) {
  const some = (value) => fc.array(value, { maxLength: 3 });
  const partial = (model, ...requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
  const texts = (keys) => Object.fromEntries(keys.split(" ").map((key) => [key, text]));
  const indexes = fc.uniqueArray(fc.nat(3), { maxLength: 2 });
  const name = texts("given family suffix");
  const people = some(partial(name, "family"));
  const work = { ...texts("title year volume issue pages publisher doi arxiv url"), editors: people };
  const passage = fc.tuple(text, text, text, indexes).map(([before, cited, after, references]) => ({
    text: `${before} ${cited} ${after}`,
    citations: [{ text: cited, start: before.length + 1, references }],
  }));
  const notes = some(fc.tuple(passage, text).map(([note, label]) => ({ ...note, label })));
  const section = (more) => partial({ ...texts("label heading"), paragraphs: some(passage), ...more });
  const date = partial({ text, iso: fc.constantFrom("2019", "2019-03", "2019-03-04") }, "text");
  const kind = fc.constantFrom("article", "conference-paper", "book", "chapter", "thesis", "report", "dataset");
  return partial({
    ...work,
    ...texts("abstract journal type licence"),
    authors: some(partial({ ...name, ...texts("email orcid"), affiliations: indexes }, "family")),
    affiliations: some(partial({ text, institution: some(text), city: some(text), country: some(text) }, "text")),
    emails: some(text),
    keywords: some(text),
    issn: some(text),
    translations: some(partial({ ...texts("language title abstract"), keywords: some(text) })),
    received: date,
    published: date,
    body: some(section({ sections: some(section({ sections: some(section()) })) })),
    figures: notes,
    tables: notes,
    footnotes: notes,
    references: some(partial({ ...work, ...texts("text label source place"), kind, authors: people }, "text")),
  });
}

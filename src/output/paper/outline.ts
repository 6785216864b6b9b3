import type { Note, PaperHeader, PaperRecord, Passage, Section } from "../../scholarly/record.ts";
import { fullName, oneLine, raisedNumbers, runsOf } from "./parts.ts";

/** A heading, a paragraph or an entry of a list, on one line. */
export interface OutlineBlock {
  readonly kind: "heading" | "paragraph" | "item";
  readonly text: string;
  /** Of a heading: 1 for the title. */
  readonly level: number;
}

const block = (kind: OutlineBlock["kind"], text = "", level = 0): OutlineBlock => ({
  kind,
  text: oneLine(text),
  level,
});
const paragraph = (text: string | undefined): OutlineBlock => block("paragraph", text);
const joined = (parts: readonly (string | undefined)[], separator: string): string =>
  parts.filter(Boolean).join(separator);
const bracketed = (label: string | undefined, text: string): string => joined([label && `[${label}]`, text], " ");

/** A paper as people read it. What floats in print comes after the body, so that no paragraph is cut. */
export function outlineOf(paper: PaperRecord): OutlineBlock[] {
  const { body = [], figures = [], tables = [], footnotes = [], references = [] } = paper;
  const caption = (note: Note): OutlineBlock => paragraph(joined([note.label, onTheLine(note)], ". "));
  const entry = (note: Note): OutlineBlock => block("item", bracketed(note.label, onTheLine(note)));
  const front = frontMatter(paper);
  // Text before the first heading must not pass for more of the abstract.
  const needsHeading = body[0] && !body[0].heading && front.some(({ level }) => level > 1);
  return [
    ...front,
    ...(needsHeading ? [block("heading", "Main text", 2)] : []),
    ...body.flatMap((part) => section(part, 2)),
    ...headed("Figures", figures.map(caption)),
    ...headed("Tables", tables.map(caption)),
    ...headed("Footnotes", footnotes.map(entry)),
    ...headed("References", references.map(entry)),
  ].filter(({ text }) => text);
}

function frontMatter(paper: PaperHeader): OutlineBlock[] {
  const { authors = [], affiliations = [], translations = [] } = paper;
  const mark = (indexes: readonly number[] = []): string | undefined =>
    affiliations.length > 1 && indexes.length > 0 ? `(${indexes.map((index) => index + 1).join(", ")})` : undefined;
  const names = authors.map((author) => joined([fullName(author), mark(author.affiliations)], " "));
  return [
    block("heading", paper.title, 1),
    paragraph(names.join(", ")),
    ...affiliations.map(({ text }, index) => block("item", joined([mark([index]), text], " "))),
    paragraph(imprint(paper)),
    ...headed("Abstract", [paragraph(paper.abstract), keywords(paper)]),
    ...translations.flatMap((other) =>
      headed(`Abstract (${other.language ?? "second language"})`, [
        paragraph(other.title),
        paragraph(other.abstract),
        keywords(other),
      ]),
    ),
  ];
}

function imprint({ journal, volume, issue, pages, year, doi, arxiv }: PaperHeader): string {
  const place = joined([joined([journal, joined([volume, issue && `(${issue})`], "")], " "), pages, year], ", ");
  return joined([place, doi && `https://doi.org/${doi}`, arxiv && `arXiv:${arxiv}`], ". ");
}

function keywords(holder: Pick<PaperHeader, "keywords">): OutlineBlock {
  return paragraph(holder.keywords && `Keywords: ${holder.keywords.join("; ")}`);
}

function section({ label, heading, paragraphs = [], sections = [] }: Section, level: number): OutlineBlock[] {
  return [
    block("heading", joined([label, heading], " "), level),
    ...paragraphs.map((passage) => paragraph(onTheLine(passage))),
    ...sections.flatMap((part) => section(part, level + 1)),
  ];
}

/** A raised citation gets brackets, which tell it from a power. */
function onTheLine(passage: Passage): string {
  return runsOf(passage)
    .map((run) => (typeof run === "string" ? run : raisedNumbers(run) ? `[${raisedNumbers(run)}]` : run.text))
    .join("");
}

function headed(heading: string, blocks: readonly OutlineBlock[]): OutlineBlock[] {
  return blocks.some(({ text }) => text) ? [block("heading", heading, 2), ...blocks] : [];
}

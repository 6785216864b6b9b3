import type { Note, PaperRecord, Passage, Section } from "../../scholarly/record.ts";
import { jatsFront } from "./jats-front.ts";
import { jatsReference } from "./jats-reference.ts";
import { raisedNumbers, runsOf } from "./parts.ts";
import { optional, required, running, serialise, tag, XLINK, XML_DECLARATION, type XmlContent } from "./xml.ts";

const DOCTYPE =
  '<!DOCTYPE article PUBLIC "-//NLM//DTD JATS (Z39.96) Journal Archiving and Interchange DTD v1.3 20210610//EN"' +
  ' "JATS-archivearticle1-3.dtd">\n';

const referenceId = (index: number): string => `ref${index + 1}`;

/** An article in JATS 1.3's Archiving and Interchange tag set. */
export function jatsDocument(paper: PaperRecord): string {
  const { body = [], figures = [], tables = [], footnotes = [], references = [] } = paper;
  const entries = references.map((reference, index) =>
    optional(
      "ref",
      { id: referenceId(index) },
      tag("label", reference.label),
      jatsReference(reference),
      required("mixed-citation", {}, reference.text),
    ),
  );
  const notes = footnotes.map((note) => tag("fn", tag("label", note.label), paragraph(note) ?? required("p", {})));
  const article = required(
    "article",
    { ...XLINK, "dtd-version": "1.3" },
    jatsFront(paper),
    tag("body", body.map(topSection)),
    tag("back", tag("fn-group", notes), tag("ref-list", entries)),
    tag("floats-group", floats("fig", figures), floats("table-wrap", tables)),
  );
  return XML_DECLARATION + DOCTYPE + serialise(article);
}

/** Text before the first heading stands in the body itself. */
function topSection(part: Section, index: number): XmlContent {
  return index === 0 && !part.heading && !part.label ? sectionContent(part) : section(part);
}

function section(part: Section): XmlContent {
  return tag("sec", tag("label", part.label), tag("title", part.heading), sectionContent(part));
}

function sectionContent({ paragraphs = [], sections = [] }: Section): XmlContent {
  return [paragraphs.map(paragraph), sections.map(section)];
}

function paragraph(passage: Passage): XmlContent {
  const runs = runsOf(passage).map((run) => {
    if (typeof run === "string") return run;
    const rid = run.references?.map(referenceId).join(" ");
    const raised = raisedNumbers(run);
    return optional("xref", { "ref-type": "bibr", rid }, raised ? tag("sup", raised) : run.text);
  });
  return running("p", {}, runs);
}

function floats(name: string, notes: readonly Note[]): XmlContent {
  return notes.map((note) => tag(name, tag("label", note.label), tag("caption", paragraph(note))));
}

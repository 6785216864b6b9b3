import type { Layout, TextLine } from "../../layout/layout.ts";
import type { Note, PaperBody, Passage, Reference } from "../../scholarly/record.ts";
import { boxesOf } from "../../scholarly/to-annotation.ts";
import { dehyphenatorOf } from "../layout/dehyphenation.ts";
import { standInFootnotes } from "../references/read.ts";
import type { Caption } from "./captions.ts";
import { citationFinders, findCitations } from "./citations.ts";
import { partsOf } from "./floats.ts";
import { flowLines, withoutSidebars } from "./flow.ts";
import { citingFootnotes, type LabelledLines, splitFootnotes } from "./footnotes.ts";
import { findHeadings } from "./headings.ts";
import { type JoinedText, joinedText } from "./joined-text.ts";
import { outlineOf } from "./outline.ts";
import { sectionsOf } from "./sections.ts";
import { textStyleOf } from "./style.ts";
import { bodyZones } from "./zones.ts";

/** Reads the sections, captions and footnotes of a layout whose zones are labelled, and links their citations. */
export function readBody(layout: Layout, references: readonly Reference[] = []): PaperBody {
  const style = textStyleOf(
    layout.pages.flatMap(({ zones }) => zones.filter((zone) => zone.category === "body" && !zone.artifact)),
  );
  if (!style) return {};
  const dehyphenator = dehyphenatorOf(layout);
  const texts = new Map<Passage, JoinedText>();
  const passageOf = (lines: TextLine[], skipped = 0): Passage => {
    const joined = joinedText(lines, dehyphenator, skipped);
    const passage = { text: joined.text, origin: { boxes: boxesOf(lines), foundBy: "body" } };
    texts.set(passage, joined);
    return passage;
  };
  const noteOf = ({ label, labelLength, lines }: LabelledLines): Note =>
    Object.assign(passageOf(lines, labelLength), { label });

  const citing = standInFootnotes(references) ? citingFootnotes(layout) : [];
  const inNotes = new Set(citing.flatMap(({ lines }) => lines));
  const pages = bodyZones(layout, style)
    .map((zones) => zones.filter(({ lines }) => !inNotes.has(lines[0]!)))
    .map((zones, at) => partsOf(layout.pages[at]!, zones, style));
  const flow = withoutSidebars(
    pages.flatMap((page) => flowLines(page.flow, style)),
    style,
  );
  const body = sectionsOf(flow, outlineOf(findHeadings(flow, style), flow, style), {
    style,
    dehyphenator,
    passageOf: (lines) => passageOf(lines),
  });
  const captions = pages.flatMap((page) => page.captions).filter(({ continued }) => !continued);
  const captionsOf = (kind: Caption["kind"]): Note[] => captions.filter((caption) => caption.kind === kind).map(noteOf);
  const notes = [...splitFootnotes(pages.flatMap((page) => page.footnotes)), ...citing].sort(
    (a, b) => a.lines[0]!.page - b.lines[0]!.page,
  );
  const parts = { body, figures: captionsOf("figure"), tables: captionsOf("table"), footnotes: notes.map(noteOf) };

  const marks = new Set(notes.map(({ label, lines }) => `${label} ${lines[0]!.page}`));
  const finders = citationFinders(layout, references, (mark, page) => marks.has(`${mark} ${page}`));
  const citations = findCitations([...texts.values()], finders, references.length);
  for (const [at, passage] of [...texts.keys()].entries()) passage.citations = citations[at];
  return parts;
}

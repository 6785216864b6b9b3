import type { Layout, Line } from "../../layout/layout.ts";
import type { Note, PaperBody, Passage, Reference } from "../../scholarly/record.ts";
import { boxesOf } from "../../scholarly/to-annotation.ts";
import { spellingOf } from "../layout/text.ts";
import { standInFootnotes } from "../references/index.ts";
import type { Caption } from "./captions.ts";
import { findCitations, waysOfCiting } from "./citations.ts";
import { partsOf } from "./floats.ts";
import { flowLines, withoutAsides } from "./flow.ts";
import { citingFootnotes, type LabelledLines, splitFootnotes } from "./footnotes.ts";
import { findHeadings } from "./headings.ts";
import { outlineOf } from "./outline.ts";
import { type Draft, draftOf } from "./passage.ts";
import { bodyZones } from "./scope.ts";
import { sectionsOf } from "./sections.ts";
import { textStyleOf } from "./style.ts";

/** Reads the sections, captions and footnotes of a layout whose zones are labelled, and links their citations. */
export function readBody(layout: Layout, references: readonly Reference[] = []): PaperBody {
  const style = textStyleOf(
    layout.pages.flatMap(({ zones }) => zones.filter((zone) => zone.category === "body" && !zone.furniture)),
  );
  if (!style) return {};
  const spelling = spellingOf(layout);
  const drafts = new Map<Passage, Draft>();
  const passageOf = (lines: Line[], skipped = 0): Passage => {
    const draft = draftOf(lines, spelling, skipped);
    const passage = { text: draft.text, origin: { boxes: boxesOf(lines), foundBy: "body" } };
    drafts.set(passage, draft);
    return passage;
  };
  const noteOf = ({ label, labelLength, lines }: LabelledLines): Note =>
    Object.assign(passageOf(lines, labelLength), { label });

  const citing = standInFootnotes(references) ? citingFootnotes(layout) : [];
  const inNotes = new Set(citing.flatMap(({ lines }) => lines));
  const pages = bodyZones(layout, style)
    .map((zones) => zones.filter(({ lines }) => !inNotes.has(lines[0]!)))
    .map((zones, at) => partsOf(layout.pages[at]!, zones, style));
  const flow = withoutAsides(
    pages.flatMap((page) => flowLines(page.flow, style)),
    style,
  );
  const body = sectionsOf(flow, outlineOf(findHeadings(flow, style), flow, style), {
    style,
    spelling,
    passageOf: (lines) => passageOf(lines),
  });
  const captions = pages.flatMap((page) => page.captions).filter(({ continued }) => !continued);
  const captionsOf = (kind: Caption["kind"]): Note[] => captions.filter((caption) => caption.kind === kind).map(noteOf);
  const notes = [...splitFootnotes(pages.flatMap((page) => page.footnotes)), ...citing].sort(
    (a, b) => a.lines[0]!.page - b.lines[0]!.page,
  );
  const parts = { body, figures: captionsOf("figure"), tables: captionsOf("table"), footnotes: notes.map(noteOf) };

  const marks = new Set(notes.map(({ label, lines }) => `${label} ${lines[0]!.page}`));
  const ways = waysOfCiting(layout, references, (mark, page) => marks.has(`${mark} ${page}`));
  const citations = findCitations([...drafts.values()], ways, references.length);
  for (const [at, passage] of [...drafts.keys()].entries()) passage.citations = citations[at];
  return parts;
}

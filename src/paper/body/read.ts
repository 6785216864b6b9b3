import type { Layout, Line, Zone } from "../../annotation/layout.ts";
import { boxesOf } from "../../annotation/paper-annotation.ts";
import type { Note, PaperBody, Passage, Reference } from "../../annotation/paper-record.ts";
import { spellingOf } from "../layout/text.ts";
import type { Caption } from "./captions.ts";
import { findCitations } from "./citations.ts";
import { partsOf } from "./floats.ts";
import { flowLines, withoutAsides } from "./flow.ts";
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
  const noteOf = ({ label, labelLength, lines }: Labelled): Note =>
    Object.assign(passageOf(lines, labelLength), { label });

  const pages = bodyZones(layout, style).map((zones, at) => partsOf(layout.pages[at]!, zones, style));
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
  const notes = splitFootnotes(pages.flatMap((page) => page.footnotes));
  const parts = { body, figures: captionsOf("figure"), tables: captionsOf("table"), footnotes: notes.map(noteOf) };

  const marks = new Set(notes.map(({ label, lines }) => `${label} ${lines[0]!.page}`));
  const citations = findCitations([...drafts.values()], references, (mark, page) => marks.has(`${mark} ${page}`));
  for (const [at, passage] of [...drafts.keys()].entries()) passage.citations = citations[at];
  return parts;
}

interface Labelled {
  readonly label?: string;
  readonly labelLength: number;
  readonly lines: Line[];
}

/** A note starts at each mark. One without goes on from the page before. */
function splitFootnotes(zones: Zone[]): Labelled[] {
  const notes: Labelled[] = [];
  for (const { lines } of zones) {
    for (const line of lines) {
      const [first] = line.words;
      const plainMark = line === lines[0] || /[.)]$|\/\S*$/.test(notes.at(-1)!.lines.at(-1)!.text);
      const label =
        first!.script === "super"
          ? first!.text
          : plainMark
            ? /^(?:[*†‡§¶∗⋆]+|\d{1,2}(?=\.? ?[\p{Lu}h“]))/u.exec(line.text)?.[0]
            : undefined;
      const labelLength = label ? label.length + /^[. ]*/.exec(line.text.slice(label.length))![0].length : 0;
      if (label || !notes.length || (line === lines[0] && /^\p{Lu}/u.test(line.text)))
        notes.push({ label, labelLength, lines: [line] });
      else notes.at(-1)!.lines.push(line);
    }
  }
  return notes;
}

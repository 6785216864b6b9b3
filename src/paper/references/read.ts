import type { Layout, Zone, ZoneLabel } from "../../layout/layout.ts";
import type { Reference } from "../../scholarly/record.ts";
import { boxesOf } from "../../scholarly/to-annotation.ts";
import { type ParseOptions, parseReference } from "../strings/index.ts";
import type { ZoneLabels } from "../zones/labels.ts";
import { type Bibliography, findBibliographies } from "./find.ts";
import { rawReferences } from "./raw.ts";

const IN_FOOTNOTES = "footnotes";

export interface ReferencesResult {
  readonly references: Reference[];
  /** `references` for the zones of a bibliography, and `body` for footnotes that were taken for one. */
  readonly labels: ZoneLabels;
}

/** Finds, splits and parses a paper's references. */
export function readReferences(
  layout: Layout,
  { models, confidence = true }: Pick<ParseOptions, "models" | "confidence"> = {},
): ReferencesResult {
  const bibliographies = findBibliographies(layout);
  const foundBy = bibliographies.length > 0 ? "references" : IN_FOOTNOTES;
  const references: Reference[] = [];
  for (const { text, label, italics, lines } of rawReferences(layout, bibliographies)) {
    const reference = parseReference(text, { models, italics, previous: references.at(-1), confidence });
    if (label) reference.label = label;
    reference.origin = { boxes: boxesOf(lines), foundBy };
    references.push(reference);
  }
  return { references, labels: bibliographyLabels(layout, bibliographies) };
}

export function standInFootnotes(references: readonly Reference[]): boolean {
  return references[0]?.origin?.foundBy === IN_FOOTNOTES;
}

function bibliographyLabels({ pages }: Layout, bibliographies: readonly Bibliography[]): ZoneLabels {
  const labels = new Map<Zone, ZoneLabel>();
  const lastWords = new Set(
    bibliographies.flatMap(({ heading, lines }) =>
      (heading ? [heading, ...lines] : lines).map(({ words }) => words.at(-1)),
    ),
  );
  for (const { zones } of pages) {
    for (const zone of zones) {
      const listed = zone.lines.filter(({ words }) => lastWords.has(words.at(-1)));
      if (2 * listed.length > zone.lines.length) labels.set(zone, "references");
      else if (zone.category === "references" && isFootnote(zone)) labels.set(zone, "body");
    }
  }
  return labels;
}

function isFootnote({ lines }: Zone): boolean {
  return lines[0]!.words[0]!.script === "super";
}

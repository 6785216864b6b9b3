import type { Layout, Zone } from "../../layout/layout.ts";
import type { Reference } from "../../scholarly/record.ts";
import { boxesOf } from "../../scholarly/to-annotation.ts";
import { type ParseOptions, parseReference } from "../strings/index.ts";
import { type Bibliography, findBibliographies } from "./find.ts";
import { rawReferences } from "./raw.ts";

const IN_FOOTNOTES = "footnotes";

/** Finds, splits and parses a paper's references. The zones that hold them get the category `references`. */
export function readReferences(
  layout: Layout,
  { models, confidence = true }: Pick<ParseOptions, "models" | "confidence"> = {},
): Reference[] {
  const bibliographies = findBibliographies(layout);
  markZones(layout, bibliographies);
  const foundBy = bibliographies.length > 0 ? "references" : IN_FOOTNOTES;
  const references: Reference[] = [];
  for (const { text, label, italics, lines } of rawReferences(layout, bibliographies)) {
    const reference = parseReference(text, { models, italics, previous: references.at(-1), confidence });
    if (label) reference.label = label;
    reference.origin = { boxes: boxesOf(lines), foundBy };
    references.push(reference);
  }
  return references;
}

export function standInFootnotes(references: readonly Reference[]): boolean {
  return references[0]?.origin?.foundBy === IN_FOOTNOTES;
}

function markZones({ pages }: Layout, bibliographies: readonly Bibliography[]): void {
  const lastWords = new Set(
    bibliographies.flatMap(({ heading, lines }) =>
      (heading ? [heading, ...lines] : lines).map(({ words }) => words.at(-1)),
    ),
  );
  for (const { zones } of pages) {
    for (const zone of zones) {
      const listed = zone.lines.filter(({ words }) => lastWords.has(words.at(-1)));
      if (2 * listed.length > zone.lines.length) Object.assign(zone, { category: "references", label: undefined });
      else if (zone.category === "references" && isFootnote(zone)) zone.category = "body";
    }
  }
}

/** One that cites works looks like a bibliography to the classifier. */
function isFootnote({ lines }: Zone): boolean {
  return lines[0]!.words[0]!.script === "super";
}

import type { Layout } from "../../annotation/layout.ts";
import { boxesOf } from "../../annotation/paper-annotation.ts";
import type { Reference } from "../../annotation/paper-record.ts";
import { type ParseOptions, parseReference } from "../strings/index.ts";
import { type Bibliography, findBibliographies } from "./find.ts";
import { printedReferences } from "./printed.ts";

/** Finds, splits and parses a paper's references. The zones that hold them get the category `references`. */
export function readReferences(layout: Layout, { models }: Pick<ParseOptions, "models"> = {}): Reference[] {
  const bibliographies = findBibliographies(layout);
  markZones(layout, bibliographies);
  const references: Reference[] = [];
  for (const { text, label, italics, lines } of printedReferences(layout, bibliographies)) {
    const reference = parseReference(text, { models, italics, previous: references.at(-1), confidence: true });
    if (label) reference.label = label;
    reference.origin = { boxes: boxesOf(lines), foundBy: "references" };
    references.push(reference);
  }
  return references;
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
      if (2 * listed.length <= zone.lines.length) continue;
      zone.category = "references";
      zone.label = undefined;
    }
  }
}

import type { Layout } from "../../layout/layout.ts";
import type { Citation, Reference } from "../../scholarly/record.ts";
import { once } from "../../text/patterns.ts";
import { citingNotes } from "../references/citing-notes.ts";
import { standInFootnotes } from "../references/read.ts";
import type { JoinedText } from "./joined-text.ts";
import { nameFinder } from "./named-citations.ts";
import { type CitationFinder, type FootnoteTest, labelFinders, superscriptCitations } from "./numbered-citations.ts";
import { listedTargets, ReferenceLabels } from "./reference-labels.ts";

/** Once a citation style reaches this share of the references, no other is tried. */
const ENOUGH = 0.8;

/** A finder for each citation style that the paper may use, the likeliest first. */
export function citationFinders(
  layout: Layout,
  references: readonly Reference[],
  isFootnote: FootnoteTest,
): CitationFinder[] {
  if (standInFootnotes(references)) {
    const notes = citingNotes(layout, references);
    const [labels, marks] = [new ReferenceLabels(notes), new Set(notes.map(({ label, page }) => `${label} ${page}`))];
    return [(joined) => superscriptCitations(joined, labels, (mark, page) => !marks.has(`${mark} ${page}`))];
  }
  const byLabel = labelFinders(new ReferenceLabels(listedTargets(references)), isFootnote);
  const names = once(() => nameFinder(references));
  const byName: CitationFinder = (joined) => names()(joined);
  return references.some(({ label }) => label) ? [...byLabel, byName] : [byName, ...byLabel];
}

/**
 * The citations of each text. A paper has one citation style, and much else looks like the others: formulas are
 * numbered in parentheses, and powers are superscripts. So only the style that reaches the most references counts.
 */
export function findCitations(
  texts: readonly JoinedText[],
  finders: readonly CitationFinder[],
  referenceCount: number,
): Citation[][] {
  let best = { reached: 0, citations: texts.map((): Citation[] => []) };
  for (const find of finders) {
    if (best.reached >= ENOUGH * referenceCount) break;
    const citations = texts.map(find);
    const reached = new Set(citations.flat().flatMap((citation) => citation.references)).size;
    if (reached > best.reached) best = { reached, citations };
  }
  return best.citations.map(withoutOverlaps);
}

function withoutOverlaps(citations: Citation[]): Citation[] {
  let end = 0;
  return citations
    .sort((a, b) => a.start - b.start)
    .filter(({ start, text }) => {
      if (start < end) return false;
      end = start + text.length;
      return true;
    });
}

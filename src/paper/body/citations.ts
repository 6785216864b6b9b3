import type { Layout } from "../../layout/layout.ts";
import type { Citation, Reference } from "../../scholarly/record.ts";
import { once } from "../../text/patterns.ts";
import { standInFootnotes } from "../references/index.ts";
import { citingNotes } from "../references/notes.ts";
import { Labels, listedTargets } from "./labels.ts";
import { nameFinder } from "./named-citations.ts";
import { type AsideTest, type Finder, labelFinders, raisedCitations } from "./numbered-citations.ts";
import type { Draft } from "./passage.ts";

/** Once a way of citing reaches this share of the references, no other is tried. */
const ENOUGH = 0.8;

/** The ways in which a paper may cite its references, the likeliest first. */
export function waysOfCiting(layout: Layout, references: readonly Reference[], isFootnote: AsideTest): Finder[] {
  if (standInFootnotes(references)) {
    const notes = citingNotes(layout, references);
    const [labels, marks] = [new Labels(notes), new Set(notes.map(({ label, page }) => `${label} ${page}`))];
    return [(draft) => raisedCitations(draft, labels, (mark, page) => !marks.has(`${mark} ${page}`))];
  }
  const byLabel = labelFinders(new Labels(listedTargets(references)), isFootnote);
  const names = once(() => nameFinder(references));
  const byName: Finder = (draft) => names()(draft);
  return references.some(({ label }) => label) ? [...byLabel, byName] : [byName, ...byLabel];
}

/**
 * The citations of each draft. A paper cites in one way, and much else looks like the other ways: formulas are
 * numbered in parentheses, and powers are raised. So only the way that reaches the most references counts.
 */
export function findCitations(drafts: readonly Draft[], ways: readonly Finder[], referenceCount: number): Citation[][] {
  let best = { reached: 0, citations: drafts.map((): Citation[] => []) };
  for (const find of ways) {
    if (best.reached >= ENOUGH * referenceCount) break;
    const citations = drafts.map(find);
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

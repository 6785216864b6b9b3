import type { Citation, Reference } from "../../annotation/paper-record.ts";
import { once } from "../../text/patterns.ts";
import { nameFinder } from "./named-citations.ts";
import { labelFinders } from "./numbered-citations.ts";
import type { Draft } from "./passage.ts";

/**
 * The citations of each draft. A paper cites in one way, and much else looks like the other ways: formulas are
 * numbered in parentheses, and powers are raised. So only the way that reaches the most references counts.
 */
export function findCitations(
  drafts: readonly Draft[],
  references: readonly Reference[],
  isFootnote: (mark: string, page: number) => boolean,
): Citation[][] {
  const labelled = references.some(({ label }) => label);
  const byLabel = labelFinders(references, isFootnote);
  const names = once(() => nameFinder(references));
  const byName = (draft: Draft): Citation[] => names()(draft);
  let best = { reached: 0, citations: drafts.map((): Citation[] => []) };
  for (const find of labelled ? [...byLabel, byName] : [byName, ...byLabel]) {
    if (best.reached >= 0.8 * references.length) break;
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

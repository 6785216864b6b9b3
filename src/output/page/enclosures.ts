import type { Span } from "../../annotation/annotation.ts";
import type { Insertion } from "./insert.ts";

/** A pair of tags to put around a stretch of a page. */
export interface Enclosure {
  readonly span: Span;
  readonly open: string;
  readonly close: string;
}

/**
 * Tags that nest. Of two that coincide, the earlier in the list is outside. One that would cross another, or
 * stand inside a label of its own element, is left out, since cutting it would change its value.
 */
export function nest<Kind extends Enclosure>(
  enclosures: readonly Kind[],
): { insertions: Insertion[]; leftOut: Kind[] } {
  const insertions: Insertion[] = [];
  const leftOut: Kind[] = [];
  const open: Kind[] = [];
  const closeUpTo = (offset: number): void => {
    while (open.length > 0 && open.at(-1)!.span.end <= offset) {
      const { span, close } = open.pop()!;
      insertions.push({ offset: span.end, text: close });
    }
  };
  for (const enclosure of enclosures.toSorted((a, b) => a.span.start - b.span.start || b.span.end - a.span.end)) {
    const { start, end } = enclosure.span;
    closeUpTo(start);
    if (end <= start || end > (open.at(-1)?.span.end ?? end) || open.some((outer) => outer.open === enclosure.open)) {
      leftOut.push(enclosure);
    } else {
      open.push(enclosure);
      insertions.push({ offset: start, text: enclosure.open });
    }
  }
  closeUpTo(Number.POSITIVE_INFINITY);
  return { insertions, leftOut };
}

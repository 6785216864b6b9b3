import type { Page, Range } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import type { Occurrence } from "../context/edges.ts";
import type { Scope } from "../propose/rules/values.ts";
import type { TemplateSlot } from "./slots.ts";

/**
 * Candidate boundaries for a list's items, given one field of each. An item is the largest element that holds one such
 * field and no other, or it runs from that element to the next, or from the one before up to it.
 */
export function itemsAround(keys: TemplateSlot, scopes: readonly Scope[]): TemplateSlot[] {
  const heights = keys.flatMap((fields, index) => heightsOf(scopes[index]!.page, fields)).sort((a, b) => a - b);
  const height = heights[heights.length >> 2] ?? 0;
  const holders = keys.map((fields, index) =>
    fields
      .map((field) => containerOf(scopes[index]!.page, field, height))
      .filter(({ range }, nth, all) => range.from >= (all[nth - 1]?.range.to ?? 0)),
  );
  const by = (rangeOf: (own: FieldContainer, before?: FieldContainer, after?: FieldContainer) => Range): TemplateSlot =>
    holders.map((all) => all.map((own, nth) => rangeOf(own, all[nth - 1], all[nth + 1])));
  return [
    by(({ range }) => range),
    by(({ range, parent }, _, after) => ({
      from: range.from,
      to: Math.min(parent.to, after?.range.from ?? parent.to),
    })),
    by(({ range, parent }, before) => ({ from: Math.max(parent.from, before?.range.to ?? 0), to: range.to })),
  ].filter((slot) => slot.every(areApart));
}

function areApart(ranges: readonly Range[]): boolean {
  return ranges.every(({ from, to }, nth) => from < to && from >= (ranges[nth - 1]?.to ?? 0));
}

interface FieldContainer {
  readonly range: Range;
  readonly parent: Range;
}

function containerOf(page: Page, field: Occurrence, height: number): FieldContainer {
  const ancestors = page.ancestors(page.tokenAt(field.from));
  const [element = NONE, parent = NONE] = [ancestors[height - 1], ancestors[height]];
  return {
    range: element === NONE ? field : { from: page.start(element), to: page.content(element).to },
    parent: parent === NONE ? page.whole : page.content(parent),
  };
}

/** For each field but the last, how many elements around it end before the next. */
function heightsOf(page: Page, fields: readonly Occurrence[]): number[] {
  return fields
    .slice(1)
    .map(
      (next, nth) =>
        page.ancestors(page.tokenAt(fields[nth]!.from)).filter((element) => page.content(element).to <= next.from)
          .length,
    );
}

import type { Item, Span } from "../../annotation/annotation.ts";
import type { Page, Range } from "../../page/page.ts";
import { occurrencesOf } from "../../page-reader/context/occurrences.ts";
import type { ValueMark } from "../views.ts";

/** What the rules found, less what was worked out from other values. With their page, the marks have ranges. */
export function marksOfItems(items: readonly Item[], page?: Page): ValueMark[] {
  return items
    .filter(({ derived }) => !derived)
    .map(({ element: { key, list }, text, span, confidence, foundBy, children }) => {
      const range = page && span && !span.inData ? rangeOf(page, span) : undefined;
      return { key, list, text, range, confidence, rule: foundBy, parts: marksOfItems(children, page) };
    })
    .filter(({ text, parts }) => text !== undefined || parts.length > 0);
}

/** A value in an attribute is shown by its tag. */
function rangeOf(page: Page, span: Span): Range {
  if (!span.attribute) return page.rangeOf(span);
  const tag = page.tokenBefore(span.start);
  return { from: page.start(tag), to: page.end(tag) };
}

/** Places labels where the rules find them or, failing that, where their texts stand nearest to their neighbours. */
export function placed(
  page: Page,
  labels: readonly ValueMark[],
  found: readonly ValueMark[],
  near?: number,
): ValueMark[] {
  const unused = new Set(found);
  let anchor = near;
  return labels.map((label) => {
    const match = takeMatch(unused, label);
    const range = label.text === undefined ? undefined : (match?.range ?? nearestPlace(page, label.text, anchor));
    const counterpart = match ?? found.find(({ key }) => key === label.key);
    const parts = placed(page, label.parts, counterpart?.parts ?? [], range?.from ?? anchor);
    anchor = (range ?? parts[0]?.range)?.to ?? anchor;
    const { confidence, rule } = (label.text !== undefined && match) || {};
    return { ...label, range, confidence, rule, parts };
  });
}

function takeMatch(unused: Set<ValueMark>, label: ValueMark): ValueMark | undefined {
  for (const mark of unused) {
    if (mark.key !== label.key || !agrees(label, mark)) continue;
    unused.delete(mark);
    return mark;
  }
  return undefined;
}

function agrees(label: ValueMark, found: ValueMark): boolean {
  if (label.text !== undefined) return label.text === found.text;
  return label.parts.some((part) => found.parts.some((other) => other.key === part.key && agrees(part, other)));
}

function nearestPlace(page: Page, text: string, near = 0): Range | undefined {
  const label = { element: { name: "", key: "", children: [] }, text, children: [] };
  const places = occurrencesOf(page, label, page.whole);
  const [nearest] = places.sort((a, b) => Math.abs(a.from - near) - Math.abs(b.from - near));
  return nearest && { from: nearest.from, to: nearest.to };
}

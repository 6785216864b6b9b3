import type { Item, Span } from "../../annotation/annotation.ts";
import { isHtml } from "../../page/markup.ts";
import { decodeText } from "../../text/decode.ts";
import type { Writer } from "../writer.ts";
import { type Enclosure, nest } from "./enclosures.ts";
import { insertInto } from "./insert.ts";
import { pageWriter } from "./page-writer.ts";

/** The page with labels such as `<<Talk:Title>>`, which makes it an example to learn from. */
export function inlineWriter(): Writer {
  return {
    ...pageWriter(({ source, root }) => insertInto(source, nest(labelsOf(root)).insertions)),
    extensionFor: ({ name, bytes, charset }) => (isHtml(decodeText(bytes, charset), name) ? ".html" : ".txt"),
  };
}

function labelsOf(root: Item): Enclosure[] {
  const labels: Enclosure[] = [];
  let reached = 0;
  for (const item of root.element.class ? [root] : root.children) {
    const own = labelsBelow(item, item.element.name);
    // Without a label around each record, nothing would say which values belong together.
    const span = placeOf(item) ?? hull(own, reached);
    if (span && !placeOf(item)) labels.push(label(item.element.name, span));
    for (const part of own) labels.push(part);
    if (item.children.length > 0) reached = span?.end ?? reached;
  }
  return labels;
}

function labelsBelow(item: Item, path: string): Enclosure[] {
  if (item.derived) return [];
  const parts = item.children.flatMap((part) => labelsBelow(part, `${path}:${part.element.name}`));
  const span = placeOf(item);
  return span ? [label(path, span), ...parts] : parts;
}

/** A label would break a script. */
function placeOf({ span }: Item): Span | undefined {
  return span?.inData ? undefined : span;
}

function label(path: string, span: Span): Enclosure {
  return { span, open: `<<${path}>>`, close: `<</${path}>>` };
}

/** Leaves out what a record shares with the one before it, such as a day's heading. */
function hull(labels: readonly Enclosure[], from: number): Span | undefined {
  const spans = labels.map(({ span }) => span).filter(({ start }) => start >= from);
  if (spans.length === 0) return undefined;
  return spans.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}

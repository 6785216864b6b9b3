import { deserialize, serialize } from "node:v8";
import { type Annotation, type Item, isFailure } from "../annotation/annotation.ts";
import type { Element } from "../ontology/element.ts";
import { NO_FRAME, type Writer } from "../output/writer.ts";
import { PAPER_ELEMENT } from "../scholarly/elements.ts";

/** Elements are compared by identity, which a copy loses. So each travels as its index among its parent's children. */
interface SentItem {
  element: Element | number;
  readonly children: readonly SentItem[];
}

/** Serialises whole annotations for another thread, and uses them up. `element` is the root element of pages. */
export function annotationWriter(element: Element): Writer {
  const render: Writer["render"] = (result) => {
    if (isFailure(result)) return "";
    toIndexes(result.root, [element, PAPER_ELEMENT]);
    return serialize(result);
  };
  return { ...NO_FRAME, render };
}

export function readAnnotation(bytes: Uint8Array, element: Element): Annotation {
  const annotation: Annotation = deserialize(bytes);
  toElements(annotation.root, [element, PAPER_ELEMENT]);
  return annotation;
}

/** An element that the other side does not know is copied, with all below it. */
function toIndexes(item: Item, known: readonly Element[]): void {
  const index = known.indexOf(item.element);
  if (index < 0) return;
  for (const child of item.children) toIndexes(child, item.element.children);
  (item as SentItem).element = index;
}

function toElements(item: SentItem, known: readonly Element[]): void {
  if (typeof item.element !== "number") return;
  item.element = known[item.element]!;
  for (const child of item.children) toElements(child, item.element.children);
}

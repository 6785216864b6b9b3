import type { Annotation, Item, PageBox } from "../annotation/annotation.ts";
import { byteOffsets } from "./byte-offsets.ts";

/** How a value was found. */
export interface ValueProvenance {
  /** Its place in the record, such as `speaker.0.name`. */
  readonly element: string;
  readonly text: string;
  /** Its bytes in the document. `end` is exclusive. */
  readonly start?: number;
  readonly end?: number;
  readonly attribute?: string;
  /** Where it stands in a PDF. */
  readonly boxes?: readonly PageBox[];
  readonly rule?: string;
  readonly confidence?: number;
}

/** The evidence for each value that was read from the document. */
export function evidenceOf({ source, root }: Annotation): Map<Item, ValueProvenance> {
  const paths = new Map<Item, string>();
  collectPaths(root, "", paths);
  const bytes = byteOffsets(
    source,
    [...paths.keys()].flatMap(({ span }) => (span ? [span.start, span.end] : [])),
  );
  const evidence = new Map<Item, ValueProvenance>();
  for (const [item, element] of paths) {
    const { text, span, foundBy: rule } = item;
    const place = span && { start: bytes.get(span.start), end: bytes.get(span.end), attribute: span.attribute };
    evidence.set(item, {
      element,
      text: text!,
      ...place,
      boxes: item.boxes?.map(rounded),
      rule,
      confidence: confidenceOf(item),
    });
  }
  return evidence;
}

export function confidenceOf({ confidence }: Item): number | undefined {
  return confidence === undefined ? undefined : Math.round(confidence * 1000) / 1000;
}

function rounded({ page, x, y, width, height }: PageBox): PageBox {
  const tenths = (points: number): number => Math.round(points * 10) / 10;
  return { page, x: tenths(x), y: tenths(y), width: tenths(width), height: tenths(height) };
}

function collectPaths(parent: Item, prefix: string, paths: Map<Item, string>): void {
  for (const element of parent.element.children) {
    const items = parent.children.filter((item) => item.element === element && !item.derived);
    items.forEach((item, index) => {
      const path = `${prefix}${element.key}${element.list ? `.${index}` : ""}`;
      if (item.text) paths.set(item, path);
      collectPaths(item, `${path}.`, paths);
    });
  }
}

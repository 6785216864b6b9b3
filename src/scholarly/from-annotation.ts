import type { Annotation, Item } from "../annotation/annotation.ts";
import { AFFILIATION_ELEMENT, PAPER_ELEMENT, REFERENCE_ELEMENT } from "./elements.ts";
import type { Affiliation, Origin, PaperRecord, Reference } from "./record.ts";
import type { PaperAnnotation } from "./to-annotation.ts";

const REQUIRED = new Set(["text", "family"]);
const DATES = new Set(["received", "revised", "accepted", "published"]);

/** The typed record that an annotation holds, if it is a paper's. Of origins, it has each object's and scalar's. */
export function paperOf({ root, pageSizes }: PaperAnnotation): PaperRecord | undefined {
  if (root.element !== PAPER_ELEMENT) return undefined;
  const { parsedAffiliations, ...fields } = read(root);
  if (pageSizes) fields.pageSizes = pageSizes;
  return (parsedAffiliations ? { ...fields, affiliations: parsedAffiliations } : fields) as PaperRecord;
}

export function referenceOf({ root }: Annotation): Reference | undefined {
  return root.element === REFERENCE_ELEMENT ? (read(root) as unknown as Reference) : undefined;
}

export function affiliationOf({ root }: Annotation): Affiliation | undefined {
  return root.element === AFFILIATION_ELEMENT ? (read(root) as unknown as Affiliation) : undefined;
}

function read(root: Item): Record<string, unknown> {
  const indexes = new Map<Item, number>();
  root.children.forEach((item, at) => {
    const before = root.children[at - 1];
    indexes.set(item, before?.element === item.element ? indexes.get(before)! + 1 : 0);
  });

  function group(holder: Item): Record<string, unknown> {
    const record: Record<string, unknown> = {};
    for (const { key } of holder.element.children) if (REQUIRED.has(key)) record[key] = "";
    const origins: Record<string, Origin> = {};
    for (const item of holder.children) {
      const { key, list, property } = item.element;
      if (!property) continue;
      if (list) {
        record[key] ??= [];
        (record[key] as unknown[]).push(value(item));
        continue;
      }
      record[key] = value(item);
      if (isTraced(item)) origins[key] = origin(item);
    }
    if (isTraced(holder)) record.origin = origin(holder);
    if (Object.keys(origins).length > 0) record.origins = origins;
    return record;
  }

  function value(item: Item): unknown {
    const { element, text, refersTo } = item;
    if (element.compound) return group(item);
    if (refersTo) return indexes.get(refersTo);
    if (DATES.has(element.key)) return { text, iso: item.value?.lexical };
    return element.key === "start" ? Number(text) : text;
  }

  return group(root);
}

function isTraced({ boxes, confidence, foundBy }: Item): boolean {
  return (boxes ?? confidence ?? foundBy) !== undefined;
}

function origin({ boxes, confidence, foundBy }: Item): Origin {
  return { boxes, confidence, foundBy };
}

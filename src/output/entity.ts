import type { Annotation, Item, TypedValue } from "../annotation/annotation.ts";
import type { Element } from "../ontology/element.ts";
import { DCTERMS, RDFS } from "../rdf/vocabulary.ts";
import { encodeIri } from "../rdf/write/graph.ts";
import { below, doiOf, stepsOf } from "./identity.ts";

/** An item with its IRI and the terms that it is published in. A vocabulary is a function on trees of these. */
export interface Entity {
  /** Its place below the document. A literal has none. */
  readonly path?: string;
  /** Its IRI, where it has one that holds beyond the document. */
  readonly iri?: string;
  readonly property: string;
  readonly class?: string;
  /** The property that gives a resource its text. */
  readonly textProperty?: string;
  readonly text?: string;
  readonly value?: TypedValue;
  /** What it was read from: one item, unless a vocabulary joined several or made it up. */
  readonly items: readonly Item[];
  readonly children: readonly Entity[];
}

export type Vocabulary = (root: Entity, annotation: Annotation) => readonly Entity[];

/** An annotation in its ontology's own terms. */
export function toEntity({ source, root }: Annotation): Entity {
  const document = encodeIri(source.iri);
  const { name, key } = root.element;
  return entity(root, root.element.class ? below(document, key || name) : document);
}

function entity(item: Item, path: string | undefined): Entity {
  const { element, text, value } = item;
  return {
    path,
    iri: element.class && doiOf(item),
    property: element.property ?? `${DCTERMS}hasPart`,
    class: element.class,
    textProperty: `${RDFS}label`,
    text,
    value,
    items: [item],
    children: path ? parts(item, path) : [],
  };
}

function parts(parent: Item, path: string): Entity[] {
  const byElement = new Map<Element, Item[]>();
  for (const item of parent.children) {
    if (!hasContent(item)) continue;
    if (!byElement.has(item.element)) byElement.set(item.element, []);
    byElement.get(item.element)!.push(item);
  }
  const entities: Entity[] = [];
  for (const items of byElement.values()) {
    const steps = items.some(isResource) ? stepsOf(items) : [];
    items.forEach((item, index) => {
      entities.push(entity(item, isResource(item) ? below(path, steps[index]!) : undefined));
    });
  }
  return entities;
}

function isResource({ element, children }: Item): boolean {
  return element.class !== undefined || children.length > 0;
}

export function hasContent(item: Item): boolean {
  return Boolean(item.text || item.value) || item.children.some(hasContent);
}

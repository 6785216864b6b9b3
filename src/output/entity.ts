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

const LABEL = `${RDFS}label`;
const NO_PARTS: readonly Entity[] = [];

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
    textProperty: LABEL,
    text,
    value,
    items: [item],
    children: path && item.children.length > 0 ? parts(item, path) : NO_PARTS,
  };
}

function parts({ children }: Item, path: string): Entity[] {
  const entities: Entity[] = [];
  const resources = new Map<Element, Item[]>();
  for (const item of children) {
    if (!hasContent(item)) continue;
    if (!isResource(item)) entities.push(entity(item, undefined));
    else if (resources.has(item.element)) resources.get(item.element)!.push(item);
    else resources.set(item.element, [item]);
  }
  for (const items of resources.values()) {
    stepsOf(items).forEach((step, index) => {
      entities.push(entity(items[index]!, below(path, step)));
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

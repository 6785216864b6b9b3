import type { Annotation, Item, TypedValue } from "../annotation/annotation.ts";
import { PROV, RDF, SCHEMA, XSD } from "../rdf/vocabulary.ts";
import { encodeIri, type Literal, link, literal, type Resource, type Statement } from "../rdf/write/graph.ts";
import { isScholarly } from "../scholarly/elements.ts";
import { type Entity, hasContent, toEntity, type Vocabulary } from "./entity.ts";
import { withPaperLinks } from "./paper/links.ts";

/** A statement with the items that its value was read from. */
export interface SourcedStatement extends Statement {
  readonly items?: readonly Item[];
}

const DERIVED_FROM = `${PROV}wasDerivedFrom`;
const VALUE = `${RDF}value`;
const LINK = `${XSD}anyURI`;
// Other schemes run code, name local files, or would be read as a prefix in JSON-LD and RDFa.
const PUBLIC_ADDRESS = /^(https?:\/\/|ftps?:\/\/|mailto:|tel:|urn:)\S/i;

/** What an annotation says. Each resource names its document with `prov:wasDerivedFrom`. */
export function describe(annotation: Annotation, vocabulary: Vocabulary = (root) => [root]): Resource[] {
  if (!hasContent(annotation.root)) return annotation.isEmptyList ? [emptyList(annotation)] : [];
  const document = link(encodeIri(annotation.source.iri));
  const tree = toEntity(annotation);
  const root = isScholarly(annotation.root.element) ? withPaperLinks(tree) : tree;
  return vocabulary(root, annotation).map((entity) => toResource(entity, document));
}

/** Being a statement, it replaces what a store holds of the page. */
function emptyList({ source }: Annotation): Resource {
  const statements = [{ predicate: `${SCHEMA}numberOfItems`, object: literal("0", `${XSD}integer`) }];
  return { iri: encodeIri(source.iri), type: `${SCHEMA}ItemList`, statements };
}

export function origin(document: Resource): Statement {
  return { predicate: DERIVED_FROM, object: document };
}

function toResource(entity: Entity, document: Resource): Resource {
  const { items, text, value, textProperty } = entity;
  const iri = entity.iri ?? entity.path!;
  const statements: SourcedStatement[] = [];
  if (text && textProperty) statements.push({ predicate: textProperty, object: literal(text), items });
  if (value) statements.push({ predicate: VALUE, object: literal(value.lexical, value.datatype) });
  for (const child of entity.children) statements.push(toStatement(child, document));
  if (iri !== document.iri) statements.push(origin(document));
  return { iri, type: entity.class, statements };
}

function toStatement(entity: Entity, document: Resource): SourcedStatement {
  const { property: predicate, items } = entity;
  if (entity.children.length === 0 && isLink(entity)) {
    return { predicate, object: link(encodeIri(entity.value.lexical)), items };
  }
  return entity.path
    ? { predicate, object: toResource(entity, document) }
    : { predicate, object: toLiteral(entity), items };
}

/** An ontology that gives a property a datatype wants a literal. schema.org's URL is the exception. */
function isLink(entity: Entity): entity is Entity & { value: TypedValue } {
  const { value, items, property, path } = entity;
  if (value?.datatype !== LINK || !PUBLIC_ADDRESS.test(value.lexical)) return false;
  return path !== undefined || items[0]?.element.datatype === undefined || property.startsWith(SCHEMA);
}

function toLiteral({ text, value }: Entity): Literal {
  return value ? literal(value.lexical, value.datatype) : literal(text!);
}

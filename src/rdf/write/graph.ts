import { RDF, XSD } from "../vocabulary.ts";

/** Without a datatype it is a string. */
export interface Literal {
  readonly lexical: string;
  readonly datatype?: string;
}

/** What is said about one IRI. A graph is a list of these trees, which the syntaxes that can nest keep. */
export interface Resource {
  readonly iri: string;
  readonly type?: string;
  readonly statements: readonly Statement[];
}

export interface Statement {
  readonly predicate: string;
  readonly object: Literal | Resource;
}

export type Prefixes = Readonly<Record<string, string>>;

const STRING = `${XSD}string`;
const TYPE = `${RDF}type`;

// XML forbids most of these even as references, and HTML reads a reference to U+0080-009F as another character.
const UNWRITABLE = /[^\t\n\r\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const NOT_IN_IRI = new RegExp(
  [
    /[^\x21-\x7e\xa1-\ud7ff\uf900-\ufdcf\ufdf0-\uffef\u{10000}-\u{dffff}]|[\s<>"{}|\\^`]/u,
    /%(?![\da-fA-F]{2})/u,
    /#(?<=#[^#]*#)/u,
    // Brackets may stand only around an IPv6 host.
    /\[(?<!^\w+:\/\/\[(?=[\da-fA-F:.]+\]))|\](?<!^\w+:\/\/\[[\da-fA-F:.]+\])/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** Characters that some syntax cannot carry become U+FFFD here, so that all syntaxes give the same graph. */
export function literal(text: string, datatype?: string): Literal {
  return { lexical: text.replace(UNWRITABLE, "\ufffd"), datatype: datatype === STRING ? undefined : datatype };
}

/** Percent-encodes what an IRI may not hold. */
export function encodeIri(address: string): string {
  return address.replace(NOT_IN_IRI, (character) => encodeURIComponent(character.toWellFormed()));
}

/** A resource of which nothing more is said. */
export function link(iri: string): Resource {
  return { iri, statements: [] };
}

export function isLiteral(object: Literal | Resource): object is Literal {
  return "lexical" in object;
}

export function isDescribed(resource: Resource): boolean {
  return resource.type !== undefined || resource.statements.length > 0;
}

/** Visits the resources of which something is said, parents first. */
export function forEachResource(resources: readonly Resource[], visit: (resource: Resource) => void): void {
  const descend = (resource: Resource): void => {
    if (isDescribed(resource)) visit(resource);
    for (const { object } of resource.statements) if (!isLiteral(object)) descend(object);
  };
  resources.forEach(descend);
}

export function forEachTriple(
  resources: readonly Resource[],
  visit: (subject: string, statement: Statement) => void,
): void {
  forEachResource(resources, ({ iri, type, statements }) => {
    if (type) visit(iri, { predicate: TYPE, object: link(type) });
    for (const statement of statements) visit(iri, statement);
  });
}

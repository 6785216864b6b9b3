import type { Term } from "@rdfjs/types";
import { addTo } from "../collections.ts";
import type { RdfDocument } from "../rdf/read.ts";
import { inHttps, isBuiltIn, localName, OWL, RDF, RDFS } from "../rdf/vocabulary.ts";

const RDFS_NAMES = new Set(["domain", "range", "subClassOf", "subPropertyOf", "Datatype"]);
const RDF_NAMES = new Set(["type", "first", "rest", "Property"]);
const OWL_NAME_FOR_DAML = new Map([
  ["toClass", "allValuesFrom"],
  ["hasClass", "someValuesFrom"],
  ["hasClassQ", "onClass"],
  ["cardinalityQ", "qualifiedCardinality"],
  ["minCardinalityQ", "minQualifiedCardinality"],
  ["maxCardinalityQ", "maxQualifiedCardinality"],
  ["sameClassAs", "equivalentClass"],
  ["samePropertyAs", "equivalentProperty"],
  ["equivalentTo", "sameAs"],
  ["UniqueProperty", "FunctionalProperty"],
  ["UnambiguousProperty", "InverseFunctionalProperty"],
]);

/** Ontologies written by hand often give these as text: `rdfs:domain="#Talk"`. */
const REFERENCES = new Set([`${RDFS}domain`, `${RDFS}range`, `${RDFS}subClassOf`, `${OWL}sameAs`, `${OWL}imports`]);

type Index = Map<string, Map<string, string[]>>;

/**
 * The triples of an ontology, in document order, with DAML+OIL's vocabulary turned into OWL's.
 * A node is an IRI, `_:` and a label, or `"` and a literal's text.
 */
export class Graph {
  readonly #objects: Index = new Map();
  readonly #subjects: Index = new Map();

  constructor(documents: readonly RdfDocument[]) {
    for (const { quads, base } of documents) {
      for (const quad of quads) {
        const subject = nodeOf(quad.subject);
        const predicate = inOwl(nodeOf(quad.predicate));
        let object = nodeOf(quad.object);
        if (predicate === `${RDF}type`) object = inOwl(object);
        else if (REFERENCES.has(predicate) && quad.object.termType === "Literal") object = reference(object, base);
        add(this.#objects, predicate, subject, object);
        add(this.#subjects, predicate, object, subject);
      }
    }
  }

  objects(subject: string, ...predicates: string[]): string[] {
    return lookUp(this.#objects, predicates, subject);
  }

  subjects(object: string, ...predicates: string[]): string[] {
    return lookUp(this.#subjects, predicates, object);
  }

  allSubjects(...predicates: string[]): string[] {
    return predicates.flatMap((predicate) => [...(this.#objects.get(predicate)?.keys() ?? [])]);
  }

  allObjects(...predicates: string[]): string[] {
    return predicates.flatMap((predicate) => [...(this.#subjects.get(predicate)?.keys() ?? [])]);
  }

  has(subject: string, ...predicates: string[]): boolean {
    return predicates.some((predicate) => this.#objects.get(predicate)?.has(subject));
  }

  isA(subject: string, ...types: string[]): boolean {
    return this.objects(subject, `${RDF}type`).some((type) => types.includes(type));
  }

  instances(...types: string[]): string[] {
    return types.flatMap((type) => this.subjects(type, `${RDF}type`));
  }

  /** The members of the lists that are the objects. */
  members(subject: string, ...predicates: string[]): string[] {
    const cells = this.objects(subject, ...predicates).flatMap((head) =>
      reach([head], (cell) => this.objects(cell, `${RDF}rest`)),
    );
    return cells.flatMap((cell) => this.objects(cell, `${RDF}first`));
  }

  /** The objects that are whole numbers. */
  counts(subject: string, ...predicates: string[]): number[] {
    return this.objects(subject, ...predicates)
      .filter((node) => /^"\s*\d+\s*$/.test(node))
      .map((node) => Number(node.slice(1)));
  }
}

export function isNamed(node: string): boolean {
  return !node.startsWith("_:") && !node.startsWith('"');
}

/** `starts` and all that `next` leads to from them, nearest first and each once. */
export function reach(starts: Iterable<string>, next: (node: string) => Iterable<string>): string[] {
  const found = new Set(starts);
  for (const node of found) for (const neighbour of next(node)) found.add(neighbour);
  return [...found];
}

function nodeOf({ termType, value }: Term): string {
  return termType === "NamedNode" ? inHttps(value) : termType === "Literal" ? `"${value}` : `_:${value}`;
}

function inOwl(iri: string): string {
  if (!iri.includes("/daml") || !isBuiltIn(iri)) return iri;
  const name = localName(iri);
  if (RDFS_NAMES.has(name)) return RDFS + name;
  return RDF_NAMES.has(name) ? RDF + name : OWL + (OWL_NAME_FOR_DAML.get(name) ?? name);
}

function reference(literal: string, base: string): string {
  const text = literal.replace(/^["'\s]+|["'\s]+$/g, "");
  if (text.startsWith("#")) return base + text;
  return URL.canParse(text) ? inHttps(text) : literal;
}

/** A loop, since `flatMap` takes several times as long. */
function lookUp(index: Index, predicates: readonly string[], key: string): string[] {
  const found: string[] = [];
  for (const predicate of predicates) for (const node of index.get(predicate)?.get(key) ?? []) found.push(node);
  return found;
}

function add(index: Index, predicate: string, key: string, value: string): void {
  if (!index.has(predicate)) index.set(predicate, new Map());
  addTo(index.get(predicate)!, key, value);
}

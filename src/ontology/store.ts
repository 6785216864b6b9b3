import { BlankNode, Literal, NamedNode, Store } from "rdflib";
import { memoised } from "../collections.ts";
import type { RdfDocument } from "../rdf/read/parse.ts";
import { inHttps, OWL, RDF, RDFS } from "../rdf/vocabulary.ts";
import { inOwl } from "./daml.ts";

/** Ontologies written by hand often give these as text: `rdfs:domain="#Talk"`. */
const REFERENCES = new Set([`${RDFS}domain`, `${RDFS}range`, `${RDFS}subClassOf`, `${OWL}sameAs`, `${OWL}imports`]);
/** Left out, since they are many and say nothing of the structure. */
const DOCUMENTATION = new Set([`${RDFS}label`, `${RDFS}comment`]);

type RdflibTerm = Parameters<Store["canon"]>[0] & object;

/** For terms that are each made once. By default, rdflib copies and serialises every term that it compares. */
class InternedStore extends Store {
  #count = 0;
  override readonly id = memoised(() => this.#count++);

  override canon(term?: RdflibTerm) {
    return term as NamedNode;
  }
}

/**
 * An ontology's triples in rdflib's store, in document order, with DAML+OIL's vocabulary turned into OWL's.
 * So that it can be a key, a node is a string: an IRI, `_:` and a label, or `"` and a literal's text.
 */
export class OntologyStore {
  readonly #store = new InternedStore();
  readonly #term = memoised(termOf);
  readonly #predicates = new Set<string>();

  constructor(documents: readonly RdfDocument[]) {
    for (const { quads, base } of documents) {
      for (const quad of quads) {
        const predicate = inOwl(nodeOf(quad.predicate));
        if (DOCUMENTATION.has(predicate)) continue;
        this.#predicates.add(predicate);
        let object = nodeOf(quad.object);
        if (predicate === `${RDF}type`) object = inOwl(object);
        else if (REFERENCES.has(predicate) && quad.object.termType === "Literal") object = reference(object, base);
        this.#store.add(this.#term(nodeOf(quad.subject)), this.#term(predicate), this.#term(object));
      }
    }
  }

  objects(subject: string, ...predicates: string[]): string[] {
    return this.#each(this.#term(subject), predicates, null);
  }

  subjects(object: string, ...predicates: string[]): string[] {
    return this.#each(null, predicates, this.#term(object));
  }

  allSubjects(...predicates: string[]): string[] {
    return this.#all(predicates, "subject");
  }

  allObjects(...predicates: string[]): string[] {
    return this.#all(predicates, "object");
  }

  has(subject: string, ...predicates: string[]): boolean {
    return this.objects(subject, ...predicates).length > 0;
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

  #each(subject: NamedNode | null, predicates: readonly string[], object: NamedNode | null): string[] {
    const found: string[] = [];
    for (const predicate of predicates) {
      // Most queries are for a language, such as SHACL, that the ontology does not use.
      if (!this.#predicates.has(predicate)) continue;
      for (const term of this.#store.each(subject, this.#term(predicate), object)) found.push(nodeOf(term));
    }
    return found;
  }

  #all(predicates: readonly string[], position: "subject" | "object"): string[] {
    const statements = predicates.flatMap((predicate) => this.#store.statementsMatching(null, this.#term(predicate)));
    return [...new Set(statements.map((statement) => nodeOf(statement[position])))];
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

function nodeOf({ termType, value }: Pick<RdflibTerm, "termType" | "value">): string {
  return termType === "NamedNode" ? inHttps(value) : termType === "Literal" ? `"${value}` : `_:${value}`;
}

function termOf(node: string): NamedNode {
  if (node.startsWith('"')) return new Literal(node.slice(1)) as RdflibTerm as NamedNode;
  if (node.startsWith("_:")) return new BlankNode(node.slice(2)) as RdflibTerm as NamedNode;
  // The constructor refuses an IRI with a space, which hand-written RDF/XML may have.
  return Object.assign(new NamedNode(RDF), { value: node });
}

function reference(literal: string, base: string): string {
  const text = literal.replace(/^["'\s]+|["'\s]+$/g, "");
  if (text.startsWith("#")) return base + text;
  return URL.canParse(text) ? inHttps(text) : literal;
}

import { memoised } from "../../collections.ts";
import { localName } from "../../rdf/vocabulary.ts";

const NONE: readonly string[] = [];
const keyOf = memoised((predicate: string) =>
  predicate.endsWith("syntax-ns#type") ? "a" : localName(predicate).toLowerCase(),
);

/**
 * One document's triples, by subject and by the property's local name in lower case (`a` for the class). Our
 * ontologies, schema.org, ITTALKS and the terms that examples bring call the same things by a few names only.
 */
export class TripleIndex {
  readonly #subjects = new Map<string, Map<string, string[]>>();

  constructor(readonly document: string) {}

  /** `object` is an IRI or a literal's lexical form. */
  add(subject: string, predicate: string, object: string): void {
    let properties = this.#subjects.get(subject);
    if (!properties) {
      properties = new Map();
      this.#subjects.set(subject, properties);
    }
    const key = keyOf(predicate);
    const values = properties.get(key);
    if (values) values.push(object);
    else properties.set(key, [object]);
  }

  subjects(): Iterable<string> {
    return this.#subjects.keys();
  }

  describes(value: string): boolean {
    return this.#subjects.has(value);
  }

  all(subject: string, ...keys: string[]): readonly string[] {
    const properties = this.#subjects.get(subject);
    let found = NONE;
    for (const key of keys) {
      const values = properties?.get(key);
      if (values) found = found === NONE ? values : found.concat(values);
    }
    return found;
  }

  /** The texts of the properties: a literal itself, and a resource's name. */
  texts(subject: string, ...keys: string[]): string[] {
    return this.all(subject, ...keys).flatMap((value) => this.textOf(value) || []);
  }

  textOf(value: string): string | undefined {
    return this.describes(value) ? this.all(value, "name", "label")[0] : value;
  }
}

import type { Element } from "../ontology/element.ts";
import { capitalise, lowerCamelCase } from "../ontology/names.ts";
import { foldName } from "../text/words.ts";

/** The namespace for the examples' own terms, where there is no ontology. */
export const EXAMPLE_TERMS = "urn:ontomark:term#";

/** The child with this key or label name, however it is cased or spaced. */
export function childNamed({ children }: Element, name: string): Element | undefined {
  const folded = foldName(name);
  return (
    children.find((child) => child.key === name) ??
    children.find((child) => folded !== "" && (foldName(child.key) === folded || foldName(child.name) === folded))
  );
}

/** Whether `key` is the name of the class, in the singular or the plural. */
export function namesClass(key: string, className: string): boolean {
  const name = foldName(className);
  const forms = [name, `${name}s`, `${name}es`, name.replace(/y$/, "ies"), name.replace(/person$/, "people")];
  return forms.includes(foldName(key));
}

/** Gives each key a local name of its own, which is valid in an IRI, an XML element and a label. */
export class LocalNames {
  readonly #byKey = new Map<string, string>();
  readonly #taken = new Set<string>();

  of(key: string): string {
    let name = this.#byKey.get(key);
    if (name) return name;
    // Compatibility forms such as µ and ² are letters and numbers that XML does not allow in a name.
    const words = lowerCamelCase(key.normalize("NFKC").replace(/\p{No}/gu, " "));
    const stem = /^\p{L}/u.test(words) ? words : `field${words}`;
    name = stem;
    for (let count = 2; this.#taken.has(capitalise(name)); count++) name = `${stem}${count}`;
    this.#byKey.set(key, name);
    this.#taken.add(capitalise(name));
    return name;
  }
}

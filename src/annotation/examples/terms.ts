/** The namespace of the terms that examples bring with them where no ontology has any. */
export const EXAMPLE_TERMS = "urn:ontomark:term#";

/** What remains of a name when letter case, spaces and punctuation are set aside. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** `BeginTime` gives `beginTime`, and `URLPath` gives `urlPath`. */
export function lowerFirstWord(name: string): string {
  return name.replace(/^\p{Lu}+?(?=\p{Lu}\p{Ll})|^\p{Lu}+/u, (capitals) => capitals.toLowerCase());
}

export function upperFirst(name: string): string {
  return name.replace(/^./u, (first) => first.toUpperCase());
}

/** Whether `key` is the name of the class, in the singular or the plural. */
export function namesClass(key: string, className: string): boolean {
  const name = foldName(className);
  const forms = [name, `${name}s`, `${name}es`, name.replace(/y$/, "ies"), name.replace(/person$/, "people")];
  return forms.includes(foldName(key));
}

/** Letters and digits that XML allows in a name. */
const WORD = /(?:(?![ªµº]|[\u2070-\u2bff])[\p{L}\p{M}\p{Nd}])+/gu;

/** Gives each key a local name of its own, which is valid in an IRI, an XML element and a label. */
export class LocalNames {
  readonly #byKey = new Map<string, string>();
  readonly #taken = new Set<string>();

  of(key: string): string {
    let name = this.#byKey.get(key);
    if (name) return name;
    const [first = "", ...others] = key.normalize("NFKC").match(WORD) ?? [];
    const words = lowerFirstWord(first) + others.map(upperFirst).join("");
    const stem = /^\p{L}/u.test(words) ? words : `field${words}`;
    name = stem;
    for (let count = 2; this.#taken.has(upperFirst(name)); count++) name = `${stem}${count}`;
    this.#byKey.set(key, name);
    this.#taken.add(upperFirst(name));
    return name;
  }
}

import { memoised } from "../collections.ts";
import { localName, namespaceOf, PREFIXES } from "../rdf/vocabulary.ts";

/** `BeginTime` and `begin_time` give `beginTime`; `HTML-URI` gives `htmlUri`. */
export function lowerCamelCase(name: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["value"];
  const [first, ...rest] = words.map((word) => (word === word.toUpperCase() ? word.toLowerCase() : word));
  return (
    first!.replace(/^\p{Lu}+(?=\p{Lu}\p{Ll})|^\p{Lu}/u, (start) => start.toLowerCase()) + rest.map(capitalise).join("")
  );
}

export function capitalise(word: string): string {
  return word.replace(/^./u, (initial) => initial.toUpperCase());
}

/** Short names for IRIs, by an ontology's own prefixes and the customary ones. */
export class PrefixMap {
  readonly #namespaces: Map<string, string>;
  readonly #prefixes: Map<string, string>;

  constructor(declared: Readonly<Record<string, string>>) {
    this.#namespaces = new Map(Object.entries({ ...PREFIXES, ...declared }));
    const named = [...this.#namespaces].filter(([prefix]) => prefix !== "");
    this.#prefixes = new Map(named.map(([prefix, namespace]) => [namespace, prefix]));
  }

  /** The IRI for a prefixed name. Anything else stays as it is. */
  expand(name: string): string {
    return name.replace(/^([^:]*):/, (whole, prefix) => this.#namespaces.get(prefix) ?? whole);
  }

  /** The prefixed name, or else the IRI. */
  shorten(iri: string): string {
    const prefix = this.#prefixes.get(namespaceOf(iri));
    return prefix ? `${prefix}:${localName(iri)}` : iri;
  }

  /**
   * A key for each property, distinct even without letter case. Where several want the same, it goes to the one
   * in the `home` namespace, then to one already spelt that way, then to the first IRI. The others get their prefix.
   */
  keys(properties: readonly string[], home: string, reserved: readonly string[]): Map<string, string> {
    const claims = properties.map((property) => {
      const { key, namespace, isRespelt } = this.#claimOf(property);
      return { property, key, order: 2 * Number(namespace !== home) + Number(isRespelt) };
    });
    claims.sort((a, b) => a.order - b.order || (a.property < b.property ? -1 : 1));
    const keys = new Map<string, string>();
    const taken = new Set(reserved.map((key) => key.toLowerCase()));
    const grant = (property: string, key: string): void => {
      if (keys.has(property) || taken.has(key.toLowerCase())) return;
      keys.set(property, key);
      taken.add(key.toLowerCase());
    };
    for (const { property, key } of claims) grant(property, key);
    for (const { property, key } of claims.filter(({ property }) => !keys.has(property))) {
      const namespace = namespaceOf(property);
      const prefixed = lowerCamelCase(this.#prefixes.get(namespace) ?? localName(namespace)) + capitalise(key);
      for (let count = 1; !keys.has(property); count++) grant(property, count > 1 ? prefixed + count : prefixed);
    }
    return keys;
  }

  /** Every class asks again for the properties that it inherits. */
  readonly #claimOf = memoised((property: string) => {
    const key = keyOf(property);
    return { key, namespace: namespaceOf(property), isRespelt: key !== localName(property) };
  });
}

export function keyOf(iri: string): string {
  const name = localName(iri);
  return lowerCamelCase(
    name.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString()),
  );
}

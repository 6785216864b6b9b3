import { memoised } from "../../collections.ts";
import { localName } from "../vocabulary.ts";
import { encodeIri, isDescribed, isLiteral, type Literal, type Resource } from "./graph.ts";
import type { Syntax } from "./syntax.ts";

type JsonObject = Record<string, unknown>;

interface TermDefinition {
  readonly iri: string;
  /** Absent where the IRI does not end in a usable one. */
  readonly name?: string;
  /** How a plain string is read: as `@id`, or with this datatype. */
  readonly coercion?: string;
}

const termOf = memoised((term: string): TermDefinition => {
  const iri = encodeIri(term);
  const name = localName(iri);
  return /^\p{L}[\p{L}\p{N}_-]*$/u.test(name) && iri.endsWith(name) ? { iri, name } : { iri };
});

/** An array of objects, each with a context of its own, so that none is fetched and each can be cut out and used. */
export function jsonLd(): Syntax {
  return {
    header: "[\n",
    separator: ",\n",
    footer: "\n]\n",
    write(resources, _, output) {
      for (const [at, resource] of resources.entries()) {
        output.add(at > 0 ? ",\n" : "").add(JSON.stringify(toJsonLd(resource), null, 2));
      }
    },
  };
}

/** Types go in the context, which leaves the values plain strings for readers who know only JSON. */
export function toJsonLd(resource: Resource): JsonObject {
  const context = new JsonLdContext(resource.type);
  return toNode(resource, context, { "@context": context.definitions });
}

function toNode({ iri, type, statements }: Resource, context: JsonLdContext, node: JsonObject = {}): JsonObject {
  node["@id"] = iri;
  if (type) node["@type"] = keyOf(context.define(type));
  for (const { predicate, object } of statements) {
    const term = context.define(predicate, coercionFor(object));
    const [key, value] = [keyOf(term), toValue(object, term, context)];
    if (!Object.hasOwn(node, key)) node[key] = value;
    else if (Array.isArray(node[key])) node[key].push(value);
    else node[key] = [node[key], value];
  }
  return node;
}

function toValue(object: Literal | Resource, { coercion }: TermDefinition, context: JsonLdContext): unknown {
  if (!isLiteral(object)) return coercion === "@id" && !isDescribed(object) ? object.iri : toNode(object, context);
  const datatype = coercionFor(object);
  return coercion === datatype ? object.lexical : { "@value": object.lexical, "@type": datatype };
}

function coercionFor(object: Literal | Resource): string | undefined {
  if (isLiteral(object)) return object.datatype && termOf(object.datatype).iri;
  return isDescribed(object) ? undefined : "@id";
}

function keyOf({ name, iri }: TermDefinition): string {
  return name ?? iri;
}

/** The first IRI to ask for a name gets it, with the coercion that suits its first value. */
class JsonLdContext {
  readonly definitions: JsonObject = {};
  readonly #terms = new Map<string, TermDefinition>();
  readonly #vocabulary: string | undefined;

  constructor(type: string | undefined) {
    const term = type ? termOf(type) : undefined;
    if (!term?.name) return;
    this.#vocabulary = term.iri.slice(0, -term.name.length);
    this.definitions["@vocab"] = this.#vocabulary;
  }

  define(term: string, coercion?: string): TermDefinition {
    const { iri, name } = termOf(term);
    if (!name) return { iri };
    const known = this.#terms.get(name);
    if (known) return known.iri === iri ? known : { iri };
    const inVocabulary = iri === this.#vocabulary + name;
    if (coercion) this.definitions[name] = inVocabulary ? { "@type": coercion } : { "@id": iri, "@type": coercion };
    else if (!inVocabulary) this.definitions[name] = iri;
    const defined = { iri, name, coercion };
    this.#terms.set(name, defined);
    return defined;
  }
}

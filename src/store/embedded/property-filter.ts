import type sparqljs from "sparqljs";
import { inHttps, SCHEMA } from "../../rdf/vocabulary.ts";
import { syntaxTree } from "../sparql/syntax-tree.ts";
import type { StoredGraph } from "./segment.ts";

type Predicate = sparqljs.Triple["predicate"];

/** The other paths match by what they do not name: `!` any other property, and `*` and `?` any node at all. */
const PATHS_OF_NAMED_PROPERTIES = new Set(["/", "|", "^", "+"]);
/** Parsers differ in how they resolve a base, and in when they undo an escape. */
const UNSURE_SPELLING = /\\u|\bbase\s*[<#]/i;

/** The properties of all the triples that a query could match, if its text tells them. */
export function propertiesIn(sparql: string, where: "any graph" | "default graph" = "any graph"): string[] | undefined {
  const tree = UNSURE_SPELLING.test(sparql) ? undefined : syntaxTree(sparql);
  if (!tree || tree.queryType === "DESCRIBE") return undefined;
  const properties = predicatesIn({ ...tree, template: undefined }, where === "any graph").flatMap(propertiesOf);
  return properties.every((iri) => iri !== undefined) ? [...new Set(properties)] : undefined;
}

/** Gives of a graph the statements with these properties, and its first, so that `GRAPH ?g {}` still finds it. */
export function propertyFilter(properties: readonly string[]): (content: StoredGraph) => StoredGraph {
  // Bytes are matched as they are, a character for each.
  const names = properties.map(inHttps).map((iri) => {
    const name = Buffer.from(iri).toString("latin1").replace(/[^\w]/g, "\\$&");
    return iri.startsWith(SCHEMA) ? name.replace("https", "https?") : name;
  });
  const wanted = new RegExp(String.raw`^.*|\n[^ ]* <(?:${names.join("|")})> .*`, "g");
  return ({ name, digest, read }) => {
    const quads = Buffer.from(`${read().toString("latin1").match(wanted)!.join("")}\n`, "latin1");
    return { name, digest, length: quads.length, read: () => quads };
  };
}

/** Patterns may stand anywhere, as in an EXISTS within an ORDER BY. */
function predicatesIn(node: unknown, inGraphs: boolean): Predicate[] {
  if (!node || typeof node !== "object") return [];
  if (!inGraphs && "type" in node && node.type === "graph") return [];
  return "subject" in node && "predicate" in node
    ? [node.predicate as Predicate]
    : Object.values(node).flatMap((part) => predicatesIn(part, inGraphs));
}

function propertiesOf(predicate: Predicate): (string | undefined)[] {
  if ("pathType" in predicate) {
    return PATHS_OF_NAMED_PROPERTIES.has(predicate.pathType) ? predicate.items.flatMap(propertiesOf) : [undefined];
  }
  return [predicate.termType === "NamedNode" && !predicate.value.includes("\\") ? predicate.value : undefined];
}

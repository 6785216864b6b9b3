import { createRequire } from "node:module";
import type sparqljs from "sparqljs";

/** Loaded on demand, since most queries are answered without it. */
function library(): typeof sparqljs {
  return createRequire(import.meta.url)("sparqljs");
}

/** Nothing if the text is not plain SPARQL 1.1, which is for the store to judge. */
export function syntaxTree(sparql: string): sparqljs.Query | undefined {
  try {
    const tree = new (library().Parser)().parse(sparql);
    return tree.type === "query" ? tree : undefined;
  } catch {
    return undefined;
  }
}

export function textOfTree(tree: sparqljs.Query): string {
  return new (library().Generator)().stringify({ ...tree, prefixes: {} });
}

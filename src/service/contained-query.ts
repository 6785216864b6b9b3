import sparqljs from "sparqljs";
import { OntomarkError } from "../errors.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { readQuery } from "../store/sparql/query.ts";
import type { QueryOptions } from "../store/store.ts";

interface Node {
  readonly type?: string;
  readonly termType?: string;
  readonly value?: string;
  readonly function?: Node;
  readonly from?: unknown;
}

/** Virtuoso and Jena run code that such a predicate names. */
const CODE_SCHEME = /^(bif|sql|java):/i;
/** Some stores undo these escapes before they parse, which could end a string early. */
const CODE_POINT_ESCAPE = /\\u/i;

/**
 * A query for an outside store, which might fetch what SERVICE or FROM names, or run a function of its own. It is
 * written anew from its syntax tree, so that the store reads nothing that was not checked.
 */
export function containedQuery(sparql: string, { defaultGraphs = [], namedGraphs = [] }: QueryOptions): string {
  if (defaultGraphs.length + namedGraphs.length > 0) throw refusal("A dataset", "Choose graphs with GRAPH.");
  const tree = parse(readQuery(sparql).text);
  if (tree.type !== "query") throw new OntomarkError("bad-query", "This is an update, and not a query.");
  check(tree);
  const text = new sparqljs.Generator().stringify({ ...tree, prefixes: {} });
  if (CODE_POINT_ESCAPE.test(text)) throw refusal("A backslash before a u", "Leave it out of the query's strings.");
  return text;
}

function parse(text: string): sparqljs.SparqlQuery {
  try {
    return new sparqljs.Parser().parse(text);
  } catch (cause) {
    const problem = (cause as Error).message.slice(0, 400);
    throw new OntomarkError("bad-query", `This is not SPARQL 1.1. ${problem}`, {}, { cause });
  }
}

function check(node: Node): void {
  if (node.termType) {
    if (node.termType === "NamedNode" && CODE_SCHEME.test(node.value!)) throw refusal(`<${node.value}>`);
    return;
  }
  if (node.type === "service") throw refusal("SERVICE");
  if (node.from) throw refusal("FROM", "Choose graphs with GRAPH.");
  if (node.type === "functionCall" && !node.function?.value?.startsWith(XSD)) {
    throw refusal(`The function <${node.function?.value}>`);
  }
  for (const part of Object.values(node)) if (part && typeof part === "object") check(part);
}

function refusal(what: string, advice = "Ask that store directly."): OntomarkError {
  return new OntomarkError("bad-query", `${what} is not passed on to an outside store. ${advice}`);
}

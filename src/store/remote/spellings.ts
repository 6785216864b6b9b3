import type sparqljs from "sparqljs";
import { inHttps, isSchemaTerm } from "../../rdf/vocabulary.ts";
import type { ResultRow } from "../sparql/query.ts";
import { syntaxTree, textOfTree } from "../sparql/syntax-tree.ts";

/** The spellings that the store holds of each term that a query names. */
type Spellings = ReadonlyMap<string, readonly string[]>;
type QueryNode = Record<string, unknown>;

/**
 * A query that names schema.org's terms as the store spells them: with `https`, with the `http` of older releases,
 * or both. It stays as it is if that is right already.
 */
export async function inStoredSpellings(
  sparql: string,
  select: (sparql: string) => Promise<ResultRow[]>,
): Promise<string> {
  const tree = sparql.includes("//schema.org/") ? syntaxTree(sparql) : undefined;
  const terms = [...new Set(irisIn(tree?.where).filter(isSchemaTerm))];
  if (!tree || terms.length === 0) return sparql;
  const both = (term: string): string[] => [inHttps(term), inHttps(term).replace("s:", ":")];
  const probes = [...new Set(terms.flatMap(both))].map((iri) => {
    const uses = `{ ?s <${iri}> ?o } UNION { ?s ?p <${iri}> }`;
    return `{ SELECT ("${iri}" AS ?term) ?s { { ${uses} } UNION { GRAPH ?g { ${uses} } } } LIMIT 1 }`;
  });
  const held = new Set((await select(`SELECT ?term { ${probes.join(" UNION ")} }`)).map(({ term }) => term?.value));
  const spellings = new Map(terms.map((term) => [term, both(term).filter((iri) => held.has(iri))]));
  if ([...spellings].every(([term, iris]) => iris.every((iri) => iri === term))) return sparql;
  return textOfTree({ ...tree, where: respelled(tree.where, spellings) as sparqljs.Pattern[] });
}

function irisIn(node: unknown): string[] {
  if (!node || typeof node !== "object") return [];
  const { termType, value } = node as QueryNode;
  return termType === "NamedNode" ? [value as string] : Object.values(node).flatMap(irisIn);
}

function named(value: string): QueryNode {
  return { termType: "NamedNode", value };
}

/** `isVerb`: in the place of a property, where a path can offer both spellings. */
function respelled(part: unknown, spellings: Spellings, isVerb = false): unknown {
  if (!part || typeof part !== "object") return part;
  if (Array.isArray(part)) return part.map((item) => respelled(item, spellings, isVerb));
  const node = part as QueryNode;
  if (node.termType) {
    const items = spellingsOf(node, spellings);
    return items.length === 1 ? items[0] : isVerb ? { type: "path", pathType: "|", items } : node;
  }
  const [left, right] = (node.args ?? []) as QueryNode[];
  if ((node.operator === "=" || node.operator === "!=") && spellingsOf(right!, spellings).length > 1) {
    return { ...node, operator: node.operator === "=" ? "in" : "notin", args: [left, spellingsOf(right!, spellings)] };
  }
  if (node.operator === "in" || node.operator === "notin") {
    return { ...node, args: [left, (right as unknown as QueryNode[]).flatMap((item) => spellingsOf(item, spellings))] };
  }
  if (node.type === "values") {
    const rows = (node.values as QueryNode[]).flatMap((row) => variantsOf(row, Object.keys(row), spellings));
    return { ...node, values: rows };
  }
  const inVerb = (key: string): boolean => key === "predicate" || (isVerb && node.pathType !== "!");
  const copy = Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, respelled(value, spellings, inVerb(key))]),
  );
  return node.type === "bgp" ? withEitherObject(copy.triples as QueryNode[], spellings) : copy;
}

function spellingsOf(term: QueryNode | undefined, spellings: Spellings): (QueryNode | undefined)[] {
  const iris = term?.termType === "NamedNode" ? spellings.get(term.value as string) : undefined;
  return iris?.length ? iris.map(named) : [term];
}

function variantsOf(node: QueryNode, keys: readonly string[], spellings: Spellings): QueryNode[] {
  return keys.reduce(
    (variants, key) =>
      variants.flatMap((one) => spellingsOf(one[key] as QueryNode, spellings).map((term) => ({ ...one, [key]: term }))),
    [node],
  );
}

/** Each doubles the query's length. */
const MOST_OBJECTS_IN_BOTH = 6;

/** The pattern once for each way to spell its objects. No two patterns may share a blank node. */
function withEitherObject(triples: readonly QueryNode[], spellings: Spellings): QueryNode {
  let patterns: QueryNode[][] = [[]];
  for (const triple of triples) {
    const variants = patterns.length < 2 ** MOST_OBJECTS_IN_BOTH ? variantsOf(triple, ["object"], spellings) : [triple];
    patterns = patterns.flatMap((earlier) => variants.map((variant) => [...earlier, variant]));
  }
  if (patterns.length === 1) return { type: "bgp", triples: patterns[0] };
  const bgps = patterns.map((pattern, index) => {
    const own = (term: unknown): unknown => {
      const { termType, value } = term as QueryNode;
      return termType === "BlankNode" ? { termType, value: `${value}_${index}` } : term;
    };
    return {
      type: "bgp",
      triples: pattern.map((one) => ({ ...one, subject: own(one.subject), object: own(one.object) })),
    };
  });
  return { type: "union", patterns: bgps };
}

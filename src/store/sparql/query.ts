import { OntomarkError } from "../../errors.ts";
import { PREFIXES } from "../../rdf/vocabulary.ts";
import { type Answer, N_TRIPLES, type QueryOptions, RESULTS_JSON, type Store } from "../store.ts";
import { type SparqlToken, tokensOf } from "./tokens.ts";

/** A term as the SPARQL results format has it. */
export interface ResultTerm {
  readonly type: "uri" | "literal" | "bnode";
  readonly value: string;
  readonly datatype?: string;
  readonly "xml:lang"?: string;
}

/** One solution. A variable that is unbound in it is absent. */
export type ResultRow = Readonly<Record<string, ResultTerm | undefined>>;

/** The SPARQL 1.1 Query Results JSON Format. */
export interface JsonResults {
  readonly head: { readonly vars?: readonly string[] };
  readonly results?: { readonly bindings: ResultRow[] };
  readonly boolean?: boolean;
}

export interface Query {
  readonly form: Answer["form"];
  /** With the customary prefixes that it uses and does not declare. Its lines keep their numbers. */
  readonly text: string;
  /** The length of what was put in front of its first line. */
  readonly added: number;
  /** Whether it picks its graphs with FROM. */
  readonly hasDataset: boolean;
  /** Whether it has a GRAPH pattern. */
  readonly namesGraphs: boolean;
  /** Whether its answer may depend on how often a pattern matches the same triple. */
  readonly countsMatches: boolean;
}

const DEEPEST = 100;
const QUERY_FORMS: readonly string[] = ["select", "ask", "construct", "describe"];
const UPDATE_FORMS = "insert delete load clear drop create add move copy with".split(" ");
const COUNTING = "count sum avg group_concat bnode rand uuid struuid".split(" ");

/** Reads as much of a query as is needed to send it. Anything but a query, such as an update, is refused. */
export function readQuery(sparql: string): Query {
  const tokens = tokensOf(sparql);
  const words = tokens.filter(({ kind }) => kind === "word").map(({ text }) => text);
  const form = words.find((word) => QUERY_FORMS.includes(word) || UPDATE_FORMS.includes(word)) ?? "";
  if (!QUERY_FORMS.includes(form)) {
    const found = form ? "This is an update, and not a query." : "This is not a SPARQL query.";
    throw new OntomarkError("bad-query", `${found} Start with SELECT, ASK, CONSTRUCT or DESCRIBE.`);
  }
  if (depthOf(tokens) > DEEPEST) {
    throw new OntomarkError("bad-query", `The query nests brackets more than ${DEEPEST} deep. Simplify it.`);
  }
  const used = new Set(tokens.filter(({ kind }) => kind === "name").map(({ text }) => text.split(":")[0]));
  const declared = new Set(tokens.filter((_, index) => tokens[index - 1]?.text === "prefix").map(({ text }) => text));
  const prologue = Object.entries(PREFIXES)
    .filter(([prefix]) => used.has(prefix) && !declared.has(`${prefix}:`))
    .map(([prefix, namespace]) => `PREFIX ${prefix}: <${namespace}> `)
    .join("");
  return {
    form: form as Query["form"],
    text: prologue + sparql,
    added: prologue.length,
    hasDataset: words.includes("from"),
    namesGraphs: words.includes("graph"),
    countsMatches:
      givesGraph({ form: form as Query["form"] }) ||
      words.some((word) => COUNTING.includes(word)) ||
      tokens.some(({ text }, index) => text === "select" && tokens[index + 1]?.text !== "distinct") ||
      (form !== "select" && (words.includes("limit") || words.includes("offset"))),
  };
}

function depthOf(tokens: readonly SparqlToken[]): number {
  let depth = 0;
  let deepest = 0;
  for (const { text } of tokens.filter(({ kind }) => kind === "punctuation")) {
    depth += Number("{([".includes(text)) - Number("})]".includes(text));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

export function givesGraph({ form }: Pick<Query, "form">): boolean {
  return form === "construct" || form === "describe";
}

export function answerType(query: Query, { resultsType = RESULTS_JSON, graphType = N_TRIPLES }: QueryOptions): string {
  return givesGraph(query) ? graphType : resultsType;
}

export function readResults({ text, mediaType }: Answer): JsonResults {
  try {
    return JSON.parse(text);
  } catch {
    const problem = `The store's answer (${mediaType}) is not whole JSON. It may have timed out: see its log.`;
    throw new OntomarkError("bad-answer", problem);
  }
}

/** The solutions of a SELECT, as plain data. */
export async function selectRows(store: Pick<Store, "query">, sparql: string): Promise<ResultRow[]> {
  return readResults(await store.query(sparql)).results?.bindings ?? [];
}

/** Outside stores may cut an answer short at 1,000 rows. */
export const ROWS_AT_ONCE = 900;

/** Every row of a query that orders its rows, a page at a time. */
export async function selectAll(store: Pick<Store, "query">, ordered: string): Promise<ResultRow[]> {
  const pages: ResultRow[][] = [];
  do {
    // Virtuoso pages beyond its 10,000th sorted row only if the sorting is in a subquery.
    const page = `LIMIT ${ROWS_AT_ONCE} OFFSET ${pages.length * ROWS_AT_ONCE}`;
    pages.push(await selectRows(store, `SELECT * { { ${ordered} } } ${page}`));
  } while (pages.at(-1)!.length === ROWS_AT_ONCE);
  return pages.flat();
}

import type { BlankNode, DataFactory, Literal, NamedNode, Quad } from "@rdfjs/types";
import { OntomarkError } from "../../errors.ts";
import type { Answer, QueryScope, Store } from "../store.ts";
import { type ResultTerm, readQuery, readResults } from "./query.ts";

/** One row of a SELECT, by the names of its variables. One that is unbound is absent. */
export type Solution = Readonly<Record<string, NamedNode | BlankNode | Literal | undefined>>;

const FUNCTIONS = { select: "select", ask: "ask", construct: "construct", describe: "construct" } as const;

export async function select(store: Store, sparql: string, options?: QueryScope): Promise<Solution[]> {
  const rows = readResults(await answerTo("select", store, sparql, options)).results?.bindings ?? [];
  const { DataFactory } = await import("n3");
  return rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, term]) => [name, toTerm(term!, DataFactory)])),
  );
}

/** The triples of a CONSTRUCT or a DESCRIBE, as quads in the default graph. */
export async function construct(store: Store, sparql: string, options?: QueryScope): Promise<Quad[]> {
  return quadsOf(await answerTo("construct", store, sparql, options));
}

export async function ask(store: Store, sparql: string, options?: QueryScope): Promise<boolean> {
  return readResults(await answerTo("ask", store, sparql, options)).boolean === true;
}

export async function quadsOf({ text }: Answer): Promise<Quad[]> {
  const { parseRdf } = await import("../../rdf/read/parse.ts");
  return (await parseRdf(text, "the store's answer")).quads;
}

function answerTo(caller: string, store: Store, sparql: string, options?: QueryScope): Promise<Answer> {
  const { form } = readQuery(sparql);
  if (FUNCTIONS[form] === caller) return store.query(sparql, options);
  throw new OntomarkError(
    "bad-query",
    `This query starts with ${form.toUpperCase()}. Give it to ${FUNCTIONS[form]}().`,
  );
}

export function toTerm(
  { type, value, datatype, "xml:lang": language }: ResultTerm,
  factory: Pick<DataFactory, "namedNode" | "blankNode" | "literal">,
): NamedNode | BlankNode | Literal {
  if (type === "uri") return factory.namedNode(value);
  // A store's own label, such as Virtuoso's `nodeID://b1`, may be one that no syntax can write.
  if (type === "bnode") return factory.blankNode(`b${Buffer.from(value).toString("hex")}`);
  if (type === "literal")
    return factory.literal(value, language ?? (datatype ? factory.namedNode(datatype) : undefined));
  throw new OntomarkError("bad-answer", "The answer holds a triple term. Select its subject, predicate and object.");
}

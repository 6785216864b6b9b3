import { OntomarkError } from "../../errors.ts";
import type { HttpResponse } from "../../net/http.ts";
import type { Query } from "../sparql/query.ts";
import { RESULTS_JSON } from "../store.ts";
import { type Connection, isWebPage } from "./connection.ts";

export interface Endpoints {
  readonly query: URL;
  readonly update: URL;
  /** Where the Graph Store Protocol may be spoken. */
  readonly graphs?: URL;
  /** What a query must add to see the union of the graphs, where that is not the store's default. */
  readonly union?: (query: Query) => [string, string][];
  /** The addresses that name the same store. */
  readonly aliases?: readonly URL[];
}

interface Product {
  /** Matches the addresses that are its own. Its first group is what the endpoints below are added to. */
  readonly path: RegExp;
  /** For a product whose addresses look like others': whether this is its answer. */
  readonly answers?: (headers: HttpResponse["headers"]) => boolean;
  readonly query: string;
  /** The query endpoint for a user who has a login, if that is another. */
  readonly privateQuery?: string;
  readonly update: string;
  readonly graphs?: string;
  readonly union?: Endpoints["union"];
}

const PRODUCTS: Readonly<Record<string, Product>> = {
  virtuoso: {
    path: /^(.*?)(\/sparql(-graph-crud)?(-auth)?)?\/?$/,
    answers: (headers) => /^Virtuoso/i.test(headers.get("server") ?? ""),
    query: "/sparql",
    privateQuery: "/sparql-auth",
    update: "/sparql-auth",
    graphs: "/sparql-graph-crud-auth",
  },
  oxigraph: {
    path: /^(.*?)(\/(query|sparql|update|store))?\/?$/,
    answers: (headers) => /^Oxigraph/i.test(headers.get("server") ?? ""),
    query: "/query",
    update: "/update",
    graphs: "/store",
    union: () => [["union-default-graph", ""]],
  },
  fuseki: {
    path: /^(.+?)\/(query|sparql|update|data)\/?$/,
    answers: isFuseki,
    query: "/query",
    update: "/update",
    graphs: "/data",
    union: fusekiUnion,
  },
  graphdb: {
    path: /^(.*\/repositories\/[^/]+)(\/statements|\/rdf-graphs\/service)?\/?$/,
    query: "",
    update: "/statements",
    graphs: "/rdf-graphs/service",
  },
  blazegraph: {
    path: /^(.*\/(?:blazegraph|bigdata|namespace\/[^/]+))(\/sparql)?\/?$/,
    query: "/sparql",
    update: "/sparql",
  },
};

/** Works out a store's endpoints from any one of its addresses, and from how it answers the simplest query. */
export async function findEndpoints(address: URL, connection: Connection): Promise<Endpoints> {
  const ask = (url: URL): Promise<HttpResponse> => connection.postForm(url, [["query", "ASK {}"]], RESULTS_JSON);
  const first = await ask(address);
  const product = Object.values(PRODUCTS).find(
    ({ path, answers }) => path.test(address.pathname) && (answers?.(first.headers) ?? true),
  );
  const endpoints = product
    ? endpointsOf(product, address, connection.hasCredentials)
    : { query: address, update: address, graphs: address, union: isFuseki(first.headers) ? fusekiUnion : undefined };
  const answer = connection.check(endpoints.query.href === address.href ? first : await ask(endpoints.query));
  // A login page or a catch-all route says 200 to anything, and would swallow what is sent.
  if (isWebPage(answer) || !/"head"|<sparql/.test(answer.body.toString())) {
    const problem = "does not answer SPARQL queries. Name the store's SPARQL endpoint.";
    throw new OntomarkError("not-a-store", problem, { file: address.origin + address.pathname });
  }
  // A Fuseki dataset is an endpoint itself, above those of its services.
  const kind = product ?? (isFuseki(first.headers) ? PRODUCTS.fuseki : undefined);
  return { ...endpoints, aliases: kind && aliasesOf(kind, address) };
}

const ENDINGS = [
  ...["", "/sparql", "/sparql-auth", "/sparql-graph-crud", "/sparql-graph-crud-auth"],
  ...["/query", "/update", "/store", "/data", "/statements", "/rdf-graphs/service"],
];

function aliasesOf({ path }: Product, address: URL): URL[] {
  const baseOf = (pathname: string): string => path.exec(pathname)?.[1] ?? pathname.replace(/\/$/, "");
  const base = baseOf(address.pathname);
  const paths = ENDINGS.map((ending) => base + ending).filter((pathname) => baseOf(pathname) === base);
  return paths.map((pathname) => Object.assign(new URL(address), { pathname }));
}

function endpointsOf(product: Product, address: URL, hasCredentials: boolean): Endpoints {
  const base = product.path.exec(address.pathname)![1];
  const at = (path: string): URL => Object.assign(new URL(address), { pathname: base + path });
  const { query, privateQuery = query, update, graphs, union } = product;
  return {
    query: at(hasCredentials ? privateQuery : query),
    update: at(update),
    graphs: graphs === undefined ? undefined : at(graphs),
    union,
  };
}

function isFuseki(headers: HttpResponse["headers"]): boolean {
  return headers.has("fuseki-request-id");
}

/** Naming a default graph hides the named ones, so a query that needs those gets the dataset as it is set up. */
function fusekiUnion({ namesGraphs }: Query): [string, string][] {
  return namesGraphs ? [] : [["default-graph-uri", "urn:x-arq:UnionGraph"]];
}

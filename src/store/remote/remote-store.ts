import { OntomarkError } from "../../errors.ts";
import { parseAddress } from "../../net/address.ts";
import { isGraphName, removals, replacements } from "../change.ts";
import { decodeGraph } from "../encoded-graph.ts";
import { answerType, readQuery, readResults, select, selectAll } from "../sparql.ts";
import {
  type Answer,
  type EncodedGraph,
  type Graph,
  N_TRIPLES,
  type QueryOptions,
  RESULTS_JSON,
  type Store,
} from "../store.ts";
import { Connection, type ConnectionOptions, mediaTypeOf } from "./connection.ts";
import { Delivery } from "./delivery.ts";
import { type Endpoints, findEndpoints } from "./endpoints.ts";
import { Outbox } from "./outbox.ts";
import { chooseProtocol } from "./protocols.ts";

export interface RemoteOptions extends ConnectionOptions {
  /** Where updates go, for a store whose address does not tell. The Graph Store Protocol is then not tried. */
  readonly updateEndpoint?: string;
  /** The folder for what could not be sent. Default: `ontomark/outbox` in the user's state folder. */
  readonly outbox?: string;
}

/** A store behind the SPARQL protocols. It is first contacted when it is first used. */
export class RemoteStore implements Store {
  readonly location: string;
  readonly #connection: Connection;
  readonly #endpoints: () => Promise<Endpoints>;
  readonly #delivery: Delivery;

  constructor(location: string, options: RemoteOptions = {}) {
    const address = addressWithoutLogin(location);
    const update = options.updateEndpoint === undefined ? undefined : addressWithoutLogin(options.updateEndpoint);
    this.location = address.origin + address.pathname;
    this.#connection = new Connection(address, options);
    this.#endpoints = untilSuccess(() => findEndpoints(address, this.#connection));
    const connect = untilSuccess(async () => {
      const found = await this.#endpoints();
      return chooseProtocol(update ? { query: found.query, update } : found, this.#connection);
    });
    this.#delivery = new Delivery(new Outbox(address, options.outbox), connect);
  }

  async publish(graphs: readonly Graph[]): Promise<void> {
    await this.#delivery.deliver(replacements(graphs));
  }

  async publishEncoded(graphs: readonly EncodedGraph[]): Promise<void> {
    await this.publish(graphs.map(decodeGraph));
  }

  async remove(names: readonly string[]): Promise<void> {
    await this.#delivery.deliver(removals(names));
  }

  async documents(among?: readonly string[]): Promise<string[]> {
    if (!among) {
      // With DISTINCT, Virtuoso takes minutes over a few hundred graphs.
      const rows = await selectAll(this, "SELECT ?graph { GRAPH ?graph { ?s ?p ?o } } GROUP BY ?graph ORDER BY ?graph");
      return rows.map(({ graph }) => graph!.value).sort();
    }
    const found: string[] = [];
    for (const name of among.filter(isGraphName)) {
      if ((await select(this, `SELECT ?s { GRAPH <${name}> { ?s ?p ?o } } LIMIT 1`)).length > 0) found.push(name);
    }
    return found.sort();
  }

  async query(sparql: string, options: QueryOptions = {}): Promise<Answer> {
    const query = readQuery(sparql);
    const { query: address, union } = await this.#endpoints();
    const dataset = [
      ...(options.defaultGraphs ?? []).map((name): [string, string] => ["default-graph-uri", name]),
      ...(options.namedGraphs ?? []).map((name): [string, string] => ["named-graph-uri", name]),
    ];
    if (union && dataset.length === 0 && !query.hasDataset) dataset.push(...union(query));
    const fields: [string, string][] = [["query", query.text], ...dataset];
    const wanted = answerType(query, options);
    // Some stores know N-Triples only by its first media type.
    const accept = wanted === N_TRIPLES ? `${wanted}, text/plain;q=0.9` : wanted;
    const response = this.#connection.check(await this.#connection.postForm(address, fields, accept));
    // Virtuoso says 200 to a query that it cut short, and tells of it only in these headers.
    if (response.headers.has("x-sparql-maxrows") || response.headers.get("x-sql-state") === "S1TAT") {
      const problem = "the store cut the answer short at its own limit. Ask for parts, with LIMIT and OFFSET.";
      throw new OntomarkError("partial-answer", problem, { file: this.location });
    }
    const answer = { form: query.form, mediaType: mediaTypeOf(response), text: response.body.toString() };
    return answer.mediaType === RESULTS_JSON ? inStandardJson(answer) : answer;
  }

  async revision(): Promise<undefined> {
    return undefined;
  }
}

/** Virtuoso answers an ASK with a row or none, and follows a draft of the format in its name for typed literals. */
function inStandardJson(answer: Answer): Answer {
  const { head, results, boolean } = readResults(answer);
  const standard =
    answer.form === "ask"
      ? { head: {}, boolean: boolean ?? Boolean(results?.bindings.length) }
      : { head: { vars: head.vars }, results: { bindings: results?.bindings } };
  const text = JSON.stringify(standard, (key, value) =>
    key === "type" && value === "typed-literal" ? "literal" : value,
  );
  return { ...answer, text };
}

function addressWithoutLogin(text: string): URL {
  const { url, authorization } = parseAddress(text);
  if (!authorization && !url.searchParams.has("access-token")) return url;
  const problem =
    "has a login in it, which others can see. Set ONTOMARK_STORE_USER and ONTOMARK_STORE_PASSWORD, or ONTOMARK_STORE_TOKEN.";
  throw new OntomarkError("bad-url", problem, { file: url.origin + url.pathname });
}

/** Remembers the first result that is not an error. */
function untilSuccess<T>(compute: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= compute().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

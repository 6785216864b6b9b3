import { OntomarkError } from "../../errors.ts";
import { parseAddress } from "../../net/address.ts";
import { isGraphName, lastOfEach, removals } from "../graphs/check.ts";
import { decodeGraph, encodeGraph } from "../graphs/encode.ts";
import type { StoredFile } from "../identity/file-types.ts";
import { filesUnder } from "../identity/origin.ts";
import { workOf } from "../identity/versions.ts";
import { publishItems } from "../publish-items.ts";
import { whyUnsent } from "../publisher.ts";
import { answerType, type Query, readQuery, readResults, selectAll, selectRows } from "../sparql/query.ts";
import { type Answer, type EncodedGraph, N_TRIPLES, type QueryOptions, RESULTS_JSON, type Store } from "../store.ts";
import { Connection, type ConnectionOptions, mediaTypeOf } from "./connection.ts";
import { Delivery } from "./delivery.ts";
import { type Endpoints, findEndpoints } from "./endpoints.ts";
import { LocalMetadata } from "./local-metadata.ts";
import { Outbox } from "./outbox.ts";
import { chooseProtocol } from "./protocols.ts";
import { inStoredSpellings } from "./spellings.ts";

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
  readonly #outbox: Outbox;
  readonly #delivery: Delivery;
  readonly #metadata: LocalMetadata;
  #lastTurn: Promise<unknown> = Promise.resolve();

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
    this.#outbox = new Outbox(address, options.outbox);
    const aliases = async (): Promise<URL[]> => [...((await this.#endpoints()).aliases ?? []), update ?? address];
    this.#delivery = new Delivery(this.#outbox, connect, aliases);
    this.#metadata = new LocalMetadata(address, options.outbox);
  }

  publish(...parameters: Parameters<Store["publish"]>): ReturnType<Store["publish"]> {
    return publishItems(this, ...parameters);
  }

  async publishEncoded(graphs: readonly EncodedGraph[]): Promise<void> {
    await this.#apply(lastOfEach(graphs.filter(({ quads }) => quads.length > 0)));
  }

  async remove(names: readonly string[]): Promise<void> {
    await this.#apply(removals(names).map(encodeGraph));
  }

  async filesUnder(paths: readonly string[]): Promise<StoredFile[]> {
    return filesUnder(paths, this.#metadata.all());
  }

  async documents(among?: readonly string[]): Promise<string[]> {
    if (!among) {
      // With DISTINCT, Virtuoso takes minutes over a few hundred graphs.
      const rows = await selectAll(this, "SELECT ?graph { GRAPH ?graph { ?s ?p ?o } } GROUP BY ?graph ORDER BY ?graph");
      return rows.map(({ graph }) => graph!.value).sort();
    }
    const found: string[] = [];
    for (const name of among.filter(isGraphName)) {
      if ((await selectRows(this, `SELECT ?s { GRAPH <${name}> { ?s ?p ?o } } LIMIT 1`)).length > 0) found.push(name);
    }
    return found.sort();
  }

  async query(sparql: string, options: QueryOptions = {}): Promise<Answer> {
    const asWritten = { query: (text: string) => this.#send(readQuery(text), {}) };
    const query = readQuery(sparql);
    return this.#send(
      { ...query, text: await inStoredSpellings(query.text, (text) => selectRows(asWritten, text)) },
      options,
    );
  }

  async #send(query: Query, options: QueryOptions): Promise<Answer> {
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

  /** Calls take turns, so that the last change to a graph is the one that stays. What waits in the outbox counts as sent. */
  #apply(changes: readonly EncodedGraph[]): Promise<void> {
    const turn = this.#lastTurn.then(async () => {
      let unsent: unknown;
      await this.#metadata.apply([...changes, ...(await this.#vanished(changes))], async (graphs) => {
        const delivery = this.#delivery.deliver(graphs.map(decodeGraph));
        unsent = (await whyUnsent(delivery)) && (await delivery.catch((error) => error));
      });
      if (unsent) throw unsent;
    });
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /** Removals for the papers that another program has deleted, whose metadata would make these graphs mere versions. */
  async #vanished(changes: readonly EncodedGraph[]): Promise<EncodedGraph[]> {
    const [works, names] = [new Set(changes.map(workOf)), new Set(changes.map(({ name }) => name))];
    const sameWork = [...this.#metadata.all()].filter(
      ([name, { work }]) => work && works.has(work) && !names.has(name),
    );
    const mains = sameWork.filter(([, { role }]) => !role);
    if (mains.length === 0 || this.#outbox.size > 0) return [];
    const among = mains.map(([name]) => name);
    const stored = new Set(await this.documents(among).catch(() => among));
    const lost = new Set(mains.filter(([name]) => !stored.has(name)).map(([, { work }]) => work));
    return removals(sameWork.filter(([, { work }]) => lost.has(work)).map(([name]) => name)).map(encodeGraph);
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

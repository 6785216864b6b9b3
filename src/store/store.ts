import type { Failure, Result } from "../annotation/annotation.ts";
import type { RdfOptions } from "../output/writer.ts";
import type { FileOrigin, StoredFile } from "./identity/file-types.ts";

/** One document's triples. */
export interface DocumentGraph {
  /** The document's IRI. */
  readonly name: string;
  /** N-Triples as Ontomark writes them: a triple a line, single spaces, no comments and no blank nodes. */
  readonly triples: string;
}

/** The same as N-Quads in UTF-8, which is how a batch passes it on and the embedded store keeps it. */
export interface EncodedGraph {
  readonly name: string;
  readonly quads: Uint8Array;
  /** For a local document, what tells its copies and moves. */
  readonly origin?: FileOrigin;
}

/** An RDF/JS quad, or a statement of rdflib, whose types are looser. */
export type QuadLike = Readonly<
  Record<"subject" | "predicate" | "object" | "graph", { readonly termType: string; readonly value: string }>
>;

export type Publishable = Result | QuadLike | DocumentGraph;

export interface StorePublishOptions extends RdfOptions {
  /** The IRI of the graph for quads that are in the default graph. Without it they are refused. */
  readonly graph?: string;
  /** Hears of each failure among the results. */
  readonly onFailure?: (failure: Failure) => void;
}

export interface PublishCounts {
  /** How many documents were handed to the store. Copies of a file count once. */
  readonly documents: number;
  /** How many of the results were failures. */
  readonly failed: number;
}

export interface QueryOptions extends QueryScope {
  /** The media type for the answer to a SELECT or an ASK. Default: `application/sparql-results+json`. */
  readonly resultsType?: string;
  /** The media type for the answer to a CONSTRUCT or a DESCRIBE. Default: `application/n-triples`. */
  readonly graphType?: string;
}

export interface QueryScope {
  /** The SPARQL Protocol's `default-graph-uri`. It and `namedGraphs` take the place of the query's FROM clauses. */
  readonly defaultGraphs?: readonly string[];
  /** The SPARQL Protocol's `named-graph-uri`. */
  readonly namedGraphs?: readonly string[];
  /** No other query will follow, so an embedded store loads only the properties that this one names. */
  readonly once?: boolean;
}

export interface Answer {
  readonly form: "select" | "ask" | "construct" | "describe";
  readonly mediaType: string;
  readonly text: string;
}

/** A triple store with a named graph for each document. It holds no file or connection open between calls. */
export interface Store {
  /** Its folder or address, for messages. */
  readonly location: string;
  /**
   * Replaces the graph of each result, and each graph that the quads name. A failure or an empty result replaces
   * nothing. What an outside store does not take is kept, with the error `unsent`, and goes with the next change:
   * `publish([])` sends only that.
   */
  publish(
    items: Iterable<Publishable> | AsyncIterable<Publishable>,
    options?: StorePublishOptions,
  ): Promise<PublishCounts>;
  /** @internal One write of graphs that are known to be well formed. */
  publishEncoded(graphs: readonly EncodedGraph[]): Promise<void>;
  /** Removes the graphs of these names, where they exist. */
  remove(names: readonly string[]): Promise<void>;
  /** The names of its graphs, or those `among` some names. */
  documents(among?: readonly string[]): Promise<string[]>;
  /** The documents that came from some paths or from below them, whether or not their files still exist. */
  filesUnder(paths: readonly string[]): Promise<StoredFile[]>;
  /** Answers a SPARQL query over the union of the graphs, with all that any process has published until now. */
  query(sparql: string, options?: QueryOptions): Promise<Answer>;
  /** A cheap token that changes whenever the content does. An outside store has none. */
  revision(): Promise<string | undefined>;
}

export const RESULTS_JSON = "application/sparql-results+json";
export const N_TRIPLES = "application/n-triples";

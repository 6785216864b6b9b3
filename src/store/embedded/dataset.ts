import type { NamedNode, Store as Oxigraph } from "oxigraph";
import type { Query } from "../sparql/query.ts";
import { syntaxTree } from "../sparql/syntax-tree.ts";
import type { QueryOptions } from "../store.ts";
import { abandon, isTrap, newEngine, reserve } from "./engine.ts";
import { propertiesIn } from "./property-filter.ts";
import { SchemaSpelling } from "./schema-spelling.ts";
import { inBatches, type SegmentEntry, type StoredGraph, totalLength } from "./segment.ts";
import { Union } from "./union.ts";

/** Holds the merge of a query's default graphs while it runs. */
const MERGE = "urn:ontomark:merge";

/** How much memory triples take shows only as they load, so most of it is reserved in steps. */
const LEAST_STEP_BYTES = 2 ** 22;

/** Graphs in memory. */
export class Dataset {
  readonly graphs: Map<string, SegmentEntry> = new Map();
  /** The bytes of all that was ever loaded, since Oxigraph keeps what is dropped. */
  loadedBytes = 0;
  readonly #engine: Oxigraph;
  readonly #union: Union;
  readonly #spelling = new SchemaSpelling();

  /** @param room The memory for the graphs, in bytes. A query has its thread's limit on top of that. */
  constructor(readonly room: number) {
    this.#engine = newEngine(room);
    this.#union = new Union(this.#engine);
  }

  load(contents: readonly StoredGraph[]): void {
    const size = totalLength(contents);
    if (this.loadedBytes === 0) reserve(this.#engine, Math.floor(size * 1.5));
    const step = Math.max(Math.ceil(size / 32), LEAST_STEP_BYTES);
    let nextStep = this.loadedBytes + Math.max(size / 3, step);
    for (const batch of inBatches(contents)) {
      if (this.loadedBytes >= nextStep) {
        reserve(this.#engine, step * 4);
        nextStep += step;
      }
      const quads = batch.map(({ read }) => this.#spelling.ofQuads(read()));
      this.#engine.load(Buffer.concat(quads), { format: "application/n-quads", lenient: true });
      batch.forEach(({ name, length, digest }, index) => {
        this.graphs.set(name, { name, length, digest });
        this.loadedBytes += length;
        this.#union.afterLoading(name, quads[index]!);
      });
    }
  }

  /** Loading takes any name, but the updates that change a loaded dataset take only a strictly valid IRI. */
  canChange(name: string): boolean {
    try {
      this.#engine.query(`ASK { GRAPH <${name}> {} }`);
      return true;
    } catch (error) {
      if (isTrap(error)) throw error;
      return false;
    }
  }

  drop(name: string): void {
    this.#union.beforeDropping(name);
    this.#engine.update(`DROP SILENT GRAPH <${name}>`);
    this.graphs.delete(name);
  }

  answer(query: Query, mediaType: string, { defaultGraphs = [], namedGraphs = [] }: QueryOptions): string {
    const text = this.#spelling.ofQuery(query.text);
    const run = (dataset: object): string =>
      this.#engine.query(text, { ...dataset, results_format: mediaType }) as string;
    const isGiven = defaultGraphs.length + namedGraphs.length > 0;
    if (isGiven || query.hasDataset || query.namesGraphs) this.#union.restoreRepeats();
    if (isGiven) return this.#inGraphs(defaultGraphs, namedGraphs, run);
    if (!query.hasDataset) return run({ use_default_graph_as_union: this.#prepareUnion({ ...query, text }) });
    const from = syntaxTree(text)?.from;
    const names = (graphs: readonly { value: string }[]): string[] => graphs.map(({ value }) => value);
    return from && from.default.length > 1 ? this.#inGraphs(names(from.default), names(from.named), run) : run({});
  }

  discard(): void {
    abandon(this.#engine);
  }

  /** Whether Oxigraph's own union will answer rightly. If not, the default graph will. */
  #prepareUnion({ text, namesGraphs, countsMatches }: Query): boolean {
    const union = this.#union;
    if (union.isCopied) return false;
    if (!union.hasOverlaps || !countsMatches || (!namesGraphs && union.removeRepeats())) return true;
    union.copy(propertiesIn(text, "default graph"));
    return false;
  }

  #inGraphs(defaults: readonly string[], named: readonly string[], run: (dataset: object) => string): string {
    const merged = [...new Set(defaults)];
    const named_graphs = [...new Set(named)].map(namedNode);
    if (merged.length < 2 || !this.#union.hasOverlaps)
      return run({ default_graph: merged.map(namedNode), named_graphs });
    try {
      for (const name of merged) this.#engine.update(`ADD SILENT <${name}> TO <${MERGE}>`);
      return run({ default_graph: namedNode(MERGE), named_graphs });
    } finally {
      this.#engine.update(`DROP SILENT GRAPH <${MERGE}>`);
    }
  }
}

/** Any RDF/JS term will do, and one of Oxigraph's own would have a finaliser. */
function namedNode(value: string): NamedNode {
  return { termType: "NamedNode", value } as NamedNode;
}

import type { NamedNode, Store as Oxigraph } from "oxigraph";
import type { Query } from "../sparql.ts";
import type { QueryOptions } from "../store.ts";
import { abandon, isTrap, newEngine, reserve } from "./engine.ts";
import { type Content, type Entry, inBatches, totalLength } from "./segment.ts";

/** A subject up to its fragment. All that a document names for itself shares one stem. */
const SUBJECT_STEM = /(?:^|\n)<([^#>]*)/g;

/**
 * Graphs in memory. Oxigraph's own union counts a triple once for each graph that has it, so two papers that cite
 * one DOI would double its rows. Once graphs share a subject, their true union is kept in the default graph.
 */
export class Dataset {
  readonly graphs: Map<string, Entry> = new Map();
  /** The bytes of all that was ever loaded, since Oxigraph keeps what is dropped. */
  loadedBytes = 0;
  readonly #engine: Oxigraph = newEngine();
  readonly #graphOfStem = new Map<string, string>();
  #overlaps = false;
  #isMerged = false;

  load(contents: readonly Content[]): void {
    if (this.loadedBytes === 0) reserve(this.#engine, Math.floor(totalLength(contents) * 1.5));
    for (const batch of inBatches(contents)) {
      const quads = batch.map(({ read }) => read());
      this.#engine.load(Buffer.concat(quads), { format: "application/n-quads", lenient: true });
      batch.forEach(({ name, length, digest }, index) => {
        this.graphs.set(name, { name, length, digest });
        this.loadedBytes += length;
        this.#overlaps ||= this.#sharesSubject(name, quads[index]!);
        if (this.#isMerged) this.#engine.update(`ADD <${name}> TO DEFAULT`);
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
    if (this.#isMerged) {
      const elsewhere = `GRAPH ?other { ?s ?p ?o } FILTER (?other != <${name}>)`;
      this.#engine.update(
        `DELETE { ?s ?p ?o } WHERE { GRAPH <${name}> { ?s ?p ?o } FILTER NOT EXISTS { ${elsewhere} } }`,
      );
    }
    this.#engine.update(`DROP SILENT GRAPH <${name}>`);
    this.graphs.delete(name);
  }

  answer(query: Query, mediaType: string, { defaultGraphs = [], namedGraphs = [] }: QueryOptions): string {
    const dataset =
      defaultGraphs.length + namedGraphs.length > 0
        ? { default_graph: defaultGraphs.map(namedNode), named_graphs: namedGraphs.map(namedNode) }
        : { use_default_graph_as_union: !query.hasDataset && !this.#mergeIfNeeded() };
    return this.#engine.query(query.text, { ...dataset, results_format: mediaType }) as string;
  }

  discard(): void {
    abandon(this.#engine);
  }

  #mergeIfNeeded(): boolean {
    if (this.#overlaps && !this.#isMerged) {
      this.#engine.update("INSERT { ?s ?p ?o } WHERE { GRAPH ?g { ?s ?p ?o } }");
      this.#isMerged = true;
      this.#graphOfStem.clear();
    }
    return this.#isMerged;
  }

  #sharesSubject(name: string, quads: Buffer): boolean {
    for (const [, stem] of quads.toString().matchAll(SUBJECT_STEM)) {
      const owner = this.#graphOfStem.get(stem!);
      // A copy, since a slice would keep the whole text alive.
      if (owner === undefined) this.#graphOfStem.set(Buffer.from(stem!).toString(), name);
      else if (owner !== name) return true;
    }
    return false;
  }
}

/** Any RDF/JS term will do, and one of Oxigraph's own would have a finaliser. */
function namedNode(value: string): NamedNode {
  return { termType: "NamedNode", value } as NamedNode;
}

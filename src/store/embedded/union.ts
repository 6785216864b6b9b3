import { crc32 } from "node:zlib";
import type { Store as Oxigraph } from "oxigraph";
import { isTrap } from "./engine.ts";

/** Matches once for a run of lines with one subject. */
const SUBJECT = /(<[^>]*>) [^\n]*\n(?:\1 [^\n]*\n){0,1000}/g;
const SUBJECTS_AT_ONCE = 2000;
const REPEAT = "GRAPH ?g { ?s ?p ?o } FILTER EXISTS { GRAPH ?h { ?s ?p ?o } FILTER (STR(?h) < STR(?g)) }";

/**
 * Oxigraph's own union counts a triple once for each graph that has it, so two papers that cite one DOI would double
 * its rows. This takes the repeats out of their graphs while no query looks into graphs. For a query that needs both
 * the graphs and their union, it copies the properties in question to the default graph.
 */
export class Union {
  /** By the subject's hash. Two subjects with one hash only cost a look. */
  readonly #firstGraphs = new Map<number, string>();
  readonly #shared = new Set<string>();
  /** The shared subjects whose repeats are in their graphs. */
  #repeating = new Set<string>();
  /** The repeats that are out, as TriG. */
  #removed: Buffer[] = [];
  /** The properties that are in the default graph. */
  #copied: Set<string> | "all" = new Set();

  constructor(private readonly engine: Oxigraph) {}

  get hasOverlaps(): boolean {
    return this.#shared.size > 0;
  }

  get isCopied(): boolean {
    return this.#copied === "all";
  }

  afterLoading(name: string, quads: Buffer): void {
    for (const [, subject] of quads.toString("latin1").matchAll(SUBJECT)) {
      const key = crc32(subject!) >> 1;
      const first = this.#firstGraphs.get(key);
      if (first === undefined) this.#firstGraphs.set(key, name);
      if (first === undefined || first === name) continue;
      const iri = Buffer.from(subject!, "latin1").toString();
      this.#shared.add(iri);
      this.#repeating.add(iri);
    }
    this.#copy(this.#copied, `<${name}>`);
  }

  beforeDropping(name: string): void {
    this.restoreRepeats();
    if (this.#copied !== "all" && this.#copied.size === 0) return;
    const elsewhere = `GRAPH ?other { ?s ?p ?o } FILTER (?other != <${name}>)`;
    this.engine.update(`DELETE { ?s ?p ?o } WHERE { GRAPH <${name}> { ?s ?p ?o } FILTER NOT EXISTS { ${elsewhere} } }`);
  }

  /** Fails where a subject is not a strictly valid IRI, which loading takes and a query does not. */
  removeRepeats(): boolean {
    const subjects = [...this.#repeating];
    try {
      while (subjects.length > 0) {
        const pattern = `{ VALUES ?s { ${subjects.splice(-SUBJECTS_AT_ONCE).join(" ")} } LATERAL { ${REPEAT} } }`;
        const table = this.engine.query(`SELECT ?g ?s ?p ?o ${pattern}`, { results_format: "tsv" }) as string;
        const rows = table.split("\n").slice(1, -1);
        if (rows.length === 0) continue;
        this.#removed.push(Buffer.from(rows.map((row) => `${row.replace("\t", "{")} }\n`).join("")));
        this.engine.update(`DELETE { GRAPH ?g { ?s ?p ?o } } WHERE ${pattern}`);
      }
    } catch (error) {
      if (isTrap(error)) throw error;
      return false;
    }
    this.#repeating.clear();
    return true;
  }

  restoreRepeats(): void {
    if (this.#removed.length === 0) return;
    for (const trig of this.#removed.splice(0)) this.engine.load(trig, { format: "application/trig", lenient: true });
    this.#repeating = new Set(this.#shared);
  }

  /** Has the default graph hold the union for these properties, or for all. */
  copy(properties: readonly string[] | undefined): void {
    const copied = this.#copied;
    if (copied === "all") return;
    this.#copy(properties ? properties.filter((iri) => !copied.has(iri)) : "all", "?g");
    this.#copied = properties ? new Set([...copied, ...properties]) : "all";
  }

  #copy(properties: Iterable<string> | "all", graph: string): void {
    for (const verb of properties === "all" ? ["?p"] : [...properties].map((iri) => `<${iri}>`)) {
      this.engine.update(`INSERT { ?s ${verb} ?o } WHERE { GRAPH ${graph} { ?s ${verb} ?o } }`);
    }
  }
}

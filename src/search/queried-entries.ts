import type { FeedEntry } from "../output/feed/entry.ts";
import { readEntries } from "../output/feed/read-entries.ts";
import { TripleIndex } from "../output/feed/triple-index.ts";
import { isGraphName } from "../store/graphs/check.ts";
import { type ResultRow, ROWS_AT_ONCE, selectAll } from "../store/sparql/query.ts";
import type { Store } from "../store/store.ts";

const GRAPH_SIZES = "SELECT ?g (COUNT(*) AS ?size) { GRAPH ?g { ?s ?p ?o } } GROUP BY ?g ORDER BY ?g";
const REQUESTS_AT_ONCE = 4;
const POSITION = /[#/]position$/;

/** The talks and papers of a store that can only be asked in SPARQL. */
export async function queriedEntries(store: Store): Promise<FeedEntry[]> {
  const batches = inBatches(await selectAll(store, GRAPH_SIZES));
  const entries: FeedEntry[][] = [];
  const work = async (): Promise<void> => {
    // A failure closes the generator, which stops the others too.
    for (const names of batches) entries.push((await triplesOf(store, names)).flatMap(readEntries));
  };
  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, work));
  return entries.flat();
}

/** As many graphs as fit on one page of rows, since the store sorts all of them again for each further page. */
function* inBatches(sizes: readonly ResultRow[]): Generator<string[]> {
  let names: string[] = [];
  let rows = 0;
  for (const { g, size } of sizes) {
    if (!g || !isGraphName(g.value)) continue;
    if (names.length > 0 && rows + Number(size!.value) >= ROWS_AT_ONCE) {
      yield names;
      names = [];
      rows = 0;
    }
    names.push(g.value);
    rows += Number(size!.value);
  }
  if (names.length > 0) yield names;
}

async function triplesOf(store: Store, names: readonly string[]): Promise<TripleIndex[]> {
  const graphs = new Map(names.map((name) => [name, new TripleIndex(name)]));
  const values = names.map((name) => `<${name}>`).join(" ");
  const all = `SELECT ?g ?s ?p ?o { VALUES ?g { ${values} } GRAPH ?g { ?s ?p ?o } } ORDER BY ?g ?s ?p ?o`;
  const rows = inListOrder(await selectAll(store, all));
  for (const { g, s, p, o } of rows) graphs.get(g!.value)?.add(s!.value, p!.value, o!.value);
  return [...graphs.values()];
}

/** A store keeps no order of statements, but the items of a list, such as authors, say where they stand. */
function inListOrder(rows: readonly ResultRow[]): ResultRow[] {
  const stated = rows.filter(({ p }) => POSITION.test(p!.value));
  const positions = new Map(stated.map(({ s, o }) => [s!.value, Number(o!.value)]));
  const positionOf = ({ o }: ResultRow): number => positions.get(o!.value) || 0;
  return rows.toSorted((a, b) => positionOf(a) - positionOf(b));
}

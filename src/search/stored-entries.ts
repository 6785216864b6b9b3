import type { Entry } from "../output/feed/entry.ts";
import { Facts } from "../output/feed/facts.ts";
import { readEntries } from "../output/feed/read-entries.ts";
import { isGraphName } from "../store/change.ts";
import type { EmbeddedStore } from "../store/embedded/embedded-store.ts";
import { selectAll } from "../store/sparql.ts";
import type { Store } from "../store/store.ts";

const STATEMENT = /^<([^>]*)> <([^>]*)> (?:<([^>]*)>|"([^\n]*)")/gm;
const ESCAPE = /\\(?:u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8}|.)/g;
const ESCAPED: Readonly<Record<string, string>> = { t: "\t", b: "\b", n: "\n", r: "\r", f: "\f" };
const GRAPHS_AT_ONCE = 20;

/** How an embedded store differs from the state that an index was made of. */
export interface Changes {
  /** The digest of each graph that it holds now, by name. */
  readonly digests: ReadonlyMap<string, string>;
  /** The graphs that have been replaced or removed. */
  readonly outdated: ReadonlySet<string>;
  /** What the new and the replaced graphs say. */
  readonly added: readonly Entry[];
}

/** Reads the files a graph at a time. Loading them for SPARQL would take many times the time and the memory. */
export function changesIn(store: EmbeddedStore, known: Changes["digests"]): Changes {
  const digests = new Map<string, string>();
  const added: Entry[][] = [];
  for (const { name, digest, read } of store.contents()) {
    digests.set(name, digest);
    if (known.get(name) !== digest) added.push(readEntries(factsIn(name, read().toString())));
  }
  const outdated = [...known.keys()].filter((name) => digests.get(name) !== known.get(name));
  return { digests, outdated: new Set(outdated), added: added.flat() };
}

/** The store holds a statement a line, in one spelling. */
function factsIn(document: string, lines: string): Facts {
  const facts = new Facts(document);
  for (const [, subject, predicate, iri, text] of lines.matchAll(STATEMENT)) {
    facts.add(subject!, predicate!, iri ?? (text!.includes("\\") ? text!.replace(ESCAPE, unescaped) : text!));
  }
  return facts;
}

function unescaped(sequence: string): string {
  if (sequence.length > 2) return String.fromCodePoint(Math.min(Number.parseInt(sequence.slice(2), 16), 0x10ffff));
  return ESCAPED[sequence[1]!] ?? sequence[1]!;
}

export async function queriedEntries(store: Store): Promise<Entry[]> {
  const names = (await store.documents()).filter(isGraphName);
  const entries: Entry[][] = [];
  for (let first = 0; first < names.length; first += GRAPHS_AT_ONCE) {
    const graphs = await queriedFacts(store, names.slice(first, first + GRAPHS_AT_ONCE));
    entries.push(graphs.flatMap(readEntries));
  }
  return entries.flat();
}

async function queriedFacts(store: Store, names: readonly string[]): Promise<Facts[]> {
  const graphs = new Map(names.map((name) => [name, new Facts(name)]));
  const values = names.map((name) => `<${name}>`).join(" ");
  const all = `SELECT ?g ?s ?p ?o { VALUES ?g { ${values} } GRAPH ?g { ?s ?p ?o } } ORDER BY ?g ?s ?p ?o`;
  for (const { g, s, p, o } of await selectAll(store, all)) graphs.get(g!.value)?.add(s!.value, p!.value, o!.value);
  return [...graphs.values()];
}

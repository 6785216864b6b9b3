import type { FeedEntry } from "../output/feed/entry.ts";
import { readEntries } from "../output/feed/read-entries.ts";
import { TripleIndex } from "../output/feed/triple-index.ts";
import type { EmbeddedStore } from "../store/embedded/embedded-store.ts";

const STATEMENT = /^<([^>]*)> <([^>]*)> (?:<([^>]*)>|"([^\n]*)")/gm;
const ESCAPE = /\\(?:u[\dA-Fa-f]{4}|U[\dA-Fa-f]{8}|.)/g;
const ESCAPED: Readonly<Record<string, string>> = { t: "\t", b: "\b", n: "\n", r: "\r", f: "\f" };

/** How an embedded store differs from the state that an index was made of. */
export interface StoreChanges {
  /** The digest of each graph that it holds now, by name. */
  readonly digests: ReadonlyMap<string, string>;
  /** The graphs that have been replaced or removed. */
  readonly outdated: ReadonlySet<string>;
  /** What the new and the replaced graphs say. */
  readonly added: readonly FeedEntry[];
}

/** Reads the files a graph at a time. Loading them for SPARQL would take many times the time and the memory. */
export function changesIn(store: EmbeddedStore, known: StoreChanges["digests"]): StoreChanges {
  const digests = new Map<string, string>();
  const added: FeedEntry[][] = [];
  for (const { name, digest, read } of store.contents()) {
    digests.set(name, digest);
    if (known.get(name) !== digest) added.push(entriesIn(name, read().toString()));
  }
  const outdated = [...known.keys()].filter((name) => digests.get(name) !== known.get(name));
  return { digests, outdated: new Set(outdated), added: added.flat() };
}

/** They are copies, since their strings would be slices that keep the whole graph's text in memory. */
function entriesIn(document: string, lines: string): FeedEntry[] {
  return JSON.parse(JSON.stringify(readEntries(triplesIn(document, lines))));
}

/** The store holds a statement a line, in one spelling. */
function triplesIn(document: string, lines: string): TripleIndex {
  const triples = new TripleIndex(document);
  for (const [, subject, predicate, iri, text] of lines.matchAll(STATEMENT)) {
    triples.add(subject!, predicate!, iri ?? (text!.includes("\\") ? text!.replace(ESCAPE, unescaped) : text!));
  }
  return triples;
}

function unescaped(sequence: string): string {
  if (sequence.length > 2) return String.fromCodePoint(Math.min(Number.parseInt(sequence.slice(2), 16), 0x10ffff));
  return ESCAPED[sequence[1]!] ?? sequence[1]!;
}

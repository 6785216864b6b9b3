import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { OntomarkError } from "../errors.ts";
import { writeFileWhole } from "../files.ts";
import { type EmbeddedStore, SEARCH_INDEX_FILE } from "../store/embedded/embedded-store.ts";
import { buildSearchIndex } from "./build.ts";
import { changesIn } from "./changes.ts";
import type { SearchIndex } from "./search-index.ts";
import { updateSearchIndex } from "./update.ts";

/** An embedded store's search index, with what it takes to bring it up to date. */
export interface SavedIndex {
  readonly version: number;
  readonly revision: string;
  /** Each graph's name and digest, as JSON that only an update parses. */
  readonly digests: Buffer;
  readonly catalogue: SearchIndex;
}

/** Rises whenever the same store would give another search index. An index of any other version is built again. */
const VERSION = 2;
/** A smaller search index is built in a moment. */
const LEAST_ENTRIES_TO_SAVE = 1000;

/** The index of a store as it is now, from the one at hand or the saved one, and from the graphs that differ. */
export function currentIndex(
  store: EmbeddedStore,
  revision: string,
  cached: SavedIndex | undefined,
  save: boolean,
): SavedIndex {
  const file = join(store.location, SEARCH_INDEX_FILE);
  const earlier = cached ?? readIndex(file);
  if (earlier?.revision === revision) return earlier;
  const { digests, outdated, added } = changesIn(store, new Map(earlier && JSON.parse(earlier.digests.toString())));
  const catalogue = earlier ? updateSearchIndex(earlier.catalogue, outdated, added) : buildSearchIndex(added);
  const index = { version: VERSION, revision, digests: Buffer.from(JSON.stringify([...digests])), catalogue };
  // An outdated file is always replaced, since it may hold text that has left the store.
  if (save && (catalogue.size >= LEAST_ENTRIES_TO_SAVE || existsSync(file))) saveIndex(file, index);
  return index;
}

/** An index that is missing or damaged is only a reason to build one. */
function readIndex(file: string): SavedIndex | undefined {
  try {
    const saved = deserialize(readFileSync(file));
    return saved.version === VERSION ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** A store that cannot be written to is searched all the same. */
function saveIndex(file: string, index: SavedIndex): void {
  try {
    writeFileWhole(file, serialize(index));
  } catch (error) {
    if (!(error instanceof OntomarkError)) throw error;
  }
}

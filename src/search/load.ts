import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { EmbeddedStore } from "../store/embedded/embedded-store.ts";
import type { Store } from "../store/store.ts";
import { buildSearchIndex } from "./build.ts";
import { currentIndex, type SavedIndex } from "./embedded-index.ts";
import { queriedEntries } from "./queried-entries.ts";
import type { SearchIndex } from "./search-index.ts";

export interface LoadedIndex {
  readonly searchIndex: SearchIndex;
  /** When the store last changed or, for a remote one, when it was read. */
  readonly updated: Date;
}

/** A remote store does not say when it changes. */
const REMOTE_LIFETIME_MILLISECONDS = 60_000;

let lastEmbedded: { location: string; index: SavedIndex } | undefined;
let lastRemote: { store: Store; revision?: string; expires: number; loaded: Promise<LoadedIndex> } | undefined;

/** The search index of a store as it is now. The last one is kept for the next search. */
export function loadSearchIndex(store: Store, save: boolean): Promise<LoadedIndex> {
  return store instanceof EmbeddedStore ? loadEmbedded(store, save) : loadRemote(store);
}

async function loadEmbedded(store: EmbeddedStore, save: boolean): Promise<LoadedIndex> {
  const { location } = store;
  const revision = await store.revision();
  const cached = lastEmbedded?.location === location ? lastEmbedded.index : undefined;
  const index = currentIndex(store, revision, cached, save);
  lastEmbedded = { location, index };
  return { searchIndex: index.catalogue, updated: lastChange(location) };
}

function lastChange(folder: string): Date {
  const files = readdirSync(folder).filter((name) => !name.startsWith("."));
  const times = files.map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return new Date(Math.max(...times));
}

async function loadRemote(store: Store): Promise<LoadedIndex> {
  const revision = await store.revision();
  // A location leaves out the parameters and the login, which may choose other data.
  if (lastRemote?.store !== store || lastRemote.revision !== revision || lastRemote.expires < Date.now()) {
    const loaded = readRemote(store);
    const current = { store, revision, expires: Number.POSITIVE_INFINITY, loaded };
    lastRemote = current;
    loaded.then(
      () => {
        if (revision === undefined) current.expires = Date.now() + REMOTE_LIFETIME_MILLISECONDS;
      },
      () => {
        current.expires = 0;
      },
    );
  }
  return lastRemote.loaded;
}

async function readRemote(store: Store): Promise<LoadedIndex> {
  return { searchIndex: buildSearchIndex(await queriedEntries(store)), updated: new Date() };
}

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { EmbeddedStore } from "../store/embedded/embedded-store.ts";
import type { Store } from "../store/store.ts";
import { buildCatalogue } from "./build.ts";
import type { Catalogue } from "./catalogue.ts";
import { currentIndex, type Index } from "./embedded-index.ts";
import { queriedEntries } from "./queried-entries.ts";

export interface Loaded {
  readonly catalogue: Catalogue;
  /** When the store last changed or, for an outside one, when it was read. */
  readonly updated: Date;
}

/** An outside store does not say when it changes. */
const OUTSIDE_LIFETIME_MILLISECONDS = 60_000;

let lastEmbedded: { location: string; index: Index } | undefined;
let lastOutside: { store: Store; revision?: string; expires: number; loaded: Promise<Loaded> } | undefined;

/** The catalogue of a store as it is now. The last one is kept for the next search. */
export function loadCatalogue(store: Store, save: boolean): Promise<Loaded> {
  return store instanceof EmbeddedStore ? loadEmbedded(store, save) : loadOutside(store);
}

async function loadEmbedded(store: EmbeddedStore, save: boolean): Promise<Loaded> {
  const { location } = store;
  const revision = await store.revision();
  const atHand = lastEmbedded?.location === location ? lastEmbedded.index : undefined;
  const index = currentIndex(store, revision, atHand, save);
  lastEmbedded = { location, index };
  return { catalogue: index.catalogue, updated: lastChange(location) };
}

function lastChange(folder: string): Date {
  const files = readdirSync(folder).filter((name) => !name.startsWith("."));
  const times = files.map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return new Date(Math.max(...times));
}

async function loadOutside(store: Store): Promise<Loaded> {
  const revision = await store.revision();
  // A location leaves out the parameters and the login, which may choose other data.
  if (lastOutside?.store !== store || lastOutside.revision !== revision || lastOutside.expires < Date.now()) {
    const loaded = readOutside(store);
    const current = { store, revision, expires: Number.POSITIVE_INFINITY, loaded };
    lastOutside = current;
    loaded.then(
      () => {
        if (revision === undefined) current.expires = Date.now() + OUTSIDE_LIFETIME_MILLISECONDS;
      },
      () => {
        current.expires = 0;
      },
    );
  }
  return lastOutside.loaded;
}

async function readOutside(store: Store): Promise<Loaded> {
  return { catalogue: buildCatalogue(await queriedEntries(store)), updated: new Date() };
}

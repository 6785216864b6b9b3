import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { OntomarkError } from "../errors.ts";
import { writeFileWhole } from "../files.ts";
import { EmbeddedStore, SEARCH_INDEX_FILE } from "../store/embedded/embedded-store.ts";
import type { Store } from "../store/store.ts";
import { buildCatalogue, type Catalogue } from "./catalogue.ts";
import { embeddedEntries, queriedEntries } from "./stored-entries.ts";

export interface Loaded {
  readonly catalogue: Catalogue;
  /** When the store last changed or, for an outside one, when it was read. */
  readonly updated: Date;
}

/** Rises whenever the same store would give another catalogue. An index of any other version is built again. */
const VERSION = 1;
/** A smaller catalogue is built in a moment. */
const LEAST_ENTRIES_TO_SAVE = 1000;
/** An outside store does not say when it changes. */
const OUTSIDE_LIFETIME_MILLISECONDS = 60_000;

let latest: { state: string; expires: number; loaded: Promise<Loaded> } | undefined;

/** The catalogue of a store as it is now. It is built once for each state, and kept for the next search. */
export async function loadCatalogue(store: Store, save: boolean): Promise<Loaded> {
  const revision = await store.revision();
  const state = `${store.location}\n${revision}`;
  if (latest?.state !== state || latest.expires < Date.now()) {
    const loaded = store instanceof EmbeddedStore ? loadEmbedded(store, revision!, save) : loadOutside(store);
    const current = { state, expires: Number.POSITIVE_INFINITY, loaded };
    latest = current;
    loaded.then(
      () => {
        if (revision === undefined) current.expires = Date.now() + OUTSIDE_LIFETIME_MILLISECONDS;
      },
      () => {
        current.expires = 0;
      },
    );
  }
  return latest.loaded;
}

async function loadOutside(store: Store): Promise<Loaded> {
  return { catalogue: buildCatalogue(await queriedEntries(store)), updated: new Date() };
}

async function loadEmbedded(store: EmbeddedStore, revision: string, save: boolean): Promise<Loaded> {
  const file = join(store.location, SEARCH_INDEX_FILE);
  const stamp = `${VERSION} ${revision}`;
  const saved = readIndex(file, stamp);
  const catalogue = saved ?? buildCatalogue(embeddedEntries(store));
  // An outdated index is always replaced, since it may hold documents that have been removed.
  if (save && !saved && (catalogue.size >= LEAST_ENTRIES_TO_SAVE || existsSync(file)))
    saveIndex(file, stamp, catalogue);
  return { catalogue, updated: lastChange(store.location) };
}

/** An index that is missing, outdated or damaged is only a reason to build one. */
function readIndex(file: string, stamp: string): Catalogue | undefined {
  try {
    const saved = deserialize(readFileSync(file));
    return saved.stamp === stamp ? saved.catalogue : undefined;
  } catch {
    return undefined;
  }
}

/** A store that cannot be written to is searched all the same. */
function saveIndex(file: string, stamp: string, catalogue: Catalogue): void {
  try {
    writeFileWhole(file, serialize({ stamp, catalogue }));
  } catch (error) {
    if (!(error instanceof OntomarkError)) throw error;
  }
}

function lastChange(folder: string): Date {
  const files = readdirSync(folder).filter((name) => !name.startsWith("."));
  return new Date(
    Math.max(...files.map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0)),
  );
}

import { resolve } from "node:path";
import type { ZodObject } from "zod";
import { OntomarkError, type Warning } from "../errors.ts";
import { readTextFile } from "../files.ts";
import { isWebAddress } from "../net/address.ts";
import type { Store } from "../store/store.ts";
import type { SearchOptions } from "./options.ts";
import type { Profile } from "./profile.ts";
import { feedTitle, SEARCH_FORMATS, type SearchFormatName } from "./render.ts";
import type { SearchResults } from "./search.ts";

export type { FeedEntry } from "../output/feed/entry.ts";
export type { Hit } from "./search.ts";
export { type Profile, SEARCH_FORMATS, type SearchFormatName, type SearchOptions, type SearchResults };

export interface SearchSettings {
  /** Lets the index of a large embedded store be saved in its folder, for later processes. Default: false. */
  readonly saveIndex?: boolean;
  /** The address at which a feed is served. */
  readonly url?: string;
}

export interface RenderedSearch {
  readonly mediaType: string;
  readonly text: string;
  /** How many match, and how many of those were within the limit. */
  readonly total: number;
  readonly count: number;
  readonly warnings: readonly Warning[];
}

/** Checks options as a command line, a query string or a JSON body gives them. A profile may be its text. */
export async function parseSearchOptions(input: object): Promise<SearchOptions> {
  return (await import("./options.ts")).parseSearchOptions(input);
}

/** The options with their descriptions, for a JSON Schema or an OpenAPI description. */
export async function searchOptionsSchema(): Promise<ZodObject> {
  return (await import("./options.ts")).searchSchema;
}

export async function readProfile(file: string): Promise<Profile> {
  return (await import("./profile.ts")).parseProfile(readTextFile(file), file);
}

/** Finds stored talks and papers. Only the first search of each state of the store reads the store. */
export async function search(store: Store, options: SearchOptions, settings?: SearchSettings): Promise<SearchResults> {
  return (await run(store, await parseSearchOptions(options), settings)).results;
}

/** A search as a table, JSON, an iCalendar feed or an Atom feed. */
export async function renderSearch(
  store: Store,
  format: string,
  options: SearchOptions,
  settings: SearchSettings = {},
): Promise<RenderedSearch> {
  if (!Object.hasOwn(SEARCH_FORMATS, format)) {
    const names = Object.keys(SEARCH_FORMATS).join(", ");
    throw new OntomarkError("unknown-format", `A search has no format "${format}". Choose one of ${names}.`);
  }
  const { mediaType, defaults, render } = SEARCH_FORMATS[format as SearchFormatName];
  const wanted = { ...defaults, ...(await parseSearchOptions(options)) };
  const { results, updated } = await run(store, wanted, settings);
  const place = isWebAddress(store.location) ? store.location : resolve(store.location);
  const identity = settings.url ?? JSON.stringify([place, wanted]);
  const { text, warnings } = await render(results, { title: feedTitle(wanted), identity, updated, url: settings.url });
  const { total, hits } = results;
  return { mediaType, text, total, count: hits.length, warnings: [...results.warnings, ...warnings] };
}

async function run(
  store: Store,
  options: SearchOptions,
  { saveIndex = false }: SearchSettings = {},
): Promise<{ results: SearchResults; updated: Date }> {
  const [{ loadSearchIndex }, { runSearch }] = await Promise.all([import("./load.ts"), import("./search.ts")]);
  const { searchIndex, updated } = await loadSearchIndex(store, saveIndex);
  return { results: runSearch(searchIndex, options), updated };
}

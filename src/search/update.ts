import type { FeedEntry } from "../output/feed/entry.ts";
import { buildSearchIndex, hashOfKey } from "./build.ts";
import { blockingKeys } from "./duplicates.ts";
import { mentionsAt, type SearchIndex } from "./search-index.ts";

/** Each pass follows a chain of shared keys at least one link. Past so many, it is quicker to take all entries. */
const MOST_PASSES = 12;

/** The search index that a whole build would give, without what the `outdated` documents said and with `added`. */
export function updateSearchIndex(
  searchIndex: SearchIndex,
  outdated: ReadonlySet<string>,
  added: readonly FeedEntry[],
): SearchIndex {
  const touched = touchedEntries(searchIndex, [...outdated, ...added.flatMap(blockingKeys)]);
  if (touched.size + added.length === 0) return searchIndex;
  const staying = [...touched.values()].flat().filter(({ documents }) => !outdated.has(documents[0]!));
  const indexes = [...searchIndex.traits.keys()].filter((index) => !touched.has(index));
  return buildSearchIndex(staying.concat(added), { searchIndex, indexes });
}

/** The mentions that may be grouped otherwise now: of the entries with these keys, and of their possible duplicates. */
function touchedEntries(searchIndex: SearchIndex, keys: readonly string[]): Map<number, FeedEntry[]> {
  const wanted = new Set(keys.map(hashOfKey));
  const { items, starts } = searchIndex.keys;
  const isWanted = (index: number): boolean => {
    for (let at = starts[index]!; at < starts[index + 1]!; at++) if (wanted.has(items[at]!)) return true;
    return false;
  };
  const touched = new Map<number, FeedEntry[]>();
  for (let pass = 1, followed = 0; wanted.size > followed; pass++) {
    followed = wanted.size;
    for (let index = 0; index < searchIndex.size; index++) {
      if (touched.has(index) || (pass <= MOST_PASSES && !isWanted(index))) continue;
      const mentions = mentionsAt(searchIndex, index);
      touched.set(index, mentions);
      for (const key of mentions.flatMap(blockingKeys)) wanted.add(hashOfKey(key));
    }
  }
  return touched;
}

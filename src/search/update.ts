import type { FeedEntry } from "../output/feed/entry.ts";
import { buildCatalogue, hashOfKey } from "./build.ts";
import { accountsAt, type Catalogue } from "./catalogue.ts";
import { twinKeys } from "./twins.ts";

/** Each pass follows a chain of shared keys at least one link. Past so many, it is quicker to take all entries. */
const MOST_PASSES = 12;

/** The catalogue that a whole build would give, without what the `outdated` documents said and with `added`. */
export function updateCatalogue(
  catalogue: Catalogue,
  outdated: ReadonlySet<string>,
  added: readonly FeedEntry[],
): Catalogue {
  const touched = touchedEntries(catalogue, [...outdated, ...added.flatMap(twinKeys)]);
  if (touched.size + added.length === 0) return catalogue;
  const staying = [...touched.values()].flat().filter(({ documents }) => !outdated.has(documents[0]!));
  const indexes = [...catalogue.traits.keys()].filter((index) => !touched.has(index));
  return buildCatalogue(staying.concat(added), { catalogue, indexes });
}

/** The accounts that may be grouped otherwise now: of the entries with these keys, and of their possible twins. */
function touchedEntries(catalogue: Catalogue, keys: readonly string[]): Map<number, FeedEntry[]> {
  const wanted = new Set(keys.map(hashOfKey));
  const { items, starts } = catalogue.keys;
  const isWanted = (index: number): boolean => {
    for (let at = starts[index]!; at < starts[index + 1]!; at++) if (wanted.has(items[at]!)) return true;
    return false;
  };
  const touched = new Map<number, FeedEntry[]>();
  for (let pass = 1, followed = 0; wanted.size > followed; pass++) {
    followed = wanted.size;
    for (let index = 0; index < catalogue.size; index++) {
      if (touched.has(index) || (pass <= MOST_PASSES && !isWanted(index))) continue;
      const accounts = accountsAt(catalogue, index);
      touched.set(index, accounts);
      for (const key of accounts.flatMap(twinKeys)) wanted.add(hashOfKey(key));
    }
  }
  return touched;
}

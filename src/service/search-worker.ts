import { offerTasks } from "../executor/threads/tasks.ts";
import { renderSearch } from "../search/index.ts";
import { loadSearchIndex } from "../search/load.ts";
import { openStore } from "../store/open.ts";
import type { Store } from "../store/store.ts";

let store: Store;

const tasks = {
  async open(location: string): Promise<void> {
    store = await openStore(location);
    await loadSearchIndex(store, false);
  },
  search: ({ format, options, url }: { format: string; options: object; url?: string }) =>
    renderSearch(store, format, options, { url }),
};

export type SearchTasks = typeof tasks;

export default offerTasks(tasks);

import { bundledPath } from "../bundled.ts";
import { WorkerPool } from "../executor/threads/pool.ts";
import type { RenderedSearch } from "../search/index.ts";
import type { Limits } from "./limits.ts";
import type { SearchTasks } from "./search-worker.ts";

/** Each holds a copy of the index, and with one a slow search would stall the rest. */
const THREADS = 2;

/** Searches one store within limits, on threads that never load it for SPARQL and never write to it. */
export class SearchPool {
  readonly #pool: WorkerPool<SearchTasks>;

  constructor(store: string, { querySeconds: seconds, memoryMegabytes: megabytes }: Limits) {
    const options = { threads: THREADS, seconds, megabytes, warmUp: { task: "open", input: store } };
    this.#pool = new WorkerPool(bundledPath("dist", "search-worker.js"), options);
  }

  /** As `renderSearch`. `url` is the address at which a feed is served. */
  search(format: string, options: object, url?: string, signal?: AbortSignal): Promise<RenderedSearch> {
    return this.#pool.run("search", { format, options, url }, { signal });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

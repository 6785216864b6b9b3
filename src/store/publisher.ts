import { OntomarkError } from "../errors.ts";
import type { EncodedGraph, Store } from "./store.ts";

export interface Published {
  /** How many documents were handed to the store. Copies of a file count once. */
  readonly documents: number;
  /** Why some have not reached it, and where they wait. */
  readonly unsent?: string;
}

const BATCH_LENGTH = 2 ** 23;
const BATCH_MILLISECONDS = 2000;

/** Publishes a long run of graphs in few writes, and goes on while an outside store is down. */
export class Publisher {
  #waiting: EncodedGraph[] = [];
  #waitingLength = 0;
  #due = performance.now() + BATCH_MILLISECONDS;
  readonly #documents = new Set<string>();
  #unsent: string | undefined;

  constructor(private readonly store: Store) {}

  async add(graph: EncodedGraph): Promise<void> {
    if (graph.quads.length === 0) return;
    this.#waiting.push(graph);
    this.#waitingLength += graph.quads.length;
    if (this.#waitingLength >= BATCH_LENGTH || performance.now() >= this.#due) await this.#flush();
  }

  async finish(): Promise<Published> {
    if (this.#waiting.length > 0 || this.#documents.size === 0) await this.#flush();
    return { documents: this.#documents.size, unsent: this.#unsent };
  }

  async #flush(): Promise<void> {
    const graphs = this.#waiting;
    this.#waiting = [];
    this.#waitingLength = 0;
    this.#unsent = await whyUnsent(this.store.publishEncoded(graphs));
    for (const { name, origin } of graphs) this.#documents.add(origin?.content ?? name);
    this.#due = performance.now() + BATCH_MILLISECONDS;
  }
}

/** Waits for a change. If it had to be kept for later, the result says why. */
export async function whyUnsent(change: Promise<void>): Promise<string | undefined> {
  try {
    await change;
    return undefined;
  } catch (error) {
    if (error instanceof OntomarkError && error.code === "unsent") return error.message;
    throw error;
  }
}

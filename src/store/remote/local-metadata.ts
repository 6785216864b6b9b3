import { existsSync } from "node:fs";
import { fileError } from "../../files.ts";
import { makeFolderDurably } from "../durable.ts";
import { createStoreFolder } from "../embedded/folder.ts";
import { START, StoreJournal } from "../embedded/journal.ts";
import { MetadataIndex } from "../embedded/metadata-index.ts";
import { toStoredGraph } from "../embedded/segment.ts";
import { type DocumentMetadata, reconcile } from "../identity/reconcile.ts";
import type { EncodedGraph } from "../store.ts";
import { Outbox } from "./outbox.ts";

/** A store's endpoints share its metadata, which must be found while it is down too. */
const ENDPOINT = /\/(sparql(-graph-crud)?(-auth)?|query|update|(?<=.\/)data|statements|rdf-graphs\/service)\/?$/;

/** The metadata of an outside store's documents. It stays on this machine, since the store would show it to any query. */
export class LocalMetadata {
  readonly #folder: string;
  readonly #journal: StoreJournal;
  readonly #index: MetadataIndex;

  constructor(address: URL, outboxes?: string) {
    const store = Object.assign(new URL(address), { pathname: address.pathname.replace(ENDPOINT, "") });
    this.#folder = `${new Outbox(store, outboxes).folder}.catalogue`;
    this.#journal = new StoreJournal(this.#folder);
    this.#index = new MetadataIndex(this.#journal);
  }

  all(): ReadonlyMap<string, DocumentMetadata> {
    return existsSync(this.#folder) ? this.#index.all() : new Map();
  }

  /** Metadata is written after the graphs are sent, so a run that is killed in between sends them again. */
  async apply(changes: readonly EncodedGraph[], send: (graphs: EncodedGraph[]) => Promise<void>): Promise<void> {
    const sent = new Map<string, Uint8Array>();
    for (;;) {
      const { graphs, metadataChanges, after } = existsSync(this.#folder)
        ? this.#index.reconcile(changes)
        : { ...reconcile(changes, new Map(), () => new Uint8Array()), after: START };
      await send(graphs.filter(({ name, quads }) => sent.get(name) !== quads));
      for (const { name, quads } of graphs) sent.set(name, quads);
      if (metadataChanges.length === 0) return;
      try {
        makeFolderDurably(this.#folder, 0o700);
        createStoreFolder(this.#folder);
        if (!this.#journal.append(metadataChanges.map(toStoredGraph), after)) continue;
        if (metadataChanges.some(({ metadata }) => !metadata) || this.#journal.needsCompaction())
          this.#journal.compact();
        return;
      } catch (error) {
        // With no place for state, as in a read-only container, the store still gets its graphs.
        if (!existsSync(this.#folder)) return;
        throw fileError(error, this.#folder, "write");
      }
    }
  }
}

import { type DocumentMetadata, type Reconciliation, reconcile } from "../identity/reconcile.ts";
import type { EncodedGraph } from "../store.ts";
import { type JournalChanges, type JournalPosition, START, type StoreJournal } from "./journal.ts";

/** Follows the documents' metadata in a journal. It is in the files' first lines, so no triples are read. */
export class MetadataIndex {
  readonly #byName = new Map<string, DocumentMetadata>();
  #position: JournalPosition = START;

  constructor(private readonly journal: StoreJournal) {}

  all(): ReadonlyMap<string, DocumentMetadata> {
    this.journal.read(this.#position, ({ position, isWhole, metadataByName }) => {
      if (isWhole) this.#byName.clear();
      for (const { name, metadata } of metadataByName.values()) {
        if (metadata) this.#byName.set(name, metadata);
        else this.#byName.delete(name);
      }
      this.#position = position;
    });
    return this.#byName;
  }

  /** The result holds only if it is the next thing to be appended `after` that position. */
  reconcile(changes: readonly EncodedGraph[]): Reconciliation & { readonly after: JournalPosition } {
    const stored = this.all();
    let whole: JournalChanges | undefined;
    const readOriginal = (name: string): Uint8Array => {
      whole ??= this.journal.open(START);
      return whole.metadataByName.get(name)?.read() ?? new Uint8Array();
    };
    try {
      const writes = reconcile(changes, stored, readOriginal);
      if (!whole || whole.position.number === this.#position.number) return { ...writes, after: this.#position };
    } finally {
      whole?.close();
    }
    return this.reconcile(changes);
  }
}

import { type DocumentMetadata, type Reconciliation, reconcile } from "../identity/reconcile.ts";
import type { EncodedGraph } from "../store.ts";
import { type JournalChanges, type JournalPosition, START, type StoreJournal } from "./journal.ts";

/** Follows the cards in a journal. They are in its files' first lines, so no triples are read. */
export class MetadataIndex {
  readonly #cards = new Map<string, DocumentMetadata>();
  #mark: JournalPosition = START;

  constructor(private readonly journal: StoreJournal) {}

  cards(): ReadonlyMap<string, DocumentMetadata> {
    this.journal.read(this.#mark, ({ position: mark, isWhole, cards }) => {
      if (isWhole) this.#cards.clear();
      for (const { name, card } of cards.values()) {
        if (card) this.#cards.set(name, card);
        else this.#cards.delete(name);
      }
      this.#mark = mark;
    });
    return this.#cards;
  }

  /** The plan holds only if it is the next thing to be appended `after` that mark. */
  plan(changes: readonly EncodedGraph[]): Reconciliation & { readonly after: JournalPosition } {
    const cards = this.cards();
    let whole: JournalChanges | undefined;
    const reserve = (name: string): Uint8Array => {
      whole ??= this.journal.open(START);
      return whole.cards.get(name)?.read() ?? new Uint8Array();
    };
    try {
      const plan = reconcile(changes, cards, reserve);
      if (!whole || whole.position.number === this.#mark.number) return { ...plan, after: this.#mark };
    } finally {
      whole?.close();
    }
    return this.plan(changes);
  }
}

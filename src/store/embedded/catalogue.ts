import { type Card, type Plan, reconcile } from "../reconcile.ts";
import type { EncodedGraph } from "../store.ts";
import { type Journal, type Mark, type News, START } from "./journal.ts";

/** Follows the cards in a journal. They are in its files' first lines, so no triples are read. */
export class Catalogue {
  readonly #cards = new Map<string, Card>();
  #mark: Mark = START;

  constructor(private readonly journal: Journal) {}

  cards(): ReadonlyMap<string, Card> {
    this.journal.read(this.#mark, ({ mark, isWhole, cards }) => {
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
  plan(changes: readonly EncodedGraph[]): Plan & { readonly after: Mark } {
    const cards = this.cards();
    let whole: News | undefined;
    const reserve = (name: string): Uint8Array => {
      whole ??= this.journal.open(START);
      return whole.cards.get(name)?.read() ?? new Uint8Array();
    };
    try {
      const plan = reconcile(changes, cards, reserve);
      if (!whole || whole.mark.number === this.#mark.number) return { ...plan, after: this.#mark };
    } finally {
      whole?.close();
    }
    return this.plan(changes);
  }
}

import { OntomarkError } from "../../errors.ts";
import type { GraphChange } from "../graphs/check.ts";
import type { Outbox } from "./outbox.ts";
import type { Send } from "./protocols.ts";

const AT_ONCE = 4;
/** An internal error may be about one graph. With so many in a row, it is about the store. */
const MOST_FAULTS = 8;
/** After a store has failed, changes go straight to the outbox for so long, and do not each wait for retries. */
const PAUSE_MILLISECONDS = 30_000;

/** Gets changes to a store, now or later. */
export class Delivery {
  #outage: { cause: OntomarkError; until: number } | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly outbox: Outbox,
    private readonly connect: () => Promise<Send>,
    /** Asks the store for its other addresses. */
    private readonly aliases: () => Promise<readonly URL[]>,
  ) {}

  /** Calls take turns, so that the last change to a graph is the one that stays. */
  deliver(changes: readonly GraphChange[]): Promise<void> {
    const turn = this.#lastTurn.then(() => this.#deliver(changes));
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  async #deliver(changes: readonly GraphChange[]): Promise<void> {
    const { outbox } = this;
    const isPaused = changes.length > 0 && this.#outage !== undefined && Date.now() < this.#outage.until;
    outbox.gather();
    const obstacle = isPaused ? this.#outage!.cause : await this.#gatherFromAliases();
    // These replace what waits before anything is sent. An older change must never follow a newer one.
    const fresh = new Set(changes.filter((change) => !outbox.holds(change)));
    outbox.keep(changes.filter((change) => !fresh.has(change)));

    const cause = obstacle ?? (await this.#sendAll(fresh));
    if (!cause) return;
    outbox.keep([...fresh]);
    if (outbox.size === 0) throw cause;
    const count = outbox.size === 1 ? "1 change is" : `${outbox.size} changes are`;
    const advice = `${count} kept in ${outbox.folder}. To try again, run \`ontomark publish\` with only --store.`;
    throw new OntomarkError("unsent", `${cause.message.replace(/\.?$/, ".")} ${advice}`, {}, { cause });
  }

  /** Returns why it could not. Nothing may be sent then, since an older change might follow it. */
  async #gatherFromAliases(): Promise<OntomarkError | undefined> {
    try {
      if (this.outbox.hasNeighbours) this.outbox.gather(await this.aliases());
      return undefined;
    } catch (cause) {
      if (!(cause instanceof OntomarkError)) throw cause;
      this.#outage = { cause, until: Date.now() + PAUSE_MILLISECONDS };
      return cause;
    }
  }

  /** Takes what arrives out of `fresh` and the outbox, and returns why the rest did not. */
  async #sendAll(fresh: Set<GraphChange>): Promise<OntomarkError | undefined> {
    const queue = chain([...fresh], this.outbox.waiting());
    let refusal: OntomarkError | undefined;
    let faultsInARow = 0;
    this.#outage = undefined;
    const work = async (): Promise<void> => {
      for (let next = queue.next(); !next.done && !this.#outage; next = queue.next()) {
        const cause = await this.#attempt(next.value);
        if (!cause && !fresh.delete(next.value)) this.outbox.settle(next.value);
        faultsInARow = cause?.code === "store-fault" ? faultsInARow + 1 : 0;
        if (cause && (cause.code === "refused" || (faultsInARow > 0 && faultsInARow < MOST_FAULTS))) {
          refusal ??= new OntomarkError(cause.code, cause.message, { file: next.value.name });
        } else if (cause) this.#outage = { cause, until: Date.now() + PAUSE_MILLISECONDS };
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const end of ends) {
      if (end.status === "fulfilled") continue;
      this.outbox.keep([...fresh]);
      throw end.reason;
    }
    return (this.#outage as { cause: OntomarkError } | undefined)?.cause ?? refusal;
  }

  async #attempt(change: GraphChange): Promise<OntomarkError | undefined> {
    try {
      await (await this.connect())(change);
      return undefined;
    } catch (error) {
      if (error instanceof OntomarkError) return error;
      throw error;
    }
  }
}

function* chain<T>(first: Iterable<T>, second: Iterable<T>): Generator<T> {
  yield* first;
  yield* second;
}

import { OntomarkError } from "../../errors.ts";
import { fileError } from "../../files.ts";
import { type Change, removals, replacements } from "../change.ts";
import { answerType, readQuery } from "../sparql.ts";
import type { Answer, Graph, QueryOptions, Store } from "../store.ts";
import { checkStoreFolder, createStoreFolder } from "./folder.ts";
import { Journal, START } from "./journal.ts";
import type { Replica } from "./replica.ts";
import { contentOf } from "./segment.ts";

/** A store in a folder. Writing never loads it: the first query does, and later ones load what has changed. */
export class EmbeddedStore implements Store {
  readonly #journal: Journal;
  #replica: Promise<Replica> | undefined;

  constructor(
    readonly location: string,
    create = false,
  ) {
    this.#journal = new Journal(location);
    if (create) this.#guarded("write", () => createStoreFolder(location));
    else this.#guarded("read", () => checkStoreFolder(location));
  }

  async publish(graphs: readonly Graph[]): Promise<void> {
    if (this.#append(replacements(graphs)) && this.#journal.needsCompaction()) this.#compactIfPossible();
  }

  /** Compacts at once, so that what was removed is gone from the files too. */
  async remove(names: readonly string[]): Promise<void> {
    if (this.#append(removals(names))) this.#compactIfPossible();
  }

  async documents(): Promise<string[]> {
    const all = this.#guarded("read", () => this.#journal.read(START, ({ contents }) => [...contents.values()]));
    return all.flatMap(({ name, length }) => (length > 0 ? [name] : [])).sort();
  }

  async query(sparql: string, options: QueryOptions = {}): Promise<Answer> {
    const query = readQuery(sparql);
    this.#replica ??= import("./replica.ts").then(({ Replica }) => new Replica(this.#journal));
    const replica = await this.#replica;
    this.#guarded("read", () => replica.catchUp());
    const mediaType = answerType(query, options);
    return { form: query.form, mediaType, text: replica.answer(query, mediaType, options) };
  }

  async revision(): Promise<string> {
    const { number, stamp } = this.#guarded("read", () => this.#journal.mark());
    return `${number}-${stamp}`;
  }

  #append(changes: readonly Change[]): boolean {
    const contents = changes.map(({ name, triples }) => contentOf(name, triples));
    if (contents.length > 0) this.#guarded("write", () => this.#journal.append(contents));
    return contents.length > 0;
  }

  /** The change is safe already. With no room for a snapshot, a later write tries again. */
  #compactIfPossible(): void {
    try {
      this.#guarded("write", () => this.#journal.compact());
    } catch (error) {
      if (!(error instanceof OntomarkError && error.code === "unwritable")) throw error;
    }
  }

  #guarded<T>(action: "read" | "write", step: () => T): T {
    try {
      return step();
    } catch (error) {
      throw fileError(error, this.location, action);
    }
  }
}

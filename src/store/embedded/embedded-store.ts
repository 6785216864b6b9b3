import { rmSync } from "node:fs";
import { join } from "node:path";
import { OntomarkError } from "../../errors.ts";
import { fileError } from "../../files.ts";
import { lastOfEach, removals } from "../graphs/check.ts";
import { encodeGraph } from "../graphs/encode.ts";
import type { StoredFile } from "../identity/file-types.ts";
import { filesUnder } from "../identity/origin.ts";
import { publishItems } from "../publish-items.ts";
import { answerType, type Query, readQuery } from "../sparql/query.ts";
import type { Answer, DocumentGraph, EncodedGraph, QueryOptions, Store } from "../store.ts";
import { checkStoreFolder, createStoreFolder, upgradeStoreFolder } from "./folder.ts";
import { START, StoreJournal } from "./journal.ts";
import { MetadataIndex } from "./metadata-index.ts";
import { Replica } from "./replica.ts";
import { graphOf, type OnDamage, type StoredGraph, toStoredGraph } from "./segment.ts";

/** Where search may keep its index, which holds copies of the documents' text. */
export const SEARCH_INDEX_FILE = ".search-index";

/** A smaller store is loaded whole in less time than it takes to parse the query. */
const LEAST_BYTES_TO_FILTER = 2 ** 21;

/** A store in a folder. Writing never loads it: the first query does, and later ones load what has changed. */
export class EmbeddedStore implements Store {
  readonly #journal: StoreJournal;
  readonly #metadata: MetadataIndex;
  readonly #replica: Replica;

  constructor(
    readonly location: string,
    create = false,
  ) {
    this.#journal = new StoreJournal(location);
    this.#metadata = new MetadataIndex(this.#journal);
    this.#replica = new Replica(this.#journal);
    if (create) this.#guarded("write", () => createStoreFolder(location));
    else this.#guarded("read", () => checkStoreFolder(location));
  }

  publish(...parameters: Parameters<Store["publish"]>): ReturnType<Store["publish"]> {
    return publishItems(this, ...parameters);
  }

  async publishEncoded(graphs: readonly EncodedGraph[]): Promise<void> {
    if (!this.#append(lastOfEach(graphs.filter(({ quads }) => quads.length > 0)))) return;
    if (this.#guarded("read", () => this.#journal.needsCompaction())) this.#compactIfPossible();
  }

  /** Compacts at once, so that what was removed is gone from the files too. */
  async remove(names: readonly string[]): Promise<void> {
    if (!this.#append(removals(names).map(encodeGraph))) return;
    this.#compactIfPossible();
    rmSync(join(this.location, SEARCH_INDEX_FILE), { force: true });
  }

  async documents(among?: readonly string[]): Promise<string[]> {
    const contents = this.#guarded("read", () => this.#journal.read(START, (changes) => changes.contents));
    return (among ?? [...contents.keys()]).filter((name) => contents.get(name)?.length).sort();
  }

  async filesUnder(paths: readonly string[]): Promise<StoredFile[]> {
    return this.#guarded("read", () => filesUnder(paths, this.#metadata.all()));
  }

  /** Every sound document as it was published, copies and versions last, so that another store ends up the same. */
  *published(onDamage: OnDamage): Generator<EncodedGraph> {
    const { contents, metadataByName, close } = this.#guarded("read", () => this.#journal.open(START, onDamage));
    try {
      const withRole = [...metadataByName.values()].filter(({ metadata }) => metadata?.role);
      const visible = [...contents.values()].filter(
        ({ name, length }) => length > 0 && !metadataByName.get(name)?.metadata?.role,
      );
      const having = (role: string): StoredGraph[] => withRole.filter(({ metadata }) => metadata!.role === role);
      for (const { name, read } of [...visible, ...having("version"), ...having("copy")]) {
        const { content, path, entry, extension, link } = metadataByName.get(name)?.metadata ?? {};
        try {
          yield { name, quads: this.#guarded("read", read), origin: { path, entry, extension, link, content } };
        } catch (error) {
          onDamage(error as OntomarkError);
        }
      }
    } finally {
      close();
    }
  }

  /** All that it holds at one moment, read a graph at a time. */
  *graphs(): Generator<DocumentGraph> {
    for (const content of this.contents()) yield graphOf(content);
  }

  /** The same, but each is read only on demand, which must be before the last has been passed. */
  *contents(): Generator<StoredGraph> {
    const changes = this.#guarded("read", () => this.#journal.open(START));
    try {
      for (const content of changes.contents.values()) if (content.length > 0) yield content;
    } finally {
      changes.close();
    }
  }

  async query(sparql: string, options: QueryOptions = {}): Promise<Answer> {
    const query = readQuery(sparql);
    const mediaType = answerType(query, options);
    const filter = options.once ? await this.#filterFor(query) : undefined;
    const text = this.#guarded("read", () => this.#replica.answer(query, mediaType, options, filter));
    return { form: query.form, mediaType, text };
  }

  async revision(): Promise<string> {
    const { number, stamp } = this.#guarded("read", () => this.#journal.position());
    return `${number}-${stamp}`;
  }

  async #filterFor({ text }: Query): Promise<((whole: StoredGraph) => StoredGraph) | undefined> {
    if (this.#guarded("read", () => this.#journal.bytes()) < LEAST_BYTES_TO_FILTER) return undefined;
    const { propertyFilter, propertiesIn } = await import("./property-filter.ts");
    const properties = propertiesIn(text);
    return properties && propertyFilter(properties);
  }

  #append(changes: readonly EncodedGraph[]): boolean {
    if (changes.length === 0) return false;
    return this.#guarded("write", () => {
      for (;;) {
        const { graphs, metadataChanges, after } = this.#metadata.reconcile(changes);
        if (metadataChanges.length > 0) upgradeStoreFolder(this.location);
        if (this.#journal.append([...graphs, ...metadataChanges].map(toStoredGraph), after)) return true;
      }
    });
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

import { OntomarkError } from "../../errors.ts";
import { MOST_WEBASSEMBLY_BYTES, threadMemoryLimit } from "../../runtime/webassembly.ts";
import { checkGraphName } from "../graphs/check.ts";
import type { Query } from "../sparql/query.ts";
import type { QueryOptions } from "../store.ts";
import { Dataset } from "./dataset.ts";
import { isTrap } from "./engine.ts";
import { type JournalChanges, type JournalPosition, START, type StoreJournal } from "./journal.ts";
import { type StoredGraph, totalLength } from "./segment.ts";

/** A store of usual triples takes up to so many times the size of its N-Quads. */
const GROWTH = 4;
const MOST_BYTES = MOST_WEBASSEMBLY_BYTES / GROWTH;
/** Up to this much of replaced graphs stays in memory, however small the store. */
const SPARE_BYTES = 2 ** 24;

/** Follows a journal in memory, where it can be queried. */
export class Replica {
  #dataset: Dataset | undefined;
  #position: JournalPosition = START;
  /** The state of the store that did not fit in memory, which is not tried again. */
  #unloadable: string | undefined;

  constructor(private readonly journal: StoreJournal) {}

  /** With `filter`, it answers from a part of each graph, and keeps nothing for later. */
  answer(query: Query, mediaType: string, options: QueryOptions, filter?: (whole: StoredGraph) => StoredGraph): string {
    for (const name of [options.defaultGraphs ?? [], options.namedGraphs ?? []].flat()) checkGraphName(name);
    try {
      const dataset = filter ? this.#loadFiltered(filter) : this.#catchUp();
      return explainingErrors(query, () => dataset.answer(query, mediaType, options));
    } catch (cause) {
      if (!isTrap(cause)) throw cause;
      this.#reset();
      const problem = "The query needs more memory than the embedded store has. Simplify it, or use an outside store.";
      throw new OntomarkError("query-too-large", problem, {}, { cause });
    } finally {
      if (filter) this.#reset();
    }
  }

  #loadFiltered(filter: (whole: StoredGraph) => StoredGraph): Dataset {
    this.#reset();
    const filtered = this.journal.read(START, ({ contents }) =>
      [...contents.values()].filter(({ length }) => length > 0).map(filter),
    );
    return this.#loadAfresh(filtered);
  }

  #catchUp(): Dataset {
    const dataset = this.#dataset;
    try {
      if (dataset && this.journal.read(this.#position, (changes) => this.#apply(changes, dataset))) return dataset;
    } catch (error) {
      this.#reset();
      if (!isTrap(error)) throw error;
    }
    this.#reset();
    const state = JSON.stringify(this.journal.position());
    if (state === this.#unloadable) throw tooLargeToQuery(this.journal.folder);
    try {
      return this.journal.read(START, ({ position, contents }) => {
        const loaded = this.#loadAfresh([...contents.values()].filter(({ length }) => length > 0));
        this.#position = position;
        return loaded;
      });
    } catch (error) {
      if ((error as OntomarkError).code === "too-large") this.#unloadable = state;
      throw error;
    }
  }

  #loadAfresh(contents: readonly StoredGraph[]): Dataset {
    const size = totalLength(contents);
    // Very short triples take more room than is usual.
    for (const room of size > MOST_BYTES ? [] : [(size * 1.25 + SPARE_BYTES) * GROWTH, MOST_WEBASSEMBLY_BYTES]) {
      const dataset = new Dataset(room);
      try {
        dataset.load(contents);
        this.#dataset = dataset;
        return dataset;
      } catch (error) {
        dataset.discard();
        if (!isTrap(error)) throw error;
        if (room + threadMemoryLimit() >= MOST_WEBASSEMBLY_BYTES) break;
      }
    }
    throw tooLargeToQuery(this.journal.folder);
  }

  /** Loads only the graphs that differ from those in memory. It declines where a fresh start is better. */
  #apply({ position, isWhole, contents }: JournalChanges, dataset: Dataset): boolean {
    const { graphs } = dataset;
    const differs = (name: string): boolean => graphs.get(name)?.digest !== contents.get(name)?.digest;
    const outdated = [...(isWhole ? graphs : contents).keys()].filter((name) => graphs.has(name) && differs(name));
    const added = [...contents.values()].filter(({ name, length }) => length > 0 && differs(name));
    if (outdated.length + added.length > 0) {
      const kept = totalLength(graphs.values()) - totalLength(outdated.map((name) => graphs.get(name)!));
      const size = kept + totalLength(added);
      const waste = dataset.loadedBytes - kept;
      if (waste > Math.max(size / 2, SPARE_BYTES) || size + waste > Math.min(dataset.room / GROWTH, MOST_BYTES))
        return false;
      const changed = outdated.concat(added.map(({ name }) => name));
      if (!changed.every((name) => dataset.canChange(name))) return false;
      for (const name of outdated) dataset.drop(name);
      dataset.load(added);
    }
    this.#position = position;
    return true;
  }

  #reset(): void {
    this.#dataset?.discard();
    this.#dataset = undefined;
    this.#position = START;
  }
}

function tooLargeToQuery(folder: string): OntomarkError {
  const problem =
    `does not fit in memory, which takes at most ${MOST_BYTES / 2 ** 20} MB of a store, and less under ulimit -v. ` +
    "Copy it to an outside store with `ontomark publish FOLDER --store URL`.";
  return new OntomarkError("too-large", problem, { file: folder });
}

function explainingErrors(query: Query, run: () => string): string {
  try {
    return run();
  } catch (cause) {
    if (isTrap(cause)) throw cause;
    const { message } = cause as Error;
    const [, line, column, expected] = /^error at (\d+):(\d+): (.*)/s.exec(message) ?? [];
    if (!expected) throw new OntomarkError("bad-query", `The query failed: ${message}`, {}, { cause });
    const position = { file: "query", line: Number(line), column: Number(column) - (line === "1" ? query.added : 0) };
    // The parser's list of what it expected is mostly character classes, and misleads more than it helps.
    const problem = expected.includes("Prefix not found")
      ? "the prefix here is not declared. Declare it with PREFIX."
      : "the SPARQL is wrong at or just before this place. Correct it.";
    throw new OntomarkError("bad-query", problem, position, { cause });
  }
}

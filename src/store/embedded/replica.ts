import { namedNode, Store as Oxigraph } from "oxigraph";
import { OntomarkError } from "../../errors.ts";
import { checkGraphName } from "../change.ts";
import type { Query } from "../sparql.ts";
import type { QueryOptions } from "../store.ts";
import { type Journal, type Mark, type News, START } from "./journal.ts";
import type { Content } from "./segment.ts";

/** A journal's graphs in memory, where they can be queried. */
export class Replica {
  readonly #quads = new Oxigraph();
  readonly #digests = new Map<string, string>();
  #mark: Mark = START;

  constructor(private readonly journal: Journal) {}

  /** Loads only the graphs that differ from those in memory. */
  catchUp(): void {
    this.journal.read(this.#mark, (news) => {
      this.#drop(this.#outdatedBy(news));
      this.#load([...news.contents.values()].filter(({ name, length }) => length > 0 && !this.#digests.has(name)));
      this.#mark = news.mark;
    });
  }

  answer(query: Query, mediaType: string, { defaultGraphs = [], namedGraphs = [] }: QueryOptions): string {
    const named = [...defaultGraphs, ...namedGraphs];
    named.forEach(checkGraphName);
    try {
      const dataset =
        named.length > 0
          ? { default_graph: defaultGraphs.map(namedNode), named_graphs: namedGraphs.map(namedNode) }
          : { use_default_graph_as_union: !query.hasDataset };
      return this.#quads.query(query.text, { ...dataset, results_format: mediaType }) as string;
    } catch (cause) {
      throw queryError(cause as Error, query);
    }
  }

  #outdatedBy({ isWhole, contents }: News): string[] {
    const candidates = [...(isWhole ? this.#digests : contents).keys()];
    return candidates.filter(
      (name) => this.#digests.has(name) && this.#digests.get(name) !== contents.get(name)?.digest,
    );
  }

  #drop(names: readonly string[]): void {
    for (const name of names) {
      this.#quads.update(`DROP SILENT GRAPH <${name}>`);
      this.#digests.delete(name);
    }
  }

  #load(contents: readonly Content[]): void {
    for (const { name, digest, read } of contents) {
      this.#quads.load(read(), { format: "application/n-quads", lenient: true, no_transaction: true });
      this.#digests.set(name, digest);
    }
  }
}

function queryError(cause: Error, { added }: Query): OntomarkError {
  const [, line, column, expected] = /^error at (\d+):(\d+): (.*)/s.exec(cause.message) ?? [];
  if (!line) return new OntomarkError("bad-query", `The query failed: ${cause.message}`, {}, { cause });
  const position = { file: "query", line: Number(line), column: Number(column) - (line === "1" ? added : 0) };
  return new OntomarkError("bad-query", `${expected!.slice(0, 200)}. Correct the SPARQL there.`, position, { cause });
}

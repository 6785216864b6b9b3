import { addAbortListener } from "node:events";
import { Readable } from "node:stream";
import { toFailure } from "../annotation/failure.ts";
import { OntomarkError } from "../errors.ts";
import { Chunker, type DocumentChunk } from "../executor/chunks.ts";
import type { Executor } from "../executor/executor.ts";
import type { Job } from "../executor/job.ts";
import type { RenderedDocument } from "../executor/render.ts";
import { type InputDocument, nameOf } from "../inputs/document.ts";
import { pieceOf, type Writer } from "../output/writer.ts";
import type { Journal } from "./resuming/journal.ts";

export interface FinishedChunk {
  readonly documents: readonly RenderedDocument[];
  /** How many of them came from the journal. */
  readonly resumed: number;
}

const STOPPED = new Set(["time-limit", "memory-limit", "worker-died"]);
/** How far the others may run ahead of a slow chunk. Their results wait in memory. */
const LEAD = 8;

/** Keeps an executor busy, reading no further ahead than that takes, and gives its results in the order of the inputs. */
export class Scheduler {
  readonly #chunker = new Chunker();

  constructor(
    private readonly executor: Executor,
    private readonly job: Job,
    private readonly writer: Writer,
    private readonly journal?: Journal,
  ) {}

  run(documents: AsyncIterable<InputDocument>, signal?: AbortSignal): AsyncIterable<FinishedChunk> {
    const { capacity } = this.executor;
    const window = { concurrency: capacity, highWaterMark: capacity * LEAD };
    const chunks = Readable.from(this.#chunker.split(documents)).map(
      (chunk: DocumentChunk) => this.#finish(chunk),
      window,
    );
    return signal ? untilAborted(chunks, signal) : chunks;
  }

  async #finish(chunk: DocumentChunk): Promise<FinishedChunk> {
    const { journal } = this;
    if (!journal || (chunk.isWhole && journal.isEmpty)) return { documents: await this.#render(chunk), resumed: 0 };

    const keys = chunk.documents.map((document) => journal.keyOf(document));
    const found = keys.map((key) => journal.find(key));
    const isMissing = (_: unknown, index: number): boolean => !found[index];
    const documents = chunk.documents.filter(isMissing);
    const fresh = documents.length > 0 ? await this.#render({ ...chunk, documents }) : [];
    journal.add(keys.filter(isMissing), fresh);
    let next = 0;
    return { documents: found.map((kept) => kept ?? fresh[next++]!), resumed: found.length - fresh.length };
  }

  /** Limits apply to a chunk as one, which costs a document nothing. A chunk that breaks them is retried in parts. */
  async #render(chunk: DocumentChunk): Promise<RenderedDocument[]> {
    const { documents } = chunk;
    try {
      const { documents: rendered, milliseconds } = await this.executor.render(this.job, chunk);
      this.#chunker.observe(documents.length, milliseconds);
      return rendered;
    } catch (error) {
      if (!(error instanceof OntomarkError && STOPPED.has(error.code))) throw error;
      if (documents.length > 1) {
        const alone = documents.map((document) => this.#render({ documents: [document] }));
        return (await Promise.all(alone)).flat();
      }
      const report = toFailure(nameOf(documents[0]!), error);
      return [{ report, piece: pieceOf(this.writer, report) }];
    }
  }
}

/** Throws the signal's reason at once, where a stream would first wait for the item under way. */
async function* untilAborted<T>(items: AsyncIterable<T>, signal: AbortSignal): AsyncGenerator<T> {
  const iterator = items[Symbol.asyncIterator]();
  let interrupt: ((reason: unknown) => void) | undefined;
  const listener = addAbortListener(signal, () => interrupt?.(signal.reason));
  try {
    for (;;) {
      signal.throwIfAborted();
      const { done, value } = await new Promise<IteratorResult<T>>((resolve, reject) => {
        interrupt = reject;
        iterator.next().then(resolve, reject);
      });
      if (done) return;
      yield value;
    }
  } finally {
    listener[Symbol.dispose]();
    iterator.return?.().catch(() => {});
  }
}

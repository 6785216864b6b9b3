import { hasBytes, type InputDocument, isNamedPdf } from "../inputs/document.ts";

export interface DocumentChunk {
  readonly documents: readonly InputDocument[];
  /** Whether these are all the documents of the batch. */
  readonly isWhole?: boolean;
}

const FIRST_SIZE = 16;
const LARGEST_SIZE = 256;
const MOST_BYTES = 2 ** 22;
/** Long enough that handing it over costs little, and short enough that all threads finish together. */
const CHUNK_MILLISECONDS = 100;

/** Groups documents into chunks that each take about the same time, learning from those that are done. */
export class Chunker {
  #size = FIRST_SIZE;

  observe(documents: number, milliseconds: number): void {
    const fitting = Math.floor((documents * CHUNK_MILLISECONDS) / milliseconds);
    this.#size = Math.max(1, Math.min(fitting, 2 * this.#size, LARGEST_SIZE));
  }

  async *split(inputs: AsyncIterable<InputDocument>): AsyncGenerator<DocumentChunk> {
    let documents: InputDocument[] = [];
    let [bytes, due, isWhole] = [0, 0, true];
    for await (const document of inputs) {
      const isFull = documents.length >= this.#size || bytes >= MOST_BYTES || performance.now() >= due;
      // A PDF is work enough to go alone.
      if (documents.length > 0 && (isFull || isNamedPdf(document) || isNamedPdf(documents[0]!))) {
        isWhole = false;
        yield { documents, isWhole };
        [documents, bytes] = [[], 0];
      }
      // Documents that come slowly, as from the web, do not wait for a full chunk.
      if (documents.length === 0) due = performance.now() + CHUNK_MILLISECONDS;
      documents.push(document);
      if (hasBytes(document)) bytes += document.bytes.length;
    }
    if (documents.length > 0) yield { documents, isWhole };
  }
}

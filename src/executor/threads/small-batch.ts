import { Script } from "node:vm";
import { type InputDocument, readDocument, sizeOf } from "../../inputs/document.ts";
import { isPdf } from "../../inputs/text-only.ts";
import { pieceOf } from "../../output/writer.ts";
import { isMail } from "../../page/mail.ts";
import { type Pipeline, type RenderedChunk, renderChunk } from "../render.ts";

const MOST_BYTES = 2 ** 20;
/** No more than the shortest time limit, and too short to fill the memory. */
const MOST_MILLISECONDS = 1000;

/**
 * Renders a few small pages on this thread, for less than it costs to start another. Gives up on anything else, and
 * on work that does not end at once, which is then for a thread that has limits.
 */
export async function renderIfSmall(
  documents: readonly InputDocument[],
  { extract, writer, makeGraph }: Pipeline,
): Promise<RenderedChunk | undefined> {
  if (documents.reduce((bytes, document) => bytes + sizeOf(document), 0) > MOST_BYTES) return undefined;
  const sources = documents.map(readDocument);
  // Their readers are asynchronous, and so cannot be interrupted.
  if (sources.some((source) => "bytes" in source && (isPdf(source) || isMail(source)))) return undefined;

  const deadline = new Deadline(MOST_MILLISECONDS);
  const rendered = await renderChunk(sources, {
    extract: (source) => deadline.run(() => extract(source)),
    writer: {
      ...writer,
      encode: (result) => ("error" in result ? pieceOf(writer, result) : deadline.run(() => pieceOf(writer, result))),
    },
    makeGraph: makeGraph && ((result) => deadline.run(() => makeGraph(result))),
  });
  return deadline.missed ? undefined : rendered;
}

/** Interrupts synchronous work, which only a script's timeout can do. */
class Deadline {
  missed = false;
  readonly #end: number;
  readonly #script = new Script("work()");
  readonly #context = { work: (): unknown => undefined };

  constructor(milliseconds: number) {
    this.#end = performance.now() + milliseconds;
  }

  run<T>(work: () => T): T {
    this.#context.work = work;
    try {
      const timeout = Math.max(1, Math.ceil(this.#end - performance.now()));
      return this.#script.runInNewContext(this.#context, { timeout });
    } catch (error) {
      this.missed ||= (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw error;
    }
  }
}

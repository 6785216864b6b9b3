import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Writable } from "node:stream";
import { type Annotation, type Failure, isFailure, type Result } from "../annotation/annotation.ts";
import { toFailure } from "../annotation/failure.ts";
import { OntomarkError } from "../errors.ts";
import { listedElement } from "../examples/build.ts";
import { extensionOf } from "../inputs/folders.ts";
import { isWebAddress } from "../net/address.ts";
import type { Element } from "../ontology/element.ts";
import { type Format, formatNamed, type Writer, type WriterOptions } from "../output/formats.ts";
import { pieceOf } from "../output/writer.ts";
import { realPath } from "../rdf/document-iri.ts";
import { decodeText } from "../text/decode.ts";
import { type BatchSummary, outputsOf } from "./run.ts";
import { openSink } from "./sinks/destination.ts";
import { overwritesInput, type Sink } from "./sinks/sink.ts";
import { StreamSink } from "./sinks/stream.ts";

export type ResultStream = Iterable<Result> | AsyncIterable<Result>;

export interface SerialiseOptions extends Omit<WriterOptions, "element" | "conventions"> {
  /** Hears of each failure, and of each result that the format cannot hold. Without it, the latter throws. */
  readonly onFailure?: (failure: Failure) => void;
}

export interface WriteOptions extends SerialiseOptions {
  /** Default: the format that the output's extension names, or else Turtle. */
  readonly format?: string;
}

export type WriteSummary = Pick<BatchSummary, "succeeded" | "failed" | "partialOutput">;

const NO_FIELDS: Element = { name: "Page", key: "page", children: [] };

/**
 * Writes what `ontomark extract` would: to a stream, a file, or the folder for a format that makes a file for each
 * document. An existing file is replaced only at the end, and no failure costs it a result.
 */
export async function writeResults(
  results: ResultStream,
  output: string | Writable,
  options: WriteOptions = {},
): Promise<WriteSummary> {
  const format = formatNamed(outputsOf({ format: options.format, output }).format!);
  const open = (writer: Writer): Promise<Sink> => openSink(output, format, writer, []);
  const file = new ResultWriter(format, open, options);
  return file.write(
    results,
    ({ source }) => typeof output === "string" && checkSparesInput(source.name, output, format),
  );
}

/**
 * A whole file's text or, with `bytes`, its bytes. A marked-up page keeps its own encoding only as bytes. If there are
 * only failures, and no `onFailure`, it throws the first.
 */
export function serialiseResults(
  results: ResultStream,
  format: string,
  options?: SerialiseOptions & { readonly bytes?: false },
): Promise<string>;
export function serialiseResults(
  results: ResultStream,
  format: string,
  options: SerialiseOptions & { readonly bytes: true },
): Promise<Buffer>;
export async function serialiseResults(
  results: ResultStream,
  name: string,
  options: SerialiseOptions & { readonly bytes?: boolean } = {},
): Promise<string | Buffer> {
  const format = formatNamed(name);
  const parts: Uint8Array[] = [];
  const channel = { write: (data: Uint8Array): void => void parts.push(data), nothingToLose: true };
  let charset: string | undefined;
  const open = async (writer: Writer): Promise<Sink> => new StreamSink(channel, format, writer);
  let firstError: Failure["error"] | undefined;
  const note = (result: Result): void => {
    if (isFailure(result)) firstError ??= result.error;
    else charset = result.source.charset;
  };
  const { succeeded } = await new ResultWriter(format, open, options).write(results, note, true);
  if (firstError && succeeded === 0 && !options.onFailure) throw new OntomarkError(firstError.code, firstError.message);
  const bytes = Buffer.concat(parts);
  if (options.bytes) return bytes;
  return format.marksUp ? decodeText(bytes, charset) : bytes.toString();
}

/** Renders results into a sink. The header may depend on the first annotation, so it opens the sink only then. */
class ResultWriter {
  #output: { readonly writer: Writer; readonly sink: Sink } | undefined;
  readonly #earlyFailures: Failure[] = [];
  readonly #counts = { succeeded: 0, failed: 0 };

  constructor(
    private readonly format: Format,
    private readonly openSink: (writer: Writer) => Promise<Sink>,
    private readonly options: SerialiseOptions,
  ) {}

  /** If every result is a failure, the output is left as it was, unless it is `required`. */
  async write(results: ResultStream, inspect: (result: Result) => void, required = false): Promise<WriteSummary> {
    try {
      for await (const result of results) {
        inspect(result);
        if (!this.#output && !isFailure(result)) await this.#open(shapeOf(result));
        if (this.#output) await this.#add(result);
        else this.#earlyFailures.push(result as Failure);
      }
      if (!this.#output) await this.#open({ element: NO_FIELDS });
      const { succeeded, failed } = this.#counts;
      const partialOutput = await this.#output!.sink.finish?.(required || succeeded > 0 || failed === 0);
      return { succeeded, failed, ...(partialOutput && { partialOutput }) };
    } finally {
      this.#output?.sink.close?.();
    }
  }

  async #open(shape: WriterOptions): Promise<void> {
    const writer = await this.format.open({ ...this.options, ...shape });
    this.#output = { writer, sink: await this.openSink(writer) };
    for (const failure of this.#earlyFailures) await this.#add(failure);
  }

  async #add(result: Result): Promise<void> {
    const { writer, sink } = this.#output!;
    let piece: Uint8Array;
    try {
      piece = pieceOf(writer, result);
    } catch (error) {
      if (!this.options.onFailure) throw error;
      return this.#add(toFailure(result.source.name, error));
    }
    // The inputs' common folder is unknown until the last has come, so an output folder has no subfolders.
    const path = result.source.name;
    const name = this.format.perDocument && !isWebAddress(path) ? basename(path) : path;
    if (isFailure(result)) {
      this.#counts.failed++;
      this.options.onFailure?.(result);
      sink.noteFailure({ ...result, source: { name } });
    } else this.#counts.succeeded++;
    if (piece.length > 0)
      await sink.add(name, piece, isFailure(result) ? undefined : writer.extensionFor?.(result.source));
  }
}

/** Without rules, a page that lists talks shares its columns with a page of one talk. */
function shapeOf({ root, conventions }: Annotation): WriterOptions {
  return { element: (!conventions && listedElement(root.element)) || root.element, conventions };
}

function checkSparesInput(input: string, output: string, { extensions }: Format): void {
  if (!existsSync(output) || !existsSync(input)) return;
  const [from, to] = [realPath(input), realPath(output)];
  if (from === to || (dirname(from) === to && extensions.includes(extensionOf(from) ?? "")))
    throw overwritesInput(input);
}

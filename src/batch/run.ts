import type { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Annotation, type Failure, isFailure, type Result } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import { formatNamed, formatOfFile, type Writer, type WriterOptions } from "../output/formats.ts";
import { openSink } from "./destination.ts";
import { toFailure } from "./failure.ts";
import { type InputOptions, readInputs } from "./inputs.ts";
import type { Piece } from "./sink.ts";

export type Extract = (source: Source) => Annotation | Promise<Annotation>;

export interface BatchOptions extends Omit<InputOptions, "skip">, WriterOptions {
  /** Default: the format that the output's extension names, or else Turtle. */
  readonly format?: string;
  /** A stream, a file, or the folder for a format that makes a file for each document. Default: standard output. */
  readonly output?: string | Writable;
  /** Files besides the inputs that the output must not replace, such as the rules. */
  readonly protect?: readonly string[];
  /** Hears of every result, in the order of the inputs. */
  readonly onResult?: (result: Result) => void;
}

export interface BatchSummary {
  readonly succeeded: number;
  readonly failed: number;
}

/** How long a run goes on before it flushes its output and lets signals and timers in. */
const TURN_MILLISECONDS = 100;

/**
 * Extracts every document of the inputs, and writes the results in order. A document that fails costs no other.
 * An existing output file is replaced only if the run reaches its end, and some document succeeded.
 */
export async function runBatch(
  inputs: readonly string[],
  extract: Extract,
  options: BatchOptions = {},
): Promise<BatchSummary> {
  const { output = process.stdout, onResult } = options;
  const suggested = typeof output === "string" ? formatOfFile(output)?.name : undefined;
  const format = formatNamed(options.format ?? suggested ?? "turtle");
  const writer = await format.open(options);
  const sources = readInputs(inputs, { ...options, skip: (path) => sink.wrote?.(path) ?? false });
  const sink = await openSink(output, format, writer, inputs, options.protect);
  const summary = { succeeded: 0, failed: 0 };
  let turnEnds = performance.now() + TURN_MILLISECONDS;
  try {
    for await (const source of sources) {
      const { result, piece } = await renderDocument(source, extract, writer);
      summary[isFailure(result) ? "failed" : "succeeded"]++;
      onResult?.(result);
      if (piece.length > 0) await sink.add(result.source.name, piece);
      if (performance.now() < turnEnds) continue;
      await sink.flush?.();
      await nextTurn();
      turnEnds = performance.now() + TURN_MILLISECONDS;
    }
    await sink.finish?.(summary.succeeded > 0);
  } finally {
    sink.close?.();
  }
  return summary;
}

/** All the work on one document. It shares nothing with the others. */
async function renderDocument(
  source: Source | Failure,
  extract: Extract,
  writer: Writer,
): Promise<{ result: Result; piece: Piece }> {
  if ("error" in source) return { result: source, piece: writer.render(source) };
  try {
    const result = await extract(source);
    return { result, piece: writer.render(result) };
  } catch (error) {
    return renderDocument(toFailure(source.name, error), extract, writer);
  }
}

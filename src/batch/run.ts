import type { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Annotation, type Failure, isFailure, type Result } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import { formatNamed, formatOfFile, type Writer, type WriterOptions } from "../output/formats.ts";
import { NO_FRAME } from "../output/writer.ts";
import { openStore, type StoreOptions } from "../store/open.ts";
import { type Published, Publisher } from "../store/publisher.ts";
import type { Graph } from "../store/store.ts";
import { openSink } from "./destination.ts";
import { toFailure } from "./failure.ts";
import { type InputOptions, readInputs } from "./inputs.ts";
import type { Piece } from "./sink.ts";

export type Extract = (source: Source) => Annotation | Promise<Annotation>;

export interface BatchOptions extends Omit<InputOptions, "skip">, WriterOptions, Omit<StoreOptions, "create"> {
  /** Default: the format that the output's extension names, or else Turtle. */
  readonly format?: string;
  /** A stream, a file, or the folder for a format that makes a file for each document. Default: standard output. */
  readonly output?: string | Writable;
  /** A folder or an address to publish to. Output is then written only if `format` or `output` asks for it. */
  readonly store?: string;
  /** Files besides the inputs that the output must not replace, such as the rules. */
  readonly protect?: readonly string[];
  /** Hears of every result, in the order of the inputs. */
  readonly onResult?: (result: Result) => void;
}

export interface BatchSummary {
  readonly succeeded: number;
  readonly failed: number;
  /** What went to the store, if one was named. */
  readonly published?: Published;
}

type MakeGraph = (result: Result) => Graph | undefined;

const NO_OUTPUT: Writer = { ...NO_FRAME, render: () => "" };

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
  const onlyStores = options.store !== undefined && options.format === undefined && options.output === undefined;
  const writer = onlyStores ? NO_OUTPUT : await format.open(options);
  const sources = readInputs(inputs, { ...options, skip: (path) => sink.wrote?.(path) ?? false });
  const sink = await openSink(output, format, writer, inputs, options.protect);
  const summary = { succeeded: 0, failed: 0 };
  let turnEnds = performance.now() + TURN_MILLISECONDS;
  try {
    const { publisher, makeGraph } = await openPublishing(options);
    for await (const source of sources) {
      const { result, piece, graph } = await renderDocument(source, extract, writer, makeGraph);
      summary[isFailure(result) ? "failed" : "succeeded"]++;
      onResult?.(result);
      if (piece.length > 0) await sink.add(result.source.name, piece);
      if (graph) await publisher!.add(graph);
      if (performance.now() < turnEnds) continue;
      await sink.flush?.();
      await nextTurn();
      turnEnds = performance.now() + TURN_MILLISECONDS;
    }
    await sink.finish?.(summary.succeeded > 0);
    return publisher ? { ...summary, published: await publisher.finish() } : summary;
  } finally {
    sink.close?.();
  }
}

async function openPublishing(options: BatchOptions): Promise<{ publisher?: Publisher; makeGraph?: MakeGraph }> {
  if (options.store === undefined) return {};
  const { graphMaker } = await import("./graphs.ts");
  const store = await openStore(options.store, { ...options, create: true });
  return { publisher: new Publisher(store), makeGraph: await graphMaker(options) };
}

/** All the work on one document. It shares nothing with the others. */
export async function renderDocument(
  source: Source | Failure,
  extract: Extract,
  writer: Writer,
  makeGraph?: MakeGraph,
): Promise<{ result: Result; piece: Piece; graph?: Graph }> {
  if ("error" in source) return { result: source, piece: writer.render(source) };
  try {
    const result = await extract(source);
    return { result, piece: writer.render(result), graph: makeGraph?.(result) };
  } catch (error) {
    return renderDocument(toFailure(source.name, error), extract, writer);
  }
}

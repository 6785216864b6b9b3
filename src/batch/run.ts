import type { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Executor, onThisThread } from "../executor/executor.ts";
import { type Job, type JobOutputs, jobOf, openPipeline } from "../executor/job.ts";
import type { DocumentReport } from "../executor/render.ts";
import type { Extract } from "../extract/extractor.ts";
import { type InputOptions, listDocuments } from "../inputs/read.ts";
import { formatNamed, formatOfFile, type Writer, type WriterOptions } from "../output/formats.ts";
import { withFileOrigin } from "../store/identity/origin.ts";
import { openStore, type StoreOptions } from "../store/open.ts";
import { type Published, Publisher } from "../store/publisher.ts";
import { type Progress, ProgressMeter } from "./progress.ts";
import type { Journal } from "./resuming/journal.ts";
import { Scheduler } from "./scheduler.ts";
import { openSink } from "./sinks/destination.ts";
import { expendable } from "./sinks/expendable.ts";
import type { Sink } from "./sinks/sink.ts";

export interface BatchOptions
  extends Omit<InputOptions, "skip" | "expect">,
    WriterOptions,
    Omit<StoreOptions, "create"> {
  /** Default: the format that the output's extension names, or else Turtle. */
  readonly format?: string;
  /** A stream, a file, or the folder for a format that makes a file for each document. Default: standard output. */
  readonly output?: string | Writable;
  /** A folder or an address to publish to. Output is then written only if `format` or `output` asks for it. */
  readonly store?: string;
  /** Files besides the inputs that the output must not replace, such as the rules. */
  readonly protect?: readonly (string | undefined)[];
  /** Hears what became of every document, in the order of the inputs. */
  readonly onResult?: (report: DocumentReport) => void;
  /** Hears how far the run is, twice a second after its first second. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface BatchSummary {
  readonly succeeded: number;
  readonly failed: number;
  /** How many of the results were those of an interrupted run, if any were. */
  readonly resumed?: number;
  /** Where the output went instead, if failures would have cost the existing file some of its results. */
  readonly partialOutput?: string;
  /** What went to the store, if one was named. */
  readonly published?: Published;
}

interface BatchPlan {
  readonly executor: Executor;
  readonly job: Job;
  readonly writer: Writer;
  readonly openJournal?: (sink: Sink) => Promise<Journal | undefined>;
}

const DEFAULT_FORMAT = "turtle";

/**
 * Runs a function of your own on every document of the inputs, and writes the results in order. It works on this
 * thread, with no limits and no journal.
 */
export async function runBatch(
  inputs: readonly string[],
  extract: Extract,
  options: BatchOptions = {},
): Promise<BatchSummary> {
  const job = jobOf(options, outputsOf(options));
  const pipeline = await openPipeline(extract, job.outputs, options);
  return runPlan(inputs, { executor: onThisThread(async () => pipeline), job, writer: pipeline.writer }, options);
}

export function outputsOf({ format, output, store }: BatchOptions): JobOutputs {
  const graphs = store !== undefined;
  if (graphs && format === undefined && output === undefined) return { graphs };
  const suggested = typeof output === "string" ? formatOfFile(output)?.name : undefined;
  return { format: formatNamed(format ?? suggested ?? DEFAULT_FORMAT).name, graphs };
}

/**
 * A document that fails costs no other. An existing output file is replaced only if the run reaches its end, and
 * no failure costs it a result.
 */
export async function runPlan(
  inputs: readonly string[],
  plan: BatchPlan,
  options: BatchOptions,
): Promise<BatchSummary> {
  const { output = process.stdout, store, onResult } = options;
  const { executor, job, writer } = plan;
  const meter = new ProgressMeter(inputs, options.onProgress);
  const documents = listDocuments(inputs, {
    ...options,
    skip: (path) => sink.wrote?.(path) ?? false,
    expect: (more) => meter.expect(more),
  });
  const format = formatNamed(job.outputs.format ?? DEFAULT_FORMAT);
  const sink = await openSink(output, format, writer, inputs, options.protect);
  let journal: Journal | undefined;
  let complete = false;
  try {
    const publisher =
      store === undefined ? undefined : new Publisher(await openStore(store, { ...options, create: true }));
    journal = await plan.openJournal?.(sink);
    const beside = publisher && expendable(sink);
    const out = beside ?? sink;
    meter.start();
    for await (const chunk of new Scheduler(executor, job, writer, journal).run(documents, options.signal)) {
      for (const { report, piece, extension, graph } of chunk.documents) {
        onResult?.(report);
        if ("error" in report) out.noteFailure(report);
        if (piece.length > 0) await out.add(report.source.name, piece, extension);
        if (graph) await publisher!.add(withFileOrigin(graph, report.source.name));
      }
      meter.count(chunk);
      await out.flush?.();
      // Lets signals and timers in.
      await nextTurn();
    }
    const { succeeded, failed, resumed } = meter;
    const partialOutput = await out.finish?.(succeeded > 0);
    const published = await publisher?.finish();
    beside?.check();
    complete = true;
    return {
      succeeded,
      failed,
      ...(resumed > 0 && { resumed }),
      ...(partialOutput && { partialOutput }),
      ...(published && { published }),
    };
  } finally {
    meter.stop();
    journal?.close(complete);
    sink.close?.();
  }
}

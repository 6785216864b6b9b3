import { join } from "node:path";
import type { Executor } from "../executor/executor.ts";
import { DOCUMENT_LIMITS, type DocumentLimits, type Job, openJob, settingsOf } from "../executor/job.ts";
import type { Pipeline } from "../executor/render.ts";
import type { ExtractorSettings } from "../extract/extractor.ts";
import { readTextFile } from "../files.ts";
import { isWebAddress } from "../net/address.ts";
import type { Journal } from "./resuming/journal.ts";
import { type BatchOptions, type BatchSummary, outputsOf, runPlan, thisThread } from "./run.ts";
import { JOURNAL_SUFFIX, type Sink } from "./sinks/sink.ts";

export interface ExtractOptions
  extends Omit<ExtractorSettings, "layout">,
    Omit<BatchOptions, "element" | "conventions" | "protect" | "locate">,
    Partial<DocumentLimits> {
  /** The path of a file that says where saved documents were fetched from. */
  readonly addresses?: string;
  /** The most working threads. Default: one a core. With `queue`, how many to keep busy on all machines. */
  readonly jobs?: number;
  /** The address of a Redis server, whose workers then do the work. */
  readonly queue?: string;
  /** Where finished results are kept until the batch is complete. Default: by the output, or in the store. */
  readonly journal?: string;
  /** Reuses nothing of an interrupted run. */
  readonly fresh?: boolean;
  /** Hears why a batch on a queue is waiting. */
  readonly onNotice?: (message: string) => void;
}

/** Threads load the built package, so the source, run as it is, keeps to one thread and its own code. */
const IS_BUILT = !import.meta.url.endsWith(".ts");

/** What `ontomark extract` does. */
export async function extractAll(inputs: readonly string[], options: ExtractOptions): Promise<BatchSummary> {
  const rules = options.rules === undefined ? undefined : readTextFile(options.rules);
  const job: Job = { settings: settingsOf(options), outputs: outputsOf(options), rules };
  const pipeline = await openJob(job, options.rules);
  const locate = options.addresses ? (await import("../inputs/addresses.ts")).listedIn(options.addresses) : undefined;
  const crew = await hireCrew(job, pipeline, options);
  try {
    const plan = { pipeline, crew, openJournal: (sink: Sink) => openJournal(job, sink, options) };
    const protect = [options.rules, options.corrections, options.addresses];
    return await runPlan(inputs, plan, { ...options, locate, protect });
  } finally {
    await crew.close?.();
  }
}

export async function hireCrew(job: Job, pipeline: Pipeline, options: ExtractOptions): Promise<Executor> {
  const { queue, jobs, onNotice } = options;
  const { extractSeconds = DOCUMENT_LIMITS.extractSeconds, memoryMegabytes = DOCUMENT_LIMITS.memoryMegabytes } =
    options;
  const limits = { extractSeconds, memoryMegabytes };
  if (queue !== undefined)
    return (await import("../executor/queue/executor.ts")).QueueExecutor.open(queue, job, limits, { jobs, onNotice });
  return IS_BUILT
    ? new (await import("../executor/threads/executor.ts")).ThreadExecutor(job, limits, jobs, pipeline)
    : thisThread(pipeline);
}

async function openJournal(job: Job, sink: Sink, options: ExtractOptions): Promise<Journal | undefined> {
  const { store, journal, fresh } = options;
  const inStore = store === undefined || isWebAddress(store) ? undefined : join(store, JOURNAL_SUFFIX);
  const path = journal ?? sink.journal ?? inStore;
  return path === undefined ? undefined : new (await import("./resuming/journal.ts")).Journal(path, job, fresh);
}

import { join } from "node:path";
import { type DocumentLimits, type Job, type JobSettings, jobOf, openJob } from "../executor/job.ts";
import { type ExecutorOptions, openExecutor } from "../executor/open.ts";
import type { ExtractorSettings } from "../extract/extractor.ts";
import { readTextFile } from "../files.ts";
import { isWebAddress } from "../net/address.ts";
import type { Journal } from "./resuming/journal.ts";
import { type BatchOptions, type BatchSummary, outputsOf, runPlan } from "./run.ts";
import { JOURNAL_SUFFIX, type Sink } from "./sinks/sink.ts";

export interface ExtractOptions
  extends Omit<ExtractorSettings, "layout">,
    Omit<BatchOptions, "element" | "conventions" | "protect" | "locate">,
    Pick<JobSettings, "relativeTo">,
    ExecutorOptions,
    Partial<DocumentLimits> {
  /** The path of a file that says where saved documents were fetched from. */
  readonly addresses?: string;
  /** Where finished results are kept until the batch is complete. Default: by the output, or in the store. */
  readonly journal?: string;
  /** Reuses nothing of an interrupted run. */
  readonly fresh?: boolean;
}

/** What `ontomark extract` does. */
export async function extractAll(inputs: readonly string[], options: ExtractOptions): Promise<BatchSummary> {
  const { rules: file, corrections, addresses } = options;
  const job = jobOf(options, outputsOf(options), file === undefined ? undefined : { text: readTextFile(file), file });
  const { writer } = await openJob(job);
  const locate = addresses ? (await import("../inputs/addresses.ts")).listedIn(addresses) : undefined;
  const executor = await openExecutor(options);
  try {
    const plan = { executor, job, writer, openJournal: (sink: Sink) => openJournal(job, sink, options) };
    return await runPlan(inputs, plan, { ...options, locate, protect: [file, corrections, addresses] });
  } finally {
    await executor.close();
  }
}

async function openJournal(job: Job, sink: Sink, options: ExtractOptions): Promise<Journal | undefined> {
  const { store, journal, fresh } = options;
  const inStore = store === undefined || isWebAddress(store) ? undefined : join(store, JOURNAL_SUFFIX);
  const path = journal ?? sink.journal ?? inStore;
  return path === undefined ? undefined : new (await import("./resuming/journal.ts")).Journal(path, job, fresh);
}

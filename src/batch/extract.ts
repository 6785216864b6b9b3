import { addAbortListener } from "node:events";
import type { Result } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import { type DocumentLimits, jobOf, openJob } from "../executor/job.ts";
import { openExecutor } from "../executor/open.ts";
import type { ExtractorSettings } from "../extract/extractor.ts";
import { readTextFile } from "../files.ts";
import { listDocuments } from "../inputs/read.ts";
import type { CrawlOptions } from "../net/crawler.ts";
import type { Rules } from "../page-reader/rules/rules.ts";
import { Scheduler } from "./scheduler.ts";

export interface ExtractionOptions extends Omit<ExtractorSettings, "rules">, CrawlOptions, Partial<DocumentLimits> {
  /** Rules, or the path of a rules file. PDFs need none. */
  readonly rules?: string | Rules;
  /** The address that the local inputs were saved from. It names their graphs and resolves their links. */
  readonly base?: string;
  /** The most working threads. Default: one a core. */
  readonly jobs?: number;
  /** Stops the work and any fetch. The loop then throws the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * The result of each document in files, folders, globs, archives, URLs and sources, in their order. It prints and
 * writes nothing. A document that fails is a `Failure` in its place, and a call that is wrong as a whole throws.
 */
export async function* extract(
  inputs: string | Source | readonly (string | Source)[],
  options: ExtractionOptions = {},
): AsyncGenerator<Result, void> {
  const { rules, signal } = options;
  signal?.throwIfAborted();
  const file = typeof rules === "string" ? rules : undefined;
  const text = file === undefined ? JSON.stringify(rules) : readTextFile(file);
  const job = jobOf(options, { annotations: true }, rules === undefined ? undefined : { text, file });
  const pipeline = await openJob(job);
  const element = typeof rules === "object" ? rules.element : pipeline.element!;
  const { readAnnotation } = await import("../executor/annotations.ts");
  const fetching = new AbortController();
  const documents = listDocuments([inputs].flat(), { ...options, signal: fetching.signal });
  const executor = await openExecutor({ jobs: options.jobs });
  const stop = async (): Promise<void> => {
    fetching.abort();
    await executor.close();
  };
  // The loop may be paused when the signal fires, or never go on.
  const listener = signal && addAbortListener(signal, stop);
  try {
    for await (const chunk of new Scheduler(executor, job, pipeline.writer).run(documents, signal)) {
      for (const { report, piece } of chunk.documents) {
        yield "error" in report ? report : readAnnotation(piece, element);
        signal?.throwIfAborted();
      }
    }
  } finally {
    listener?.[Symbol.dispose]();
    await stop();
  }
}

import { attached } from "../collections.ts";
import { type Extract, type ExtractorSettings, loadExtractor } from "../extract/extractor.ts";
import { formatNamed, type Writer, type WriterOptions } from "../output/formats.ts";
import { NO_FRAME } from "../output/writer.ts";
import { withRelativeNames } from "./relative-names.ts";
import type { Pipeline } from "./render.ts";

/** The options that bear on a document's result. */
export interface JobSettings extends Omit<ExtractorSettings, "rules">, Omit<WriterOptions, "element" | "conventions"> {
  /** The output names the documents in this folder by their paths within it. */
  readonly relativeTo?: string;
}

/** What is made of each document. */
export interface JobOutputs {
  /** The format of the output. There is none when results only go to a store. */
  readonly format?: string;
  /** A graph for the store. */
  readonly graphs?: boolean;
  /** Whole annotations take the place of the output. */
  readonly annotations?: boolean;
}

/** What one document may cost. */
export interface DocumentLimits {
  readonly extractSeconds: number;
  /** For a working thread's heap, and again for the PDF reader. */
  readonly memoryMegabytes: number;
}

export const DOCUMENT_LIMITS: DocumentLimits = { extractSeconds: 120, memoryMegabytes: 2048 };

/** What to do with each document, as plain data, from which any thread or machine makes the same pipeline. */
export interface Job {
  readonly settings: JobSettings;
  readonly outputs: JobOutputs;
  readonly limits: DocumentLimits;
  /** Read once, so that an edit in mid-batch changes nothing. `file` is for messages. */
  readonly rules?: { readonly text: string; readonly file?: string };
  /** A batch lists a mailbox's messages itself. A server leaves that to the thread, since uploads are not trusted. */
  readonly splitsMailboxes?: boolean;
  /** Whatever is no PDF fails as that. */
  readonly pdfOnly?: boolean;
}

/** Picks the settings and limits out of wider options. The type makes sure that no setting is forgotten. */
export function jobOf(options: JobSettings & Partial<DocumentLimits>, outputs: JobOutputs, rules?: Job["rules"]): Job {
  const { ontology, year, timezone, provenance, headerOnly, models, corrections, layout } = options;
  const { vocabulary, cited, sentences, coordinates, relativeTo } = options;
  const settings = {
    ...{ ontology, year, timezone, provenance, headerOnly, models, corrections, layout },
    ...{ vocabulary, cited, sentences, coordinates, relativeTo },
  } satisfies Record<keyof JobSettings, unknown>;
  const limits = {
    extractSeconds: options.extractSeconds ?? DOCUMENT_LIMITS.extractSeconds,
    memoryMegabytes: options.memoryMegabytes ?? DOCUMENT_LIMITS.memoryMegabytes,
  };
  return { settings, outputs, limits, rules };
}

/** The job's pipeline on this thread. It throws if the rules or the settings are wrong. */
export const openJob: (job: Job) => Promise<Pipeline> = attached(async ({ settings, outputs, rules, pdfOnly }: Job) => {
  const parsed = rules && (await import("../page-reader/rules-file/rules-file.ts")).parseRules(rules.text, rules.file);
  const layout = settings.layout || outputs.format === "trueviz";
  const { extract, extractPdf, ...shape } = await loadExtractor({ ...settings, layout }, parsed);
  const pipeline = await openPipeline(pdfOnly ? extractPdf : extract, outputs, { ...settings, ...shape });
  const { relativeTo } = settings;
  return relativeTo ? { ...pipeline, writer: withRelativeNames(pipeline.writer, relativeTo) } : pipeline;
});

export async function openPipeline(extract: Extract, outputs: JobOutputs, options: WriterOptions): Promise<Pipeline> {
  const makeGraph = outputs.graphs ? await (await import("../store/graphs/result.ts")).graphMaker(options) : undefined;
  return { extract, writer: await writerFor(outputs, options), makeGraph, element: options.element };
}

async function writerFor({ format, annotations }: JobOutputs, options: WriterOptions): Promise<Writer> {
  if (annotations) return (await import("./annotations.ts")).annotationWriter(options.element!);
  return format === undefined ? { ...NO_FRAME, render: () => "" } : formatNamed(format).open(options);
}

/** The most bytes of a page that a thread may take. One that passes its memory limit in one step ends the process. */
export function largestPageFor(memoryMegabytes: number): number {
  return (memoryMegabytes * 2 ** 20) / 256;
}

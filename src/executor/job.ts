import type { Extract } from "../extract/extractor.ts";
import { type ExtractorSettings, loadExtractor } from "../extract/extractor.ts";
import { formatNamed, type Writer, type WriterOptions } from "../output/formats.ts";
import { NO_FRAME } from "../output/writer.ts";
import type { Pipeline } from "./render.ts";

/** The options that bear on a document's result. */
export type JobSettings = Omit<ExtractorSettings, "rules"> & Omit<WriterOptions, "element" | "conventions">;

/** What a run makes of each document. */
export interface JobOutputs {
  /** The format of the output. There is none when results only go to a store. */
  readonly format?: string;
  readonly graphs: boolean;
  /** Whole annotations take the place of the output. */
  readonly annotations?: boolean;
}

/** What to do with each document, as plain data, from which any thread or machine makes the same pipeline. */
export interface Job {
  readonly settings: JobSettings;
  readonly outputs: JobOutputs;
  /** The text of the rules file, which is read once, so that an edit in mid-batch changes nothing. */
  readonly rules?: string;
}

/** What one document may cost. */
export interface DocumentLimits {
  readonly extractSeconds: number;
  /** For a working thread's heap, and again for the PDF reader. */
  readonly memoryMegabytes: number;
}

export const DOCUMENT_LIMITS: DocumentLimits = { extractSeconds: 120, memoryMegabytes: 2048 };

const NO_OUTPUT: Writer = { ...NO_FRAME, render: () => "" };

/** Picks them out of wider options. The type makes sure that none is forgotten. */
export function settingsOf(options: JobSettings): JobSettings {
  const { ontology, year, timezone, provenance, headerOnly, models, corrections, layout } = options;
  const { vocabulary, cited, sentences, coordinates } = options;
  return {
    ...{ ontology, year, timezone, provenance, headerOnly, models, corrections, layout },
    ...{ vocabulary, cited, sentences, coordinates },
  } satisfies Record<keyof JobSettings, unknown>;
}

export async function openJob({ settings, outputs: products, rules }: Job, rulesFile?: string): Promise<Pipeline> {
  const parsed =
    rules === undefined
      ? undefined
      : (await import("../page-reader/rules-file/rules-file.ts")).parseRules(rules, rulesFile);
  const { extract, ...shape } = await loadExtractor(
    { ...settings, layout: settings.layout || products.format === "trueviz" },
    parsed,
  );
  return openPipeline(extract, products, { ...settings, ...shape });
}

export async function openPipeline(extract: Extract, products: JobOutputs, options: WriterOptions): Promise<Pipeline> {
  let writer = products.format === undefined ? NO_OUTPUT : await formatNamed(products.format).open(options);
  if (products.annotations) writer = (await import("./annotations.ts")).annotationWriter(options.element!);
  const makeGraph = products.graphs ? await (await import("../store/graphs/result.ts")).graphMaker(options) : undefined;
  return { extract, writer, makeGraph, element: options.element };
}

/** The most bytes of a page that a thread may take. One that overshoots its memory at a stroke ends the whole process. */
export function largestPageFor(memoryMegabytes: number): number {
  return (memoryMegabytes * 2 ** 20) / 256;
}

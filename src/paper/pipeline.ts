import type { Annotation } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Layout } from "../layout/layout.ts";
import type { PaperRecord } from "../scholarly/record.ts";
import { paperAnnotation } from "../scholarly/to-annotation.ts";
import { readBody } from "./body/read.ts";
import { correctHeader, correctReferences, correctZones } from "./corrections/apply.ts";
import type { Correction } from "./corrections/format.ts";
import { HeaderPageSelector, type LabelledPages } from "./header/page-selector.ts";
import { readHeader } from "./header/read.ts";
import { isPaper, notAPaper } from "./header/recognise.ts";
import { readLayout } from "./layout/read.ts";
import { damageIn, explainedByDamage } from "./pdf/damage.ts";
import { readReferences } from "./references/read.ts";
import { parseAffiliation } from "./strings/affiliation.ts";
import { classifyZones } from "./zones/classify.ts";
import { relabel } from "./zones/labels.ts";
import { loadZoneModels } from "./zones/models.ts";

export interface PaperOptions {
  /** Reads only the pages that the header needs, and gives no references and no body. */
  readonly headerOnly?: boolean;
  /** A folder of models that `train` made. Those that it lacks are the bundled ones. */
  readonly models?: string;
  /** Keeps the labelled layout in the annotation, down to its characters, as TrueViz needs. */
  readonly layout?: boolean;
  /** Whether the fields of references get their `confidence`, which takes a little more time. Default: true. */
  readonly provenance?: boolean;
  /** A user's corrections. They override the models. */
  readonly correction?: Correction;
}

/** Reads a scholarly PDF. */
export async function extractPaper(source: Source, options: PaperOptions = {}): Promise<Annotation> {
  const { name: file, bytes } = source;
  try {
    // First, so that the pages can reuse the memory that this check decompresses into.
    const warnings = options.headerOnly ? [] : damageIn(bytes);
    const pages = await readPages(source, options);
    const paper = readRecord(pages, file, options);
    const pageSizes = pages.layout.pages.map(({ number, width, height }) => ({ page: number, width, height }));
    const annotation = paperAnnotation(source, { ...paper, pageSizes }, warnings);
    return options.layout ? { ...annotation, layout: pages.layout } : annotation;
  } catch (error) {
    throw explainedByDamage(error, bytes, file);
  }
}

/** The same from stage 2 on, for a layout that is already read. It labels the layout's zones. */
export function readPaper(layout: Layout, file: string, options: PaperOptions = {}): PaperRecord {
  return readRecord(labelPages(layout, options), file, options);
}

async function readPages({ name: file, bytes }: Source, options: PaperOptions): Promise<LabelledPages> {
  const label = (layout: Layout): LabelledPages => labelPages(layout, options);
  const selector = options.headerOnly && !options.correction ? new HeaderPageSelector(label) : undefined;
  const nextPage = selector?.nextPage.bind(selector);
  // 1. Page segmentation: characters to words, lines and zones, in reading order.
  const layout = await readLayout(bytes, { file, characters: options.layout, nextPage });
  return selector?.result ?? label(layout);
}

function labelPages(layout: Layout, { models, correction }: PaperOptions): LabelledPages {
  // 2. Zone classification: metadata, references, body or other, and then the kind of metadata.
  const zones = correctZones(layout, classifyZones(layout, loadZoneModels(models)), correction);
  // 3. Metadata extraction.
  const metadata = readHeader(layout, zones);
  relabel(metadata.labels);
  // A user's labels outrank those of stage 3 too.
  correctZones(layout, zones, correction);
  return { layout, zones, metadata };
}

function readRecord({ layout, zones, metadata }: LabelledPages, file: string, options: PaperOptions): PaperRecord {
  const { headerOnly, models, correction, provenance: confidence } = options;
  if (!correction && !isPaper(metadata, zones)) throw notAPaper(file);
  const header = correctHeader(metadata.header, correction);
  // 4. Affiliation parsing.
  const affiliations = header.affiliations?.map((raw) => ({ ...parseAffiliation(raw.text, { models }), ...raw }));
  if (headerOnly) return { ...header, affiliations };
  // 5. Reference extraction and parsing.
  const bibliography = readReferences(layout, { models, confidence });
  relabel(bibliography.labels);
  const references = correctReferences(bibliography.references, correction);
  // 6. Body extraction: sections, captions, footnotes and citations.
  return { ...header, affiliations, references, ...readBody(layout, references) };
}

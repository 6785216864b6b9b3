import type { Annotation } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Layout } from "../layout/layout.ts";
import type { PaperRecord } from "../scholarly/record.ts";
import { paperAnnotation } from "../scholarly/to-annotation.ts";
import { readBody } from "./body/read.ts";
import { correctHeader, correctReferences, correctZones } from "./corrections/apply.ts";
import type { Correction } from "./corrections/format.ts";
import { HeaderPageSelector, type ReadPages } from "./header/page-selector.ts";
import { readHeader } from "./header/read.ts";
import { isPaper, notAPaper } from "./header/recognise.ts";
import { readLayout } from "./layout/read.ts";
import { damageIn, explainedByDamage } from "./pdf/damage.ts";
import { readReferences } from "./references/read.ts";
import { parseAffiliation } from "./strings/affiliation.ts";
import { classifyZones } from "./zones/classify.ts";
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
  /** What a person has put right. It wins over the models. */
  readonly correction?: Correction;
}

/** Reads a scholarly PDF. */
export function extractPaper(source: Source, options: PaperOptions = {}): Promise<Annotation> {
  return annotate(source, options).catch((error) => {
    throw explainedByDamage(error, source.bytes, source.name);
  });
}

async function annotate(source: Source, options: PaperOptions): Promise<Annotation> {
  const { name: file, bytes } = source;
  // First, so that the pages can reuse the memory that it unpacks into.
  const warnings = options.headerOnly ? [] : damageIn(bytes);
  const watch =
    options.headerOnly && !options.correction ? new HeaderPageSelector(loadZoneModels(options.models)) : undefined;
  const layout = await readLayout(bytes, { file, characters: options.layout, nextPage: watch?.progress.bind(watch) });
  const read = watch?.result ?? labelPages(layout, options);
  const pageSizes = layout.pages.map(({ number, width, height }) => ({ page: number, width, height }));
  const annotation = paperAnnotation(source, { ...paperFrom(read, file, options), pageSizes }, warnings);
  return options.layout ? { ...annotation, layout: read.layout } : annotation;
}

/** Labels the zones of a layout, and reads the paper from them. */
export function readPaper(layout: Layout, file: string, options: PaperOptions = {}): PaperRecord {
  return paperFrom(labelPages(layout, options), file, options);
}

function labelPages(layout: Layout, { models, correction }: PaperOptions): ReadPages {
  const zones = correctZones(layout, classifyZones(layout, loadZoneModels(models)), correction);
  const reading = readHeader(layout, zones);
  // Reading the header relabels the zones that it uses.
  correctZones(layout, zones, correction);
  return { layout, zones, reading };
}

function paperFrom({ layout, zones, reading }: ReadPages, file: string, options: PaperOptions): PaperRecord {
  const { headerOnly, models, correction, provenance: confidence } = options;
  if (!correction && !isPaper(reading, zones)) throw notAPaper(file);
  const paper: PaperRecord = correctHeader(reading.header, correction);
  paper.affiliations = paper.affiliations?.map((printed) => ({
    ...parseAffiliation(printed.text, { models }),
    ...printed,
  }));
  if (headerOnly) return paper;
  paper.references = correctReferences(readReferences(layout, { models, confidence }), correction);
  return Object.assign(paper, readBody(layout, paper.references));
}

import type { Annotation } from "../annotation/annotation.ts";
import type { Layout } from "../annotation/layout.ts";
import { paperAnnotation } from "../annotation/paper-annotation.ts";
import type { PaperRecord } from "../annotation/paper-record.ts";
import type { Source } from "../annotation/source.ts";
import type { Warning } from "../errors.ts";
import { readBody } from "./body/read.ts";
import { headerWatcher } from "./header/enough.ts";
import { readHeader } from "./header/read.ts";
import { isPaper, notAPaper } from "./header/recognise.ts";
import { readLayout } from "./layout/read.ts";
import { readReferences } from "./references/index.ts";
import { parseAffiliation } from "./strings/affiliation.ts";
import { labelZones } from "./zones/classify.ts";
import { loadZoneModels } from "./zones/models.ts";

export interface PaperOptions {
  /** Reads only the pages that the header needs, and gives no references and no body. */
  readonly headerOnly?: boolean;
  /** A folder of models that `train` made. Those that it lacks are the bundled ones. */
  readonly models?: string;
  /** Keeps the labelled layout in the annotation, down to its characters, as TrueViz needs. */
  readonly layout?: boolean;
}

/** Reads a scholarly PDF. */
export async function extractPaper(source: Source, options: PaperOptions = {}): Promise<Annotation> {
  const enough = options.headerOnly ? headerWatcher(loadZoneModels(options.models)) : undefined;
  const layout = await readLayout(source.bytes, { file: source.name, characters: options.layout, enough });
  const warnings: Warning[] = [];
  const annotation = paperAnnotation(source, readPaper(layout, source.name, options), warnings);
  return options.layout ? { ...annotation, layout } : annotation;
}

/** Labels the zones of a layout, and reads the paper from them. */
export function readPaper(layout: Layout, file: string, { headerOnly, models }: PaperOptions = {}): PaperRecord {
  const zones = labelZones(layout, loadZoneModels(models));
  const reading = readHeader(layout, zones);
  if (!isPaper(reading, zones)) throw notAPaper(file);
  const paper: PaperRecord = reading.header;
  paper.affiliations = paper.affiliations?.map((printed) => ({
    ...parseAffiliation(printed.text, { models }),
    ...printed,
  }));
  if (headerOnly) return paper;
  paper.references = readReferences(layout, { models });
  return Object.assign(paper, readBody(layout, paper.references));
}

import { type Layout, METADATA_LABELS, type MetadataLabel, ZONE_CATEGORIES, type Zone } from "../../layout/layout.ts";
import { bestClass } from "../../learning/svm/machine.ts";
import { type ZoneContext, zoneContexts } from "./context.ts";
import { vectoriser } from "./features.ts";
import type { ZoneModels } from "./models.ts";
import { FRONT_PAGES, findPaperStart, type PaperStart } from "./paper-start.ts";
import { splitMixedZones } from "./split.ts";

/** A layout whose zones have their categories and labels. */
export interface ClassifiedZones {
  readonly paperStart: PaperStart;
  readonly contexts: readonly ZoneContext[];
  /** The classifiers' margin for a label: above 0 for the label that the zone has, and 1 or more if sure. */
  margin(zone: Zone, label: MetadataLabel): number;
}

/** Splits the layout's mixed zones, and describes each zone among its neighbours. */
export function prepareZones(layout: Layout): { paperStart: PaperStart; contexts: ZoneContext[] } {
  for (const page of layout.pages) splitMixedZones(page, page.number <= FRONT_PAGES);
  const paperStart = findPaperStart(layout);
  return { paperStart, contexts: zoneContexts(layout, paperStart) };
}

/** Sets the `category` of every zone, and the `label` of those that are metadata. */
export function classifyZones(layout: Layout, models: ZoneModels): ClassifiedZones {
  const { paperStart, contexts } = prepareZones(layout);
  const vectorOf = vectoriser(models.features);
  const vector = new Float32Array(models.features.length);
  const predictions = new Map<Zone, { context: ZoneContext; metadata: number; labels?: Float32Array }>();
  for (const context of contexts) {
    const { zone } = context;
    const margins = models.categories.margins(vectorOf(context, vector));
    zone.category = ZONE_CATEGORIES[bestClass(margins)];
    const labels = zone.category === "metadata" ? models.labels.margins(vector) : undefined;
    zone.label = labels && METADATA_LABELS[bestClass(labels)];
    predictions.set(zone, { context, metadata: margins[ZONE_CATEGORIES.indexOf("metadata")]!, labels });
  }
  const margin = (zone: Zone, label: MetadataLabel): number => {
    const prediction = predictions.get(zone)!;
    prediction.labels ??= models.labels.margins(vectorOf(prediction.context, vector));
    return Math.min(prediction.metadata, prediction.labels[METADATA_LABELS.indexOf(label)]!);
  };
  return { paperStart, contexts, margin };
}

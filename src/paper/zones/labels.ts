import type { Zone, ZoneLabel } from "../../layout/layout.ts";

/** New labels for the zones that a stage knows better than the classifiers did. */
export type ZoneLabels = ReadonlyMap<Zone, ZoneLabel>;

export function relabel(labels: ZoneLabels): void {
  for (const [zone, label] of labels) {
    const isCategory = label === "body" || label === "references" || label === "other";
    zone.category = isCategory ? label : "metadata";
    zone.label = isCategory ? undefined : label;
  }
}

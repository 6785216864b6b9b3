import type { Box, Layout, Zone, ZoneLabel } from "../../layout/layout.ts";
import type { Origin, PaperHeader, Reference, Traced } from "../../scholarly/record.ts";
import { originOf } from "../../scholarly/to-annotation.ts";
import type { ClassifiedZones } from "../zones/classify.ts";
import { relabel } from "../zones/labels.ts";
import type { Correction } from "./format.ts";

const CORRECTED: Origin = { foundBy: "correction", confidence: 1 };
/** Beyond any margin that a classifier gives. */
const CERTAIN = 10;

/** Labels the corrected zones, and makes the classifiers' margins agree. */
export function correctZones(
  layout: Layout,
  classified: ClassifiedZones,
  correction: Correction = {},
): ClassifiedZones {
  const corrected = new Map<Zone, ZoneLabel>();
  for (const { page, box, label } of correction.zones ?? []) {
    for (const zone of layout.pages[page - 1]?.zones ?? []) {
      if (!holdsMiddle(box, zone)) continue;
      if (label !== "other" && label !== "bibInfo") zone.artifact = undefined;
      corrected.set(zone, label);
    }
  }
  relabel(corrected);
  if (corrected.size === 0) return classified;
  const margin: ClassifiedZones["margin"] = (zone, label) => {
    if (!corrected.has(zone)) return classified.margin(zone, label);
    return corrected.get(zone) === label ? CERTAIN : -CERTAIN;
  };
  return { ...classified, margin };
}

function holdsMiddle(box: Box, { left, top, right, bottom }: Box): boolean {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function correctHeader(header: PaperHeader, correction: Correction = {}): PaperHeader {
  const { affiliations, ...fields } = correction.header ?? {};
  return overridden(
    header,
    affiliations ? { ...fields, affiliations: affiliations.map((text) => ({ text })) } : fields,
  );
}

export function correctReferences(references: Reference[], correction: Correction = {}): Reference[] {
  const changes = new Map(correction.references?.map((change) => [change.printed, change]));
  return references.flatMap((reference) => {
    const { removed, fields = {} } = changes.get(reference.text) ?? {};
    return removed ? [] : overridden(reference, fields);
  });
}

/** A corrected field keeps its place on the page. */
function overridden<Holder extends Traced>(holder: Holder, fields: Partial<NoInfer<Holder>>): Holder {
  const keys = Object.keys(fields);
  if (keys.length === 0) return holder;
  const origins = Object.fromEntries(keys.map((key) => [key, { boxes: originOf(holder, key)?.boxes, ...CORRECTED }]));
  return { ...holder, ...fields, origins: { ...holder.origins, ...origins } };
}

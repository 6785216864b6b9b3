import type { PageBox, ZoneLabel, ZoneView } from "../../../workspace/views.ts";

/** Each label's name and hue. */
export const ZONE_LABELS: Readonly<Record<ZoneLabel, readonly [name: string, hue?: number]>> = {
  title: ["Title", 330],
  author: ["Authors", 35],
  affiliation: ["Affiliation", 150],
  abstract: ["Abstract", 265],
  keywords: ["Keywords", 185],
  correspondence: ["Contact", 80],
  dates: ["Dates", 55],
  editor: ["Editor", 300],
  type: ["Type", 170],
  bibInfo: ["Publication", 100],
  body: ["Body", 215],
  references: ["References", 10],
  other: ["Other"],
};

const ZONE_OF_FIELD: Readonly<Record<string, ZoneLabel>> = {
  authors: "author",
  affiliations: "affiliation",
  emails: "correspondence",
};

export function hueOfField(key: string): number | undefined {
  return (ZONE_LABELS[ZONE_OF_FIELD[key] ?? (key as ZoneLabel)] ?? ZONE_LABELS.bibInfo)[1];
}

export function boxOfZone(page: number, { left, top, right, bottom }: ZoneView): PageBox {
  return { page, x: left, y: top, width: right - left, height: bottom - top };
}

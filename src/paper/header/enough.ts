import type { Layout, Page } from "../../annotation/layout.ts";
import { labelZones } from "../zones/classify.ts";
import { leadOf } from "../zones/leads.ts";
import type { ZoneModels } from "../zones/models.ts";
import { FRONT_PAGES, findOpening } from "../zones/opening.ts";
import { readHeader } from "./read.ts";
import { isPaper } from "./recognise.ts";

/**
 * Makes a test of whether the pages read so far hold the whole header. Two pages mostly do: the second shows which
 * lines of the first are running heads. Affiliations may have to be fetched from the end.
 */
export function headerWatcher(models: ZoneModels): (layout: Layout) => boolean {
  let lacks: "unknown" | "affiliations" | "proof" = "unknown";
  return (layout) => {
    const { pages } = layout;
    if (lacks !== "unknown") return lacks === "affiliations" && pages.length > 1 && listsAffiliations(pages.at(-2)!);
    if (pages.length < 2) return false;
    const front = pages.slice(findOpening(layout).page.number - 1);
    if (front.length < (front.some((page) => hasLead(page, "introduction")) ? 2 : FRONT_PAGES)) return false;
    // Labelling changes zones, and reading may yet go on.
    const copy = {
      ...layout,
      pages: pages.map((page) => ({ ...page, zones: page.zones.map((zone) => ({ ...zone })) })),
    };
    const zones = labelZones(copy, models);
    const reading = readHeader(copy, zones);
    if (!isPaper(reading, zones)) lacks = "proof";
    else if (reading.header.authors?.length && !reading.header.affiliations?.length) lacks = "affiliations";
    return lacks === "unknown";
  };
}

function hasLead({ zones }: Page, lead: string): boolean {
  return zones.some(({ lines }) => leadOf(lines[0]!.text) === lead);
}

function listsAffiliations(page: Page): boolean {
  return hasLead(page, "affiliations");
}

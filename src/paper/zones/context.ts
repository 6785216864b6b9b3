import type { Layout, Page, Zone } from "../../layout/layout.ts";
import { ZoneFacts } from "./facts.ts";
import { isBareLead, type Lead } from "./leads.ts";
import { commonSize, FRONT_PAGES, type Opening } from "./opening.ts";

/** A zone among its neighbours: all that its features are made from. */
export interface ZoneContext {
  readonly own: ZoneFacts;
  readonly zone: Zone;
  readonly page: Page;
  readonly layout: Layout;
  readonly opening: Opening;
  /** Pages after the opening one: below 0 on a cover. */
  readonly depth: number;
  readonly textSize: number;
  /** Neighbours in reading order, across pages and furniture. */
  readonly previous?: ZoneContext;
  next?: ZoneContext;
  /** Zones after the likely title: below 0 before it, and absent on other pages. */
  readonly afterTitle?: number;
  /** The nearest zone before it that has a lead. */
  readonly under?: ZoneContext;
  /** Which leads have come so far. */
  readonly passed: ReadonlySet<Lead>;
  /** How many zones of running text have come since the title. */
  readonly proseBefore: number;
}

export function isProse({ allWords, small, words }: ZoneFacts): boolean {
  return allWords >= 40 && small > 0.55 * words;
}

/** Whether the heading of the introduction is soon to come. */
export function precedesIntroduction({ next, passed, depth }: ZoneContext): boolean {
  if (depth >= FRONT_PAGES || passed.has("introduction")) return false;
  let later = next;
  for (let steps = 0; later && steps < 12 && later.own.lead !== "introduction"; steps++) later = later.next;
  return later?.own.lead === "introduction";
}

/** Every zone of the layout, in order. */
export function zoneContexts(layout: Layout, opening: Opening): ZoneContext[] {
  const contexts: ZoneContext[] = [];
  const laterSize = layout.pages.length > FRONT_PAGES ? commonSize(layout.pages.slice(1, 5)) : opening.textSize;
  let previous: ZoneContext | undefined;
  for (const page of layout.pages) {
    const depth = page.number - opening.page.number;
    const place = { page, layout, opening, depth, textSize: depth < FRONT_PAGES ? opening.textSize : laterSize };
    for (const zone of page.zones) {
      const context = contextOf(zone, place, previous);
      contexts.push(context);
      if (zone.furniture) continue;
      if (previous) previous.next = context;
      previous = context;
    }
  }
  return contexts;
}

type Place = Pick<ZoneContext, "page" | "layout" | "opening" | "depth" | "textSize">;

function contextOf(zone: Zone, { page, layout, opening, depth, textSize }: Place, last?: ZoneContext): ZoneContext {
  const { title } = opening;
  const inFlow = !zone.furniture;
  // What came before the title is another paper's, or a margin's.
  const before = zone === title ? undefined : last;
  const lead = before?.own.lead;
  const passed = before?.passed ?? new Set<Lead>();
  const own = new ZoneFacts(zone);
  // Right under "Abstract", "Background" heads a part of it.
  if (own.lead === "introduction" && lead === "abstract" && isBareLead(before!.zone)) own.lead = undefined;
  return {
    own,
    zone,
    page,
    layout,
    opening,
    depth,
    textSize,
    previous: inFlow ? last : undefined,
    next: undefined,
    afterTitle: inFlow && title && depth === 0 ? page.zones.indexOf(zone) - page.zones.indexOf(title) : undefined,
    under: inFlow ? (lead ? before : before?.under) : undefined,
    passed: lead && !passed.has(lead) ? new Set(passed).add(lead) : passed,
    proseBefore: before ? before.proseBefore + Number(isProse(before.own) && !before.own.lead) : 0,
  };
}

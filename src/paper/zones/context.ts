import type { Layout, Page, Zone } from "../../annotation/layout.ts";
import { ZoneFacts } from "./facts.ts";
import type { Lead } from "./leads.ts";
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

/** Every zone of the layout, in order. */
export function zoneContexts(layout: Layout, opening: Opening): ZoneContext[] {
  const contexts: ZoneContext[] = [];
  const laterSize = layout.pages.length > FRONT_PAGES ? commonSize(layout.pages.slice(1, 5)) : opening.textSize;
  let previous: ZoneContext | undefined;
  let under: ZoneContext | undefined;
  let passed: ReadonlySet<Lead> = new Set();
  let proseBefore = 0;
  for (const page of layout.pages) {
    const depth = page.number - opening.page.number;
    const textSize = depth < FRONT_PAGES ? opening.textSize : laterSize;
    const titleAt = page.zones.indexOf(opening.title!);
    for (const [at, zone] of page.zones.entries()) {
      if (at === titleAt) [passed, proseBefore, under] = [new Set(), 0, undefined];
      const own = new ZoneFacts(zone);
      const afterTitle = titleAt < 0 || zone.furniture ? undefined : at - titleAt;
      const context: ZoneContext = {
        own,
        zone,
        page,
        layout,
        opening,
        depth,
        textSize,
        afterTitle,
        passed,
        proseBefore,
        previous: zone.furniture ? undefined : previous,
        under: zone.furniture ? undefined : under,
        next: undefined,
      };
      contexts.push(context);
      if (zone.furniture) continue;
      if (previous) previous.next = context;
      previous = context;
      if (isProse(own)) proseBefore++;
      if (own.lead) [under, passed] = [context, new Set(passed).add(own.lead)];
    }
  }
  return contexts;
}

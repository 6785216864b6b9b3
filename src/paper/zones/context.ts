import type { Layout, LayoutPage, Zone } from "../../layout/layout.ts";
import { isBareCue, type SectionCue } from "./cues.ts";
import { commonSize, FRONT_PAGES, type PaperStart } from "./paper-start.ts";
import { ZoneStats } from "./stats.ts";

/** A zone among its neighbours: all that its features are made from. */
export interface ZoneContext {
  readonly stats: ZoneStats;
  readonly zone: Zone;
  readonly page: LayoutPage;
  readonly layout: Layout;
  readonly paperStart: PaperStart;
  /** Pages after the title page: below 0 on a cover. */
  readonly pageOffset: number;
  readonly textSize: number;
  /** Neighbours in reading order, across pages and without artifacts. */
  readonly previous?: ZoneContext;
  next?: ZoneContext;
  /** Zones after the likely title: below 0 before it, and absent on other pages. */
  readonly afterTitle?: number;
  /** The nearest zone before it that starts with a cue. */
  readonly lastCued?: ZoneContext;
  /** The cues of the zones before it. */
  readonly cuesSeen: ReadonlySet<SectionCue>;
  /** How many zones of running text have come since the title. */
  readonly proseBefore: number;
}

export function isProse({ totalWords, small, words }: ZoneStats): boolean {
  return totalWords >= 40 && small > 0.55 * words;
}

/** Whether the heading of the introduction follows within a few zones. */
export function precedesIntroduction({ next, cuesSeen, pageOffset }: ZoneContext): boolean {
  if (pageOffset >= FRONT_PAGES || cuesSeen.has("introduction")) return false;
  let later = next;
  for (let steps = 0; later && steps < 12 && later.stats.cue !== "introduction"; steps++) later = later.next;
  return later?.stats.cue === "introduction";
}

/** Every zone of the layout, in order. */
export function zoneContexts(layout: Layout, paperStart: PaperStart): ZoneContext[] {
  const contexts: ZoneContext[] = [];
  const laterSize = layout.pages.length > FRONT_PAGES ? commonSize(layout.pages.slice(1, 5)) : paperStart.textSize;
  let previous: ZoneContext | undefined;
  for (const page of layout.pages) {
    const pageOffset = page.number - paperStart.page.number;
    const pageContext = {
      page,
      layout,
      paperStart,
      pageOffset,
      textSize: pageOffset < FRONT_PAGES ? paperStart.textSize : laterSize,
    };
    for (const zone of page.zones) {
      const context = contextOf(zone, pageContext, previous);
      contexts.push(context);
      if (zone.artifact) continue;
      if (previous) previous.next = context;
      previous = context;
    }
  }
  return contexts;
}

type PageContext = Pick<ZoneContext, "page" | "layout" | "paperStart" | "pageOffset" | "textSize">;

function contextOf(
  zone: Zone,
  { page, layout, paperStart, pageOffset, textSize }: PageContext,
  last?: ZoneContext,
): ZoneContext {
  const { title } = paperStart;
  const inFlow = !zone.artifact;
  // Zones before the title belong to another paper or to a margin.
  const before = zone === title ? undefined : last;
  const cue = before?.stats.cue;
  const cuesSeen = before?.cuesSeen ?? new Set<SectionCue>();
  const stats = new ZoneStats(zone);
  // Right under "Abstract", "Background" heads a part of it.
  if (stats.cue === "introduction" && cue === "abstract" && isBareCue(before!.zone)) stats.cue = undefined;
  return {
    stats,
    zone,
    page,
    layout,
    paperStart,
    pageOffset,
    textSize,
    previous: inFlow ? last : undefined,
    next: undefined,
    afterTitle: inFlow && title && pageOffset === 0 ? page.zones.indexOf(zone) - page.zones.indexOf(title) : undefined,
    lastCued: inFlow ? (cue ? before : before?.lastCued) : undefined,
    cuesSeen: cue && !cuesSeen.has(cue) ? new Set(cuesSeen).add(cue) : cuesSeen,
    proseBefore: before ? before.proseBefore + Number(isProse(before.stats) && !before.stats.cue) : 0,
  };
}

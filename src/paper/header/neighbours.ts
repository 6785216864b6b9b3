import type { Zone } from "../../layout/layout.ts";
import { isProse, type ZoneContext } from "../zones/context.ts";
import type { FrontMatter } from "./front-matter.ts";
import type { Title } from "./title.ts";

/** The end of another article, where this one starts in the middle of a page. */
export function zonesOfNeighbours(front: FrontMatter, title: Title): Set<Zone> {
  const start = title.zones[0]!;
  const isEarlier = ({ zone }: ZoneContext, at: number): boolean =>
    zone.bottom < start.zone.top || (zone.right < start.zone.left && at < front.titlePage.indexOf(start));
  const earlier = front.titlePage.filter(isEarlier);
  const isEnding = ({ zone, stats }: ZoneContext): boolean =>
    stats.cue === "references" ||
    zone.category === "references" ||
    (isProse(stats) && !stats.cue && zone.label !== "bibInfo");
  const above = earlier.filter(({ zone }) => zone.bottom < start.zone.top && zone.right > start.zone.left);
  if (start.zone.top < 0.2 * start.page.height || !above.some(isEnding)) return new Set();
  const top = Math.min(...above.filter(isEnding).map(({ zone }) => zone.top));
  const isOwnLabel = ({ zone }: ZoneContext): boolean => zone.label === "type" && start.zone.top - zone.bottom < 30;
  // A side column holds this article's notes as often as the other's text.
  const foreign = earlier.filter(
    (context) =>
      context.zone.bottom > top && !isOwnLabel(context) && (context.zone.top < start.zone.top || isEnding(context)),
  );
  return new Set(foreign.map(({ zone }) => zone));
}

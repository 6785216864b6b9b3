import type { Layout, Page, Zone } from "../../annotation/layout.ts";
import { leadOf } from "./leads.ts";
import { countHints } from "./lexicon.ts";
import { squeeze, zoneText } from "./text.ts";

/** Where a paper starts. The pages before it are covers. */
export interface Opening {
  readonly page: Page;
  /** The zone that looks most like a title, before any classifier has seen it. */
  readonly title?: Zone;
  /** The size of running text on the first pages. */
  readonly textSize: number;
}

/** The header may run on over this many pages, as in a manuscript with a title page. */
export const FRONT_PAGES = 3;
const MOST_COVERS = 2;
const COVER =
  /to cite this|citation for|this is (?:the|an?) (?:author|accepted|peer|post-?print|pre-?print|repository)|downloaded from|terms (?:and conditions )?of use|take-?down|repository|see discussions|general rights|follow this and|stable url|you may also like|document version|archive for the deposit/i;

export function findOpening(layout: Layout): Opening {
  const textSize = commonSize(layout.pages.slice(0, 2));
  const at = (page: Page): Opening => ({ page, title: likelyTitle(page, layout), textSize });
  let opening = at(layout.pages[0]!);
  for (const page of layout.pages.slice(1, 1 + MOST_COVERS)) {
    const next = at(page);
    if (covers(opening, next)) opening = next;
    else if (page.zones.length > 1) break;
  }
  return opening;
}

export function frontPages({ pages }: Layout, { page }: Opening): Page[] {
  return pages.slice(page.number - 1, page.number - 1 + FRONT_PAGES);
}

/** A cover repeats the title of the page behind it, or holds a library's notice and little else. */
function covers(first: Opening, { page, title }: Opening): boolean {
  if (!first.title) return title !== undefined;
  if (!title || title.top > page.height / 2) return false;
  const text = first.page.zones.map(zoneText).join(" ");
  const heading = squeeze(zoneText(title));
  const { size, font } = title.lines[0]!;
  const enlargement = size / commonSize([page]);
  const hasLead = (on: Page, lead: string): boolean => on.zones.some(({ lines }) => leadOf(lines[0]!.text) === lead);
  if (hasLead(first.page, "introduction") || (enlargement < 1.15 && !font.bold)) return false;
  if (heading.length > 15 && squeeze(text).includes(heading)) {
    return enlargement >= 1.3 || (enlargement >= 1 && COVER.test(text));
  }
  return enlargement >= 1.15 && COVER.test(text) && !hasLead(first.page, "abstract") && hasLead(page, "abstract");
}

export function commonSize(pages: readonly Page[]): number {
  const lengths = new Map<number, number>();
  for (const { zones } of pages) {
    for (const { lines } of zones) {
      for (const { size, text } of lines) lengths.set(size, (lengths.get(size) ?? 0) + text.length);
    }
  }
  return [...lengths].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [10, 0])[0];
}

function likelyTitle(page: Page, { info }: Layout): Zone | undefined {
  const declared = squeeze(info.Title ?? "");
  let [best, bestScore]: [Zone | undefined, number] = [undefined, 0];
  for (const zone of page.zones) {
    if (zone.furniture || zone.lines.length > 8) continue;
    const text = zoneText(zone);
    const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
    if (words === 0 || leadOf(text) === "abstract") continue;
    const { size, font } = zone.lines[0]!;
    let score = size * Math.min(1, 0.25 + 0.15 * words) * (1 - (0.25 * zone.top) / page.height);
    if (font.bold || text === text.toUpperCase()) score *= 1.1;
    if (words < 12 && (countHints(text, "serial") > 0 || /www\.|https?:/.test(text))) score *= 0.6;
    if (countHints(text, "genre") * 2 > words || words > 50) score *= 0.5;
    if (words > 2 && declared.includes(squeeze(text))) score *= 1.4;
    if (score > bestScore) [best, bestScore] = [zone, score];
  }
  return best;
}

import type { Layout, Page, Zone } from "../../layout/layout.ts";
import { union } from "../../text/patterns.ts";
import { hasLead, leadOf } from "./leads.ts";
import { countHints } from "./lexicon.ts";
import { looksLikeNames } from "./split.ts";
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
const COVER = union(
  [
    /to cite this|citation for/,
    /this is (?:the|an?) (?:author|accepted|peer|post-?print|pre-?print|repository)|downloaded from/,
    /terms (?:and conditions )?of use|take-?down|repository|see discussions|general rights/,
    /follow this and|stable url|you may also like|document version|archive for the deposit/,
  ],
  "i",
);

export function findOpening(layout: Layout): Opening {
  const textSize = commonSize(layout.pages.slice(0, 2));
  const at = (page: Page): Opening => ({ page, title: likelyTitle(page, layout), textSize });
  let opening = at(layout.pages[0]!);
  for (const page of layout.pages.slice(1).filter(({ number }) => number <= 1 + MOST_COVERS)) {
    if (hasLead(opening.page, "introduction")) break;
    const next = at(page);
    if (covers(opening, next)) opening = next;
    else if (page.zones.length > 1) break;
  }
  return opening;
}

/** A cover repeats the title of the page behind it, or holds a library's notice and little else. */
function covers(first: Opening, { page, title }: Opening): boolean {
  if (!first.title) return title !== undefined;
  if (!title || title.top > page.height / 2) return false;
  const text = first.page.zones.map(zoneText).join(" ");
  const heading = squeeze(zoneText(title));
  const { size, font } = title.lines[0]!;
  const enlargement = size / commonSize([page]);
  if (enlargement < 1.15 && !font.bold) return false;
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
  const squeezed = page.zones.map(({ lines }) => (lines.length <= 8 ? squeeze(zoneText({ lines })) : ""));
  let [best, bestScore]: [Zone | undefined, number] = [undefined, 0];
  for (const [at, zone] of page.zones.entries()) {
    const own = squeezed[at]!;
    if (zone.furniture || !own) continue;
    const isCited = own.length < 70 && squeezed.some((text) => /^(?:19|20|vol)/.test(text.split(own)[1] ?? ""));
    const isDeclared = own.length > 12 && declared.includes(own);
    const isSigned = page.zones
      .slice(at + 1, at + 3)
      .some((next) => next.top > zone.top && looksLikeNames(next.lines[0]!.text));
    const score = prominence(zone, page) * (isCited ? 0.5 : 1) * (isDeclared ? 1.4 : 1) * (isSigned ? 1.15 : 1);
    if (score > bestScore) [best, bestScore] = [zone, score];
  }
  return best;
}

/** Large type high on the page, in enough words for a title, and not those of a masthead. */
function prominence(zone: Zone, page: Page): number {
  const text = zoneText(zone);
  const { size, font, words: first } = zone.lines[0]!;
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  if (words === 0 || leadOf(text) === "abstract") return 0;
  const isMasthead = words < 12 && (countHints(text, "serial") > 0 || /www\.|https?:/.test(text));
  const isLabel = countHints(text, "genre") * 2 > words || words > 50;
  const isBesideIcon = first.filter(({ script }) => script !== "normal").length > first.length / 2;
  const emphasis = font.bold || text === text.toUpperCase() ? 1.1 : 1;
  const doubt = (isMasthead ? 0.6 : 1) * (isLabel || isBesideIcon ? 0.5 : 1);
  return Math.min(size, 30) * Math.min(1, 0.3 + 0.2 * words) * (1 - (0.25 * zone.top) / page.height) * emphasis * doubt;
}

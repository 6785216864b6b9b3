import type { Layout, LayoutPage, Zone } from "../../layout/layout.ts";
import { union } from "../../text/patterns.ts";
import { cueOf, hasCue } from "./cues.ts";
import { looksLikeNames } from "./split.ts";
import { foldText, zoneText } from "./text.ts";
import { countInClasses } from "./word-classes.ts";

/** Where a paper starts. The pages before it are covers. */
export interface PaperStart {
  readonly page: LayoutPage;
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

export function findPaperStart(layout: Layout): PaperStart {
  const textSize = commonSize(layout.pages.slice(0, 2));
  const at = (page: LayoutPage): PaperStart => ({ page, title: likelyTitle(page, layout), textSize });
  let paperStart = at(layout.pages[0]!);
  for (const page of layout.pages.slice(1).filter(({ number }) => number <= 1 + MOST_COVERS)) {
    if (hasCue(paperStart.page, "introduction")) break;
    const next = at(page);
    if (isCover(paperStart, next)) paperStart = next;
    else if (page.zones.length > 1) break;
  }
  return paperStart;
}

/** A cover repeats the title of the page behind it, or holds a library's notice and little else. */
function isCover(first: PaperStart, { page, title }: PaperStart): boolean {
  if (!first.title) return title !== undefined;
  if (!title || title.top > page.height / 2) return false;
  const text = first.page.zones.map(zoneText).join(" ");
  const heading = foldText(zoneText(title));
  const { size, font } = title.lines[0]!;
  const enlargement = size / commonSize([page]);
  if (enlargement < 1.15 && !font.bold) return false;
  if (heading.length > 15 && foldText(text).includes(heading)) {
    return enlargement >= 1.3 || (enlargement >= 1 && COVER.test(text));
  }
  return enlargement >= 1.15 && COVER.test(text) && !hasCue(first.page, "abstract") && hasCue(page, "abstract");
}

export function commonSize(pages: readonly LayoutPage[]): number {
  const lengths = new Map<number, number>();
  for (const { zones } of pages) {
    for (const { lines } of zones) {
      for (const { size, text } of lines) lengths.set(size, (lengths.get(size) ?? 0) + text.length);
    }
  }
  return [...lengths].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [10, 0])[0];
}

function likelyTitle(page: LayoutPage, { info }: Layout): Zone | undefined {
  const declared = foldText(info.Title ?? "");
  const folded = page.zones.map(({ lines }) => (lines.length <= 8 ? foldText(zoneText({ lines })) : ""));
  let [best, bestScore]: [Zone | undefined, number] = [undefined, 0];
  for (const [at, zone] of page.zones.entries()) {
    const own = folded[at]!;
    if (zone.artifact || !own) continue;
    const isCited = own.length < 70 && folded.some((text) => /^(?:19|20|vol)/.test(text.split(own)[1] ?? ""));
    const isDeclared = own.length > 12 && declared.includes(own);
    const hasByline = page.zones
      .slice(at + 1, at + 3)
      .some((next) => next.top > zone.top && looksLikeNames(next.lines[0]!.text));
    const score = prominence(zone, page) * (isCited ? 0.5 : 1) * (isDeclared ? 1.4 : 1) * (hasByline ? 1.15 : 1);
    if (score > bestScore) [best, bestScore] = [zone, score];
  }
  return best;
}

/** How much a zone looks like a title: large, high on the page, of several words, and no masthead. */
function prominence(zone: Zone, page: LayoutPage): number {
  const text = zoneText(zone);
  const { size, font, words: first } = zone.lines[0]!;
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 0;
  if (words === 0 || cueOf(text) === "abstract") return 0;
  const isMasthead = words < 12 && (countInClasses(text, "serial") > 0 || /www\.|https?:/.test(text));
  const isLabel = countInClasses(text, "genre") * 2 > words || words > 50;
  const isBesideIcon = first.filter(({ script }) => script !== "normal").length > first.length / 2;
  const emphasis = font.bold || text === text.toUpperCase() ? 1.1 : 1;
  const doubt = (isMasthead ? 0.6 : 1) * (isLabel || isBesideIcon ? 0.5 : 1);
  return Math.min(size, 30) * Math.min(1, 0.3 + 0.2 * words) * (1 - (0.25 * zone.top) / page.height) * emphasis * doubt;
}

import { foldText } from "../zones/text.ts";
import type { Found, FrontMatter } from "./front-matter.ts";
import { type Imprint, ImprintVotes, pdfMetadata } from "./imprint.ts";
import { type JournalLocator, readLocator, withoutLinks } from "./locator.ts";

export type LocatorFields = Partial<Record<"year" | "volume" | "issue" | "pages", Found<string>>>;

export interface LocatedImprint extends Imprint {
  readonly locator: JournalLocator | undefined;
}

export function withLocators(imprints: readonly Imprint[], title: string): LocatedImprint[] {
  return imprints.map((imprint) => {
    const { zone, stats } = imprint.context;
    const text = withoutLinks(afterTitle(imprint.text, title));
    const isOtherText =
      zone.label === "affiliation" ||
      stats.cue === "note" ||
      zone.label === "correspondence" ||
      zone.category === "body";
    // Among addresses and running text, only a full citation is taken for one.
    const locator = readLocator(text);
    const isFull = locator?.year && locator.volume && locator.pages && stats.totalWords < 50;
    return { ...imprint, text, locator: isOtherText && imprint.weight === 1 && !isFull ? undefined : locator };
  });
}

/** What follows the paper's own title in a citation of it. */
function afterTitle(text: string, title: string): string {
  const whole = foldText(title);
  if (whole.length < 12 || !foldText(text).includes(whole.slice(0, 20))) return text;
  const words = text.split(" ");
  let folded = "";
  for (const [at, word] of words.entries()) {
    folded += foldText(word);
    if (folded.endsWith(whole.slice(-12)))
      return at === words.length - 1 ? text.slice(0, text.indexOf(title.slice(0, 12))) : words.slice(at + 1).join(" ");
  }
  return text;
}

/** The volume, issue, pages and year that most of the paper's imprints agree on. */
export function readLocatorFields(front: FrontMatter, imprints: readonly LocatedImprint[]): LocatorFields {
  const byVote = (
    read: (locator: JournalLocator) => string | undefined,
    volume?: string,
  ): Found<string> | undefined => {
    const votes = new ImprintVotes();
    for (const imprint of imprints) {
      const { locator, weight } = imprint;
      if (!locator || (volume && locator.volume && unpadded(locator.volume) !== volume)) continue;
      votes.add(read(locator), imprint, weight * (locator.volume && locator.pages ? 2 : 1));
    }
    const [best] = votes.ranked;
    return best && front.found(best.value, [best.imprint.context], "bibInfo");
  };
  const volume = byVote((locator) => unpadded(locator.volume)) ?? confirmed(front, imprints, "prism:volume");
  const issue = byVote((locator) => unpadded(locator.issue), volume?.value);
  // One form puts the issue where others put the page.
  const cited = byVote(
    ({ pages, issue: own }) => (!own && pages === issue?.value ? undefined : fullRange(pages)),
    volume?.value,
  );
  const numbered = numberedPages(front);
  const pages = !cited || numbered?.value.startsWith(`${cited.value}-`) ? numbered : cited;
  return { volume, issue, pages, year: byVote(({ year }) => year, volume?.value) };
}

function unpadded(number: string | undefined): string | undefined {
  return number?.replace(/^0+(?=\d)/, "");
}

function confirmed(front: FrontMatter, imprints: readonly Imprint[], name: string): Found<string> | undefined {
  const [value] = pdfMetadata(front, name);
  const imprint = imprints.find(({ text, weight }) => weight > 1 && text.split(/[^\w]+/).includes(value!));
  return imprint && front.found(value!, [imprint.context], "bibInfo");
}

/** `e217-30` becomes `e217-e230`. */
function fullRange(pages: string | undefined): string | undefined {
  const [, prefix, first, last] = /^([A-Za-z]*)([1-9]\d*) ?[-–−‒—] ?[A-Za-z]*(\d+)$/.exec(pages ?? "") ?? [];
  if (!first || !last) return pages?.replace(/[–−‒—]/, "-");
  const end = first.slice(0, Math.max(0, first.length - last.length)) + last;
  return Number(end) >= Number(first) ? `${prefix}${first}-${prefix}${end}` : pages;
}

/** The range that the page numbers show, unless they count from 1, as those of any manuscript do. */
function numberedPages(front: FrontMatter): Found<string> | undefined {
  const starts = new Map<number, { depths: Set<number>; context: FrontMatter["all"][number] }>();
  for (const context of front.all) {
    const { zone, stats, pageOffset, page } = context;
    const isAtEdge = zone.top > 0.88 * page.height || zone.bottom < 0.1 * page.height;
    if (pageOffset > 2 || zone.artifact === "line-numbers" || !(zone.artifact || (isAtEdge && zone.lines.length === 1)))
      continue;
    for (const number of [/^\d{1,6}\b/.exec(stats.text), /(?<![\w./:-])\d{1,6}$/.exec(stats.text)]) {
      if (!number) continue;
      const start = Number(number[0]) - pageOffset;
      starts.set(start, { context, depths: (starts.get(start)?.depths ?? new Set<number>()).add(pageOffset) });
    }
  }
  const length = front.layout.pageCount - front.all[0]!.page.number + 1;
  const [start, seen] = [...starts].sort((a, b) => b[1].depths.size - a[1].depths.size)[0] ?? [];
  if (!start || start <= 1 || seen!.depths.size < 2) return undefined;
  return front.found(`${start}-${start + length - 1}`, [seen!.context], "bibInfo");
}

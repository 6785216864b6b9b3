import { squeeze } from "../zones/text.ts";
import type { Found, Front } from "./front.ts";
import { declared, type Imprint, Votes } from "./imprint.ts";
import { type Locator, readLocator, withoutLinks } from "./locator.ts";

export type Placing = Partial<Record<"year" | "volume" | "issue" | "pages", Found<string>>>;

export interface LocatedImprint extends Imprint {
  readonly locator: Locator | undefined;
}

export function locate(imprints: readonly Imprint[], title: string): LocatedImprint[] {
  return imprints.map((imprint) => {
    const { zone, own } = imprint.context;
    const text = withoutLinks(afterTitle(imprint.text, title));
    const isAside =
      zone.label === "affiliation" ||
      own.lead === "note" ||
      zone.label === "correspondence" ||
      zone.category === "body";
    // Among addresses and running text, only a full citation is taken for one.
    const locator = readLocator(text);
    const isFull = locator?.year && locator.volume && locator.pages && own.allWords < 50;
    return { ...imprint, text, locator: isAside && imprint.weight === 1 && !isFull ? undefined : locator };
  });
}

/** What follows the paper's own title in a citation of it. */
function afterTitle(text: string, title: string): string {
  const whole = squeeze(title);
  if (whole.length < 12 || !squeeze(text).includes(whole.slice(0, 20))) return text;
  const words = text.split(" ");
  let squeezed = "";
  for (const [at, word] of words.entries()) {
    squeezed += squeeze(word);
    if (squeezed.endsWith(whole.slice(-12)))
      return at === words.length - 1 ? text.slice(0, text.indexOf(title.slice(0, 12))) : words.slice(at + 1).join(" ");
  }
  return text;
}

/** The volume, issue, pages and year that most of the paper's imprints agree on. */
export function readPlacing(front: Front, imprints: readonly LocatedImprint[]): Placing {
  const elect = (read: (locator: Locator) => string | undefined, volume?: string): Found<string> | undefined => {
    const votes = new Votes();
    for (const imprint of imprints) {
      const { locator, weight } = imprint;
      if (!locator || (volume && locator.volume && unpadded(locator.volume) !== volume)) continue;
      votes.add(read(locator), imprint, weight * (locator.volume && locator.pages ? 2 : 1));
    }
    const [best] = votes.ranked;
    return best && front.found(best.value, [best.imprint.context], "bibInfo");
  };
  const volume = elect((locator) => unpadded(locator.volume)) ?? confirmed(front, imprints, "prism:volume");
  const issue = elect((locator) => unpadded(locator.issue), volume?.value);
  // One form puts the issue where others put the page.
  const cited = elect(
    ({ pages, issue: own }) => (!own && pages === issue?.value ? undefined : fullRange(pages)),
    volume?.value,
  );
  const numbered = numberedPages(front);
  const pages = !cited || numbered?.value.startsWith(`${cited.value}-`) ? numbered : cited;
  return { volume, issue, pages, year: elect(({ year }) => year, volume?.value) };
}

function unpadded(number: string | undefined): string | undefined {
  return number?.replace(/^0+(?=\d)/, "");
}

function confirmed(front: Front, imprints: readonly Imprint[], name: string): Found<string> | undefined {
  const [value] = declared(front, name);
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
function numberedPages(front: Front): Found<string> | undefined {
  const starts = new Map<number, { depths: Set<number>; context: Front["all"][number] }>();
  for (const context of front.all) {
    const { zone, own, depth, page } = context;
    const isAtEdge = zone.top > 0.88 * page.height || zone.bottom < 0.1 * page.height;
    if (depth > 2 || zone.furniture === "line-numbers" || !(zone.furniture || (isAtEdge && zone.lines.length === 1)))
      continue;
    for (const number of [/^\d{1,6}\b/.exec(own.text), /(?<![\w./:-])\d{1,6}$/.exec(own.text)]) {
      if (!number) continue;
      const start = Number(number[0]) - depth;
      starts.set(start, { context, depths: (starts.get(start)?.depths ?? new Set<number>()).add(depth) });
    }
  }
  const length = front.layout.pageCount - front.all[0]!.page.number + 1;
  const [start, seen] = [...starts].sort((a, b) => b[1].depths.size - a[1].depths.size)[0] ?? [];
  if (!start || start <= 1 || seen!.depths.size < 2) return undefined;
  return front.found(`${start}-${start + length - 1}`, [seen!.context], "bibInfo");
}

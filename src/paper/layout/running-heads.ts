import type { LayoutPage, Zone } from "../../layout/layout.ts";

/** Running heads and feet stand within this share of the page's height from its edge. */
const MARGIN = 0.17;
const SAME_PLACE = 3;
const PAGE_NUMBER = /^(?:page |p\. ?)?[-–—|[(]? ?(?:[a-z]?\d{1,5}|[ivx]{1,6}) ?[-–—|\])]?(?: ?(?:of|\/) ?\d{1,4})?$/i;

/** Finds what is repeated at the top and bottom of pages, as they are read one by one. */
export class RunningHeads {
  readonly #seen = new Map<string, { page: LayoutPage; zone: Zone }>();
  /** The baseline and size of each running head so far. Those of a book change with its sections. */
  readonly #places = new Set<string>();

  /** Marks the zones of a new page, and returns the earlier pages on which it marked some too. */
  mark(page: LayoutPage): Set<LayoutPage> {
    const changed = new Set<LayoutPage>();
    for (const side of [1, -1] as const) {
      const rows = outerRows(page, side);
      for (const zone of rows.flat()) {
        const earlier = this.#markRepeated(page, zone);
        if (earlier) changed.add(earlier);
      }
      if (rows[0]) this.#markOutermost(page, rows[0]);
    }
    return changed;
  }

  #markRepeated(page: LayoutPage, zone: Zone): LayoutPage | undefined {
    const letters = zone.lines.map(({ text }) => text.replace(/[\d\s]+/g, "")).join("");
    if (letters.length < 4) return undefined;
    const key = `${Math.round(zone.lines[0]!.size)} ${zone.top < page.height / 2} ${letters}`;
    const earlier = this.#seen.get(key);
    this.#seen.set(key, { page, zone });
    if (!earlier || earlier.page === page || Math.abs(earlier.zone.top - zone.top) > SAME_PLACE) return undefined;
    if (/^(?:fig|table|chapter|appendix)/i.test(letters)) return undefined;
    zone.artifact = "running-head";
    if (earlier.zone.artifact) return undefined;
    earlier.zone.artifact = "running-head";
    return earlier.page;
  }

  #markOutermost(page: LayoutPage, row: Zone[]): void {
    const numbers = row.filter(({ lines }) => lines.length === 1 && PAGE_NUMBER.test(lines[0]!.text));
    if (numbers.length === 1) numbers[0]!.artifact = "page-number";
    if (page.number === 1 || row.length > 4 || row.some(({ lines }) => lines.length > 1)) return;
    const placeOf = ({ lines }: Zone): string => `${Math.round(lines[0]!.baseline)} ${lines[0]!.size}`;
    const marked = row.some((zone) => zone.artifact || this.#places.has(placeOf(zone)));
    for (const zone of row) {
      if (!marked && !holdsPageNumber(zone, page)) continue;
      zone.artifact ??= "running-head";
      this.#places.add(placeOf(zone));
    }
  }
}

function holdsPageNumber({ lines, top }: Zone, page: LayoutPage): boolean {
  const { words } = lines[0]!;
  return top < 0.08 * page.height && words.at(-1)!.text === String(page.number);
}

/** The outermost rows of short zones at the top (`side` 1) or bottom (-1), up to where the text starts. */
function outerRows(page: LayoutPage, side: 1 | -1): Zone[][] {
  const near = (zone: Zone): number => (side === 1 ? zone.top : page.height - zone.bottom);
  const far = (zone: Zone): number => near(zone) + zone.bottom - zone.top;
  const zones = page.zones.filter((zone) => !zone.artifact && near(zone) < MARGIN * page.height);
  const rows: Zone[][] = [];
  let edge = -Infinity;
  for (const zone of zones.sort((a, b) => near(a) - near(b))) {
    if (near(zone) >= edge) rows.push([]);
    rows.at(-1)!.push(zone);
    edge = Math.max(edge, far(zone));
  }
  const text = rows.findIndex((row) => row.length > 5 || row.some(({ lines }) => lines.length > 4));
  return rows.slice(0, text < 0 ? 3 : Math.min(text, 3));
}

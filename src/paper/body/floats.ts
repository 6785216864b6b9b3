import { type Box, boxAround, type LayoutPage, type Zone } from "../../layout/layout.ts";
import { overlapAcross, widthOf } from "../boxes.ts";
import { type Caption, findCaptions } from "./captions.ts";
import { findFootnotes } from "./footnotes.ts";
import { haveOneSize, middleLine, type TextStyle } from "./style.ts";

/** The zones of a page by their role. The contents of figures and tables are in none of the lists. */
export interface PageParts {
  readonly flow: Zone[];
  readonly captions: Caption[];
  readonly footnotes: Zone[];
}

const MATH = /[=≤≥∑∫∈≈→]/;

/** Separates the running text of a page from its figures, tables and footnotes. */
export function partsOf(page: LayoutPage, zones: Zone[], style: TextStyle): PageParts {
  const sideways = page.zones.filter(({ artifact }) => artifact === "rotated");
  const captions = findCaptions(zones, page, style);
  const inCaption = new Set(captions.flatMap((caption) => caption.zones));
  const rest = zones.filter((zone) => !inCaption.has(zone));
  const floats = new Floats(page, rest, style);
  for (const caption of captions) floats.claim(caption);
  const kept = rest.filter((zone) => !floats.holds(zone));
  const footnotes = findFootnotes(kept, page, style);
  return {
    flow: kept.filter((zone) => !footnotes.includes(zone)),
    captions: [...captions, ...sideways.flatMap((zone) => findCaptions([zone], page, style))],
    footnotes,
  };
}

class Floats {
  /** Zones that are surely running text or its headings. Floats end where they start. */
  readonly #anchors = new Set<Zone>();
  readonly #claimed = new Set<Zone>();
  readonly #tables: Box[];

  constructor(
    private readonly page: LayoutPage,
    private readonly zones: Zone[],
    private readonly style: TextStyle,
  ) {
    const prose = zones.filter((zone) => this.#isProse(zone));
    this.#tables = ruledAreas(
      page.rules,
      zones,
      prose.filter(({ lines }) => lines.length > 1),
    );
    for (const zone of prose) if (!this.#isInTable(zone)) this.#anchors.add(zone);
    // From the bottom up, so that a heading over a subheading is found too.
    for (let at = zones.length - 1; at >= 0; at--)
      if (this.#leadsOn(zones[at]!, zones[at + 1])) this.#anchors.add(zones[at]!);
  }

  /** Takes what stands above a figure's caption, and on both sides of a table's, up to the nearest running text. */
  claim({ kind, zones }: Caption): void {
    const box = boxAround(zones);
    const touching = [...this.#tables, ...this.page.pictures].filter(
      (area) => overlapAcross(area, box) && gapBetween(area, box) < 30,
    );
    const span = boxAround([box, ...touching]);
    const column = this.zones.filter((zone) => overlapAcross(zone, span));
    const above = column.filter((zone) => zone.bottom <= box.top + 3).sort((a, b) => b.bottom - a.bottom);
    const below = column.filter((zone) => zone.top >= box.bottom - 3).sort((a, b) => a.top - b.top);
    const headsIt = kind === "table" || touching.some((area) => area.top >= box.top);
    if (headsIt) this.#walk(below, span, 2.5);
    if (!headsIt || touching.some((area) => area.bottom <= box.bottom))
      this.#walk(above, span, kind === "table" ? 2.5 : 12);
  }

  holds(zone: Zone): boolean {
    if (this.#anchors.has(zone)) return false;
    if (this.#claimed.has(zone) || this.#isInTable(zone) || this.#isInPicture(zone)) return true;
    const line = middleLine(zone);
    if (line.size > 0.85 * this.style.size && MATH.test(line.text)) return false;
    if (this.#isCell(zone)) return true;
    if (line.size > 0.9 * this.style.size) return false;
    if (
      this.#anchors.size &&
      ![...this.#anchors].some((anchor) => overlapAcross(anchor, zone)) &&
      widthOf(zone) < 0.6 * this.style.columnWidth
    )
      return true;
    const underTable = this.#tables.some(
      (table) => overlapAcross(table, zone) && gapBetween(table, zone) < 2 * line.size,
    );
    // Among footnotes, a line may be no more than "Id. at 82."
    const isWordless =
      !/\p{L}{3}/u.test(line.text) && !(zone.lines.length > 2 && zone.lines[0]!.words[0]!.script === "super");
    return underTable || line.size < 0.55 * this.style.size || isWordless;
  }

  #walk(zones: Zone[], start: Box, reach: number): void {
    let area = start;
    for (const zone of zones) {
      if (this.#anchors.has(zone)) return;
      const inside = this.#isInTable(zone) || this.#isInPicture(zone);
      if (!inside && gapBetween(area, zone) > reach * middleLine(zone).size) return;
      this.#claimed.add(zone);
      area = boxAround([area, zone]);
    }
  }

  #isProse(zone: Zone): boolean {
    const { style } = this;
    const line = middleLine(zone);
    const width = widthOf(zone) / style.columnWidth;
    if (!haveOneSize(line, style) || zone.lines[0]!.words.length < 4) return false;
    if (line.font !== style.font && zone.lines.length < 3 && zone.lines.at(-1)!.font !== style.font) return false;
    return width > 0.8 || (width > 0.4 && zone.lines.length > 4 && !this.#isCell(zone));
  }

  /** A heading, a list item or a short paragraph stands right above running text, alone in its column. */
  #leadsOn(zone: Zone, next: Zone | undefined): boolean {
    if (!next || !this.#anchors.has(next) || this.#anchors.has(zone)) return false;
    const line = middleLine(zone);
    const gap = next.top - zone.bottom;
    if (gap < -3 || gap > 1.6 * this.style.leading || line.size < 0.85 * this.style.size) return false;
    if (!line.font.bold && line.size < 0.95 * this.style.size && gap > this.style.leading) return false;
    return (
      zone.left < next.left + this.style.columnWidth &&
      zone.right > next.left - 20 &&
      !this.#isInTable(zone) &&
      !this.#isCell(zone, next)
    );
  }

  /** It has a neighbour within the width of one column. */
  #isCell(zone: Zone, column?: Zone): boolean {
    return this.zones.some(
      (other) =>
        other.top < zone.bottom - 2 &&
        other.bottom > zone.top + 2 &&
        !overlapAcross(other, zone) &&
        (!column || overlapAcross(other, column)) &&
        Math.max(other.right, zone.right) - Math.min(other.left, zone.left) < 1.02 * this.style.columnWidth &&
        !this.#anchors.has(other),
    );
  }

  #isInTable(zone: Zone): boolean {
    return this.#tables.some((table) => contains(table, zone));
  }

  #isInPicture(zone: Zone): boolean {
    return this.page.pictures.some((picture) => contains(picture, zone));
  }
}

function contains(area: Box, { left, top, right, bottom }: Box): boolean {
  const middle = (top + bottom) / 2;
  return middle > area.top && middle < area.bottom && left > area.left - 8 && right < area.right + 8;
}

function gapBetween(one: Box, other: Box): number {
  return Math.max(one.top - other.bottom, other.top - one.bottom);
}

/** The stretches between rules of one length that hold cells side by side, and no running text. */
function ruledAreas(rules: readonly Box[], zones: Zone[], prose: Zone[]): Box[] {
  const long = rules.filter((rule) => widthOf(rule) > 80).sort((a, b) => a.top - b.top);
  const areas: Box[] = [];
  for (const [at, rule] of long.entries()) {
    const next = long.find(
      (other, index) => index > at && Math.abs(other.left - rule.left) < 4 && Math.abs(other.right - rule.right) < 4,
    );
    if (!next || next.top - rule.top < 5) continue;
    const area = boxAround([rule, next]);
    const inside = zones.filter((zone) => contains(area, zone));
    const hasRow = inside.some((zone) =>
      inside.some((other) => other.left > zone.right && gapBetween(zone, other) < 0),
    );
    if (hasRow && !prose.some((zone) => overlapAcross(zone, area) && gapBetween(zone, area) < 0)) areas.push(area);
  }
  return areas;
}

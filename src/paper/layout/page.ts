import { type Box, boxAround, type Furniture, type Line, type Page, type Zone, zoneOf } from "../../layout/layout.ts";
import type { DrawnPage } from "../pdf/document.ts";
import { mapBox, rotation } from "../pdf/frame.ts";

import { findLineNumbers } from "./line-numbers.ts";
import { lineOf } from "./lines.ts";
import { inReadingOrder } from "./order.ts";
import { joinPieces } from "./rows.ts";
import { findPieces, type Piece } from "./words.ts";
import { findZones } from "./zones.ts";

/** Segments one page, and orders its zones once it is known which of them are running heads. */
export class PageBuilder {
  readonly page: Page;
  /** Each line's place in the order of drawing. */
  readonly #drawn = new Map<Line, number>();

  constructor(number: number, { width, height, rules, pictures, glyphs }: DrawnPage, withEdges: boolean) {
    this.page = { number, width, height, zones: [], rules, pictures };

    const pieces = findPieces(glyphs, withEdges);
    this.#addUpright(pieces.filter(({ angle, watermark }) => !angle && !watermark));
    const others = pieces.filter(({ angle, watermark }) => angle || watermark);
    for (const angle of new Set(others.map((piece) => piece.angle))) {
      const turned = others.filter((piece) => piece.angle === angle);
      this.#addFurniture(this.#zonesOf(turned.filter(({ watermark }) => watermark)), "watermark", angle);
      this.#addFurniture(this.#zonesOf(turned.filter(({ watermark }) => !watermark)), "rotated", angle);
    }
  }

  order(): void {
    const { zones } = this.page;
    const flow = inReadingOrder(
      zones.filter(({ furniture }) => !furniture),
      ({ lines }) => this.#drawn.get(lines[0]!)!,
    );
    const furniture = zones.filter(({ furniture }) => furniture);
    this.page.zones = flow.concat(furniture.sort((a, b) => Math.round((a.top - b.top) / 8) || a.left - b.left));
  }

  #addUpright(pieces: Piece[]): void {
    const margins = findLineNumbers(pieces);
    const numbers = new Set(margins.flat());
    this.page.zones = this.#zonesOf(pieces.filter((piece) => !numbers.has(piece)));
    const zones = margins.map((margin) => zoneOf(margin.map((piece) => lineOf(piece, this.page.number))));
    this.#addFurniture(zones, "line-numbers", 0);
  }

  #addFurniture(zones: Zone[], furniture: Furniture, angle: number): void {
    for (const zone of zones) {
      zone.furniture = furniture;
      if (angle) turnBack(zone, angle);
      this.page.zones.push(zone);
    }
  }

  #zonesOf(pieces: Piece[]): Zone[] {
    const lines = joinPieces(pieces).map((piece) => {
      const line = lineOf(piece, this.page.number);
      this.#drawn.set(line, piece.order);
      return line;
    });
    return findZones(lines.sort((a, b) => a.baseline - b.baseline));
  }
}

/** Rotated text is segmented upright. This puts its boxes where they are on the page. */
function turnBack(zone: Zone, angle: number): void {
  const matrix = rotation(angle);
  const turned = ({ left, top, right, bottom }: Box): Box => mapBox(matrix, left, top, right, bottom);
  for (const line of zone.lines) {
    for (const word of line.words) Object.assign(word, turned(word), word.edges && { edges: undefined });
    const box = turned(line);
    Object.assign(line, box, { baseline: box.bottom });
  }
  Object.assign(zone, boxAround(zone.lines));
}

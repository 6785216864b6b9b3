import {
  type Artifact,
  type Box,
  boxAround,
  type LayoutPage,
  type TextLine,
  type Zone,
  zoneOf,
} from "../../layout/layout.ts";
import type { DrawnPage } from "../pdf/document.ts";
import { mapBox, rotation } from "../pdf/frame.ts";

import { findLineNumbers } from "./line-numbers.ts";
import { lineOf } from "./lines.ts";
import { inReadingOrder } from "./order.ts";
import { joinFragments } from "./rows.ts";
import { findFragments, type LineFragment } from "./words.ts";
import { findZones } from "./zones.ts";

/** Segments one page, and orders its zones once it is known which of them are running heads. */
export class PageBuilder {
  readonly page: LayoutPage;
  /** Each line's place in the order of drawing. */
  readonly #drawn = new Map<TextLine, number>();

  constructor(number: number, { width, height, rules, pictures, glyphs }: DrawnPage, withEdges: boolean) {
    this.page = { number, width, height, zones: [], rules, pictures };

    const fragments = findFragments(glyphs, withEdges);
    this.#addUpright(fragments.filter(({ angle, watermark }) => !angle && !watermark));
    const others = fragments.filter(({ angle, watermark }) => angle || watermark);
    for (const angle of new Set(others.map((fragment) => fragment.angle))) {
      const turned = others.filter((fragment) => fragment.angle === angle);
      this.#addArtifacts(this.#zonesOf(turned.filter(({ watermark }) => watermark)), "watermark", angle);
      this.#addArtifacts(this.#zonesOf(turned.filter(({ watermark }) => !watermark)), "rotated", angle);
    }
  }

  order(): void {
    const { zones } = this.page;
    const flow = inReadingOrder(
      zones.filter(({ artifact }) => !artifact),
      ({ lines }) => this.#drawn.get(lines[0]!)!,
    );
    const artifact = zones.filter(({ artifact }) => artifact);
    this.page.zones = flow.concat(artifact.sort((a, b) => Math.round((a.top - b.top) / 8) || a.left - b.left));
  }

  #addUpright(fragments: LineFragment[]): void {
    const margins = findLineNumbers(fragments);
    const numbers = new Set(margins.flat());
    this.page.zones = this.#zonesOf(fragments.filter((fragment) => !numbers.has(fragment)));
    const zones = margins.map((margin) => zoneOf(margin.map((fragment) => lineOf(fragment, this.page.number))));
    this.#addArtifacts(zones, "line-numbers", 0);
  }

  #addArtifacts(zones: Zone[], artifact: Artifact, angle: number): void {
    for (const zone of zones) {
      zone.artifact = artifact;
      if (angle) turnBack(zone, angle);
      this.page.zones.push(zone);
    }
  }

  #zonesOf(fragments: LineFragment[]): Zone[] {
    const lines = joinFragments(fragments).map((fragment) => {
      const line = lineOf(fragment, this.page.number);
      this.#drawn.set(line, fragment.order);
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

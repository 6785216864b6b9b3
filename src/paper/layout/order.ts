import type { Zone } from "../../layout/layout.ts";
import { overlapAcross } from "../boxes.ts";

/** Zones that stand side by side, with white space across the whole width above and below them. */
interface Band {
  readonly zones: Zone[];
  readonly top: number;
  bottom: number;
}

/** A white channel through the bands `from` up to `to`. */
interface Gutter {
  left: number;
  right: number;
  from: number;
  to: number;
}

const NARROWEST_GUTTER = 3;
/** Boxes of neighbouring lines may overlap by this much. */
const OVERLAP = 1.5;

/**
 * Puts zones in reading order, from the bottom up: zones side by side make a band, and bands that share a gutter make
 * columns. `drawn` gives a zone's place in the order of drawing, which settles what the geometry leaves open.
 */
export function inReadingOrder(zones: Zone[], drawn: (zone: Zone) => number): Zone[] {
  const ordered: Zone[] = [];
  const orderBands = (bands: Band[]): void => {
    const gutter = mainGutter(bands, drawn);
    if (!gutter) {
      for (const band of bands) ordered.push(...orderOverlapping(band.zones, drawn));
      return;
    }
    const columns = bands.slice(gutter.from, gutter.to).flatMap((band) => band.zones);
    orderBands(bands.slice(0, gutter.from));
    orderBands(bandsOf(columns.filter((zone) => zone.left < gutter.right)));
    orderBands(bandsOf(columns.filter((zone) => zone.left >= gutter.right)));
    orderBands(bands.slice(gutter.to));
  };
  orderBands(bandsOf([...zones]));
  return ordered;
}

function bandsOf(zones: Zone[]): Band[] {
  const bands: Band[] = [];
  for (const zone of zones.sort((a, b) => a.top - b.top)) {
    const band = bands.at(-1);
    if (band && zone.top < band.bottom - OVERLAP) {
      band.zones.push(zone);
      band.bottom = Math.max(band.bottom, zone.bottom);
    } else bands.push({ zones: [zone], top: zone.top, bottom: zone.bottom });
  }
  return bands;
}

/** Of the gaps in the tallest band that has any, the one that runs furthest up and down. */
function mainGutter(bands: Band[], drawn: (zone: Zone) => number): Gutter | undefined {
  const candidates = bands
    .filter(({ zones }) => zones.length > 1)
    .sort((a, b) => b.bottom - b.top - (a.bottom - a.top));
  for (const band of candidates) {
    const gutters = gapsOf(band, bands.indexOf(band));
    for (const gutter of gutters) extend(gutter, bands, drawn);
    const height = ({ from, to }: Gutter): number => bands[to - 1]!.bottom - bands[from]!.top;
    if (gutters.length) return gutters.reduce((best, gutter) => (height(gutter) > height(best) ? gutter : best));
  }
  return undefined;
}

function gapsOf({ zones }: Band, at: number): Gutter[] {
  const gaps: Gutter[] = [];
  let edge = zones.sort((a, b) => a.left - b.left)[0]!.right;
  for (const { left, right } of zones) {
    if (left - edge >= NARROWEST_GUTTER) gaps.push({ left: edge, right: left, from: at, to: at + 1 });
    edge = Math.max(edge, right);
  }
  return gaps;
}

function extend(gutter: Gutter, bands: Band[], drawn: (zone: Zone) => number): void {
  const passes = (at: number, seam: number): boolean =>
    at >= 0 &&
    at < bands.length &&
    !startsAnew(bands[seam - 1]!, bands[seam]!, gutter, drawn) &&
    narrow(gutter, bands[at]!);
  while (passes(gutter.from - 1, gutter.from)) gutter.from--;
  while (passes(gutter.to, gutter.to)) gutter.to++;
}

/** Narrows a gutter to what a band leaves of it, if that is enough. */
function narrow(gutter: Gutter, { zones }: Band): boolean {
  let { left, right } = gutter;
  for (const zone of zones) {
    if (zone.right <= left || zone.left >= right) continue;
    if (zone.left - left > right - zone.right) right = zone.left;
    else left = zone.right;
  }
  if (right - left < NARROWEST_GUTTER) return false;
  gutter.left = left;
  gutter.right = right;
  return true;
}

/** Columns may end, and others start under them, as a bibliography or the next article does. */
function startsAnew(upper: Band, lower: Band, gutter: Gutter, drawn: (zone: Zone) => number): boolean {
  if (lower.top - upper.bottom < 1.5 * lower.zones[0]!.lines[0]!.size) return false;
  const upperLeft = upper.zones.filter((zone) => zone.left < gutter.left).map(drawn);
  const upperRight = upper.zones.filter((zone) => zone.left >= gutter.left).map(drawn);
  const lowerLeft = lower.zones.filter((zone) => zone.left < gutter.left).map(drawn);
  if (!upperRight.length || !lowerLeft.length) return false;
  return Math.max(...upperLeft) < Math.min(...upperRight) && Math.max(...upperRight) < Math.min(...lowerLeft);
}

/** Orders zones that no straight cut separates, as where text flows around a box. */
function orderOverlapping(zones: Zone[], drawn: (zone: Zone) => number): Zone[] {
  if (zones.length === 1) return zones;
  const waiting = zones.sort((a, b) => drawn(a) - drawn(b));
  const ordered: Zone[] = [];
  while (waiting.length) {
    let next = waiting[0]!;
    for (const zone of waiting) if (zone.top < next.top && overlapAcross(zone, next)) next = zone;
    ordered.push(...waiting.splice(waiting.indexOf(next), 1));
  }
  return ordered;
}

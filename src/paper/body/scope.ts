import type { Layout, Zone } from "../../annotation/layout.ts";
import { isInStyle, middleLine, overlapAcross, type TextStyle, widthOf } from "./style.ts";

/** For each page, the zones that belong to neither the header nor the bibliography. */
export function bodyZones({ pages }: Layout, style: TextStyle): Zone[][] {
  const opening = Math.max(
    pages.findIndex(({ zones }) => zones.some(({ label }) => label === "title")),
    0,
  );
  return pages.map(({ zones }, at) => {
    if (at < opening) return [];
    const printed = zones.filter(({ furniture }) => !furniture);
    const flow = at === opening ? afterHeader(printed, style) : printed;
    return flow.filter((zone, index) => isBody(zone, at > opening, style) || heads(zone, flow[index + 1], style));
  });
}

/** Short lines among the parts of the header belong to it, and so does small print that no heading leads. */
function afterHeader(zones: Zone[], style: TextStyle): Zone[] {
  const title = zones.findIndex(({ label }) => label === "title");
  const abstract = zones.findLastIndex(({ label }) => label === "abstract");
  return zones.filter((zone, at) => {
    const line = middleLine(zone);
    if (at < title || (at < abstract && !isText(zone, style) && !heads(zone, zones[at + 1], style))) return false;
    const isNote = line.size < 0.88 * style.size && !/^(?:\d|fig|tab)/i.test(zone.lines[0]!.text);
    return !isNote || heads(zone, zones[at + 1], style);
  });
}

function isBody(zone: Zone, pastOpening: boolean, style: TextStyle): boolean {
  return zone.category === "body" || (pastOpening && zone.category === "other" && isText(zone, style));
}

function isText(zone: Zone, style: TextStyle): boolean {
  return zone.lines.length > 1 && isInStyle(middleLine(zone), style) && widthOf(zone) > 0.6 * style.columnWidth;
}

/** A line or two right above running text is its heading, whatever the classifier made of it. */
function heads(zone: Zone, next: Zone | undefined, style: TextStyle): boolean {
  if (next?.category !== "body" || !isText(next, style) || zone.lines.length > 2) return false;
  if (zone.category === "references" || zone.label === "title" || zone.label === "author") return false;
  const gap = next.top - zone.bottom;
  const { font, words, text } = zone.lines[0]!;
  const isNamed = font !== style.font && words.length < 9 && !/[@:,;]|\d{4}/.test(text);
  return isNamed && gap > -3 && gap < 1.3 * style.leading && overlapAcross(zone, next);
}

import type { Layout, Zone } from "../../layout/layout.ts";
import { overlapAcross, widthOf } from "../boxes.ts";
import { cueOf } from "../zones/cues.ts";
import { isInStyle, middleLine, type TextStyle } from "./style.ts";

/** For each page, the zones that belong to neither the header nor the bibliography. */
export function bodyZones({ pages }: Layout, style: TextStyle): Zone[][] {
  const opening = Math.max(
    pages.findIndex(({ zones }) => zones.some(({ label }) => label === "title")),
    0,
  );
  return pages.map(({ zones }, at) => {
    if (at < opening) return [];
    const printed = zones.filter((zone) => !zone.artifact && !isTiny(zone, style));
    const flow = at === opening ? afterHeader(printed, style) : printed;
    const body = new Set(flow.filter((zone) => isBody(zone, style)));
    for (let index = flow.length - 2; index >= 0; index--) {
      if (body.has(flow[index + 1]!) && heads(flow[index]!, flow[index + 1], style)) body.add(flow[index]!);
    }
    return flow.filter((zone) => body.has(zone));
  });
}

/** Drops short lines among the parts of the header, and small print without a heading. */
function afterHeader(zones: Zone[], style: TextStyle): Zone[] {
  const title = zones.findIndex(({ label }) => label === "title");
  const abstract = zones.findLastIndex(({ label }) => label === "abstract");
  const cues = zones.map(({ lines }) => cueOf(lines[0]!.text));
  const introduction = cues.indexOf("introduction");
  const isCued = (at: number): boolean =>
    !!cues[at] || (!!cues[at - 1] && zones[at - 1]!.lines[0]!.words.length < 5 && cues[at - 1] !== "abstract");
  return zones.filter((zone, at) => {
    if (at < introduction && isCued(at)) return false;
    const line = middleLine(zone);
    if (at < title || (at < abstract && !isText(zone, style) && !heads(zone, zones[at + 1], style))) return false;
    const isNote = line.size < 0.88 * style.size && !/^(?:\d|fig|tab)/i.test(zone.lines[0]!.text);
    return !isNote || heads(zone, zones[at + 1], style);
  });
}

/** An ornament, or a stray line number. */
function isTiny({ lines }: Zone, style: TextStyle): boolean {
  const { text, size } = lines[0]!;
  return lines.length === 1 && !(size < 0.6 * style.size ? /\p{L}/u : /[\p{L}\d]/u).test(text);
}

function isBody(zone: Zone, style: TextStyle): boolean {
  if (zone.category === "body") return true;
  return zone.category === "other" && isInStyle(middleLine(zone), style) && widthOf(zone) > 0.85 * style.columnWidth;
}

function isText(zone: Zone, style: TextStyle): boolean {
  return zone.lines.length > 1 && isInStyle(middleLine(zone), style) && widthOf(zone) > 0.6 * style.columnWidth;
}

/** A line or two right above running text or its subheading is a heading, whatever the classifier made of it. */
function heads(zone: Zone, next: Zone | undefined, style: TextStyle): boolean {
  if (!next || zone.lines.length > 2 || !(isInStyle(middleLine(next), style) || next.lines[0]!.font.bold)) return false;
  if (zone.category === "references" || zone.label === "title" || zone.label === "keywords") return false;
  const gap = next.top - zone.bottom;
  const { font, words, text } = zone.lines[0]!;
  const numbered = /^(?:\d|[IVX]+)\.? \p{Lu}/u.test(text) && words[0]!.script === "normal";
  const reach = numbered ? 2.5 : zone.label === "author" ? 0.8 : 1.5;
  const isNamed =
    (font !== style.font || !/\p{Ll}/u.test(text) || numbered) && words.length < 9 && !/[@,;]|: |\d{4}/.test(text);
  return isNamed && gap > -3 && gap < reach * style.leading && overlapAcross(zone, next);
}

import type { Font, TextLine, Zone } from "../../layout/layout.ts";
import { widthOf } from "../boxes.ts";

/** How a paper sets its running text. */
export interface TextStyle {
  readonly font: Font;
  readonly size: number;
  /** From one baseline to the next. */
  readonly leading: number;
  readonly columnWidth: number;
  readonly justified: boolean;
}

/** The style that most of the text in zones of several lines has. */
export function textStyleOf(zones: readonly Zone[]): TextStyle | undefined {
  const blocks = zones.filter(({ lines }) => lines.length > 2 && lines[1]!.words.length > 4);
  const sample = blocks.length ? blocks : zones;
  const main = commonest(sample, (zone) => `${middleLine(zone).size} ${middleLine(zone).font.name}`);
  if (!main.length) return undefined;
  const { font, size } = middleLine(main[0]!);
  const columnWidth = widthOf(commonest(main, (zone) => Math.round(widthOf(zone) / 10))[0]!);
  const spacing = ({ lines }: Zone): number =>
    lines.length > 1 ? (lines.at(-1)!.baseline - lines[0]!.baseline) / (lines.length - 1) : 1.2 * size;
  const lines = main.reduce((sum, zone) => sum + zone.lines.length, 0);
  const flush = main.reduce(
    (sum, zone) => sum + zone.lines.filter(({ right }) => zone.right - right < 0.4 * size).length,
    0,
  );
  return {
    font,
    size,
    columnWidth,
    justified: flush > 0.65 * lines,
    leading: spacing(commonest(main, (zone) => Math.round(spacing(zone)))[0]!),
  };
}

/** Of the groups of zones that share a key, the one with the most text. */
function commonest(zones: readonly Zone[], keyOf: (zone: Zone) => string | number): Zone[] {
  const groups = new Map<string | number, { zones: Zone[]; weight: number }>();
  let best = { zones: [] as Zone[], weight: 0 };
  for (const zone of zones) {
    const key = keyOf(zone);
    const group = groups.get(key) ?? { zones: [], weight: 0 };
    groups.set(key, group);
    group.zones.push(zone);
    group.weight += zone.lines.length * widthOf(zone);
    if (group.weight > best.weight) best = group;
  }
  return best.zones;
}

export function middleLine({ lines }: Zone): TextLine {
  return lines[lines.length >> 1]!;
}

export function haveOneSize(one: { size: number }, other: { size: number }): boolean {
  return Math.abs(one.size - other.size) <= 0.04 * other.size;
}

/** Whether a line ends as a sentence does, quotes and citations aside. */
export function endsSentence({ words }: TextLine): boolean {
  const last = words.findLast(({ script }) => script === "normal");
  return last !== undefined && /[.!?:。](?:["”’)\]]*|\[[\d,–-]+\]|[\d,–-]{1,12}(?<=[a-z]\.[\d,–-]+))$/.test(last.text);
}

/** Whether a line is set as the running text is, if only in part. */
export function isInStyle(line: TextLine, style: TextStyle): boolean {
  return haveOneSize(line, style) && (line.font === style.font || line.words.some(({ font }) => font === style.font));
}

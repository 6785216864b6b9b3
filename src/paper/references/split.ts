import type { TextLine } from "../../layout/layout.ts";
import { kMeans } from "../../learning/kmeans.ts";
import { hasYear, opensWithName } from "./line-features.ts";
import { type EntryNumber, keyedStarts, leadingNumber, numberedStarts } from "./numbering.ts";

/** The lines of one reference. */
export interface ReferenceLines {
  readonly lines: TextLine[];
  readonly number?: Pick<EntryNumber, "value" | "length">;
}

/** Cuts a bibliography into its entries: by their numbers if it has them, or else by how first lines look. */
export function splitEntries(lines: readonly TextLine[]): ReferenceLines[] {
  const numbered = numberedStarts(lines);
  const starts = numbered ?? keyedStarts(lines) ?? unlabelledStarts(lines);
  const entries: ReferenceLines[] = [];
  for (const [at, line] of lines.entries()) {
    if (starts[at] || at === 0)
      entries.push({ lines: [line], number: numbered?.[at] ? leadingNumber(line.text) : undefined });
    else entries.at(-1)!.lines.push(line);
  }
  // What stands above number 1 is a remark on the list.
  return entries[1]?.number?.value === 1 ? entries.slice(1) : entries;
}

/** Features of an entry's first line. The first two are unknown at the top of a column. */
interface StartFeatures {
  readonly spaceAbove?: boolean;
  /** Its first word would have fitted on the line above. */
  readonly roomAbove?: boolean;
  readonly afterFullStop: boolean;
  readonly name: boolean;
}

function unlabelledStarts(lines: readonly TextLine[]): boolean[] {
  const columns = columnsOf(lines);
  const byIndent = indentedStarts(columns);
  if (byIndent.size === lines.length) return lines.map((line) => byIndent.get(line)!);
  const features = startFeatures(columns);
  const clustered = clusterStarts(features);
  let dated = false;
  return lines.map((line, at) => {
    // An entry with no year yet goes on, unless the page shows a break.
    const opens =
      byIndent.get(line) ?? (clustered[at]! && Boolean(dated || features[at]!.spaceAbove || features[at]!.roomAbove));
    dated = (dated && !opens) || hasYear(line.text);
    return opens && !(at > 0 && onOneRow(lines[at - 1]!, line));
  });
}

/** k-means with two clusters, seeded with a line that has no feature and one that has all that the list uses. */
function clusterStarts(features: readonly StartFeatures[]): boolean[] {
  const isSpaced = features.filter(({ spaceAbove }) => spaceAbove).length >= features.length / 10;
  const weights = [isSpaced ? 2.5 : 0, 1.2, 0.8, 1];
  const points = features.map(({ spaceAbove, roomAbove, afterFullStop, name }) => {
    const guess = afterFullStop ? (name ? 1 : 0.35) : 0;
    return [spaceAbove ?? guess, roomAbove ?? guess, afterFullStop, name].map(
      (feature, axis) => Number(feature) * weights[axis]!,
    );
  });
  const seeds = [0.1, 0.8].map((share) => weights.map((weight) => share * weight));
  return kMeans(points, seeds).map((cluster) => cluster === 1);
}

function startFeatures(columns: readonly TextLine[][]): StartFeatures[] {
  const spacing = usualSpacing(columns);
  return columns.flatMap((column, place) => {
    const right = Math.max(...column.map((line) => line.right));
    return column.map(({ text, baseline, size, left, words }, at): StartFeatures => {
      const above = column[at - 1];
      const before = (above ?? columns[place - 1]?.at(-1))?.text ?? ".";
      return {
        spaceAbove: above && baseline - above.baseline > spacing + 0.15 * size,
        roomAbove: above && right - above.right > words[0]!.right - left + size,
        afterFullStop: /[.\]]$|\d\)?$|\/\S+$/.test(before) && !/\b[A-Z]\.$/.test(before),
        name: opensWithName(text),
      };
    });
  });
}

/** Loose typesetting can leave a line in pieces. */
function onOneRow(line: TextLine, next: TextLine): boolean {
  const gap = next.left - line.right;
  return (
    line.page === next.page &&
    Math.abs(next.baseline - line.baseline) < line.size / 2 &&
    gap < 8 * line.size &&
    next.right - next.left < 15 * line.size
  );
}

function columnsOf(lines: readonly TextLine[]): TextLine[][] {
  const columns: TextLine[][] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    const isBelow =
      above?.page === line.page &&
      line.baseline > above.baseline &&
      line.left < Math.max(above.right, above.left + 8 * line.size);
    if (above && (isBelow || onOneRow(above, line))) columns.at(-1)!.push(line);
    else columns.push([line]);
  }
  return columns;
}

/** The distance between the lines of one entry. */
function usualSpacing(columns: readonly TextLine[][]): number {
  const distances = columns.flatMap((column) =>
    column.slice(1).map((line, at) => line.baseline - column[at]!.baseline),
  );
  const sorted = distances.filter((distance) => distance > 2).sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 5)] ?? 0;
}

/** In a list with indents, whether each line starts an entry, as far as its left edge tells. */
function indentedStarts(columns: readonly TextLine[][]): Map<TextLine, boolean> {
  const lines = columns.flat();
  const { size } = lines[0]!;
  const indented = new Map<TextLine, boolean>();
  let changes = 0;
  for (const column of columns) {
    const left = Math.min(...column.filter(({ text }) => text.length > 12).map((line) => line.left));
    const sides = column.map((line) => line.left > left + 0.45 * size);
    changes += sides.filter((side, at) => at > 0 && side !== sides[at - 1]).length;
    if (sides.includes(true)) for (const [at, line] of column.entries()) indented.set(line, sides[at]!);
  }
  if (changes < 0.18 * lines.length) return new Map();
  // A column whose lines all have one edge goes by the other pages.
  const sideOfEdge = new Map([...indented].map(([{ left }, side]) => [Math.round(left), side]));
  for (const line of lines) {
    const side = indented.get(line) ?? sideOfEdge.get(Math.round(line.left));
    if (side !== undefined) indented.set(line, side);
  }
  const names = (side: boolean): number =>
    lines.filter((line) => indented.get(line) === side && opensWithName(line.text)).length;
  const firstLinesAreIndented = (indented.get(lines[0]!) ?? false) && names(true) > names(false);
  return new Map([...indented].map(([line, side]) => [line, side === firstLinesAreIndented]));
}

import type { Line } from "../../annotation/layout.ts";
import { kMeans } from "../../learning/kmeans.ts";
import { hasYear, leadingNumber, opensWithName } from "./signs.ts";

/** The lines of one reference. */
export interface Entry {
  readonly lines: Line[];
  /** Its number in the list, and how many characters of the first line that takes. */
  readonly number?: { readonly value: number; readonly length: number };
}

/** Cuts a bibliography into its entries: by their numbers if it has them, or else by how first lines look. */
export function splitEntries(lines: readonly Line[]): Entry[] {
  const numbered = numberedLines(lines);
  const starts = numbered ? lines.map((line) => numbered.has(line)) : (keyedStarts(lines) ?? clusteredStarts(lines));
  const entries: Entry[] = [];
  for (const [at, line] of lines.entries()) {
    if (starts[at] || at === 0)
      entries.push({ lines: [line], number: numbered?.has(line) ? leadingNumber(line.text) : undefined });
    else entries.at(-1)!.lines.push(line);
  }
  return entries;
}

interface Link {
  readonly line: Line;
  readonly before?: Link;
  readonly count: number;
  readonly merit: number;
}

/** The best chain of lines whose numbers count up. A volume that happens to start a line fits into none. */
function numberedLines(lines: readonly Line[]): Set<Line> | undefined {
  const chains = new Map<string, Link>();
  let best: Link | undefined;
  for (const [at, line] of lines.entries()) {
    const number = leadingNumber(line.text);
    if (!number || number.value > 1500) continue;
    const { form, value } = number;
    const before = [1, 2, 3]
      .map((step) => chains.get(`${form} ${value - step}`))
      .reduce((a, b) => (b && b.merit > (a?.merit ?? 0) ? b : a));
    if (!before && at > 0 && value > 3) continue;
    const isOutdented = line.left < (lines[at + 1]?.left ?? 0) - 1 || line.left < (lines[at - 1]?.left ?? 0) - 1;
    const merit =
      (before?.merit ?? 0) + 1 + (isOutdented ? 0.1 : 0) + (line.text.length > number.length + 20 ? 0.2 : 0);
    const link = { line, before, count: (before?.count ?? 0) + 1, merit };
    if (merit > (chains.get(`${form} ${value}`)?.merit ?? 0)) chains.set(`${form} ${value}`, link);
    if (merit > (best?.merit ?? 0)) best = link;
  }
  if (!best || best.count < lines.length / 12 || (best.count < 3 && !leadingNumber(lines[0]!.text))) return undefined;
  const chosen = new Set<Line>();
  for (let link: Link | undefined = best; link; link = link.before) chosen.add(link.line);
  return chosen;
}

/** Keys such as `[Knu84]`. */
function keyedStarts(lines: readonly Line[]): boolean[] | undefined {
  const starts = lines.map(({ text }) => /^\[[^\]]{0,40}\d[a-z]?\]/.test(text));
  return starts[0] && starts.filter(Boolean).length >= lines.length / 8 ? starts : undefined;
}

/** How much each sign of a first line counts in k-means: its edge, the space above, and then the weaker signs. */
const WEIGHTS = [3, 2.5, 1.2, 0.8, 1];

function clusteredStarts(lines: readonly Line[]): boolean[] {
  const columns = columnsOf(lines);
  const edges = startEdges(columns);
  const spacing = usualSpacing(columns);
  const signs = columns.flatMap((column, place) => {
    const right = Math.max(...column.map((line) => line.right));
    return column.map((line, at) => {
      const previous = at > 0 ? column[at - 1]! : columns[place - 1]?.at(-1);
      const room = at > 0 ? (right - previous!.right - (line.words[0]!.right - line.left)) / line.size : Number.NaN;
      return [
        edges.get(line) ?? Number.NaN,
        at > 0 ? Number(line.baseline - previous!.baseline > spacing + 0.15 * line.size) : Number.NaN,
        Number.isNaN(room) ? room : Number(room > 1),
        Number(!previous || (/[.\]]$|\d\)?$|\/\S+$/.test(previous.text) && !/\b[A-Z]\.$/.test(previous.text))),
        Number(opensWithName(line.text)),
      ];
    });
  });
  // A sign that cannot be seen, as at the top of a column, is guessed from the words.
  const points = signs.map((point) =>
    point.map(
      (sign, axis) =>
        WEIGHTS[axis]! *
        (Number.isNaN(sign) ? (axis === 0 && edges.size === 0 ? 0 : point[3]! * (0.35 + 0.65 * point[4]!)) : sign),
    ),
  );
  const clusters = kMeans(points, [
    WEIGHTS.map((weight) => weight / 8),
    WEIGHTS.map((weight, axis) => (points.some((point) => point[axis]! > 0) ? 0.8 * weight : 0)),
  ]);
  const starts = lines.map((line, at) => (edges.has(line) ? edges.get(line) === 1 : clusters[at] === 1));
  return edges.size > 0 ? starts : withoutUndated(lines, starts, signs);
}

/** With no indents to go by, a first line that follows an unfinished entry needs space above it. */
function withoutUndated(lines: readonly Line[], starts: boolean[], signs: number[][]): boolean[] {
  let dated = false;
  return starts.map((start, at) => {
    const opens = start && (dated || signs[at]![1] === 1 || signs[at]![2] === 1);
    dated = (dated && !opens) || hasYear(lines[at]!.text);
    return opens;
  });
}

function columnsOf(lines: readonly Line[]): Line[][] {
  const columns: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    const previous = lines[at - 1];
    const follows =
      previous?.page === line.page &&
      line.baseline > previous.baseline - line.size / 2 &&
      (Math.abs(line.left - previous.left) < 8 * line.size || line.baseline < previous.baseline + line.size / 2);
    if (follows) columns.at(-1)!.push(line);
    else columns.push([line]);
  }
  return columns;
}

/** The distance between the lines of one entry. */
function usualSpacing(columns: readonly Line[][]): number {
  const distances = columns.flatMap((column) =>
    column.slice(1).map((line, at) => line.baseline - column[at]!.baseline),
  );
  const sorted = distances.filter((distance) => distance > 2).sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 5)] ?? 0;
}

/** Where a list has indents: 1 for each line at the edge that entries start at, and 0 for the others. */
function startEdges(columns: readonly Line[][]): Map<Line, number> {
  const size = columns[0]![0]!.size;
  const indented = new Map<Line, boolean>();
  for (const column of columns) {
    const left = Math.min(...column.map((line) => line.left));
    const isIndented = (line: Line): boolean => line.left > left + 0.45 * size;
    if (column.some(isIndented)) for (const line of column) indented.set(line, isIndented(line));
  }
  const lines = columns.flat();
  const count = [...indented.values()].filter(Boolean).length;
  if (count < 0.12 * lines.length || count > 0.92 * lines.length) return new Map();
  // A column whose lines all have one edge goes by the other pages.
  const known = [...indented];
  for (const line of lines.filter((one) => !indented.has(one))) {
    const alike = known.filter(([other]) => Math.abs(other.left - line.left) < 1);
    if (alike.length > 0 && alike.every(([, side]) => side === alike[0]![1])) indented.set(line, alike[0]![1]);
  }
  const names = (side: boolean): number =>
    known.filter(([line, own]) => own === side && opensWithName(line.text)).length;
  const startSide = (indented.get(lines[0]!) ?? false) && names(true) > names(false);
  return new Map([...indented].map(([line, side]) => [line, Number(side === startSide)]));
}

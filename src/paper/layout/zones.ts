import { type TextLine, type Zone, zoneOf } from "../../layout/layout.ts";
import { overlapAcross } from "../boxes.ts";

/** The widest line spacing, as a share of the font's size: a little more than double spacing. */
const WIDEST_SPACING = 2.9;
const SEVERAL = -2;
const NONE = -1;

/**
 * Docstrum's last step: joins each line to its nearest neighbour below, where they are no further apart than the
 * page's lines of that size usually are. The lines come from the top down.
 */
export function findZones(lines: TextLine[]): Zone[] {
  const below = nearestNeighbours(lines, 1);
  const above = nearestNeighbours(lines, -1);
  const distances = lines.map((line, at) => {
    const next = below[at]!;
    return next >= 0 && above[next] === at && haveOneStyle(line, lines[next]!)
      ? lines[next]!.baseline - line.baseline
      : Infinity;
  });
  const usual = usualSpacing(lines, distances);
  const blocks: TextLine[][] = [];
  const blockOf: TextLine[][] = [];
  for (const [at, line] of lines.entries()) {
    if (!blockOf[at]) blocks.push([]);
    const block = blockOf[at] ?? blocks.at(-1)!;
    block.push(line);
    const distance = distances[at]!;
    if (distance === Infinity) continue;
    const beside = Math.min(distances[above[at]!] ?? Infinity, distances[below[at]!]!);
    if (isLineSpacing(distance, beside, usual.get(line.size), line.size)) blockOf[below[at]!] = block;
  }
  return blocks.map(zoneOf);
}

/** `beside` is the lesser of the distances before and after this one. */
function isLineSpacing(distance: number, beside: number, usual: number | undefined, size: number): boolean {
  const slack = 0.22 * size;
  if (distance > beside + slack && distance > (usual ?? 0) + slack / 2) return false;
  if (distance > beside + 2 * slack) return false;
  return (
    distance <= Math.max(usual ?? 0, 1.45 * size) + slack ||
    (distance < 2.1 * size && Math.abs(distance - beside) < 0.05 * size)
  );
}

/** For each line, the index of the nearest that overlaps it below (`step` 1) or above (-1). */
function nearestNeighbours(lines: TextLine[], step: 1 | -1): number[] {
  return lines.map((line, at) => {
    let found = NONE;
    let reach = WIDEST_SPACING * line.size;
    for (let next = at + step; next >= 0 && next < lines.length; next += step) {
      const other = lines[next]!;
      const distance = Math.abs(other.baseline - line.baseline);
      if (distance > reach) break;
      if (!overlapAcross(other, line) || isStray(other, line, distance)) continue;
      if (found !== NONE) return SEVERAL;
      found = next;
      reach = distance + 0.3 * line.size;
    }
    return found;
  });
}

/** A part of a formula that stands between two lines. */
function isStray(other: TextLine, line: TextLine, distance: number): boolean {
  return (
    distance < 0.5 * line.size ||
    (distance < 0.95 * line.size && other.right - other.left < 2 * line.size && other.size !== line.size)
  );
}

function haveOneStyle(upper: TextLine, lower: TextLine): boolean {
  if (Math.abs(upper.size - lower.size) > 0.06 * upper.size) return false;
  if (upper.font === lower.font) return true;
  if (upper.words.at(-1)!.font === lower.words[0]!.font) return true;
  const shared =
    upper.words.some(({ font }) => font === lower.font) || lower.words.some(({ font }) => font === upper.font);
  const full = upper.right > lower.right - 2 * upper.size;
  return upper.font.bold === lower.font.bold ? shared || full : shared && full;
}

/** The peak of the histogram of distances, for each size of which the page has enough lines. */
function usualSpacing(lines: TextLine[], distances: number[]): Map<number, number> {
  const bySize = new Map<number, number[]>();
  for (const [at, { size, left, right }] of lines.entries()) {
    if (distances[at] === Infinity || right - left < 12 * size) continue;
    const list = bySize.get(size) ?? [];
    list.push(distances[at]!);
    bySize.set(size, list);
  }
  const usual = new Map<number, number>();
  for (const [size, list] of bySize) {
    const peak = densest(list, 0.05 * size);
    if (list.length >= 3 || (size >= 13 && peak < 2.1 * size)) usual.set(size, peak);
  }
  return usual;
}

/** The value that has the most others at most `width` below it. */
function densest(values: number[], width: number): number {
  const sorted = Float64Array.from(values).sort();
  let [best, most, from] = [0, -1, 0];
  for (let to = 0; to < sorted.length; to++) {
    while (sorted[to]! - sorted[from]! > width) from++;
    if (to - from > most) [best, most] = [sorted[to]!, to - from];
  }
  return best;
}

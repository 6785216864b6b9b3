import type { TextLine, Zone } from "../../layout/layout.ts";
import { overlapAcross, widthOf } from "../boxes.ts";
import { endsSentence, isInStyle, type TextStyle } from "./style.ts";

/** A line of the running text, with the edges of its column. */
export interface FlowLine {
  readonly line: TextLine;
  readonly zone: Zone;
  readonly left: number;
  readonly right: number;
}

/** In lines. */
const LONGEST_SIDEBAR = 150;

/** The lines of one page's flow. */
export function flowLines(zones: readonly Zone[], { columnWidth }: TextStyle): FlowLine[] {
  const isFull = (zone: Zone): boolean => zone.lines.length > 1 && widthOf(zone) > 0.9 * columnWidth;
  const full = zones.filter(isFull);
  return zones.flatMap((zone) => {
    const column = isFull(zone)
      ? zone
      : full.find((other) => overlapAcross(other, zone) && widthOf(other) < 1.1 * columnWidth);
    const left = Math.min(zone.left, column?.left ?? Infinity);
    const right = Math.max(zone.right, column?.right ?? left + columnWidth);
    return zone.lines.map((line) => ({ line, zone, left, right }));
  });
}

/** Drops boxes and notes in another style that interrupt a sentence where it changes column. */
export function withoutSidebars(flow: readonly FlowLine[], style: TextStyle): FlowLine[] {
  const kept: FlowLine[] = [];
  let text = -1;
  for (const now of flow) {
    if (isInStyle(now.line, style)) {
      const before = kept[text];
      const interrupted =
        before && text < kept.length - 1 && kept.length - text < LONGEST_SIDEBAR && !isUnder(now, before.line);
      const resumes = interrupted && (/^\p{Ll}{2,}[ ,.]/u.test(now.line.text) || endsSentence(kept.at(-1)!.line));
      if (resumes && !endsSentence(before.line) && !endsEarly(before, now.line) && now.line.left - now.left < 2)
        kept.length = text + 1;
      text = kept.length;
    }
    kept.push(now);
  }
  return kept;
}

/** Whether the first word of the next line would have fitted on this one. */
export function endsEarly({ line, right }: FlowLine, next: TextLine): boolean {
  return right - line.right > widthOf(next.words[0]!) + line.size;
}

/** Whether a line stands under another in the same column. */
export function isUnder({ line, left, right }: FlowLine, above: TextLine): boolean {
  return line.page === above.page && line.baseline > above.baseline && overlapAcross({ left, right }, above);
}

const ITEM = /^(?:[•◦▪■●○‣∙·–—-] |[•◦▪■●]|\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)] )/;

/** Whether a line starts a paragraph, given the line before it in the flow. */
export function startsParagraph(now: FlowLine, before: FlowLine, style: TextStyle): boolean {
  const { line } = now;
  const ended = endsSentence(before.line);
  const unjustified =
    style.justified && ended && before.zone.lines.length > 2 && before.zone.right - before.line.right > line.size;
  const early = unjustified || endsEarly(before, line);
  const spaced =
    now.zone !== before.zone &&
    isUnder(now, before.line) &&
    line.baseline - before.line.baseline > 1.15 * style.leading;
  if (
    line.words[0]!.script === "normal" &&
    ITEM.test(line.text) &&
    (ended || early || spaced || /^[•◦▪■●]/.test(line.text))
  )
    return true;
  if (/^\p{Ll}+\b(?![\p{Lu}\d-])/u.test(line.text)) return false;
  const indent = line.left - now.left;
  const indented = indent > 0.6 * line.size && indent < 6 * line.size;
  if (!ended) return indented && early && widthOf(line) > 0.7 * style.columnWidth && before.line.words.length > 1;
  if (before.line.text.endsWith(":") && indent >= 6 * line.size) return false;
  const hangs = now.zone === before.zone && (Math.abs(line.left - before.line.left) < 1 || ITEM.test(before.line.text));
  return early || spaced || (indented && !hangs);
}

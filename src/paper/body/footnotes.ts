import type { Box, Layout, LayoutPage, TextLine, Zone } from "../../layout/layout.ts";
import { overlapAcross, widthOf } from "../boxes.ts";
import { numberedFootnotes } from "../references/footnotes.ts";
import { middleLine, type TextStyle } from "./style.ts";

/** A footnote or a caption. */
export interface LabelledLines {
  readonly label?: string;
  /** How many characters of the first line the label and its punctuation take. */
  readonly labelLength: number;
  readonly lines: TextLine[];
}

const MARK = /^(?:[*†‡§¶∗⋆]+|\d{1,2}(?=\.? ?[\p{Lu}h“]))/u;
/** Unlike the raised number of an isotope. */
const NUMBERED = /^\d+ ?\p{Lu}\p{Ll}{2}/u;

/** Small text at the foot of a column, from the first zone that starts with a mark or stands under a short rule. */
export function findFootnotes(zones: Zone[], page: LayoutPage, style: TextStyle): Zone[] {
  const isSmall = (zone: Zone): boolean => middleLine(zone).size < 0.95 * style.size;
  const found: Zone[] = [];
  for (const zone of zones) {
    if (!isSmall(zone) || zone.top < 0.4 * page.height) continue;
    if (zones.some((other) => other.top > zone.top && overlapAcross(other, zone) && !isSmall(other))) continue;
    const line = zone.lines[0]!;
    const marked =
      zone.lines.some((own, at) => own.words[0]!.script === "super" && (at === 0 || NUMBERED.test(own.text))) ||
      (MARK.test(line.text) && !line.font.bold && zone.top > 0.7 * page.height);
    const isUnder = (box: Box): boolean =>
      Math.abs(box.left - zone.left) < 15 &&
      zone.top > box.top &&
      zone.top - box.bottom < Math.max(1.2 * line.size, style.leading);
    const ruled = page.rules.some((rule) => isUnder(rule) && widthOf(rule) < 0.6 * style.columnWidth);
    if (marked || ruled || found.some(isUnder)) found.push(zone);
  }
  return found;
}

/** A note starts at each mark. One without goes on from the page before. */
export function splitFootnotes(zones: readonly Zone[]): LabelledLines[] {
  const notes: LabelledLines[] = [];
  for (const { lines } of zones) {
    for (const line of lines) {
      const last = notes.at(-1);
      const opensZone = line === lines[0];
      const label = markOf(line, opensZone || /[.)]$|\/\S*$/.test(last!.lines.at(-1)!.text));
      if (label || !last || (opensZone && /^\p{Lu}/u.test(line.text))) notes.push(noteOf(label, [line]));
      else last.lines.push(line);
    }
  }
  return notes;
}

/** A mark that is not raised counts only where a sentence has ended. */
function markOf({ words, text }: TextLine, afterSentence: boolean): string | undefined {
  if (words[0]!.script === "super") return words[0]!.text;
  return afterSentence ? MARK.exec(text)?.[0] : undefined;
}

function noteOf(label: string | undefined, lines: TextLine[], length = label?.length ?? 0): LabelledLines {
  const punctuation = label ? /^[. ]*/.exec(lines[0]!.text.slice(length))![0] : "";
  return { label, labelLength: length + punctuation.length, lines };
}

/** The notes of a paper that cites in them. They may fill most of a page, and be of any class to the classifier. */
export function citingFootnotes(layout: Layout): LabelledLines[] {
  return numberedFootnotes(layout).map(({ number, lines }) => noteOf(`${number!.value}`, lines, number!.length));
}

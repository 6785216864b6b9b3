import { attached } from "../../collections.ts";
import type { Page, Range } from "../../page/page.ts";
import { tableAround } from "../../page/tables.ts";
import { NONE } from "../../page/tokens.ts";
import { foldCase } from "../../text/words.ts";
import { trimmed } from "../context/edges.ts";
import { tokensIn, wholeLines } from "../context/lines.ts";
import { nearness } from "./label-words.ts";
import { cueOf } from "./tagger/cues.ts";
import type { Target } from "./target.ts";

/** Words up to a colon, or else all of a short run of text. */
const LABEL = /^[^:：\d]{2,30}(?:[:：]|$)/;
const LABEL_TAGS = /^(?:dt|th|td|label|b|strong|span|h[2-6])$/;
const MOST_COLUMNS = 50;

interface TextAfterLabel {
  readonly label: string;
  readonly text: Range;
}

const labelledTexts = attached(({ page, cursor }: Target["scope"]): TextAfterLabel[] => {
  const found = underColumnHeads(page, cursor);
  for (const token of tokensIn(page, cursor)) {
    const label = page.isText(token) && page.start(token) >= cursor.from && LABEL.exec(page.text(token))?.[0];
    if (
      !label ||
      !(/[:：]$/.test(label) || (token > 0 && page.isOpening(token - 1) && LABEL_TAGS.test(page.tag(token - 1).name)))
    )
      continue;
    const from = trimmed(page, { from: page.start(token) + label.length, to: cursor.to })?.from;
    const to = from && Math.min(cursor.to, wholeLines(page, { from, to: from + 1 }).to);
    const text = to && trimmed(page, { from, to });
    if (text) found.push({ label, text });
  }
  return found;
});

/** The line after a label, or the cell under a column's head, whose words are near the element's. */
export function afterLabels(target: Target): Range[] {
  return labelledTexts(target.scope).flatMap(({ label, text }) => (nearness(target, label) > 0 ? text : []));
}

/** Whether a text follows a word that names another field, as a chair's name does where the speaker is missing. */
export function followsOtherLabel(target: Target, { from }: Range): boolean {
  const labels = labelledTexts(target.scope).flatMap(({ label, text }) => (text.from === from ? label : []));
  const namesField = (label: string): boolean => cueOf(foldCase(label.replace(/[:：]$/, "").trim()))?.isLabel === true;
  return labels.some(namesField) && labels.every((label) => nearness(target, label) === 0);
}

function underColumnHeads(page: Page, scope: Range): TextAfterLabel[] {
  const row = page.tokenAt(scope.from);
  const isRow = (token: number): boolean => page.isOpening(token) && page.tag(token).name === "tr";
  let head = row < page.tokens.count && isRow(row) ? tableAround(page, row) : NONE;
  if (head === NONE) return [];
  while (!isRow(head)) head++;
  const [heads, cells] = [cellsOf(page, head), cellsOf(page, row)];
  if (head === row || heads.length !== cells.length) return [];
  return cells.flatMap((cell, column) => {
    const text = trimmed(page, cell);
    return text ? { label: page.print(heads[column]!), text } : [];
  });
}

function cellsOf(page: Page, row: number): Range[] {
  const cells: Range[] = [];
  for (const token of tokensIn(page, page.content(row)))
    if (page.isOpening(token) && page.parent(token) === row && cells.push(page.content(token)) > MOST_COLUMNS) break;
  return cells;
}

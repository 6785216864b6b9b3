import type { Page, Range } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import { trimmed } from "../context/edges.ts";
import { inSameFlow, nearestText, tokensIn, wholeLines } from "../context/lines.ts";
import { byEveryRule } from "./alternatives.ts";
import { afterLabels } from "./labelled.ts";
import type { Target } from "./target.ts";

const SEPARATOR = /[,;，、|·([（]|(?<=^| )[-–—/](?= |$)/g;
const MOST_SEPARATORS = 3;
const LONGEST_LINE = 300;
const MOST_PARAGRAPHS = 30;
/** The mean logarithm of the length from which an element's values are running text. */
const PROSE = 4.5;

export function isProse({ rules }: Pick<Target, "rules">): boolean {
  return rules.profile.length[0] >= PROSE;
}

/** Other extents of a text that was found: its line, the line's parts at any separator, or all its paragraphs. */
export function otherExtents(target: Target): Range[] {
  const { page, cursor } = target.scope;
  const own = target.finding.value?.occurrence ?? byEveryRule(target)[0];
  const starts = [own ?? [], afterLabels(target).slice(0, 2)].flat().filter((range) => !("attribute" in range));
  if (isProse(target)) return starts.flatMap((range) => withParagraphs(page, range, cursor.to));
  // A part that is missing may stand on the line of another part of its parent.
  const isSmall = !target.finding.value && target.siblings.length <= 2 * MOST_SEPARATORS;
  const beside = isSmall
    ? target.siblings.flatMap(({ value }) => (value && !value.occurrence.attribute ? value.occurrence : []))
    : [];
  const lineOf = (range: Range): Range => ({ from: range.from, to: wholeLines(page, range).to });
  return [
    ...starts.flatMap((range) => partsOf(page, lineOf(range))),
    ...beside.flatMap((range) => partsOf(page, lineOf(range)).filter(({ from }) => from >= range.to)),
  ];
}

/** A line whole, and what stands before and after each of its first separators. */
function partsOf(page: Page, line: Range): Range[] {
  const separators: number[] = [];
  for (const token of tokensIn(page, line)) {
    const text = page.isText(token) ? page.text(token).slice(0, LONGEST_LINE) : "";
    for (const { index } of text.matchAll(SEPARATOR))
      if (page.start(token) + index > line.from) separators.push(page.start(token) + index);
  }
  const parts = separators.slice(0, MOST_SEPARATORS).flatMap((at, index) => [
    { from: line.from, to: at },
    { from: at + 1, to: line.to },
    { from: at + 1, to: separators[index + 1] ?? line.to },
  ]);
  const firstRun = { from: line.from, to: Math.min(line.to, page.end(page.tokenAt(line.from))) };
  return [line, firstRun, ...parts].flatMap((part) => unbracketed(page, trimmed(page, part)) ?? []);
}

/** Without a closing bracket that it does not open. */
function unbracketed(page: Page, range: Range | undefined): Range | undefined {
  return range && /^[^([（]*[)\]）]$/.test(page.print(range))
    ? trimmed(page, { from: range.from, to: range.to - 1 })
    : range;
}

function withParagraphs(page: Page, range: Range, limit: number): Range[] {
  let { to } = wholeLines(page, range);
  for (let count = 0; count < MOST_PARAGRAPHS; count++) {
    const next = nearestText(page, page.tokenBefore(to), 1);
    if (next === NONE || page.start(next) >= limit || !inSameFlow(page, range.from, page.start(next))) break;
    to = wholeLines(page, { from: page.start(next), to: page.end(next) }).to;
  }
  return [trimmed(page, { from: range.from, to }) ?? []].flat();
}

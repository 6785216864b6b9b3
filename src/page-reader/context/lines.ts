import type { Page, Range } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";

const MOST_TOKENS = 60;

/** A range with the rest of the lines that it starts and ends on. */
export function wholeLines(page: Page, { from, to }: Range): Range {
  let [first, last] = [page.tokenAt(from), page.tokenBefore(to)];
  const [least, most] = [Math.max(0, first - MOST_TOKENS), Math.min(page.tokens.count - 1, last + MOST_TOKENS)];
  while (first > least && !page.isBlock(first - 1)) first--;
  while (last < most && !page.isBlock(last + 1)) last++;
  return { from: page.start(first), to: page.end(last) };
}

/** The block around a position. */
export function blockAt(page: Page, position: number): number {
  let element = page.parent(page.tokenAt(position));
  while (element !== NONE && page.tag(element).inline) element = page.parent(element);
  return element;
}

/** The nearest run of text after a token or, with a step of -1, before it. */
export function nearestText(page: Page, token: number, step: 1 | -1): number {
  for (let other = token + step; other >= 0 && Math.abs(other - token) <= MOST_TOKENS; other += step)
    if (page.isText(other)) return other;
  return NONE;
}

/** Whether two positions lie in one block, or in sibling blocks with the same tag, as the paragraphs of a text do. */
export function inSameFlow(page: Page, one: number, other: number): boolean {
  const [first, second] = [blockAt(page, one), blockAt(page, other)];
  if (first === NONE || second === NONE) return first === second;
  return page.parent(first) === page.parent(second) && page.written(first) === page.written(second);
}

/** The tokens that start in a range or hold its start. */
export function* tokensIn(page: Page, { from, to }: Range): Generator<number> {
  for (let token = page.tokenAt(from); token < page.tokens.count && page.start(token) < to; token++) yield token;
}

import { raised } from "../text/digits.ts";
import type { Page, Range } from "./page.ts";

/** A range as printed, with what stands beside it on its line. */
export interface PrintedLine {
  readonly text: string;
  /** Where the range lies in the text. */
  readonly from: number;
  readonly to: number;
  /** The position on the page of each character. A space that only the markup makes has none. */
  readonly positions: readonly (number | undefined)[];
}

const REACH = 48;
const MOST_TOKENS = 12;

/** Digits that are set above a number are given in superscript, since `12<sup>99</sup>` is not 1299. */
export function lineAround(page: Page, range: Range): PrintedLine {
  const [start, end] = [page.tokenAt(range.from), page.tokenBefore(range.to)];
  const [first, last] = inlineAround(page, start, end);
  let text = "";
  const positions: (number | undefined)[] = [];
  for (let token = first; token <= last; token++) {
    if (text && !text.endsWith(" ") && isSetApart(page, token, text)) {
      text += " ";
      positions.push(undefined);
    }
    if (!page.isText(token)) continue;
    const [whole, origin] = [page.text(token), page.start(token)];
    let from = token > start ? 0 : Math.max(0, Math.min(whole.length, range.from - origin) - REACH);
    if (whole[from] === " " && (!text || text.endsWith(" "))) from++;
    const piece = whole.slice(from, token < end ? undefined : Math.max(0, range.to - origin) + REACH);
    text += isRaised(page, token, text) ? raised(piece) : piece;
    for (let index = 0; index < piece.length; index++) positions.push(origin + from + index);
  }
  const from = positions.findIndex((position) => position! >= range.from);
  return { text, from, to: positions.findLastIndex((position) => position! < range.to) + 1, positions };
}

function inlineAround(page: Page, start: number, end: number): [first: number, last: number] {
  let [first, last] = [start, end];
  while (first > Math.max(0, start - MOST_TOKENS) && !page.isBlock(first - 1)) first--;
  while (last + 1 < Math.min(page.tokens.count, end + MOST_TOKENS) && !page.isBlock(last + 1)) last++;
  return [first, last];
}

/** A label and a signed number in elements of their own are apart, whatever the markup's spacing. */
function isSetApart(page: Page, token: number, before: string): boolean {
  if (page.tokens.spaced[token] || page.isBlock(token)) return true;
  return (
    page.isOpening(token) &&
    page.isText(token + 1) &&
    /^[-−–]\S/.test(page.text(token + 1)) &&
    /\p{L}{2}$/u.test(before)
  );
}

function isRaised(page: Page, token: number, before: string): boolean {
  if (!/\d$/.test(before) || page.isText(token - 1) || !page.isOpening(token - 1)) return false;
  const text = page.text(token).trim();
  if (page.tag(token - 1).name === "sup") return /^[-−–]?\d+$/.test(text);
  // Shops raise the cents with a style.
  return (
    /^\d\d$/.test(text) && (/\p{Sc} ?[\d,.]+$/u.test(before) || /cent|frac|decimal/i.test(page.written(token - 1)))
  );
}

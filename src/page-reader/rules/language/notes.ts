import type { Page, Range } from "../../../page/page.ts";

const BRACKETED = /^(?:\([^()]+\)|\[[^[\]]+\])$/;
const ADDRESS = /^https?:\/\/\S+$/;
const OPEN_BRACKET = /[([（] ?$/;
const AFTER_LINK = /^ ?[)\]）,|/]/;
const FOOTNOTE_MARK = /(?<=\p{L}{3}[.?!)]? ?)[*†‡]+ ?$/u;
const LONGEST_NOTE = 200;

/**
 * Where the notes after a text start: a link in brackets, a spelled-out address, a closing remark in brackets and in
 * markup of its own, or a footnote mark. It is the range's end if there is none.
 */
export function startOfNotes(page: Page, range: Range): number {
  const first = page.tokenAt(range.from);
  let end = range.to;
  // The range may end with the bracket before a link, so the token at its end counts.
  for (let token = first + 1; token < page.tokens.count && page.start(token) <= end; token++) {
    if (page.isOpening(token) && page.tag(token).inline) end = noteAt(page, token, range) ?? end;
  }
  let last = page.tokenBefore(end);
  while (last > first && !page.isText(last)) last--;
  const mark = page.isText(last) && FOOTNOTE_MARK.exec(page.text(last).slice(0, end - page.start(last)));
  return mark ? Math.max(range.from, page.start(last) + mark.index) : end;
}

function noteAt(page: Page, element: number, range: Range): number | undefined {
  const content = page.content(element);
  const text = page.print({ from: content.from, to: Math.min(content.to, content.from + LONGEST_NOTE) });
  const rest = (limit: number): string =>
    page.print({ from: content.to, to: Math.min(limit, content.to + LONGEST_NOTE) });
  if (page.tag(element).name !== "a") return BRACKETED.test(text) && !rest(range.to) ? page.start(element) : undefined;
  const bracket = page.isText(element - 1) && OPEN_BRACKET.exec(page.text(element - 1));
  const opening = bracket ? page.start(element - 1) + bracket.index : -1;
  if (opening > range.from && AFTER_LINK.test(rest(page.whole.to))) return opening;
  return BRACKETED.test(text) || ADDRESS.test(text) ? page.start(element) : undefined;
}

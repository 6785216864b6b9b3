import type { Page, Range } from "../../page/page.ts";
import { foldCase, hasLetter } from "../../text/words.ts";

/** In tokens. */
export const FARTHEST_LABEL = 40;
const LONGEST_OPENING = 30;

/** A label as it is compared: letter case, a plural and a closing colon make no difference. */
export function labelForm(text: string): string {
  return singular(foldCase(text.trim()).replace(/ ?[:：]$/, ""));
}

/** Landmarks are written without a final s, which they match with or without. */
export function singular(words: string): string {
  return words.replace(/(?<=[a-z]{3})s$/, "");
}

/** The label just before a position, if it ends in a colon. */
export function colonLabel(page: Page, position: number): string | undefined {
  const own = page.tokenAt(position);
  for (let token = own; token >= 0 && own - token <= FARTHEST_LABEL; token--) {
    const text = page.isText(token)
      ? page
          .text(token)
          .slice(0, position - page.start(token))
          .trimEnd()
      : "";
    if (text) return /[:：]$/.test(text) ? labelForm(wordsBefore(page, position)) : undefined;
  }
  return undefined;
}

/** The label at the start of a range, if it is a run of text of its own, as in `<b>Room:</b> 12`. */
export function markedOpening(page: Page, { from, to }: Range): string | undefined {
  const token = page.tokenAt(from);
  const words = page.isText(token) && page.end(token) < to ? page.text(token).slice(from - page.start(token)) : "";
  return words.length <= LONGEST_OPENING && /[:：] ?$/.test(words) ? labelForm(words) : undefined;
}

/** The words before a colon that a text opens with, if they are few. */
export function openingLabel(text: string): string | undefined {
  const words = /^[^:：\d]{2,30}(?=: |：)/.exec(text)?.[0];
  return words && labelForm(words);
}

/** The nearest words before a position, back to the start of their run of text. */
export function wordsBefore(page: Page, position: number): string {
  const own = page.tokenAt(position);
  for (let token = own; token >= 0 && own - token <= FARTHEST_LABEL; token--) {
    const text = page.isText(token) ? page.text(token).slice(0, position - page.start(token)) : "";
    if (hasLetter(text)) return text;
  }
  return "";
}

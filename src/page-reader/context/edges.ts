import type { Page, Range } from "../../page/page.ts";
import type { Cursor } from "../rules/language/steps.ts";

/** A stretch of printed text or, with `attribute`, the opening tag that has it. */
export interface Occurrence extends Range {
  readonly attribute?: string;
  /** The value is what stands between the quotation marks at its ends. */
  readonly unquoted?: boolean;
}

/** Spaces, and the colon that belongs to a label. */
const LEAD = / ?(?:[:](?: |$)|： ?)?/y;
const TRAIL = " ,;、";
const LINK_ATTRIBUTES: ReadonlySet<string> = new Set(["href", "src", "data-src", "poster", "cite", "action"]);
const CONTACT_LINK = /^(?:mailto|tel):([^?]+)/i;

/**
 * Where a value starts if a rule stops at the cursor: at the next printed character. Landing on text and not
 * on tags lets one rule hold where bold and spacing drift.
 */
export function startAt(page: Page, cursor: Cursor): number | undefined {
  if (cursor.attribute) return page.start(cursor.element!);
  for (let token = page.tokenAt(cursor.at); page.start(token) < cursor.to; token++) {
    if (!page.isText(token)) continue;
    const text = page.text(token);
    LEAD.lastIndex = Math.max(0, cursor.at - page.start(token));
    if (LEAD.test(text) && LEAD.lastIndex < text.length) {
      const start = page.start(token) + LEAD.lastIndex;
      return start < cursor.to ? start : undefined;
    }
  }
  return undefined;
}

/** Where a value ends if a rule stops at `to`: after the last printed character, less any trailing comma. */
export function endAt(page: Page, { from, to }: Range): number | undefined {
  for (let token = page.tokenBefore(to); token >= 0 && page.tokens.ends[token]! > from; token--) {
    if (!page.isText(token)) continue;
    const text = page.text(token);
    let length = Math.min(text.length, to - page.start(token));
    while (length > 0 && TRAIL.includes(text[length - 1]!)) length--;
    if (length > 0) return page.start(token) + length > from ? page.start(token) + length : undefined;
  }
  return undefined;
}

/** The printed part of a range, if it has one. */
export function trimmed(page: Page, range: Range): Range | undefined {
  const from = startAt(page, { at: range.from, from: range.from, to: range.to });
  const to = from === undefined ? undefined : endAt(page, { from, to: range.to });
  return to === undefined ? undefined : { from: from!, to };
}

export function isLinkAttribute(attribute: string | undefined): boolean {
  return attribute !== undefined && LINK_ATTRIBUTES.has(attribute);
}

export function textAt(page: Page, occurrence: Occurrence): string {
  if (!occurrence.attribute) return occurrence.unquoted ? page.print(occurrence).slice(1, -1) : page.print(occurrence);
  const { value } = page.attributes(page.tokenAt(occurrence.from)).get(occurrence.attribute)!;
  return isLinkAttribute(occurrence.attribute) ? (CONTACT_LINK.exec(value)?.[1] ?? page.resolve(value)) : value;
}

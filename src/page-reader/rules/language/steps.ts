import { LAZY_SOURCE } from "../../../page/images.ts";
import type { Page, Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import type { Landmark } from "./landmark.ts";
import { startOfNotes } from "./notes.ts";

/** Where a rule stands, and the range that the rest of its search is confined to. */
export interface Cursor extends Range {
  readonly at: number;
  /** The element last entered. */
  readonly element?: number;
  /** Set when the value is this attribute of that element. */
  readonly attribute?: string;
}

export type RuleStep = (page: Page, cursor: Cursor) => Cursor | undefined;

export function cursorIn({ from, to }: Range, at: number = from): Cursor {
  return { at, from, to, element: undefined, attribute: undefined };
}

function moved(cursor: Cursor, at: number | undefined): Cursor | undefined {
  return at === undefined ? undefined : cursorIn(cursor, at);
}

function confined(cursor: Cursor, { from, to }: Range, at: number, element?: number): Cursor {
  return { at, from: Math.max(from, cursor.from), to: Math.min(to, cursor.to), element, attribute: undefined };
}

function entered(page: Page, cursor: Cursor, element: number): Cursor {
  const content = page.content(element);
  return confined(cursor, content, content.from, element);
}

function skipUntil(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let match = landmark.next(page, cursor.at, cursor);
    for (let count = 1; match && count < times; count++) match = landmark.next(page, match.to, cursor);
    return moved(cursor, match?.from);
  };
}

function skipTo(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let at: number | undefined = cursor.at;
    for (let count = 0; at !== undefined && count < times; count++) at = landmark.next(page, at, cursor)?.to;
    return moved(cursor, at);
  };
}

function backUntil(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let match = landmark.previous(page, cursor.at, cursor);
    for (let count = 1; match && count < times; count++) match = landmark.previous(page, match.from, cursor);
    return moved(cursor, match?.to);
  };
}

function backTo(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let at: number | undefined = cursor.at;
    for (let count = 0; at !== undefined && count < times; count++) at = landmark.previous(page, at, cursor)?.from;
    return moved(cursor, at);
  };
}

/** Elements that are passed over are passed whole, so what is nested in them does not count. */
function skipInto(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let match = landmark.next(page, cursor.at, cursor);
    for (let count = 1; match && count < times; count++) {
      match = landmark.next(page, page.content(match.token).to, cursor);
    }
    return match && entered(page, cursor, match.token);
  };
}

/** The elements around the cursor do not count: it is in them already. */
function backInto(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let remaining = times;
    let match = landmark.previous(page, cursor.at, cursor);
    while (match) {
      if (page.content(match.token).to <= cursor.at && --remaining === 0) return entered(page, cursor, match.token);
      match = landmark.previous(page, match.from, cursor);
    }
    return undefined;
  };
}

function within(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let remaining = times;
    for (let up = page.elementAround(cursor.at); up !== NONE; up = page.tokens.parents[up]!) {
      if (landmark.matchIn(page, up, 0, page.whole) && --remaining === 0) {
        return confined(cursor, page.content(up), cursor.at, up);
      }
    }
    return undefined;
  };
}

function stopAt(landmark: Landmark): RuleStep {
  return (page, cursor) => {
    const to = landmark.next(page, cursor.at, cursor)?.from ?? cursor.to;
    return confined(cursor, { from: cursor.from, to }, cursor.at);
  };
}

function take(landmark: Landmark, times: number): RuleStep {
  return (page, cursor) => {
    let { at } = cursor;
    for (let count = 0; count < times; count++) {
      const token = page.tokenAt(at);
      const match = landmark.matchIn(page, token, at, cursor);
      if (!match || page.print({ from: at, to: match.from })) return undefined;
      at = match.to;
    }
    return moved(cursor, at);
  };
}

/** The steps that look for a landmark. docs/files.md says what each does. */
export const LANDMARK_STEPS: Readonly<Record<string, (landmark: Landmark, times: number) => RuleStep>> = {
  SkipTo: skipTo,
  SkipUntil: skipUntil,
  SkipInto: skipInto,
  BackTo: backTo,
  BackUntil: backUntil,
  BackInto: backInto,
  Within: within,
  StopAt: stopAt,
  Take: take,
};

/** The stretch of text around a position that no block-level tag or line break divides. */
export function lineAround(page: Page, at: number, range: Range): Range {
  let first = page.tokenBefore(at);
  while (first >= 0 && page.start(first) >= range.from && !page.isBlock(first)) first--;
  let last = page.tokenAt(at);
  while (page.start(last) < range.to && !page.isBlock(last)) last++;
  const from = first >= 0 && page.isBlock(first) ? page.end(first) : 0;
  return { from: Math.max(from, range.from), to: Math.min(page.start(last), range.to) };
}

function withinWritten(lineEnd: RegExp): RuleStep {
  return (page, cursor) => {
    const line = lineAround(page, cursor.at, cursor);
    return confined(cursor, page.writtenLineAround(cursor.at, line, lineEnd), cursor.at);
  };
}

export const FIXED_STEPS: Readonly<Record<string, RuleStep>> = {
  "SkipToEnd()": (_, cursor) => cursorIn(cursor, cursor.to),
  "BackToStart()": (_, cursor) => cursorIn(cursor),
  "StopAtNote()": (page, { at, from, to }) => cursorIn({ from, to: startOfNotes(page, { from: at, to }) }, at),
  "Within(LINE)": (page, cursor) => confined(cursor, lineAround(page, cursor.at, cursor), cursor.at),
  "Within(PRE_LINE)": withinWritten(/\n/g),
  // A field goes on over wrapped lines, up to a blank line or the next label.
  "Within(PRE_FIELD)": withinWritten(/\n(?=[ \t\r]*\n|[ \t]{0,3}(?:<[^<>]{1,80}>)?[^\s:][^\n:]{0,24}:[\s<])/g),
  "Within(TEXT)": (page, cursor) => {
    const token = page.tokenBefore(cursor.at + 1);
    if (!page.isText(token)) return undefined;
    return confined(cursor, { from: page.start(token), to: page.end(token) }, cursor.at);
  },
};

export function read(attribute: string): RuleStep {
  return (page, cursor) => {
    if (cursor.element === undefined) return undefined;
    const attributes = page.attributes(cursor.element);
    if (attributes.get(attribute)?.value) return { ...cursor, attribute };
    // Sites that load images lazily still give some a plain `src`.
    const isLoaded =
      page.tag(cursor.element).name === "img" && LAZY_SOURCE.test(attribute) && attributes.get("src")?.value;
    return isLoaded ? { ...cursor, attribute: "src" } : undefined;
  };
}

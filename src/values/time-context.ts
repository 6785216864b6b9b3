import type { Item } from "../annotation/annotation.ts";
import { lineAround } from "../page/line.ts";
import type { Page } from "../page/page.ts";
import { anyOf, DASH, LETTERS_END, lazyPattern } from "../text/patterns.ts";
import { CJK_HALF, HOUR_WORD, MERIDIEM, UNTIL } from "../text/time-patterns.ts";
import { hasMeridiem } from "../text/times.ts";
import { minutesOfRange } from "./clock.ts";
import { PERIOD } from "./day-periods.ts";
import { type ParsedDateTime, parseDateTime } from "./parse-date-time.ts";
import { ZONE_AFTER_TIME } from "./zone-names.ts";

const MAY_END_IN_TIME = /(?:\d(?:[:.h]\d\d|[時点시分분半]| ?[ap]\.?m\.?| ?uhr| ?h)|^\d\d?|noon|utc|gmt)$/i;

const HALF = `(?: ?(?:${HOUR_WORD}|o['’]clock)${LETTERS_END})?(?: ?(?:${MERIDIEM}|${PERIOD}))?`;
const OFFSET = `(?:(?:utc|gmt) ?)?(?:\\+|${DASH})\\d\\d?(?::?\\d\\d)?(?![\\d:]| \\d|[.,]\\d)|(?:utc|z)${LETTERS_END}`;
const restOfTime = lazyPattern(() => `^(?:[:.]\\d\\d){0,2}(?:\\.\\d+)?${HALF}`, "i");
const endOfRange = lazyPattern(() => `^${UNTIL}\\d\\d?(?:[:.h]\\d\\d){0,2}(?!\\d)${HALF}`, "i");
const offsetAfter = lazyPattern(() => `^,? ?[(\\[]?(?:${OFFSET})[)\\]]?`, "i");
const nameAfter = lazyPattern(() => `^,? ?[(\\[]?${ZONE_AFTER_TIME}[)\\]]?`, "");
const halfBefore = lazyPattern(() => `${anyOf(CJK_HALF, "^[AP]M ")}$`, "");

/** Gives each item that may be a time the `am`, `pm`, offset or zone that the page prints right beside it. */
export function addTimeContext(page: Page, { children }: Item): void {
  for (const item of children) {
    const { text, span } = item;
    if (text && span && !span.attribute && !span.inData && MAY_END_IN_TIME.test(text.slice(-12))) {
      const line = lineAround(page, page.rangeOf(span));
      const before = line.from > 0 ? (halfBefore().exec(line.text.slice(0, line.from))?.[0] ?? "") : "";
      const after = line.to < line.text.length ? qualifiers(text, line.text.slice(line.to)) : "";
      if (before || after) item.fullText = before + text + after;
    }
    addTimeContext(page, item);
  }
}

function qualifiers(text: string, after: string): string {
  const zoneAt = (index: number): string | undefined =>
    (offsetAfter().exec(after.slice(index)) ?? nameAfter().exec(after.slice(index)))?.[0];
  // In German, "12:30 am Montag" is at noon.
  if (/^ am \p{Lu}\p{Ll}/u.test(after) && /(?<!\d)(?:1[2-9]|2\d)[:.]\d\d$/.test(text)) return "";
  const time = restOfTime().exec(after)![0].length;
  const range = time + (endOfRange().exec(after.slice(time))?.[0].length ?? 0);
  return after.slice(0, range) + (zoneAt(range) ?? "");
}

/** The parse of an item's own text, completed from its `fullText`. */
export function withTimeContext(
  own: ParsedDateTime | undefined,
  { fullText }: Item,
  expected?: "time",
): ParsedDateTime | undefined {
  const full = own?.time && fullText ? parseDateTime(fullText, expected) : undefined;
  if (!own?.time || !full?.time) return own;
  const zoned = { ...own, zone: full.zone ?? own.zone, hasOtherWords: full.hasOtherWords };
  if (own.until) return { ...zoned, time: full.time, until: full.until };
  const time = { ...full.time, second: own.time.second };
  if (time.mark || !full.until || !hasMeridiem(full.until)) return { ...zoned, time };
  const [minutes] = minutesOfRange(time, full.until);
  return { ...zoned, time: minutes === undefined ? time : { ...time, mark: minutes < 12 * 60 ? "am" : "pm" } };
}

import type { Item, Span } from "../../annotation/annotation.ts";
import { attached } from "../../collections.ts";
import type { Label } from "../../examples/example.ts";
import type { Page, Range } from "../../page/page.ts";
import { firstAtOrAfter } from "../../page/sorted.ts";
import { NONE } from "../../page/tokens.ts";
import { foldCase, isWordEdge, normalForms } from "../../text/words.ts";
import { isQuoted } from "../rules/profile.ts";
import { type Occurrence, textAt, trimmed } from "./edges.ts";

const MOST_OCCURRENCES = 200;
/** Attributes that never hold data. */
const PRESENTATIONAL = /^(class|style|id|width|height|align|valign|size|color|face|border|colspan|rowspan|on.*)$/;
const INVISIBLE = /[\s\u00ad\u200b]/g;

/** The page's text with no spaces, so that a value is found however its lines were broken. */
interface SqueezedText {
  readonly exact: string;
  readonly loose: string;
  readonly positions: Int32Array;
}

/** Normalises what differs when a value is typed and not copied: case, quotes and dashes. */
function loosened(text: string): string {
  return foldCase(text)
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑–—−]/g, "-");
}

const squeezedText = attached((page: Page): SqueezedText => {
  const positions = new Int32Array(page.source.length);
  const runs: string[] = [];
  let length = 0;
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isText(token)) continue;
    const text = page.text(token);
    for (let index = 0; index < text.length; index++) {
      if (text[index] !== " " && text[index] !== "\u00ad") positions[length++] = page.start(token) + index;
    }
    runs.push(text);
  }
  const exact = runs.join("").replace(INVISIBLE, "");
  return { exact, loose: loosened(exact), positions: positions.slice(0, length) };
});

/** The text that a label gives, whether as a value or by its place. */
export function labelledText(page: Page, { text, span }: Item): string | undefined {
  return (span ? page.textOf(span) : text) || undefined;
}

/** The occurrences of a label in a range. A label that says where it stands has no others. */
export function occurrencesOf(page: Page, { text, span, spans }: Label, range: Range): Occurrence[] {
  const places = span ? [span] : spans;
  const found = places?.flatMap((place) => atSpan(page, place)) ?? (text ? inAnyForm(page, text, range) : []);
  return found.filter(({ from, to }) => from >= range.from && to <= range.to);
}

/** Whether a stretch of the document prints a text, as it may be typed. */
export function printsText(page: Page, span: Span, text: string): boolean {
  const typed = (one: string): string => loosened(one.normalize().replace(INVISIBLE, ""));
  return atSpan(page, span).some(
    (found) => typed(textAt(page, found)) === typed(text) || isSameLink(textAt(page, found), text),
  );
}

/** The occurrences that have the least text between them and one of the `words` before them. Both are in page order. */
export function nearestAfter(page: Page, words: readonly Range[], occurrences: readonly Occurrence[]): Occurrence[] {
  const { positions } = squeezedText(page);
  const gaps = occurrences.map(({ from }) => {
    const before = words.findLast(({ to }) => to <= from);
    return before ? firstAtOrAfter(positions, from) - firstAtOrAfter(positions, before.to) : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...gaps);
  return occurrences.filter((_, index) => gaps[index] === least && Number.isFinite(least));
}

function atSpan(page: Page, labelled: Span): Occurrence[] {
  const span = page.inSource(labelled);
  const token = page.tokenBefore(span.start);
  if (token >= 0 && page.isOpening(token) && span.end < page.end(token)) {
    const attribute = [...page.attributes(token)].find(([, { start, end }]) => start <= span.start && span.end <= end);
    return attribute ? [{ from: page.start(token), to: page.end(token), attribute: attribute[0] }] : [];
  }
  const range = trimmed(page, page.rangeOf(labelled));
  return range ? [withQuotes(page, range)] : [];
}

function inAnyForm(page: Page, text: string, range: Range): Occurrence[] {
  for (const form of normalForms(text)) {
    const found = ofText(page, form, range);
    if (found.length > 0) return found;
  }
  return [];
}

function ofText(page: Page, text: string, range: Range): Occurrence[] {
  const { exact, loose } = squeezedText(page);
  const needle = text.replace(/^: /, "").replace(INVISIBLE, "");
  const exactly = inText(page, exact, needle, range);
  const whole = exactly.filter((found) => isAtWordEdges(page, found));
  const spacedAlike = whole.filter((found) => text.includes(page.print(found)));
  const attempts = [
    (): Occurrence[] => spacedAlike.filter((found) => !isInTitle(page, found)),
    (): Occurrence[] => spacedAlike,
    (): Occurrence[] => inAttributes(page, text, range),
    (): Occurrence[] => whole,
    (): Occurrence[] => inText(page, loose, loosened(needle), range).filter((found) => isAtWordEdges(page, found)),
    (): Occurrence[] => (text.length > 3 || range.to - range.from === page.source.length ? exactly : []),
  ];
  for (const attempt of attempts) {
    const found = attempt();
    if (found.length > 0) return found.map((one) => (one.attribute ? one : withQuotes(page, one)));
  }
  return [];
}

function inText(page: Page, squeezed: string, needle: string, range: Range): Range[] {
  const { positions } = squeezedText(page);
  const first = firstAtOrAfter(positions, range.from);
  const text = squeezed.slice(first, firstAtOrAfter(positions, range.to));
  const found: Range[] = [];
  for (
    let at = needle ? text.indexOf(needle) : -1;
    at >= 0 && found.length < 5 * MOST_OCCURRENCES;
    at = text.indexOf(needle, at + 1)
  ) {
    const printed = trimmed(page, { from: positions[first + at]!, to: positions[first + at + needle.length - 1]! + 1 });
    if (printed) found.push(printed);
  }
  return found;
}

function inAttributes(page: Page, text: string, range: Range): Occurrence[] {
  const found: Occurrence[] = [];
  for (let token = page.tokenAt(range.from); page.start(token) < range.to && found.length < MOST_OCCURRENCES; token++) {
    if (!page.isOpening(token)) continue;
    for (const [attribute, { value }] of page.attributes(token)) {
      if (!value || PRESENTATIONAL.test(attribute)) continue;
      const occurrence = { from: page.start(token), to: page.end(token), attribute };
      if (value === text || isSameLink(textAt(page, occurrence), text)) found.push(occurrence);
    }
  }
  return found;
}

/** A saved page may not know its address, while the example gives the link in full. */
function isSameLink(link: string, text: string): boolean {
  if (link === text) return true;
  const path = link.replace(/^(\.\.?\/)+/, "");
  return /^https?:\/\//.test(text) && path.length > 1 && text.endsWith(/^[/?]/.test(path) ? path : `/${path}`);
}

function isInTitle(page: Page, { from }: Range): boolean {
  const parent = page.parent(page.tokenAt(from));
  return parent !== NONE && page.tag(parent).name === "title";
}

function isAtWordEdges(page: Page, { from, to }: Range): boolean {
  const [first, last] = [page.tokenAt(from), page.tokenBefore(to)];
  return isWordEdge(page.text(first), from - page.start(first)) && isWordEdge(page.text(last), to - page.start(last));
}

/** Includes the quotation marks around a value. They are stripped after extraction, so rules also work without them. */
function withQuotes(page: Page, range: Range): Occurrence {
  const wider = { from: range.from - 1, to: range.to + 1 };
  const inRuns =
    page.tokenAt(wider.from) === page.tokenAt(range.from) && page.tokenBefore(wider.to) === page.tokenBefore(range.to);
  const text = inRuns && wider.from >= page.start(page.tokenAt(range.from)) ? page.print(wider) : "";
  return text.length === page.print(range).length + 2 && isQuoted(text) ? { ...wider, unquoted: true } : range;
}

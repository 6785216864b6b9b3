import { attached, countWhile, memoised } from "../../collections.ts";
import type { Page } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import { type Occurrence, trimmed } from "../context/edges.ts";
import { colonLabel, labelForm, wordsBefore } from "../context/labels.ts";
import { classesOf } from "../context/surroundings.ts";
import type { Scope } from "../propose/rules/values.ts";

/** A range of a page that its markup delimits. */
export interface PageSegment {
  readonly occurrence: Occurrence;
  /** The element that holds it. */
  readonly holder: number;
  /** How it is delimited, and its tag. */
  readonly kind: string;
  /** The tags and classes around it. */
  readonly path: string;
  /** The words before it, if they are few. */
  readonly label: string;
  /** No label with a colon stands before it. */
  readonly bare: boolean;
}

const LEVELS = 5;
const LONGEST_LABEL = 40;
const HEADING = /^(h[1-6]|dt|b|strong)$/;
const PARAGRAPH = /^(p|div|section|article)$/;
const DATA_ATTRIBUTES = /^(href|src|alt|title|content|datetime|value|data-.*)$/;

/** The segments that lie in a scope, in page order. */
export function segmentsIn({ page, cursor }: Scope): PageSegment[] {
  const all = segmentsOf(page);
  const startingBefore = (position: number): number =>
    countWhile(all.length, (at) => all[at]!.occurrence.from < position);
  return all
    .slice(startingBefore(cursor.from), startingBefore(cursor.to))
    .filter(({ occurrence }) => occurrence.to <= cursor.to);
}

const segmentsOf = attached((page: Page): PageSegment[] => {
  const signatures = signaturesOf(page);
  const pathOf = memoised((holder: number) =>
    holder === NONE
      ? ""
      : [holder, ...page.ancestors(holder).slice(0, LEVELS - 1)].map((element) => signatures.get(element)).join(" "),
  );
  const labelAt = memoised((from: number) => {
    const words = wordsBefore(page, from);
    return words.length <= LONGEST_LABEL ? labelForm(words) : "";
  });
  return [...lineSegments(page), ...elementSegments(page)]
    .flatMap(([origin, holder, range]): PageSegment[] => {
      const occurrence = range.attribute ? range : trimmed(page, range);
      if (!occurrence) return [];
      const kind = `${origin} ${holder === NONE ? "" : page.tag(holder).name}`;
      return [
        {
          occurrence,
          holder,
          kind,
          path: `${origin} ${pathOf(holder)}`,
          label: labelAt(occurrence.from),
          bare: !colonLabel(page, occurrence.from),
        },
      ];
    })
    .sort((a, b) => a.occurrence.from - b.occurrence.from);
});

type RawSegment = readonly [origin: string, holder: number, range: Occurrence];

function* lineSegments(page: Page): Generator<RawSegment> {
  let line: number[] = [];
  for (let token = 0; token <= page.tokens.count; token++) {
    if (page.isText(token)) {
      yield ["run", page.parent(token), { from: page.start(token), to: page.end(token) }];
      line.push(token);
    } else if (line.length > 0 && (token === page.tokens.count || page.isBlock(token))) {
      const block = page.ancestors(line[0]!).find((element) => page.isBlock(element)) ?? NONE;
      yield ["line", block, { from: page.start(line[0]!), to: page.start(token) }];
      if (line.length > 1) yield ["rest of line", block, { from: page.start(line[1]!), to: page.start(token) }];
      line = [];
    }
  }
}

function* elementSegments(page: Page): Generator<RawSegment> {
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isOpening(token)) continue;
    yield ["element", token, page.content(token)];
    for (const [origin, range] of siblingRanges(page, token)) yield [origin, token, range];
    for (const [attribute, { value }] of page.attributes(token)) {
      if (value && DATA_ATTRIBUTES.test(attribute))
        yield [attribute, token, { from: page.start(token), to: page.end(token), attribute }];
    }
  }
}

/** Ranges of several siblings: consecutive paragraphs, all from the first of them on, and what follows a heading. */
function siblingRanges(page: Page, element: number): [origin: string, range: Occurrence][] {
  const parent = page.parent(element);
  if (parent === NONE) return [];
  const { codes } = page.tokens;
  const end = page.content(parent).to;
  if (HEADING.test(page.tag(element).name) || (page.isText(element + 1) && /[:：] ?$/.test(page.text(element + 1)))) {
    let next = nextSibling(page, element);
    while (next !== NONE && codes[next] !== codes[element]) next = nextSibling(page, next);
    return [["section", { from: page.content(element).to, to: next === NONE ? end : page.start(next) }]];
  }
  const isParagraph = (token: number): boolean =>
    codes[token] === codes[element] && classesOf(page, token).length === 0;
  if (!PARAGRAPH.test(page.tag(element).name) || !isParagraph(element)) return [];
  let before = element - 1;
  while (before > parent && page.parent(before) === parent && !page.isText(before) && !page.isOpening(before)) before--;
  while (before > parent && page.parent(before) !== parent) before = page.parent(before);
  if (before > parent && isParagraph(before)) return [];
  let last = element;
  while (isParagraph(nextSibling(page, last))) last = nextSibling(page, last);
  const from = page.start(element);
  return [
    ["paragraphs", { from, to: page.content(last).to }],
    ["remainder", { from, to: end }],
  ];
}

/** The next element or run of text with the same parent. */
function nextSibling(page: Page, token: number): number {
  const parent = page.parent(token);
  let next = page.tokens.closers[token]!;
  while (next < page.tokens.count && !page.isText(next) && !page.isOpening(next)) next++;
  return next < page.tokens.count && page.parent(next) === parent ? next : NONE;
}

/** Each element's tag with its first class, less any digits. A cell has its column too. */
function signaturesOf(page: Page): Map<number, string> {
  const signatures = new Map<number, string>();
  const columns = new Map<number, number>();
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isOpening(token)) continue;
    const { name } = page.tag(token);
    const column = name === "td" ? (columns.get(page.parent(token)) ?? 0) + 1 : "";
    if (column) columns.set(page.parent(token), column);
    const style = name === "tr" || name === "body" ? "" : (classesOf(page, token)[0] ?? "");
    signatures.set(token, `${name}${column}.${style.replace(/\d+/g, "")}`);
  }
  return signatures;
}

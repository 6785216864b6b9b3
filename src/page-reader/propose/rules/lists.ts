import type { Page, Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { trimmed } from "../../context/edges.ts";
import type { Landmark, Match } from "../../rules/language/landmark.ts";
import type { Language } from "../../rules/language/language.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import type { Iteration, ListRules } from "../../rules/rules.ts";
import { findValue, type Scope } from "./values.ts";

/** The ranges of a list's items, in page order. A list with no rule for them has one item, anywhere in the scope. */
export function findItems(language: Language, rules: ListRules, scope: Scope): Range[] {
  const pieces = (range: Range): Range[] => divide(language, rules, scope.page, range);
  for (const iteration of rules.iterations ?? []) {
    const found = iteration.adds ? [] : withAdded(language, rules, scope, iterate(language, iteration, scope));
    const sound = found.length > 1 ? found.filter((range) => startsRightly(language, rules, scope.page, range)) : found;
    if (found.length === 0) continue;
    const items = (sound.length > 0 ? sound : found).filter(
      (range) => !rules.unless?.some((landmark) => language.landmark(landmark).next(scope.page, range.from, range)),
    );
    return (rules.separators ? items.flatMap(pieces) : items).slice(0, rules.most);
  }
  const holder = rules.holder && findValue(language, rules.holder, scope);
  if (holder) return pieces(holder.occurrence);
  return rules.holder || rules.iterations ? [] : [scope.cursor];
}

function withAdded(language: Language, { iterations = [] }: ListRules, scope: Scope, items: Range[]): Range[] {
  const added = iterations.flatMap((iteration) => (iteration.adds ? iterate(language, iteration, scope) : []));
  const isNew = ({ from, to }: Range): boolean => !items.some((item) => item.from < to && from < item.to);
  return added.length > 0 ? [...added.filter(isNew), ...items].sort((a, b) => a.from - b.from) : items;
}

export function iterate(
  language: Language,
  iteration: Iteration,
  { page, cursor }: Scope,
  most = Number.POSITIVE_INFINITY,
): Range[] {
  const region = language.rule(iteration.region)(page, cursor);
  if (!region) return [];
  const next = language.rule(iteration.item);
  const items: Range[] = [];
  for (let at = region.at; at < region.to && items.length < most; ) {
    const item = next(page, cursorIn({ from: at, to: region.to }));
    if (!item || item.to <= at) break;
    items.push(withTags(page, item, at, region.to));
    at = items.at(-1)!.to;
  }
  return iteration.run ? asRuns(page, items, region.to) : items;
}

/** Extends each item to the start of the next, within their parent. A more deeply nested start begins no new item. */
function asRuns(page: Page, starts: readonly Range[], limit: number): Range[] {
  const runs: { from: number; to: number }[] = [];
  let parent = NONE;
  for (const { from } of starts) {
    const last = runs.at(-1);
    const own = blockAround(page, from);
    if (last && own > parent && from < last.to) continue;
    if (last) last.to = Math.min(last.to, from);
    parent = own;
    runs.push({ from, to: parent === NONE ? limit : Math.min(limit, page.content(parent).to) });
  }
  return runs;
}

/** Inline tags and paragraphs do not count, as they are often left unclosed. */
function blockAround(page: Page, position: number): number {
  let element = page.parent(page.tokenAt(position));
  while (element !== NONE && (page.tag(element).inline || page.tag(element).name === "p"))
    element = page.tokens.parents[element]!;
  return element;
}

/** An item includes the tags of its element, whose attributes may be among its values. */
function withTags(page: Page, item: Scope["cursor"], least: number, most: number): Range {
  if (item.element === undefined) return item;
  return { from: Math.max(least, page.start(item.element)), to: Math.min(most, item.to) };
}

export function divide(language: Language, rules: ListRules, page: Page, range: Range): Range[] {
  const separators = (rules.separators ?? []).map((separator) => language.landmark(separator));
  const pieces: Range[] = [];
  let from = range.from;
  for (const match of matchesOf(separators, page, range)) {
    if (match.from < from || isInBrackets(page.print({ from: Math.max(from, match.from - 500), to: match.from })))
      continue;
    pieces.push({ from, to: match.from });
    from = match.to;
  }
  pieces.push({ from, to: range.to });
  const printed = pieces.flatMap((piece) => trimmed(page, piece) ?? []);
  return printed.length < 2 || printed.every((piece) => startsRightly(language, rules, page, piece))
    ? printed
    : [range];
}

function startsRightly(language: Language, { itemsStartWith: kind }: ListRules, page: Page, range: Range): boolean {
  return !kind || language.wildcards.lengthAt(kind, page.print(range).slice(0, 100), 0) > 0;
}

function matchesOf(landmarks: readonly Landmark[], page: Page, range: Range): Match[] {
  const matches: Match[] = [];
  for (const landmark of landmarks) {
    for (let match = landmark.next(page, range.from, range); match; match = landmark.next(page, match.to, range)) {
      matches.push(match);
    }
  }
  return matches.sort((a, b) => a.from - b.from || b.to - a.to);
}

/** Whether the text ends inside a bracket that it opened. */
export function isInBrackets(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[([（)\]）]/g))
    depth = "([（".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
  return depth > 0;
}

import type { Page, Range } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import type { Occurrence } from "./edges.ts";

const MOST_CLASSES = 200;

export function textBefore(page: Page, position: number): string {
  const token = page.tokenAt(position);
  return page.isText(token) ? page.text(token).slice(0, position - page.start(token)) : "";
}

export function textAfter(page: Page, position: number): string {
  const token = page.tokenBefore(position);
  return page.isText(token) ? page.text(token).slice(position - page.start(token)) : "";
}

export function opensLine(page: Page, token: number): boolean {
  let before = token - 1;
  while (before >= 0 && !page.isText(before) && !page.isBlock(before)) before--;
  return before < 0 || page.isBlock(before);
}

export function classesOf(page: Page, element: number): string[] {
  return page.attributes(element).get("class")?.value.split(" ", MOST_CLASSES).filter(Boolean) ?? [];
}

export function signatureOf(page: Page, element: number): string {
  return element === NONE ? "" : `${page.tag(element).name}.${classesOf(page, element)[0] ?? ""}`;
}

/** The elements that hold an occurrence's start, innermost first. An attribute's own element is one. */
export function holdersOf(page: Page, occurrence: Occurrence): number[] {
  const token = page.tokenAt(occurrence.from);
  return occurrence.attribute ? [token, ...page.ancestors(token)] : page.ancestors(token);
}

/** The innermost element around a value, skipping inline tags that have no class. */
export function holderOf(page: Page, { from, attribute }: Occurrence): number {
  if (attribute) return page.tokenAt(from);
  let holder = page.parent(page.tokenAt(from));
  while (holder !== NONE && page.tag(holder).inline && !page.written(holder).includes("class"))
    holder = page.parent(holder);
  return holder;
}

export function holds(page: Page, element: number, { from, to }: Range): boolean {
  return page.start(element) <= from && to <= page.content(element).to;
}

export function hasBreak(page: Page, { from, to }: Range): boolean {
  for (let token = page.tokenAt(from) + 1; page.start(token) < to; token++) if (page.isBlock(token)) return true;
  return false;
}

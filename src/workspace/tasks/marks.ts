import type { Item } from "../../annotation/annotation.ts";
import { fileSource } from "../../annotation/source.ts";
import { requireText } from "../../batch/text-only.ts";
import { Page, type Range } from "../../page/page.ts";
import { occurrencesOf } from "../../wrapper/occurrences.ts";
import { parseRules } from "../../wrapper/rules-file.ts";
import { Wrapper } from "../../wrapper/wrapper.ts";
import { RULES } from "../folder.ts";
import type { Mark } from "../views.ts";

let last: { rules: string; wrapper: Wrapper } | undefined;

export function keptWrapper(rules: string): Wrapper {
  if (last?.rules !== rules) last = { rules, wrapper: new Wrapper(parseRules(rules, RULES)) };
  return last.wrapper;
}

export function openPage(path: string): Page {
  const source = fileSource(path);
  requireText(source);
  return new Page(source);
}

/** What the rules found, less what was worked out from other values. */
export function marksOfItems(page: Page, items: readonly Item[]): Mark[] {
  return items
    .filter(({ derived }) => !derived)
    .map(({ element: { key, list }, text, span, confidence, foundBy, children }) => {
      const tag = span?.attribute ? page.tokenBefore(span.start) : undefined;
      const range = tag === undefined ? span && page.rangeOf(span) : { from: page.start(tag), to: page.end(tag) };
      return { key, list, text, range, confidence, rule: foundBy, parts: marksOfItems(page, children) };
    })
    .filter(({ text, parts }) => text !== undefined || parts.length > 0);
}

/** Places labels where the rules find them or, failing that, where their texts stand nearest to their neighbours. */
export function placed(page: Page, labels: readonly Mark[], found: readonly Mark[], near?: number): Mark[] {
  const unused = new Set(found);
  let anchor = near;
  return labels.map((label) => {
    const twin = [...unused].find((mark) => mark.key === label.key && agrees(label, mark));
    if (twin) unused.delete(twin);
    const range = label.text === undefined ? undefined : (twin?.range ?? nearestPlace(page, label.text, anchor));
    const counterpart = twin ?? found.find(({ key }) => key === label.key);
    const parts = placed(page, label.parts, counterpart?.parts ?? [], range?.from ?? anchor);
    anchor = (range ?? parts[0]?.range)?.to ?? anchor;
    const { confidence, rule } = (label.text !== undefined && twin) || {};
    return { ...label, range, confidence, rule, parts };
  });
}

function agrees(label: Mark, found: Mark): boolean {
  if (label.text !== undefined) return label.text === found.text;
  return label.parts.some((part) => found.parts.some((other) => other.key === part.key && agrees(part, other)));
}

function nearestPlace(page: Page, text: string, near = 0): Range | undefined {
  const label = { element: { name: "", key: "", children: [] }, text, children: [] };
  const places = occurrencesOf(page, label, page.whole);
  const [nearest] = places.sort((a, b) => Math.abs(a.from - near) - Math.abs(b.from - near));
  return nearest && { from: nearest.from, to: nearest.to };
}

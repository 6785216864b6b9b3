import type { Item } from "../../annotation/annotation.ts";
import { type RecordObject, type RecordValue, toRecord, WHOLE_TEXT } from "../../annotation/record.ts";
import { best, evenSample } from "../../collections.ts";
import type { Element } from "../../ontology/element.ts";
import type { Page } from "../../page/page.ts";
import { occurrencesOf } from "../occurrences.ts";
import type { RememberedPage } from "./memory.ts";
import { abridged, GAP } from "./texts.ts";

const MOST_ITEMS = 5;
const MOST_WORDS = 8;
const WORDS_TRIED = 150;
const WORD = /\p{L}{4,20}|\d[\d,./:-]{1,18}\d/gu;
const PAGES_COMPARED = 8;
/** A page is the remembered one if it has this share of its values, and half of its words. */
const SAME_PAGE = 0.6;

export function rememberPage(page: Page, root: Item, site: readonly Page[]): RememberedPage {
  const others = evenSample(
    site.filter((other) => other !== page),
    PAGES_COMPARED,
  );
  const values = textsIn(root)
    .map(([, text]) => text)
    .join(" ");
  const words = evenSample([...new Set(page.print(page.whole).match(WORD))], WORDS_TRIED).filter(
    (word) => !others.some(({ source }) => source.includes(word)) && page.source.includes(word),
  );
  // Other pages may quote this one's values, so the words around them tell it best.
  const telling = words.filter((word) => !values.includes(word));
  return {
    words: evenSample(telling.length > 0 ? telling : words, MOST_WORDS).join(" "),
    record: toRecord(shortened(root)),
  };
}

function shortened({ element, text, children }: Item): Item {
  const kept = element.children.flatMap((part) =>
    children.filter((child) => child.element === part).slice(0, MOST_ITEMS),
  );
  return { element, text: text && abridged(text), children: kept.map(shortened) };
}

/** A quick test, by their words alone. */
export function mayBeRemembered({ source }: Page, pages: readonly RememberedPage[]): boolean {
  return pages
    .map(({ words }) => words.split(" "))
    .some((words) => 2 * words.filter((word) => source.includes(word)).length >= words.length);
}

/** If this is the remembered page, the values that it still has, as labels. */
export function recognise(page: Page, known: RememberedPage, element: Element): Item | undefined {
  if (!mayBeRemembered(page, [known])) return undefined;
  let sought = 0;
  let found = 0;
  const itemsOf = (part: Element, value: RecordValue | undefined): Item[] => {
    if (Array.isArray(value)) return value.flatMap((item) => itemsOf(part, item));
    if (!value) return [];
    const remembered = typeof value === "string" ? value : value[WHOLE_TEXT];
    const text = typeof remembered === "string" ? textOn(page, part, remembered) : undefined;
    if (remembered) sought++;
    if (text) found++;
    const children = typeof value === "string" ? [] : partsOf(part, value);
    return text || (!remembered && children.length > 0) ? [{ element: part, text, children }] : [];
  };
  const partsOf = (parent: Element, parts: RecordObject): Item[] =>
    parent.children.flatMap((part) => itemsOf(part, Object.hasOwn(parts, part.key) ? parts[part.key] : undefined));
  const children = partsOf(element, known.record);
  return found > 0 && found >= SAME_PAGE * sought ? { element, children } : undefined;
}

/** A remembered text in full, if the page has it. */
function textOn(page: Page, element: Element, remembered: string): string | undefined {
  const [heads = [], tails] = remembered
    .split(GAP)
    .map((text) => occurrencesOf(page, { element, text, children: [] }, page.whole));
  if (!tails) return heads.length > 0 ? remembered : undefined;
  const ranges = heads.flatMap(({ from, to }) => {
    const tail = tails.find((one) => one.from >= to);
    return tail ? [{ from, to: tail.to }] : [];
  });
  const shortest = best(ranges, ({ from, to }) => from - to);
  return shortest && page.print(shortest);
}

/** The texts of an item's parts, each with the path of its element. */
export function textsIn({ children }: Item, prefix = ""): (readonly [path: string, text: string])[] {
  return children.flatMap((part) => {
    const path = prefix + part.element.key;
    return [...(part.text ? [[path, part.text] as const] : []), ...textsIn(part, `${path}.`)];
  });
}

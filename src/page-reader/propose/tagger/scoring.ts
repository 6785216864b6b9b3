import type { Item } from "../../../annotation/annotation.ts";
import { sum } from "../../../collections.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page } from "../../../page/page.ts";
import { labelledText } from "../../context/occurrences.ts";
import { areCoreferent } from "./coreference.ts";

export interface MatchCounts {
  readonly labelled: number;
  readonly found: number;
  readonly right: number;
}

export function sumCounts(counts: readonly MatchCounts[]): MatchCounts {
  const of = (name: keyof MatchCounts): number => sum(counts.map((one) => one[name]));
  return { labelled: of("labelled"), found: of("found"), right: of("right") };
}

export function f1({ labelled, found, right }: MatchCounts): number {
  return right && (2 * right) / (labelled + found);
}

export function partsOf(items: readonly Item[], key: string): Item[] {
  return items.flatMap(({ children }) => children.filter(({ element }) => element.key === key));
}

/** Compares the values of an element and of its parts on one page. Any labelled mention of a value is right. */
export function countMatches(
  page: Page,
  element: Element,
  labels: readonly Item[],
  items: readonly Item[],
  inList = false,
): MatchCounts {
  const isMany = inList || element.list === true;
  const textsOf = (some: readonly Item[]): string[] =>
    some.flatMap((item) => item.text ?? labelledText(page, item) ?? []);
  const expected = groupCoreferent(textsOf(labels), isMany);
  const found = groupCoreferent(textsOf(items), isMany);
  const spellings = new Set(found.flat().map(comparable));
  const right = expected.filter((mentions) => mentions.some((text) => spellings.has(comparable(text)))).length;
  const parts = element.children.map((part) =>
    countMatches(page, part, partsOf(labels, part.key), partsOf(items, part.key), isMany),
  );
  return sumCounts([
    { labelled: expected.length, found: found.length, right: Math.min(right, found.length) },
    ...parts,
  ]);
}

const comparable = (text: string): string => text.replace(/^:|\s|[,;]$/g, "").toLowerCase();
/** Above this, mentions are not compared pair by pair: the page is a listing, not free text. */
const MOST_MENTIONS = 20;

/** Groups mentions by the value that they refer to. */
export function groupCoreferent(texts: readonly string[], isMany: boolean): string[][] {
  if (!isMany) return texts.length > 0 ? [[...texts]] : [];
  if (texts.length > MOST_MENTIONS) return [...new Set(texts)].map((text) => [text]);
  const groups: string[][] = [];
  for (const text of texts) {
    const group = groups.find(([first]) => areCoreferent(first!, text));
    if (group) group.push(text);
    else groups.push([text]);
  }
  return groups;
}

/** The labels with only the first mention of each person, since rules would take the others for further items. */
export function firstMentions(page: Page, label: Item): Item {
  const seen: { element: Element; text: string }[] = [];
  const isRepeat = (item: Item): boolean => {
    const { element, span, children } = item;
    const mayRepeat = element.list && (/person$/i.test(element.class ?? "") || (!page.isHtml && !element.compound));
    const text =
      mayRepeat && children.length <= 1 ? labelledText(page, span ? item : (children[0] ?? item)) : undefined;
    if (!text || !(span ?? children[0]?.span) || seen.length > MOST_MENTIONS) return false;
    if (seen.some((other) => other.element === element && areCoreferent(other.text, text))) return true;
    seen.push({ element, text });
    return false;
  };
  return { ...label, children: label.children.filter((item) => !isRepeat(item)) };
}

import type { Item } from "../../annotation/annotation.ts";
import { type RecordObject, type RecordValue, toRecord, WHOLE_TEXT } from "../../annotation/record.ts";
import { evenSample } from "../../collections.ts";
import type { Element } from "../../ontology/element.ts";
import type { Page } from "../../page/page.ts";
import { abridged } from "../context/text-features.ts";
import { digestOf, digestsIn, digestsOf } from "../rules/digests.ts";
import type { DriftBaseline, PageFingerprint } from "../rules/drift-baseline.ts";
import { fingerprintOf, textWith } from "./fingerprints.ts";

const MOST_ITEMS = 5;
const MOST_WORDS = 8;
const WORDS_TRIED = 150;
const WORD = /\p{L}{4,20}|\d[\d,./:-]{1,18}\d/gu;
const PAGES_COMPARED = 8;
/** A page matches a fingerprint if it has this share of its values, and half of its words. */
const SAME_PAGE = 0.6;

export function fingerprintPage(salt: number, page: Page, root: Item, site: readonly Page[]): PageFingerprint {
  const others = evenSample(
    site.filter((other) => other !== page),
    PAGES_COMPARED,
  );
  const values = textsIn(root)
    .map(([, text]) => text)
    .join(" ");
  const words = evenSample(wordsOn(page), WORDS_TRIED).filter(
    (word) => !others.some(({ source }) => source.includes(word)) && page.source.includes(word),
  );
  // Other pages may quote this one's values, so its other words identify it better.
  const distinctive = words.filter((word) => !values.includes(word));
  return fingerprintRecord(
    salt,
    evenSample(distinctive.length > 0 ? distinctive : words, MOST_WORDS),
    toRecord(shortened(root)),
  );
}

export function fingerprintRecord(salt: number, words: readonly string[], record: RecordObject): PageFingerprint {
  const ofParts = (parts: RecordObject): RecordObject =>
    Object.fromEntries(Object.entries(parts).map(([key, value]) => [key, ofValue(value)]));
  const ofValue = (value: RecordValue): RecordValue =>
    typeof value === "string"
      ? value && fingerprintOf(salt, value)
      : Array.isArray(value)
        ? value.map(ofValue)
        : ofParts(value);
  return { words: digestsOf(salt, words), record: ofParts(record) };
}

function wordsOn(page: Page): string[] {
  return [...new Set(page.print(page.whole).match(WORD))];
}

function shortened({ element, text, children }: Item): Item {
  const kept = element.children.flatMap((part) =>
    children.filter((child) => child.element === part).slice(0, MOST_ITEMS),
  );
  return { element, text: text && abridged(text), children: kept.map(shortened) };
}

interface SaltedBaseline {
  readonly salt: number;
  readonly memory: DriftBaseline;
}

/** The known pages that a page may be, judged by their words alone. */
export function similarKnownPages(page: Page, { salt, memory }: SaltedBaseline): PageFingerprint[] {
  const own = new Set(wordsOn(page).map((word) => digestOf(salt, word)));
  return memory.pages.filter(({ words }) => {
    const digests = [...digestsIn(words)];
    return 2 * digests.filter((digest) => own.has(digest)).length >= digests.length;
  });
}

/** For each known page that this one matches, the values that it still has, as labels. */
export function knownValuesOn(page: Page, statistics: SaltedBaseline, element: Element): Item[] {
  return similarKnownPages(page, statistics).flatMap((known) => labelsOn(page, statistics.salt, known, element) ?? []);
}

function labelsOn(page: Page, salt: number, known: PageFingerprint, element: Element): Item | undefined {
  let expected = 0;
  let found = 0;
  const itemsOf = (part: Element, value: RecordValue | undefined): Item[] => {
    if (Array.isArray(value)) return value.flatMap((item) => itemsOf(part, item));
    if (!value) return [];
    const fingerprint = typeof value === "string" ? value : value[WHOLE_TEXT];
    const text = typeof fingerprint === "string" ? textWith(page, salt, fingerprint) : undefined;
    if (fingerprint) expected++;
    if (text) found++;
    const children = typeof value === "string" ? [] : partsOf(part, value);
    return text || (!fingerprint && children.length > 0) ? [{ element: part, text, children }] : [];
  };
  const partsOf = (parent: Element, parts: RecordObject): Item[] =>
    parent.children.flatMap((part) => itemsOf(part, Object.hasOwn(parts, part.key) ? parts[part.key] : undefined));
  const children = partsOf(element, known.record);
  return found > 0 && found >= SAME_PAGE * expected ? { element, children } : undefined;
}

/** The texts of an item's parts, each with the path of its element. */
export function textsIn({ children }: Item, prefix = ""): (readonly [path: string, text: string])[] {
  return children.flatMap((part) => {
    const path = prefix + part.element.key;
    return [...(part.text ? [[path, part.text] as const] : []), ...textsIn(part, `${path}.`)];
  });
}

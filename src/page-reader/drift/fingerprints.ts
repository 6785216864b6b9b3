import { attached, best } from "../../collections.ts";
import type { Page, Range } from "../../page/page.ts";
import { foldCase, isWordEdge } from "../../text/words.ts";
import { textAt } from "../context/edges.ts";
import { GAP } from "../context/text-features.ts";
import { DIGITS, salted } from "../rules/digests.ts";

const BASE = 0x01000193;
const UNPRINTED = /[\s\u00ad\u200b]/g;
const PART = /(\d+)\.(\d+)\.([\da-f]+)/g;

/** Folds letter case, quotes and dashes, which a redesign may change. The length stays the same. */
function normalised(text: string): string {
  return foldCase(text)
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑–—−]/g, "-")
    .replace(UNPRINTED, " ");
}

const extended = (hash: number, code: number): number => (Math.imul(hash, BASE) + code) | 0;
const capitalsIn = (text: string): number => text.match(/\p{Lu}/gu)?.length ?? 0;

function hashOf(text: string): { length: number; hash: number } {
  const squeezed = normalised(text).replaceAll(" ", "");
  let hash = 0;
  for (let at = 0; at < squeezed.length; at++) hash = extended(hash, squeezed.charCodeAt(at));
  return { length: squeezed.length, hash };
}

/** `length.capitals.digest`, by which a value is found on a page. An abridged one has that of its head and its tail. */
export function fingerprintOf(salt: number, text: string): string {
  const parts = text.split(GAP).map((part) => {
    const { length, hash } = hashOf(part);
    return `${length}.${capitalsIn(part)}.${salted(salt, hash, DIGITS.value).toString(16)}`;
  });
  return parts.join(" ");
}

/** The text that has a fingerprint, as the page prints it. */
export function textWith(page: Page, salt: number, fingerprint: string): string | undefined {
  const [head, tail] = Array.from(fingerprint.matchAll(PART), ([, length, capitals, digest]) => {
    const wanted = Number.parseInt(digest!, 16);
    const fits = (hash: number): boolean => salted(salt, hash, DIGITS.value) === wanted;
    return { length: Number(length), capitals: Number(capitals), fits, ranges: rangesWith(page, Number(length), fits) };
  });
  if (!head) return undefined;
  if (!tail) {
    const inAttributes = attributesOf(page).filter(({ length, hash }) => length === head.length && head.fits(hash));
    const texts = [...head.ranges.map((range) => page.print(range)), ...inAttributes.map(({ text }) => text)];
    return best(texts, (text) => -Math.abs(capitalsIn(text) - head.capitals));
  }
  const ranges = head.ranges.flatMap(({ from, to }) => {
    const end = tail.ranges.find((one) => one.from >= to);
    return end ? [{ from, to: end.to }] : [];
  });
  const shortest = best(ranges, ({ from, to }) => from - to);
  return shortest && page.print(shortest);
}

/** The ranges of whole words with this length and a matching rolling hash. */
function rangesWith(page: Page, length: number, fits: (hash: number) => boolean): Range[] {
  const { hashes, positions, edges } = charactersOf(page);
  if (length === 0 || length > positions.length) return [];
  let shift = 1;
  for (let count = 0; count < length; count++) shift = Math.imul(shift, BASE);
  const ranges: Range[] = [];
  for (let from = 0, to = length; to <= positions.length; from++, to++) {
    if (edges[from] && edges[to] && fits((hashes[to]! - Math.imul(hashes[from]!, shift)) | 0))
      ranges.push({ from: positions[from]!, to: positions[to - 1]! + 1 });
  }
  return ranges;
}

/** For each printed character: the hash of all before it, its position, and whether a word may start there. */
const charactersOf = attached((page: Page) => {
  const [hashes, positions, edges]: [number[], number[], boolean[]] = [[0], [], []];
  for (let token = 0; token < page.tokens.count; token++) {
    const text = page.isText(token) ? normalised(page.text(token)) : "";
    for (let at = 0; at < text.length; at++) {
      if (text[at] === " ") continue;
      hashes.push(extended(hashes.at(-1)!, text.charCodeAt(at)));
      positions.push(page.start(token) + at);
      edges.push(isWordEdge(text, at));
    }
  }
  return { hashes, positions, edges: [...edges, true] };
});

const attributesOf = attached((page: Page) => {
  const texts = new Set<string>();
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isOpening(token)) continue;
    for (const [attribute, { value }] of page.attributes(token)) {
      if (value && attribute !== "class" && attribute !== "id")
        texts.add(textAt(page, { from: page.start(token), to: page.end(token), attribute }));
    }
  }
  return Array.from(texts, (text) => ({ text, ...hashOf(text) }));
});

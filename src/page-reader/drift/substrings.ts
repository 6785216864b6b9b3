import { memoised } from "../../collections.ts";
import type { Page } from "../../page/page.ts";
import { type Occurrence, trimmed } from "../context/edges.ts";
import { digestOf } from "../rules/digests.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";
import { isQuoted } from "../rules/profile.ts";
import type { SlotScorer } from "./slot-scorer.ts";
import { cuesOfKind, firstWords } from "./value-model.ts";

/** Selects substrings of a text, as pairs of indices. */
export type SubstringRule = (text: string) => (readonly [from: number, to: number])[];

const LEADS = [": ", "(", ", ", " - ", " – "];
const TRAILS = [" (", ")", ", ", " - ", " – ", " | "];
const SEPARATORS = /, |; | [/|·•&] | and /g;
const MOST_PHRASES = 3;
const MOST_TOKENS = 24;
const MOST_MARKUP = 1200;

/** The ways in which a value may be a part of a text: between two delimiters, or as the n-th typed phrase. */
export function substringRulesFor({ valueModel, kinds, salt }: SlotScorer, wildcards: Wildcards): SubstringRule[] {
  const [lead] = cuesOfKind(valueModel, "lead");
  const [trail] = cuesOfKind(valueModel, "trail");
  const next = !trail && valueModel.cues["is=before words"] && cuesOfKind(valueModel, "next")[0];
  const usualEnds = memoised((text: string): number[] => {
    if (trail) return indicesOf(text, trail);
    const words = Array.from(text.matchAll(/(?<!\p{L})\p{L}/gu), ({ index }) => index);
    return words.filter((index) => digestOf(salt, firstWords(text.slice(index))) === next);
  });
  const starts = [
    (): number => 0,
    ...[...new Set([...LEADS, ...(lead ? [lead] : [])])].flatMap((mark) =>
      (mark === lead ? [0, 1, -1, -2, -3] : [0]).map((nth) => (text: string) => {
        const index = indicesOf(text, mark).at(nth);
        return index === undefined ? undefined : index + mark.length;
      }),
    ),
  ];
  const ends = [
    (text: string): number => text.length,
    ...TRAILS.filter((mark) => mark !== trail).map((mark) => (text: string) => indicesOf(text, mark)[0]),
    ...(trail || next
      ? [
          ...[0, -1].map((nth) => (text: string) => usualEnds(text).at(nth)),
          (text: string): number => usualEnds(text)[0] ?? text.length,
        ]
      : []),
  ];
  const between = starts.flatMap((start) =>
    ends.map(
      (end): SubstringRule =>
        (text) => {
          const from = start(text);
          const length = from === undefined ? undefined : end(text.slice(from));
          return length ? [[from!, from! + length]] : [];
        },
    ),
  );
  const phrases = kinds.flatMap((kind) =>
    Array.from(
      { length: MOST_PHRASES },
      (_, nth): SubstringRule =>
        (text) =>
          wildcards
            .matches(kind, text)
            .slice(nth, nth + 1)
            .map(({ from, to }) => [from, to]),
    ),
  );
  return [...between.slice(1), ...phrases];
}

export const unquoted: SubstringRule = (text) =>
  text ? [isQuoted(text) ? [1, text.length - 1] : [0, text.length]] : [];

/** Divides a text into the items of a list, after any label. */
export const intoItems: SubstringRule = (text) => {
  const start = /^[^:,]{1,30}: /.exec(text)?.[0].length ?? 0;
  const separators = [...text.matchAll(SEPARATORS)].filter(({ index }) => index > start);
  const starts = [start, ...separators.map(({ index, 0: { length } }) => index + length)];
  return starts.map((from, nth) => [from, separators[nth]?.index ?? text.length]);
};

/** The text of an occurrence, with each character's position in the page. Empty for a long one or an attribute. */
export function textWithPositions(
  page: Page,
  { from, to, attribute }: Occurrence,
): { text: string; positions: number[] } {
  const [first, last] = [page.tokenAt(from), page.tokenBefore(to)];
  const spelled = { text: "", positions: [] as number[] };
  if (attribute || last - first > MOST_TOKENS || to - from > MOST_MARKUP) return spelled;
  for (let token = first; token <= last; token++) {
    const start = Math.max(from, page.start(token));
    const isSpaced = token > first && (page.tokens.spaced[token] || page.isBlock(token)) && !spelled.text.endsWith(" ");
    const text = page.isText(token) ? page.text(token).slice(start - page.start(token), to - page.start(token)) : "";
    if (isSpaced) spelled.positions.push(start);
    for (let index = 0; index < text.length; index++) spelled.positions.push(start + index);
    spelled.text += isSpaced ? ` ${text}` : text;
  }
  return spelled;
}

export function substringsOf(rule: SubstringRule, page: Page, occurrence: Occurrence): Occurrence[] {
  const { text, positions } = textWithPositions(page, occurrence);
  return rule(text).flatMap(
    ([from, to]) => (from < to && trimmed(page, { from: positions[from]!, to: positions[to - 1]! + 1 })) || [],
  );
}

function indicesOf(text: string, mark: string): number[] {
  const indices: number[] = [];
  for (let index = text.indexOf(mark); index >= 0; index = text.indexOf(mark, index + mark.length)) indices.push(index);
  return indices;
}

import type { Page } from "../../page/page.ts";
import { type Occurrence, trimmed } from "../edges.ts";
import type { Wildcards } from "../language/wildcards.ts";
import type { Portrait } from "./memory.ts";
import { cuesOfKind } from "./portrait.ts";

/** Takes some stretches out of a text, as pairs of indices. */
export type Cut = (text: string) => (readonly [from: number, to: number])[];

const LEADS = [": ", "(", ", ", " - ", " – "];
const TRAILS = [" (", ")", ", ", " - ", " – ", " | "];
const SEPARATORS = /, |; | [/|·•&] | and /g;
const MOST_PHRASES = 3;

/** The ways in which an element's value may be a part of a text: between two marks, or as the n-th typed phrase. */
export function cutsFor(portrait: Portrait, kinds: readonly string[], wildcards: Wildcards): Cut[] {
  const [lead] = cuesOfKind(portrait, "lead");
  const [trail] = cuesOfKind(portrait, "trail");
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
    ...[...new Set([...TRAILS, ...(trail ? [trail] : [])])].flatMap((mark) =>
      (mark === trail ? [0, -1] : [0]).map((nth) => (text: string) => indicesOf(text, mark).at(nth)),
    ),
    ...(trail ? [(text: string): number => indicesOf(text, trail)[0] ?? text.length] : []),
  ];
  const between = starts.flatMap((start) =>
    ends.map(
      (end): Cut =>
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
      (_, nth): Cut =>
        (text) =>
          wildcards
            .matches(kind, text)
            .slice(nth, nth + 1)
            .map(({ from, to }) => [from, to]),
    ),
  );
  return [...between.slice(1), ...phrases];
}

/** Divides a text into the items of a list, after any label. */
export const intoItems: Cut = (text) => {
  const start = /^[^:,]{1,30}: /.exec(text)?.[0].length ?? 0;
  const separators = [...text.matchAll(SEPARATORS)].filter(({ index }) => index > start);
  const starts = [start, ...separators.map(({ index, 0: { length } }) => index + length)];
  return starts.map((from, nth) => [from, separators[nth]?.index ?? text.length]);
};

/** The text of an occurrence that lies in one run, where its indices are positions too. */
export function plainText(page: Page, { from, to, attribute }: Occurrence): string {
  const token = page.tokenAt(from);
  if (attribute || !page.isText(token) || to > page.end(token)) return "";
  return page.text(token).slice(from - page.start(token), to - page.start(token));
}

export function applyCut(cut: Cut, page: Page, occurrence: Occurrence): Occurrence[] {
  const { from: start } = occurrence;
  return cut(plainText(page, occurrence)).flatMap(
    ([from, to]) => trimmed(page, { from: start + from, to: start + to }) ?? [],
  );
}

function indicesOf(text: string, mark: string): number[] {
  const indices: number[] = [];
  for (let index = text.indexOf(mark); index >= 0; index = text.indexOf(mark, index + mark.length)) indices.push(index);
  return indices;
}

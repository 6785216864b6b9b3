import { attached, evenSample, mean } from "../../collections.ts";
import type { Page } from "../../page/page.ts";
import { foldCase, hasLetter } from "../../text/words.ts";
import { type Occurrence, textAt } from "../context/edges.ts";
import { colonLabel, labelForm, markedOpening, openingLabel, wordsBefore } from "../context/labels.ts";
import { classesOf, holdersOf, signatureOf, textAfter, textBefore } from "../context/surroundings.ts";
import {
  abridged,
  bagOf,
  bhattacharyya,
  type FeatureExtractor,
  shapeFeatures,
  wordDigests,
  wordFeatures,
} from "../context/text-features.ts";
import type { Scope } from "../propose/rules/values.ts";
import { DIGITS, digestOf, digestsOf } from "../rules/digests.ts";
import type { ValueContext, ValueModel } from "../rules/drift-baseline.ts";
import type { Wildcards } from "../rules/language/wildcards.ts";
import { isOfKind, rounded } from "../rules/profile.ts";

/** A text that is, or may be, a value. */
export interface ScopedOccurrence {
  readonly scope: Scope;
  readonly occurrence: Occurrence;
}

export const MOST_SAMPLES = 12;
const MOST_OCCURRENCES = 24;
const LEAST_CUE_SHARE = 0.6;
const LEAST_FLAG_SHARE = 0.2;
const SHORTEST_PROSE = 60;
const LONGEST_CUE = 30;
const FARTHEST_WORDS = 12;
const FARTHEST_ROW = 60;
export const SHORTEST_LABEL_WORD = 4;
export const DISTINCTIVE_KINDS: readonly string[] = ["DATE", "TIME", "PRICE", "PHONE", "PERSON", "PLACE", "NUMBER"];
/** These cues hold the page's text, which may be another value, and so are stored as digests. */
const QUOTING_CUE = /^(label|opening|next|name)=(.*)/s;
const LANDMARK_TAGS: ReadonlySet<string> = new Set(["title", "nav", "aside", "footer", "option", "h1"]);

export function textOf({ scope, occurrence }: ScopedOccurrence): string {
  return textAt(scope.page, occurrence);
}

/** Some values as they are printed, with their context. */
interface ValueSample extends ValueContext {
  /** Abridged, and all different. */
  readonly samples: readonly string[];
  readonly variety: number;
}

export function sampleOf(all: readonly ScopedOccurrence[]): ValueSample {
  const occurrences = evenSample(all, MOST_OCCURRENCES);
  const texts = [...new Set(occurrences.map(textOf))];
  const samples = [...new Set(evenSample(texts, MOST_SAMPLES).map(abridged))];
  return { samples, variety: rounded(texts.length / occurrences.length), ...contextOf(occurrences) };
}

/** `kind` is that of the element's profile. */
export function buildValueModel(
  salt: number,
  sample: ValueSample,
  wildcards: Wildcards,
  kind: string | undefined,
): ValueModel {
  const { samples, variety, position } = sample;
  const halves = [0, 1].map((half) => samples.filter((_, index) => index % 2 === half));
  const consistencyOf = (features: FeatureExtractor): number =>
    samples.length > 1 ? rounded(bhattacharyya(bagOf(halves[0]!, features), bagOf(halves[1]!, features))) : 0.6;
  // Sorted, since the order of the words would help to reverse their digests.
  const weightsOf = (features: FeatureExtractor): Record<string, number> =>
    Object.fromEntries(
      [...bagOf(samples, features)].sort().map(([feature, weight]) => [feature, Number(weight.toPrecision(2))]),
    );
  const labelWords = cuesOfKind(sample, "label")
    .flatMap(wordFeatures)
    .filter(({ length }) => length >= SHORTEST_LABEL_WORD);
  return {
    variety,
    position,
    cues: digestedCues(salt, sample),
    kinds: [...new Set([kind ?? [], DISTINCTIVE_KINDS].flat())].filter(
      (name) => 2 * samples.filter((text) => isOfKind(text, name, wildcards)).length > samples.length,
    ),
    shapes: weightsOf(shapeFeatures),
    words: weightsOf(wordDigests(salt)),
    consistency: [consistencyOf(shapeFeatures), consistencyOf(wordFeatures)],
    values: digestsOf(salt, samples, DIGITS.word),
    labelWords: digestsOf(salt, labelWords),
  };
}

export function digestedCues(salt: number, { cues }: ValueContext): ValueContext["cues"] {
  return Object.fromEntries(
    Object.entries(cues).map(([cue, share]) => [
      cue.replace(QUOTING_CUE, (_, kind, what) => `${kind}=${digestOf(salt, what)}`),
      share,
    ]),
  );
}

export function contextOf(all: readonly ScopedOccurrence[]): ValueContext {
  const occurrences = evenSample(all, MOST_OCCURRENCES);
  const counts = new Map<string, number>();
  for (const cue of occurrences.flatMap((located) => [...cuesOf(located)])) counts.set(cue, (counts.get(cue) ?? 0) + 1);
  return {
    position: rounded(mean(occurrences.map(positionOf))),
    cues: Object.fromEntries(
      [...counts]
        .filter(
          ([cue, count]) => count >= (cue.startsWith("is=") ? LEAST_FLAG_SHARE : LEAST_CUE_SHARE) * occurrences.length,
        )
        .map(([cue, count]) => [cue, rounded(count / occurrences.length)]),
    ),
  };
}

/** For each token, how many characters are printed before it. */
export const printedBefore = attached((page: Page): Int32Array => {
  const lengths = new Int32Array(page.tokens.count + 2);
  for (let token = 0; token <= page.tokens.count; token++)
    lengths[token + 1] = lengths[token]! + (page.isText(token) ? page.text(token).length : 0);
  return lengths;
});

function positionOf({ scope: { page, cursor }, occurrence }: ScopedOccurrence): number {
  const [first, own, last] = [cursor.from, occurrence.from, cursor.to].map((position) => {
    const token = page.tokenAt(position);
    return printedBefore(page)[token]! + (page.isText(token) ? Math.max(0, position - page.start(token)) : 0);
  });
  return Math.max(0, own! - first!) / Math.max(1, last! - first!);
}

const titleOf = attached((page: Page): string => {
  for (let token = 0; token < page.tokens.count; token++)
    if (page.isOpening(token) && page.tag(token).name === "title") return foldCase(page.print(page.content(token)));
  return "";
});

function cuesOf(located: ScopedOccurrence): Set<string> {
  const { scope, occurrence } = located;
  const { page } = scope;
  const holders = holdersOf(page, occurrence);
  const before = wordsBefore(page, occurrence.from);
  const text = textOf(located);
  const head = text.slice(0, LONGEST_CUE);
  const isProse = text.length > SHORTEST_PROSE;
  const names = holders.slice(0, 3).flatMap((holder) => namesOf(page, holder));
  const cues = {
    attribute: [occurrence.attribute],
    label: [labelForm(before.slice(-2 * LONGEST_CUE))],
    opening: [openingLabel(text)],
    next: [wordsAfter(page, occurrence.to)],
    lead: [/[^\p{L}\p{N}]{1,3}$/u.exec(textBefore(page, occurrence.from).slice(-3))?.[0]],
    trail: [/^[^\p{L}\p{N}]{1,3}/u.exec(textAfter(page, occurrence.to))?.[0]],
    tag: holders.slice(0, 1).map((holder) => page.tag(holder).name),
    name: names,
    in: holders.map((holder) => page.tag(holder).name).filter((name) => LANDMARK_TAGS.has(name)),
    is: [
      markedOpening(page, occurrence) && "opened by a label",
      colonLabel(page, occurrence.from) && "after a colon",
      text.length > 3 && page.source.indexOf(head) !== page.source.lastIndexOf(head) && "said twice",
      isProse && bordersProse(page, page.tokenAt(occurrence.from), -1) && "after prose",
      isProse && bordersProse(page, page.tokenBefore(occurrence.to), 1) && "before prose",
      text.length > 3 && titleOf(page).includes(foldCase(head)) && "in the title",
      !isProse && isAmongAlikeRows(page, occurrence) && "among alike rows",
      holders.some((holder) => page.tag(holder).name === "a") && "a link",
      !occurrence.attribute && /[\p{L}\p{N}]/u.test(textBefore(page, occurrence.from)) && "after words",
      !occurrence.attribute && /[\p{L}\p{N}]/u.test(textAfter(page, occurrence.to)) && "before words",
    ],
  };
  return new Set(
    Object.entries(cues).flatMap(([kind, all]) =>
      all.flatMap((what) => (what && what !== " " && what.length <= LONGEST_CUE ? [`${kind}=${what}`] : [])),
    ),
  );
}

function namesOf(page: Page, element: number): string[] {
  const others = ["id", "itemprop"].flatMap((key) => page.attributes(element).get(key)?.value ?? []);
  return [...classesOf(page, element).slice(0, 2), ...others];
}

/** Whether a value's row has a sibling of its tag and class, as the fields in a table of details do, and an inset does not. */
function isAmongAlikeRows(page: Page, { from, to }: Occurrence): boolean {
  const printed = printedBefore(page);
  const { closers, count } = page.tokens;
  const length = printed[page.tokenBefore(to) + 1]! - printed[page.tokenAt(from)]!;
  const chain = page.ancestors(page.tokenAt(from));
  const textsIn = (element: number): number => printed[Math.min(count, closers[element]!)]! - printed[element]!;
  const row = chain.findLast((element) => textsIn(element) <= length + LONGEST_CUE);
  if (row === undefined) return false;
  const signature = signatureOf(page, row);
  const parent = page.parent(row);
  for (
    let token = Math.max(parent + 1, row - FARTHEST_ROW);
    token < Math.min(count, closers[row]! + FARTHEST_ROW);
    token++
  ) {
    if (
      token !== row &&
      page.parent(token) === parent &&
      page.isOpening(token) &&
      signatureOf(page, token) === signature
    )
      return true;
  }
  return false;
}

/** Whether the nearest text in one direction is running prose. */
function bordersProse(page: Page, token: number, step: number): boolean {
  let other = token + step;
  while (other >= 0 && other < page.tokens.count && !page.isText(other)) other += step;
  return other >= 0 && page.isText(other) && page.text(other).length > SHORTEST_PROSE;
}

function wordsAfter(page: Page, position: number): string {
  const own = page.tokenBefore(position);
  for (let token = own; token <= own + FARTHEST_WORDS; token++) {
    const text = token === own ? textAfter(page, position) : page.isText(token) ? page.text(token) : "";
    if (hasLetter(text)) return firstWords(text);
  }
  return "";
}

/** The `next` cue for the text that follows a value. */
export function firstWords(text: string): string {
  return labelForm(/[\p{L} ]*\p{L}/u.exec(text.slice(0, 200))?.[0].slice(0, 2 * LONGEST_CUE) ?? "");
}

/** The `what` of each cue `kind=what`. */
export function cuesOfKind({ cues }: ValueContext, kind: string): string[] {
  return Object.keys(cues).flatMap((cue) => (cue.startsWith(`${kind}=`) ? [cue.slice(kind.length + 1)] : []));
}

import { countWhile, groupBy, memoised } from "../../../collections.ts";
import { BOILERPLATE, cueOf } from "../tagger/cues.ts";
import { isGivenName } from "../tagger/lexicon.ts";
import type { Mention } from "../tagger/mentions.ts";
import type { WordSpan } from "../tagger/page-text.ts";
import { type ByField, TALK_FIELDS, type TalkField } from "./fields.ts";
import { rangeSums, type TalkLayout } from "./layout.ts";
import type { TalkFeatures } from "./model.ts";
import { BOUNDARIES, boundaryOf, segmentsOf, slotKeys } from "./slots.ts";

/** A span that may be a value of a field, with the features by which that is judged. */
export interface TalkCandidate extends WordSpan {
  readonly field: TalkField;
  readonly features: TalkFeatures;
}

/** The taggers' view of a span, by the number of each field. */
interface ScoredSpan extends WordSpan {
  /** The probability that it is a mention. */
  readonly exact: number[];
  /** The mean probability that its words are in one. */
  readonly cover: readonly number[];
  readonly slots: Slot[];
  readonly text: string;
  readonly openBrackets: number;
}

/** The sums over the spans in one slot. */
interface Slot {
  size: number;
  words: number;
  readonly exact: number[];
  readonly cover: number[];
  readonly texts: Set<string>;
}

/** Each field's label, and the kind of phrase that its values are. */
const SIGNS: ByField<{ label: string; kind?: string }> = {
  title: { label: "title" },
  name: { label: "speaker", kind: "PERSON" },
  affiliation: { label: "affiliation" },
  location: { label: "place", kind: "PLACE" },
  date: { label: "date", kind: "DATE" },
  beginTime: { label: "time", kind: "TIME" },
  endTime: { label: "time", kind: "TIME" },
  abstract: { label: "abstract" },
};
const CUES = ["break", "event", "room", "institution", "honorific", "and"];
const TITLE_MATCHES = ["none", "end", "middle", "start", "whole"];
const [LEAST_IN_SLOT, LEAST_COVER, CREDIBLE] = [0.08, 0.25, 0.3];
const LONGEST_COMPARED = 40;

/**
 * The taggers' mentions, and the spans that the page itself suggests: those in a slot where other records have a
 * mention, typed phrases and headings.
 */
export function candidatesOn(layout: TalkLayout, mentions: ByField<readonly Mention[]>): TalkCandidate[] {
  const covers = TALK_FIELDS.map((field) => coverOf(layout, mentions[field]));
  const spans = scoredSpans(layout, mentions, covers);
  const byText = groupBy(spans, ({ text }) => text);
  const highest = (some: readonly ScoredSpan[]): number[] =>
    TALK_FIELDS.map((_, field) => some.reduce((most, { exact }) => Math.max(most, exact[field]!), 0));
  const [onPage, ofText] = [highest(spans), memoised((text: string) => highest(byText.get(text)!))];
  const credibleLines = TALK_FIELDS.map((field) =>
    mentions[field].flatMap((one) => (one.probability >= CREDIBLE ? layout.lineIndexOf(one) : [])),
  );
  const inLines = groupBy(spans, (span) => layout.lineIndexOf(span));
  const ofLine = memoised((line: number) => highest(inLines.get(line) ?? []));
  const slots = [...new Set(spans.map(({ slots }) => slots[1]!))];
  const ofBestSlot = TALK_FIELDS.map((_, field) => slots.reduce((most, { exact }) => Math.max(most, exact[field]!), 1));
  return spans.flatMap((span) => {
    const fields = TALK_FIELDS.filter((field, at) => isProposed(layout, span, field, at));
    if (fields.length === 0) return [];
    const [lineIndex, slot] = [layout.lineIndexOf(span), span.slots[1]!];
    const entries = Math.max(1, credibleLines[1]!.length, credibleLines[4]!.length, credibleLines[5]!.length);
    const shared = [
      ...formOf(layout, span),
      ...[0, 1, 2, 3, 7].map((field) => span.cover[field]!),
      ...[0, 1].map((field) => pooled(span, 1, "cover", field)),
      Math.min(4, slot.size),
      slot.words / slot.size,
      Math.min(3, slot.size / entries),
      Math.min(4, entries),
      Math.min(3, byText.get(span.text)!.length),
    ];
    const distances = [0, 1, 4, 5].map((field) => nearest(credibleLines[field]!, lineIndex));
    return fields.map((field): TalkCandidate => {
      const at = TALK_FIELDS.indexOf(field);
      const others = (value: (other: number) => number): number =>
        Math.max(...TALK_FIELDS.map((_, other) => (other === at ? 0 : value(other))));
      const [exact, cover] = [span.exact[at]!, span.cover[at]!];
      const rising = [
        exact,
        cover,
        exact - others((other) => span.exact[other]!),
        cover - others((other) => span.cover[other]!),
        exact / (onPage[at]! + 0.01),
        exact / (ofLine(lineIndex)[at]! + 0.01),
        exact - Math.max(...[-2, -1, 1, 2].map((step) => ofLine(lineIndex + step)[at]!)),
        ofText(span.text)[at]!,
        -covers[at]!({ first: span.first - 2, end: span.first }),
        -covers[at]!({ first: span.end, end: span.end + 2 }),
        ...[0, 1].flatMap((width) => [
          pooled(span, width, "exact", at),
          pooled(span, width, "cover", at),
          pooled(span, width, "cover", at) - others((other) => pooled(span, width, "cover", other)),
        ]),
        slot.exact[at]! / ofBestSlot[at]!,
        slot.texts.size / slot.size,
        at <= 1 ? -Math.max(3, byText.get(span.text)!.length) : -3,
        -distances[at === 0 ? 1 : 0]!,
        -Math.min(distances[2]!, distances[3]!),
        ...signsOf(layout, span, field),
      ];
      return {
        field,
        first: span.first,
        end: span.end,
        features: [rising, [at, Number(at === 1), exact - cover, ...shared]],
      };
    });
  });
}

/** Returns the sum, over a span's words, of the probability that each is in a mention. */
function coverOf({ pageText }: TalkLayout, mentions: readonly Mention[]): (span: WordSpan) => number {
  const byWord = new Float64Array(pageText.words.length);
  for (const { first, end, probability } of mentions) {
    for (let at = first; at < end; at++) byWord[at] = Math.min(1, byWord[at]! + probability);
  }
  return rangeSums(byWord);
}

function scoredSpans(
  layout: TalkLayout,
  mentions: ByField<readonly Mention[]>,
  covers: readonly ((span: WordSpan) => number)[],
): ScoredSpan[] {
  const { words } = layout.pageText;
  const zeros = (): number[] => TALK_FIELDS.map(() => 0);
  const openIn = rangeSums(words.map(({ text }) => Number("([（".includes(text)) - Number(")]）".includes(text))));
  const spans = new Map<number, ScoredSpan>();
  const add = ({ first, end }: WordSpan): ScoredSpan => {
    const key = first * (words.length + 1) + end;
    if (!spans.has(key)) {
      let text = "";
      for (let at = first; at < Math.min(end, first + LONGEST_COMPARED); at++) text += words[at]!.folded;
      const cover = covers.map((sumOver) => sumOver({ first, end }) / (end - first));
      spans.set(key, { first, end, text, cover, openBrackets: openIn({ first, end }), exact: zeros(), slots: [] });
    }
    return spans.get(key)!;
  };
  TALK_FIELDS.forEach((field, at) => {
    for (const { first, end, probability } of mentions[field]) {
      const isByline = field === "name" && opensWithBy(layout, { first, end });
      const isCutShort = openIn({ first, end }) === 1 && openIn({ first, end: end + 1 }) === 0;
      const { exact } = add({ first: first + Number(isByline), end: end + Number(isCutShort) });
      exact[at] = Math.min(1, exact[at]! + probability);
    }
  });
  for (const line of layout.analysis.lines) {
    segmentsOf(layout, line).forEach(add);
    if (line.category !== "prose") line.phrases.forEach(add);
  }
  const keysOf = slotKeys(layout);
  const slotOf = memoised(
    (_: number): Slot => ({ size: 0, words: 0, exact: zeros(), cover: zeros(), texts: new Set() }),
  );
  for (const span of spans.values()) {
    for (const slot of keysOf(span).map(slotOf)) {
      span.slots.push(slot);
      slot.size++;
      slot.words += span.end - span.first;
      slot.texts.add(span.text);
      for (let at = 0; at < TALK_FIELDS.length; at++) {
        slot.exact[at]! += span.exact[at]!;
        slot.cover[at]! += span.cover[at]!;
      }
    }
  }
  return [...spans.values()];
}

/** The mean over the other spans of a slot, which is drawn towards 0 where they are few. */
function pooled(span: ScoredSpan, slot: number, score: "exact" | "cover", field: number): number {
  return (span.slots[slot]![score][field]! - span[score][field]!) / (span.slots[slot]!.size - 0.5);
}

function isProposed(layout: TalkLayout, span: ScoredSpan, field: TalkField, at: number): boolean {
  if (field === "abstract") return span.exact[at]! > 0;
  if (span.openBrackets !== 0 || (field === "date" && isInPeriod(layout, span))) return false;
  if (field === "name" && opensWithBy(layout, span)) return false;
  if (span.exact[at]! > 0) return true;
  if (pooled(span, 0, "exact", at) >= LEAST_IN_SLOT || pooled(span, 1, "exact", at) >= LEAST_IN_SLOT) return true;
  const line = layout.lineOf(span);
  const isWhole = span.first === line.content && span.end === line.end;
  const isCovered = pooled(span, 1, "cover", at) + span.cover[at]! > LEAST_IN_SLOT;
  if (field === "title" && isWhole && (line.context.heading || line.label === "title" || isCovered)) return true;
  if (at <= 3 && span.cover[at]! >= LEAST_COVER && span.end - span.first > 1) {
    return [boundaryOf(layout, span, -1), boundaryOf(layout, span, 1)].every((one) => BOUNDARIES.indexOf(one) > 3);
  }
  return (
    (field === "date" || field === "beginTime" || (field === "name" && isWhole)) &&
    phraseMatch(layout, span, field) === 2
  );
}

function opensWithBy({ pageText }: TalkLayout, { first, end }: WordSpan): boolean {
  return end - first > 2 && cueOf(pageText.words[first]!.folded)?.name === "by";
}

/** Whether a date is an end of several days, as in `12–13 June` and `June 12–13`. */
function isInPeriod({ pageText: { words } }: TalkLayout, { first, end }: WordSpan): boolean {
  const isDay = (at: number): boolean =>
    /^\d\d?$/.test(words[at]?.text ?? "") && words[at - 1]?.text !== ":" && words[at + 1]?.text !== ":";
  const joinsDays = (at: number): boolean =>
    /^[-–]$/.test(words[at]?.text ?? "") && words[at]!.gap === "none" && isDay(at - 1) && isDay(at + 1);
  return joinsDays(first - 1) || joinsDays(end);
}

/** 2 if a span is a phrase of its field's kind, and 1 if it overlaps one. */
function phraseMatch(layout: TalkLayout, span: WordSpan, field: TalkField): number {
  const phrases = layout
    .lineOf(span)
    .phrases.filter(({ kind, first, end }) => kind === SIGNS[field].kind && first < span.end && span.first < end);
  return phrases.some(({ first, end }) => first === span.first && end === span.end) ? 2 : Math.min(1, phrases.length);
}

/** What speaks for a field or against it: the line's label, the column's head, the element's class and so on. */
function signsOf(layout: TalkLayout, span: WordSpan, field: TalkField): number[] {
  const labels = [layout.lineOf(span).label, layout.placeOf(span).columnCue, layout.contextOf(span).cue?.name];
  const agreement = (label: string | undefined): number => {
    if (!label || label === "other") return label ? -1 : 0;
    return label === SIGNS[field].label ? 1 : label === "host" || label === "posting" ? -3 : -2;
  };
  const { region, heading } = layout.contextOf(span);
  const asTitle = [TITLE_MATCHES.indexOf(layout.analysis.titleMatchOf(span)), heading ? 7 - Number(heading[1]) : 0];
  return [
    ...labels.map(agreement),
    phraseMatch(layout, span, field),
    ...asTitle.map((sign) => (field === "title" ? sign : 0)),
    BOUNDARIES.indexOf(boundaryOf(layout, span, -1)),
    BOUNDARIES.indexOf(boundaryOf(layout, span, 1)),
    -Number(region === BOILERPLATE),
  ];
}

/** What a span looks like, and where it stands. */
function formOf(layout: TalkLayout, span: WordSpan): number[] {
  const { page, words: all } = layout.pageText;
  const words = all.slice(span.first, Math.min(span.end, span.first + LONGEST_COMPARED));
  const count = (form: RegExp): number => words.filter(({ text }) => form.test(text)).length;
  const cues = new Set(words.map(({ folded }) => cueOf(folded)?.name));
  const [line, { heading, inline }] = [layout.lineOf(span), layout.contextOf(span)];
  return [
    span.end - span.first,
    ...[/^\p{Lu}/u, /^\p{Ll}/u, /^\d/, /^\p{Lo}/u].map((form) => count(form) / words.length),
    Number(/^[([（]/.test(words[0]!.text)),
    count(/^["“”„«»「」]/),
    count(/^,/),
    Number(words[0]!.token !== words.at(-1)!.token),
    Number(!/[\p{L}\d?!]/u.test(words.at(-1)!.text)),
    Number(isGivenName(words[0]!.folded)),
    ...CUES.map((cue) => Number(cues.has(cue))),
    words.filter(({ folded }) => layout.isOrdinary(folded)).length / words.length,
    Number(span.end <= line.content),
    Number(heading !== undefined),
    ...["a", "b", "i"].map((tag) => Number(inline.includes(tag))),
    line.end - line.first,
    span.first - line.first,
    line.end - span.end,
    layout.placeOf(span).afterMoment,
    Number(layout.placeOf(span).column !== undefined),
    Number(page.isHtml),
  ];
}

/** The distance from a line to the nearest of some lines, which are in order. */
function nearest(lines: readonly number[], line: number): number {
  const next = countWhile(lines.length, (at) => lines[at]! < line);
  return Math.min(12, line - (lines[next - 1] ?? -99), (lines[next] ?? line + 99) - line);
}

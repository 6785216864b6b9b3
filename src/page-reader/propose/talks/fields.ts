import { addTo } from "../../../collections.ts";
import { NONE } from "../../../page/tokens.ts";
import { cueOf } from "../tagger/cues.ts";
import { isGivenName } from "../tagger/lexicon.ts";
import type { TextWord, TokenisedLine, WordSpan } from "../tagger/page-text.ts";
import { phrasesIn } from "../tagger/phrases.ts";
import { overlapping, type TalkSchedule } from "./schedule.ts";

const SEPARATOR = /^[-–—|·•,;:]$/;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", '"': '"', "“": "”", "„": "“", "«": "»" };
const TEMPORAL_KEYS = ["date", "beginTime", "endTime"];

/**
 * Candidate fields: a schedule's texts, grouped by the tags around them and by their position in their cell, among its
 * siblings or after the last anchor.
 */
export function fieldsOf(schedule: TalkSchedule): WordSpan[][] {
  const { pageText, extent, anchors, contextOf } = schedule;
  const { page, words } = pageText;
  const fields = new Map<string, WordSpan[]>();
  const counts = new Map<string, number>();
  const nth = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
  const siblings = siblingNumbers(schedule);
  let lastAnchor = 0;
  for (const line of overlapping(pageText.lines, extent)) {
    const hasAnchor = overlapping(anchors, line).length > 0;
    if (hasAnchor) lastAnchor = line.first;
    const block = schedule.ancestorsOf(line).find((element) => page.isBlock(element)) ?? NONE;
    const kind = block === NONE ? "" : `${contextOf(block).path} ${page.tag(block).name}`;
    const own = `line ${nth(`${block}`)}`;
    const positions = [
      own,
      `${own} of ${schedule.columns.get(block)?.index ?? siblings.get(block)}`,
      `after mark ${nth(`${lastAnchor} ${kind}`)}`,
    ];
    const texts: [string, WordSpan][] = runsOf(schedule, line).map((run) => [
      `${contextOf(words[run.first]!.token).path}`,
      run,
    ]);
    for (const [tags, wordSpan] of [...texts, [kind, line] as const]) {
      const text = trimField(schedule, wordSpan, hasAnchor ? line : undefined);
      if (text.first < text.end) for (const position of positions) addTo(fields, `${tags}|${position}`, text);
    }
  }
  return [...fields.values()];
}

/** For each element, its number among its parent's children. */
function siblingNumbers({ pageText: { page } }: TalkSchedule): Map<number, number> {
  const [numbers, children] = [new Map<number, number>(), new Map<number, number>()];
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isOpening(token)) continue;
    numbers.set(token, (children.get(page.parent(token)) ?? 0) + 1);
    children.set(page.parent(token), numbers.get(token)!);
  }
  return numbers;
}

/** For each element in a line, the words from the first of its own to the last. */
function runsOf({ pageText: { page, words } }: TalkSchedule, line: TokenisedLine): WordSpan[] {
  const runs = new Map<number, WordSpan>();
  for (let at = line.first; at < line.end; at++) {
    const element = page.parent(words[at]!.token);
    runs.set(element, { first: runs.get(element)?.first ?? at, end: at + 1 });
  }
  return [...runs.values()];
}

/** Trims times, separators and small print from a text's ends and, in an entry of one line, its people and place. */
function trimField(schedule: TalkSchedule, text: WordSpan, entry: TokenisedLine | undefined): WordSpan {
  const { words } = schedule.pageText;
  const credible = (keys: readonly string[]): WordSpan[] => keys.flatMap((key) => schedule.credible(key, text));
  const temporal = credible(TEMPORAL_KEYS);
  const others = entry ? [...credible(["name", "affiliation", "location"]), ...peopleIn(schedule, entry)] : [];
  const isFiller = (at: number): boolean =>
    SEPARATOR.test(words[at]!.text) || schedule.contextOf(words[at]!.token).inline.includes("small");
  const trimOnce = ({ first, end }: WordSpan): WordSpan | undefined => {
    const opening = temporal.find((one) => one.first <= first && first < one.end);
    if (opening || isFiller(first)) return { first: opening?.end ?? first + 1, end };
    const closing = temporal.find((one) => one.first < end && end <= one.end);
    if (closing || isFiller(end - 1)) return { first, end: closing?.first ?? end - 1 };
    return withoutOne(words, { first, end }, others);
  };
  let rest = text;
  for (let less: WordSpan | undefined = text; less; less = less.first < less.end ? trimOnce(less) : undefined)
    rest = less;
  return rest;
}

/** Strips quotation marks, or one of `others` that punctuation sets apart at either end. */
function withoutOne(
  words: readonly TextWord[],
  { first, end }: WordSpan,
  others: readonly WordSpan[],
): WordSpan | undefined {
  const pairs = (opener: number): boolean => CLOSERS[words[opener]!.text] === words[end - 1]!.text;
  const isInner = ({ text }: TextWord): boolean => text === words[end - 1]!.text;
  if (end - first > 2 && pairs(first) && !words.slice(first + 1, end - 1).some(isInner)) {
    return { first: first + 1, end: end - 1 };
  }
  const divides = ({ text, folded }: TextWord): boolean => SEPARATOR.test(text) || cueOf(folded)?.name === "by";
  const last = others.find(
    (one) =>
      one.first > first &&
      one.first < end &&
      (pairs(one.first - 1) || (one.end === end && divides(words[one.first - 1]!))),
  );
  if (last) return { first, end: last.first - 1 };
  const leading = others.find((one) => one.first === first && one.end < end && SEPARATOR.test(words[one.end]!.text));
  return leading && { first: leading.end, end };
}

/** The names in a line that begin with a given name or a title, since any words in capitals look like a name. */
export function peopleIn({ pageText }: TalkSchedule, line: TokenisedLine): WordSpan[] {
  return phrasesIn(pageText, line, ["PERSON"]).filter(({ first }) => {
    const { folded } = pageText.words[first]!;
    return isGivenName(folded) || cueOf(folded)?.name === "honorific" || pageText.words[first - 1]?.text === "(";
  });
}

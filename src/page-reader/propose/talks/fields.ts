import { addTo } from "../../../collections.ts";
import { NONE } from "../../../page/tokens.ts";
import { cueOf } from "../tagger/cues.ts";
import { isGivenName } from "../tagger/lexicon.ts";
import type { Line, Stretch, Word } from "../tagger/passage.ts";
import { phrasesIn } from "../tagger/phrases.ts";
import { overlapping, type Schedule } from "./schedule.ts";

const SEPARATOR = /^[-–—|·•,;:]$/;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", '"': '"', "“": "”", "„": "“", "«": "»" };
const MOMENTS = ["date", "beginTime", "endTime"];

/**
 * The texts of a schedule, grouped in every way that may make one field of all its entries: by the tags around them,
 * and by their place in their cell, among its siblings or after the last time.
 */
export function fieldsOf(schedule: Schedule): Stretch[][] {
  const { passage, extent, marks, settingOf } = schedule;
  const { page, words } = passage;
  const fields = new Map<string, Stretch[]>();
  const counts = new Map<string, number>();
  const nth = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
  const siblings = siblingNumbers(schedule);
  let lastMark = 0;
  for (const line of overlapping(passage.lines, extent)) {
    const isMarked = overlapping(marks, line).length > 0;
    if (isMarked) lastMark = line.first;
    const block = schedule.ancestorsOf(line).find((element) => page.isBlock(element)) ?? NONE;
    const kind = block === NONE ? "" : `${settingOf(block).path} ${page.tag(block).name}`;
    const own = `line ${nth(`${block}`)}`;
    const places = [
      own,
      `${own} of ${schedule.columns.get(block)?.index ?? siblings.get(block)}`,
      `after mark ${nth(`${lastMark} ${kind}`)}`,
    ];
    const texts: [string, Stretch][] = runsOf(schedule, line).map((run) => [
      `${settingOf(words[run.first]!.token).path}`,
      run,
    ]);
    for (const [manner, stretch] of [...texts, [kind, line] as const]) {
      const text = peeled(schedule, stretch, isMarked ? line : undefined);
      if (text.first < text.end) for (const place of places) addTo(fields, `${manner}|${place}`, text);
    }
  }
  return [...fields.values()];
}

/** For each element, its number among its parent's children. */
function siblingNumbers({ passage: { page } }: Schedule): Map<number, number> {
  const [numbers, children] = [new Map<number, number>(), new Map<number, number>()];
  for (let token = 0; token < page.tokens.count; token++) {
    if (!page.isOpening(token)) continue;
    numbers.set(token, (children.get(page.parent(token)) ?? 0) + 1);
    children.set(page.parent(token), numbers.get(token)!);
  }
  return numbers;
}

/** For each element in a line, the words from the first of its own to the last. */
function runsOf({ passage: { page, words } }: Schedule, line: Line): Stretch[] {
  const runs = new Map<number, Stretch>();
  for (let at = line.first; at < line.end; at++) {
    const element = page.parent(words[at]!.token);
    runs.set(element, { first: runs.get(element)?.first ?? at, end: at + 1 });
  }
  return [...runs.values()];
}

/** A text less the times and the small print at its ends and, in an entry of one line, less its people and place. */
function peeled(schedule: Schedule, text: Stretch, entry: Line | undefined): Stretch {
  const { words } = schedule.passage;
  const credible = (keys: readonly string[]): Stretch[] => keys.flatMap((key) => schedule.credible(key, text));
  const moments = credible(MOMENTS);
  const others = entry ? [...credible(["name", "affiliation", "location"]), ...peopleIn(schedule, entry)] : [];
  const isSpare = (at: number): boolean =>
    SEPARATOR.test(words[at]!.text) || schedule.settingOf(words[at]!.token).inline.includes("small");
  const peel = ({ first, end }: Stretch): Stretch | undefined => {
    const opening = moments.find((one) => one.first <= first && first < one.end);
    if (opening || isSpare(first)) return { first: opening?.end ?? first + 1, end };
    const closing = moments.find((one) => one.first < end && end <= one.end);
    if (closing || isSpare(end - 1)) return { first, end: closing?.first ?? end - 1 };
    return withoutOne(words, { first, end }, others);
  };
  let rest = text;
  for (let less: Stretch | undefined = text; less; less = less.first < less.end ? peel(less) : undefined) rest = less;
  return rest;
}

/** A text without its quotation marks, or without one of the others that punctuation sets apart at an end of it. */
function withoutOne(words: readonly Word[], { first, end }: Stretch, others: readonly Stretch[]): Stretch | undefined {
  const pairs = (opener: number): boolean => CLOSERS[words[opener]!.text] === words[end - 1]!.text;
  const isInner = ({ text }: Word): boolean => text === words[end - 1]!.text;
  if (end - first > 2 && pairs(first) && !words.slice(first + 1, end - 1).some(isInner)) {
    return { first: first + 1, end: end - 1 };
  }
  const divides = ({ text, folded }: Word): boolean => SEPARATOR.test(text) || cueOf(folded)?.name === "by";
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
export function peopleIn({ passage }: Schedule, line: Line): Stretch[] {
  return phrasesIn(passage, line, ["PERSON"]).filter(({ first }) => {
    const { folded } = passage.words[first]!;
    return isGivenName(folded) || cueOf(folded)?.name === "honorific" || passage.words[first - 1]?.text === "(";
  });
}

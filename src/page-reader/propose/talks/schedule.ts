import { best, countWhile, groupBy, mean, memoised } from "../../../collections.ts";
import { NONE } from "../../../page/tokens.ts";
import { type Line, type Passage, rangeOf, type Stretch, stretchOf } from "../tagger/passage.ts";
import type { Mentions } from "../tagger/reader.ts";
import { type Setting, settingsOf } from "../tagger/setting.ts";
import type { Mention } from "../tagger/tagger.ts";
import { type Column, columnsOf } from "./columns.ts";
import { edited, mentionsOf } from "./sense.ts";

export const FEWEST_LISTED = 3;
/** Fewer times may be the agenda of a single talk. */
export const SURELY_LISTED = 5;
/** A mention less likely than this says nothing of a page's structure. */
const CREDIBLE = 0.3;
/** The probability given to a value that only its place vouches for. */
export const BY_PLACE = 0.75;
/** In words. A time further into its line is part of a sentence. */
const DEEPEST_MARK = 6;

/** A page whose times, or dates, come round again and again in one setting. */
export class Schedule {
  /** The words of the innermost element that holds all the marks. */
  readonly extent: Stretch;
  /** Where the entry of the first mark begins. */
  readonly start: number;
  readonly columns: ReadonlyMap<number, Column>;

  private constructor(
    readonly passage: Passage,
    readonly parts: readonly Mentions[],
    readonly settingOf: (token: number) => Setting,
    /** Those times or dates. */
    readonly marks: readonly Mention[],
  ) {
    const around = new Set(this.ancestorsOf(marks[0]!));
    this.extent = this.wordsIn(this.ancestorsOf(marks.at(-1)!).find((element) => around.has(element)) ?? NONE);
    const entry = this.ancestorsOf(marks[0]!)
      .map((element) => this.wordsIn(element))
      .findLast((words) => overlapping(marks, words).length === 1);
    this.start = Math.min(entry?.first ?? Infinity, lineOf(passage, marks[0]!).first);
    this.columns = columnsOf(passage.page);
  }

  static of(wrapped: Passage, parts: readonly Mentions[]): Schedule | undefined {
    const moments = mentionsOf(parts, (key) => key === "beginTime" || key === "date");
    if (moments.length < FEWEST_LISTED) return undefined;
    const passage = unwrappedAt(wrapped, new Set(moments.map(({ first }) => first)));
    const { page, words } = passage;
    const settingOf = settingsOf(page);
    const isMark = (mention: Mention): boolean =>
      mention.first - lineOf(passage, mention).first <= (page.isHtml && isCredible(mention) ? DEEPEST_MARK : 0) &&
      settingOf(words[mention.first]!.token).region !== "furniture";
    const groups = ["beginTime", "date"].flatMap((wanted) => {
      const marks = mentionsOf(parts, (key) => key === wanted).filter(isMark);
      return [...groupBy(marks, ({ first }) => settingOf(words[first]!.token).path).values()];
    });
    const variety = (group: Mention[]): number => new Set(group.map((one) => page.print(rangeOf(passage, one)))).size;
    const varied = groups.filter(
      (group) =>
        variety(group) >= FEWEST_LISTED && isCredible({ probability: mean(group.map((one) => one.probability)) }),
    );
    const marks = best(varied, ({ length }) => length);
    if (!marks) return undefined;
    // The sure marks vouch for the doubtful ones.
    const vouched = new Map(
      marks.map((mark) => [mark, { ...mark, probability: Math.max(BY_PLACE, mark.probability) }]),
    );
    const raised = edited(parts, (_, own) => own.map((mention) => vouched.get(mention) ?? mention));
    return new Schedule(passage, raised, settingOf, [...vouched.values()]);
  }

  readonly mentions = memoised((wanted: string): Mention[] => mentionsOf(this.parts, (key) => key === wanted));

  /** The mentions of an element that overlap a stretch. */
  mentionsIn(key: string, stretch: Stretch): Mention[] {
    return overlapping(this.mentions(key), stretch);
  }

  credible(key: string, stretch: Stretch): Mention[] {
    return this.mentionsIn(key, stretch).filter(isCredible);
  }

  ancestorsOf({ first }: Stretch): number[] {
    return this.passage.page.ancestors(this.passage.words[first]!.token);
  }

  wordsIn(element: number): Stretch {
    const { page } = this.passage;
    return stretchOf(this.passage, element === NONE ? page.whole : page.content(element));
  }

  /** The words that head the table column that a stretch stands in. */
  headOf(stretch: Stretch): Stretch | undefined {
    const [head] = this.ancestorsOf(stretch).flatMap((element) => this.columns.get(element)?.head ?? []);
    return head === undefined ? undefined : this.wordsIn(head);
  }

  print(stretch: Stretch): string {
    return this.passage.page.print(rangeOf(this.passage, stretch));
  }
}

export function isCredible({ probability }: Pick<Mention, "probability">): boolean {
  return probability >= CREDIBLE;
}

/** A long entry in plain text looks as if it wrapped on to the next, unless that is known to open with a time. */
function unwrappedAt(passage: Passage, openings: ReadonlySet<number>): Passage {
  const breaks = [...openings].filter((at) => passage.words[at]!.gap === "wrap").sort((a, b) => a - b);
  const cuts = breaks.map((first) => ({ first, end: first + 1 }));
  const lines = passage.lines.flatMap((line) => {
    const firsts = [...new Set([line, ...overlapping(cuts, line)].map(({ first }) => first))];
    return firsts.map((first, at) => ({
      ...line,
      first,
      content: Math.max(first, line.content),
      end: firsts[at + 1] ?? line.end,
    }));
  });
  return { ...passage, lines };
}

export function lineOf({ lines }: Passage, { first }: Stretch): Line {
  return lines[countWhile(lines.length, (at) => lines[at]!.end <= first)]!;
}

/** Of stretches that are apart and in order, those that share a word with another. */
export function overlapping<T extends Stretch>(all: readonly T[], { first, end }: Stretch): T[] {
  return all.slice(
    countWhile(all.length, (at) => all[at]!.end <= first),
    countWhile(all.length, (at) => all[at]!.first < end),
  );
}

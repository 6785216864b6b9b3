import { best, countWhile, groupBy, mean, memoised } from "../../../collections.ts";
import { NONE } from "../../../page/tokens.ts";
import { type DomContext, domContextsOf, isBoilerplate } from "../tagger/dom-context.ts";
import { type Mention, type MentionTree, mapMentions, mentionsOf } from "../tagger/mentions.ts";
import {
  lineIndexOf,
  type PageText,
  rangeOf,
  type TokenisedLine,
  type WordSpan,
  wordSpanOf,
} from "../tagger/page-text.ts";
import { type CellColumn, columnsOf } from "./columns.ts";

export const FEWEST_LISTED = 3;
/** Fewer times may be the agenda of a single talk. */
export const SURELY_LISTED = 5;
/** A less likely mention is ignored when the page's structure is inferred. */
const CREDIBLE = 0.3;
/** The probability of a value that is inferred from its position alone. */
export const POSITIONAL_PROBABILITY = 0.75;
/** In words. A time further into its line is part of a sentence. */
const FURTHEST_ANCHOR = 6;

/** A page with many times, or many dates, on one tag path. These are its anchors, and each marks an entry. */
export class TalkSchedule {
  /** The words of the innermost element that holds all the anchors. */
  readonly extent: WordSpan;
  /** Where the first anchor's entry begins. */
  readonly start: number;
  readonly columns: ReadonlyMap<number, CellColumn>;

  private constructor(
    readonly pageText: PageText,
    readonly parts: readonly MentionTree[],
    readonly contextOf: (token: number) => DomContext,
    readonly anchors: readonly Mention[],
  ) {
    const around = new Set(this.ancestorsOf(anchors[0]!));
    this.extent = this.wordsIn(this.ancestorsOf(anchors.at(-1)!).find((element) => around.has(element)) ?? NONE);
    const entry = this.ancestorsOf(anchors[0]!)
      .map((element) => this.wordsIn(element))
      .findLast((words) => overlapping(anchors, words).length === 1);
    this.start = Math.min(entry?.first ?? Infinity, lineOf(pageText, anchors[0]!).first);
    this.columns = columnsOf(pageText.page);
  }

  static of(wrapped: PageText, parts: readonly MentionTree[]): TalkSchedule | undefined {
    const temporal = mentionsOf(parts, (key) => key === "beginTime" || key === "date");
    if (temporal.length < FEWEST_LISTED) return undefined;
    const pageText = unwrappedAt(wrapped, new Set(temporal.map(({ first }) => first)));
    const { page, words } = pageText;
    const contextOf = domContextsOf(page);
    const isAnchor = (mention: Mention): boolean =>
      mention.first - lineOf(pageText, mention).first <= (page.isHtml && isCredible(mention) ? FURTHEST_ANCHOR : 0) &&
      !isBoilerplate(contextOf(words[mention.first]!.token));
    const groups = ["beginTime", "date"].flatMap((wanted) => {
      const anchors = mentionsOf(parts, (key) => key === wanted).filter(isAnchor);
      return [...groupBy(anchors, ({ first }) => contextOf(words[first]!.token).path).values()];
    });
    const variety = (group: Mention[]): number => new Set(group.map((one) => page.print(rangeOf(pageText, one)))).size;
    const varied = groups.filter(
      (group) =>
        variety(group) >= FEWEST_LISTED && isCredible({ probability: mean(group.map((one) => one.probability)) }),
    );
    const anchors = best(varied, ({ length }) => length);
    if (!anchors) return undefined;
    // The group is credible as a whole, so its improbable members are raised to the positional probability.
    const boosted = new Map(
      anchors.map((anchor) => [
        anchor,
        { ...anchor, probability: Math.max(POSITIONAL_PROBABILITY, anchor.probability) },
      ]),
    );
    const raised = mapMentions(parts, (_, own) => own.map((mention) => boosted.get(mention) ?? mention));
    return new TalkSchedule(pageText, raised, contextOf, [...boosted.values()]);
  }

  readonly mentions = memoised((wanted: string): Mention[] => mentionsOf(this.parts, (key) => key === wanted));

  /** The mentions of an element that overlap a span. */
  mentionsIn(key: string, wordSpan: WordSpan): Mention[] {
    return overlapping(this.mentions(key), wordSpan);
  }

  credible(key: string, wordSpan: WordSpan): Mention[] {
    return this.mentionsIn(key, wordSpan).filter(isCredible);
  }

  ancestorsOf({ first }: WordSpan): number[] {
    return this.pageText.page.ancestors(this.pageText.words[first]!.token);
  }

  wordsIn(element: number): WordSpan {
    const { page } = this.pageText;
    return wordSpanOf(this.pageText, element === NONE ? page.whole : page.content(element));
  }

  /** The heading of the table column that a span is in. */
  headOf(wordSpan: WordSpan): WordSpan | undefined {
    const [head] = this.ancestorsOf(wordSpan).flatMap((element) => this.columns.get(element)?.head ?? []);
    return head === undefined ? undefined : this.wordsIn(head);
  }

  print(wordSpan: WordSpan): string {
    return this.pageText.page.print(rangeOf(this.pageText, wordSpan));
  }
}

export function isCredible({ probability }: Pick<Mention, "probability">): boolean {
  return probability >= CREDIBLE;
}

/** A long entry in plain text looks as if it wrapped on to the next, unless that is known to open with a time. */
function unwrappedAt(pageText: PageText, openings: ReadonlySet<number>): PageText {
  const breaks = [...openings].filter((at) => pageText.words[at]!.gap === "wrap").sort((a, b) => a - b);
  const cuts = breaks.map((first) => ({ first, end: first + 1 }));
  const lines = pageText.lines.flatMap((line) => {
    const firsts = [...new Set([line, ...overlapping(cuts, line)].map(({ first }) => first))];
    return firsts.map((first, at) => ({
      ...line,
      first,
      content: Math.max(first, line.content),
      end: firsts[at + 1] ?? line.end,
    }));
  });
  return { ...pageText, lines };
}

export function lineOf(pageText: PageText, span: WordSpan): TokenisedLine {
  return pageText.lines[lineIndexOf(pageText, span)]!;
}

/** Those of some sorted, disjoint spans that overlap a given one. */
export function overlapping<T extends WordSpan>(all: readonly T[], { first, end }: WordSpan): T[] {
  return all.slice(
    countWhile(all.length, (at) => all[at]!.end <= first),
    countWhile(all.length, (at) => all[at]!.first < end),
  );
}

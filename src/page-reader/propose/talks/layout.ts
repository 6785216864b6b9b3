import { countWhile, memoised } from "../../../collections.ts";
import { NONE } from "../../../page/tokens.ts";
import { anyOf } from "../../../text/patterns.ts";
import { cueOf } from "../tagger/cues.ts";
import { type DomContext, documentTitles } from "../tagger/dom-context.ts";
import type { AnalysedLine, LineAnalysis } from "../tagger/line-features.ts";
import { type PageText, rangeOf, type WordSpan, wordSpanOf } from "../tagger/page-text.ts";
import { type CellColumn, columnsOf } from "./columns.ts";

const TALK_STEMS = anyOf(
  "s[eé]min|[ck]olloqui|coloqui|lectur|talks?$|speak|present[ea]|abstract|keynote|[ck]onf[eé]ren|session|meetup",
  "symposi|tagung|[ck]ongres|workshop|webinar|vortr|referent|ponen|charla|palestra|orat|relator|lezing|spreker|семинар",
  "доклад|講|讲",
);
const [TALK_WORD, TALK_IN_TITLE] = [new RegExp(`^${TALK_STEMS}`), new RegExp(TALK_STEMS)];
/** Words of other kinds of page that have a title, a name and a date. */
const OTHER_WORD =
  /^(?:news|blog|posts?$|papers?$|publi|proceedings|articles?$|award|grant|course|exams?$|deadline|submi|comment|nachricht|actualit|noticia)/;
const LONGEST_CAPTION = 12;
/** Entries are told apart by so many lines after a date or a time. */
const MOST_LINES_COUNTED = 5;

/** Where a line stands in the page's structure. */
interface LinePlace {
  readonly column: CellColumn | undefined;
  /** The cue of its column's head, such as `speaker`. */
  readonly columnCue: string | undefined;
  /** Its number within its block. */
  readonly inBlock: number;
  /** Its distance from the last line with a date or a time. */
  readonly afterMoment: number;
}

/** A page's words with their places in its lines, elements and tables. */
export class TalkLayout {
  readonly pageText: PageText;
  readonly places: readonly LinePlace[];
  /** How often the page speaks of talks: in its `<title>`, in short lines and in running text. */
  readonly talkWords: readonly number[];
  readonly talkWordsIn: (span: WordSpan) => number;
  private readonly lineIndices: Int32Array;

  constructor(
    readonly analysis: LineAnalysis,
    readonly isOrdinary: (folded: string) => boolean,
  ) {
    const { pageText, lines } = analysis;
    this.pageText = pageText;
    this.lineIndices = new Int32Array(pageText.words.length);
    this.talkWordsIn = rangeSums(pageText.words.map(({ folded }) => Number(TALK_WORD.test(folded))));
    const inLines = [0, 0];
    lines.forEach((line, at) => {
      this.lineIndices.fill(at, line.first, line.end);
      inLines[Number(line.end - line.first > LONGEST_CAPTION)]! += this.talkWordsIn(line);
    });
    this.talkWords = [Number(documentTitles(pageText).some((title) => TALK_IN_TITLE.test(title))), ...inLines];
    this.places = this.placesOf(lines);
  }

  otherWordsIn({ first, end }: WordSpan): number {
    return this.pageText.words.slice(Math.max(0, first), end).filter(({ folded }) => OTHER_WORD.test(folded)).length;
  }

  lineIndexOf({ first }: WordSpan): number {
    return this.lineIndices[first]!;
  }

  lineOf(span: WordSpan): AnalysedLine {
    return this.analysis.lines[this.lineIndexOf(span)]!;
  }

  placeOf(span: WordSpan): LinePlace {
    return this.places[this.lineIndexOf(span)]!;
  }

  contextOf({ first }: WordSpan): DomContext {
    return this.analysis.contextOf(this.pageText.words[first]!.token);
  }

  /** The elements around a span's first word, from the inside out, and then the page. */
  ancestorsOf({ first }: WordSpan): readonly number[] {
    return this.ancestorsOfToken(this.pageText.words[first]!.token);
  }

  readonly wordsIn = memoised((element: number): WordSpan => {
    const { page } = this.pageText;
    return wordSpanOf(this.pageText, element === NONE ? page.whole : page.content(element));
  });

  print(span: WordSpan): string {
    return this.pageText.page.print(rangeOf(this.pageText, span));
  }

  private readonly ancestorsOfToken = memoised((token: number) => [...this.pageText.page.ancestors(token), NONE]);

  private placesOf(lines: readonly AnalysedLine[]): LinePlace[] {
    const { page, words } = this.pageText;
    const columns = columnsOf(page);
    const counts = new Map<number, number>();
    let afterMoment = MOST_LINES_COUNTED;
    return lines.map((line) => {
      const ancestors = this.ancestorsOf(line);
      const block = ancestors.find((element) => element === NONE || page.isBlock(element))!;
      const column = columns.get(ancestors.find((element) => columns.has(element)) ?? NONE);
      const head = column?.head === undefined ? undefined : this.wordsIn(column.head);
      const cues = head
        ? words.slice(head.first, Math.min(head.end, head.first + 3)).map(({ folded }) => cueOf(folded))
        : [];
      const isMoment = line.category === "DATE" || line.category === "TIME";
      afterMoment = isMoment ? 0 : Math.min(MOST_LINES_COUNTED, afterMoment + 1);
      counts.set(block, (counts.get(block) ?? 0) + 1);
      const inBlock = Math.min(MOST_LINES_COUNTED, counts.get(block)!);
      return { column, columnCue: cues.find((cue) => cue?.isLabel)?.name, inBlock, afterMoment };
    });
  }
}

/** Those of some sorted, disjoint spans that overlap a given one. */
export function overlapping<T extends WordSpan>(all: readonly T[], { first, end }: WordSpan): T[] {
  return all.slice(
    countWhile(all.length, (at) => all[at]!.end <= first),
    countWhile(all.length, (at) => all[at]!.first < end),
  );
}

/** Returns the sum of some numbers from one index up to another. */
export function rangeSums(numbers: ArrayLike<number>): (span: WordSpan) => number {
  const sums = new Float64Array(numbers.length + 1);
  for (let at = 0; at < numbers.length; at++) sums[at + 1] = sums[at]! + numbers[at]!;
  return ({ first, end }) => (first < end ? sums[Math.min(end, numbers.length)]! - sums[Math.max(0, first)]! : 0);
}

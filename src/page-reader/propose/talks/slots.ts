import { memoised } from "../../../collections.ts";
import { hashPair, hashText } from "../../../learning/crf/index.ts";
import { NONE } from "../../../page/tokens.ts";
import type { AnalysedLine } from "../tagger/line-features.ts";
import type { WordSpan } from "../tagger/page-text.ts";
import type { TalkLayout } from "./layout.ts";

/** What sets a span apart on one side, from the weakest to the strongest. */
export const BOUNDARIES = ["word", "phrase", "stop", "comma", "mark", "bracket", "quote", "tag", "line"] as const;
type SpanBoundary = (typeof BOUNDARIES)[number];

const PUNCTUATION: readonly [SpanBoundary, RegExp][] = [
  ["stop", /^[.。]$/],
  ["comma", /^[,，、]$/],
  ["mark", /^[-–—|·•;:：/*]$/],
  ["bracket", /^[()[\]（）]$/],
  ["quote", /^["“”„«»「」『』]$/],
];
const MOMENTS = new Set(["DATE", "TIME", "WEEKDAY"]);
/** In words. A longer line is running text. */
const LONGEST_ENTRY = 70;
const MOST_PIECES = 4;

/** The punctuation that a word is, unless it joins two words, as in `well-known`. */
function punctuationAt({ pageText: { words } }: TalkLayout, at: number): SpanBoundary | undefined {
  const { text, gap } = words[at]!;
  if (text.length > 1 || (/[-./:]/.test(text) && gap === "none" && words[at + 1]?.gap === "none")) return undefined;
  if (text === "." && (words[at - 1]?.text.length ?? 0) < 3) return undefined;
  return PUNCTUATION.find(([, form]) => form.test(text))?.[0];
}

/** What stands before a span (`side` -1) or after it (1). */
export function boundaryOf(layout: TalkLayout, span: WordSpan, side: -1 | 1): SpanBoundary {
  const inner = side < 0 ? span.first : span.end - 1;
  const [line, outer] = [layout.lineOf({ first: inner, end: inner }), inner + side];
  const { words } = layout.pageText;
  if (outer < line.content || outer >= line.end) return "line";
  const punctuation = punctuationAt(layout, outer);
  const isWide = words[Math.max(inner, outer)]!.gap === "wide";
  if (isWide || (layout.pageText.page.isHtml && words[outer]!.token !== words[inner]!.token)) return "tag";
  if (punctuation) return punctuation;
  const isEdge = ({ kind, first, end }: AnalysedLine["phrases"][number]): boolean =>
    MOMENTS.has(kind) && (side < 0 ? end === inner : first === outer);
  return line.phrases.some(isEdge) ? "phrase" : "word";
}

/** The spans of a line that its markup and punctuation set apart: a few pieces in a row, or all up to an end. */
export function segmentsOf(layout: TalkLayout, line: AnalysedLine): WordSpan[] {
  if (line.end - line.first > LONGEST_ENTRY) return [];
  const [firsts, ends] = [[] as number[], [] as number[]];
  for (let at = line.first; at < line.end; at++) {
    const [word, punctuation] = [{ first: at, end: at + 1 }, punctuationAt(layout, at)];
    if (!punctuation && boundaryOf(layout, word, -1) !== "word" && (at >= line.content || at === line.first))
      firsts.push(at);
    const mayEnd = !punctuation || layout.pageText.words[at]!.text === ")";
    if (mayEnd && at >= line.content - 2 && boundaryOf(layout, word, 1) !== "word") ends.push(at + 1);
  }
  return firsts.flatMap((first) =>
    ends
      .filter((end) => end > first)
      .filter((_, at, all) => at < MOST_PIECES || at === all.length - 1)
      .map((end) => ({ first, end })),
  );
}

/**
 * Returns the keys of a span's slots, a wide one and a narrow one. Spans in the same slot of repeated records have the
 * same tags, column, label and punctuation around them.
 */
export function slotKeys(layout: TalkLayout): (span: WordSpan) => [number, number] {
  const { page, words } = layout.pageText;
  const classOf = memoised((element: number): number =>
    element === NONE ? 0 : hashText(/^[^\s\d]*/.exec(page.attributes(element).get("class")?.value ?? "")![0]),
  );
  return (span) => {
    const { column, inBlock, afterMoment } = layout.placeOf(span);
    const [before, after] = [boundaryOf(layout, span, -1), boundaryOf(layout, span, 1)];
    const line = layout.lineOf(span);
    const parts = [
      layout.contextOf(span).path,
      classOf(page.parent(words[span.first]!.token)),
      line.context.block === "th" ? -1 : (column?.index ?? -1),
      hashText(line.label === "other" ? "" : line.label),
      BOUNDARIES.indexOf(before),
      BOUNDARIES.indexOf(after),
    ];
    const wide = parts.reduce(hashPair);
    return [wide, hashPair(hashPair(wide, afterMoment), column ? inBlock : 0)];
  };
}

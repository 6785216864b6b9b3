import { boxAround, type Line, type Word, wordsText } from "../../layout/layout.ts";
import { withScripts } from "../layout/scripts.ts";
import type { Spelling } from "../layout/text.ts";

/** A superscript in a text. */
export interface Raised {
  readonly start: number;
  readonly end: number;
  readonly page: number;
}

/** Running text that still knows its lines and superscripts. */
export interface Draft {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly raised: Raised[];
}

/** Joins lines into one text, leaving out its first `skipped` characters. */
export function draftOf(printed: readonly Line[], spelling: Spelling, skipped = 0): Draft {
  const lines = printed.map(withScripts);
  const raised: Raised[] = [];
  let text = "";
  for (const [at, line] of lines.entries()) {
    let start = text.length - skipped;
    for (const word of line.words) {
      if (!word.attached && word !== line.words[0]) start++;
      if (word.script === "super" && start >= 0) raised.push({ start, end: start + word.text.length, page: line.page });
      start += word.text.length;
    }
    text += at + 1 < lines.length ? spelling.before(line.text, lines[at + 1]!.text) : line.text;
  }
  return { text: text.slice(skipped), lines, raised };
}

/** The part of a line that some of its words make. */
export function partOf(line: Line, words: Word[]): Line {
  const { left, right } = boxAround(words);
  return { ...line, left, right, words, text: wordsText(words) };
}

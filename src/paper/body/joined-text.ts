import { boxAround, type TextLine, type Word, wordsText } from "../../layout/layout.ts";
import type { Dehyphenator } from "../layout/dehyphenation.ts";
import { withScripts } from "../layout/scripts.ts";

export interface Superscript {
  readonly start: number;
  readonly end: number;
  readonly page: number;
}

/** Running text, with the lines that it came from and the ranges of its superscripts. */
export interface JoinedText {
  readonly text: string;
  readonly lines: readonly TextLine[];
  readonly superscripts: Superscript[];
}

/** Joins lines into one text, leaving out its first `skipped` characters. */
export function joinedText(printed: readonly TextLine[], dehyphenator: Dehyphenator, skipped = 0): JoinedText {
  const lines = printed.map(withScripts);
  const superscripts: Superscript[] = [];
  let text = "";
  for (const [at, line] of lines.entries()) {
    let start = text.length;
    for (const word of line.words) {
      if (!word.attached && word !== line.words[0]) start++;
      if (word.script === "super" && start >= skipped)
        superscripts.push({ start, end: start + word.text.length, page: line.page });
      start += word.text.length;
    }
    text += at + 1 < lines.length ? dehyphenator.before(line.text, lines[at + 1]!.text) : line.text;
  }
  // A label on a line of its own is followed by the space that joins the lines.
  const from = text[skipped] === " " ? skipped + 1 : skipped;
  return {
    text: text.slice(from),
    lines,
    superscripts: superscripts.map(({ start, end, page }) => ({ start: start - from, end: end - from, page })),
  };
}

/** The part of a line that some of its words make. */
export function partOf(line: TextLine, words: Word[]): TextLine {
  const { left, right } = boxAround(words);
  return { ...line, left, right, words, text: wordsText(words) };
}

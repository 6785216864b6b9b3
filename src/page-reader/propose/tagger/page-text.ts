import { countWhile } from "../../../collections.ts";
import { OntomarkError } from "../../../errors.ts";
import type { Page, Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { matchesIn } from "../../../text/patterns.ts";
import { foldCase } from "../../../text/words.ts";
import { cueOf } from "./cues.ts";

/** What stands between a word and the one before it. */
type WordGap = "none" | "space" | "wide" | "wrap" | "line";

/** A run of letters, a run of digits or one symbol. */
export interface TextWord extends Range {
  readonly text: string;
  readonly folded: string;
  /** The page's token that holds it. */
  readonly token: number;
  gap: WordGap;
}

/** The words from `first` up to but not including `end`. */
export interface WordSpan {
  readonly first: number;
  readonly end: number;
}

/** A block of HTML, or a line of plain text with those that it wraps on to. */
export interface TokenisedLine extends WordSpan {
  /** Where its label, such as `Speaker:`, ends. Without one, at `first`. */
  readonly content: number;
  readonly indent: number;
  readonly afterBlank: boolean;
}

/** A page's visible text, tokenised into words and lines. */
export interface PageText {
  readonly page: Page;
  readonly words: readonly TextWord[];
  readonly lines: readonly TokenisedLine[];
}

const WORD = /[\u2e80-\u9fff]|(?:(?![\u2e80-\u9fff])[\p{L}\p{M}])+|\d+|\S/gu;
const NOT_READ = new Set(["title", "option", "textarea"]);
const LONGEST_LABEL = 4;
/** A longer line is split, which bounds the work for each word. */
const LONGEST_LINE = 500;
const MOST_CHARACTERS = 500_000;
/** A line of plain text this long is taken to be hard-wrapped. */
const WRAPPED_LENGTH = 56;

/** Whether a page has more text than is read word by word. */
export function isTooLong(page: Page): boolean {
  let characters = 0;
  for (let token = 0; token < page.tokens.count; token++) {
    if (page.isText(token)) characters += page.tokens.ends[token]! - page.start(token);
  }
  return characters > MOST_CHARACTERS;
}

export function pageTextOf(page: Page): PageText {
  if (isTooLong(page)) {
    const problem = `The page has over ${MOST_CHARACTERS} characters of text, too many to read as free text. Divide it.`;
    throw new OntomarkError("text-too-long", problem);
  }
  const words: TextWord[] = [];
  const lines: TokenisedLine[] = [];
  let [first, breaks, spaced] = [0, 0, false];
  const endLine = (): void => {
    if (first === words.length) return;
    const indent = page.isHtml ? 0 : indentOf(page.source, words[first]!.from);
    const content = labelEnd(words, first, words.length);
    const line = { first, end: words.length, content, indent, afterBlank: breaks > 1 && !page.isHtml };
    const previous = lines.at(-1);
    if (previous && !page.isHtml && wraps(page, words, previous, line)) {
      words[first]!.gap = "wrap";
      lines[lines.length - 1] = { ...previous, end: line.end };
    } else lines.push(line);
    [first, breaks] = [words.length, 0];
  };
  for (let token = 0; token < page.tokens.count; token++) {
    spaced ||= page.tokens.spaced[token] === 1;
    if (page.isBlock(token)) {
      endLine();
      breaks++;
    } else if (page.isText(token) && isRead(page, token)) {
      addWords(page, token, words.length === first ? "line" : spaced ? "space" : "none", words);
      spaced = false;
    }
  }
  endLine();
  return { page, words, lines: lines.flatMap(splitLongLine) };
}

function splitLongLine(line: TokenisedLine): TokenisedLine[] {
  return Array.from({ length: Math.ceil((line.end - line.first) / LONGEST_LINE) }, (_, part) => {
    const first = line.first + part * LONGEST_LINE;
    return { ...line, first, content: Math.max(first, line.content), end: Math.min(line.end, first + LONGEST_LINE) };
  });
}

function isRead(page: Page, token: number): boolean {
  const parent = page.parent(token);
  return parent === NONE || !NOT_READ.has(page.tag(parent).name);
}

function addWords(page: Page, token: number, firstGap: WordGap, words: TextWord[]): void {
  const [printed, start] = [page.text(token), page.start(token)];
  const spaces = page.isHtml ? undefined : page.written(token).match(/\s+/g);
  let [end, space] = [0, 0];
  for (const { 0: text, index } of matchesIn(printed, WORD)) {
    let gap: WordGap = end === 0 ? firstGap : "none";
    if (end > 0 && index > end) gap = /\t| {3}/.test(spaces?.[space++] ?? "") ? "wide" : "space";
    end = index + text.length;
    words.push({ text, folded: foldCase(text), from: start + index, to: start + end, token, gap });
  }
}

function indentOf(source: string, position: number): number {
  let indent = 0;
  for (let at = position - 1; source[at] === " " || source[at] === "\t"; at--) indent += source[at] === " " ? 1 : 8;
  return indent;
}

/** A label is a few words before a colon, or a line that only names a field. */
function labelEnd(words: readonly TextWord[], first: number, end: number): number {
  for (let at = first; at < Math.min(end, first + LONGEST_LABEL + 1); at++) {
    if (words[at]!.text === ":" || words[at]!.text === "：") return at + 1;
    if (/\d/.test(words[at]!.text)) return first;
  }
  return end - first === 1 && cueOf(words[first]!.folded)?.isLabel ? end : first;
}

function wraps(page: Page, words: readonly TextWord[], previous: TokenisedLine, next: TokenisedLine): boolean {
  if (next.afterBlank || next.content > next.first || next.indent > previous.indent + 1) return false;
  return next.indent < 8 && page.written(words[previous.end - 1]!.token).length >= WRAPPED_LENGTH;
}

/** The index of the line on which a span starts. */
export function lineIndexOf({ lines }: PageText, { first }: WordSpan): number {
  return countWhile(lines.length, (at) => lines[at]!.end <= first);
}

export function rangeOf({ words }: PageText, { first, end }: WordSpan): Range {
  return { from: words[first]!.from, to: words[end - 1]!.to };
}

/** The words that a range touches. */
export function wordSpanOf({ words }: PageText, { from, to }: Range): WordSpan {
  return {
    first: countWhile(words.length, (at) => words[at]!.to <= from),
    end: countWhile(words.length, (at) => words[at]!.from < to),
  };
}

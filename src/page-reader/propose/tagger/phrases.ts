import { countWhile } from "../../../collections.ts";
import { TEXT_KINDS } from "../../../text/kinds.ts";
import { matchesIn } from "../../../text/patterns.ts";
import type { PageText, TextWord, TokenisedLine, WordSpan } from "./page-text.ts";

export interface TypedPhrase extends WordSpan {
  readonly kind: string;
}

/** Where two overlap, the earlier kind takes precedence. */
const KINDS = ["URL", "EMAIL", "DATE", "TIME", "TIME_RANGE", "WEEKDAY", "PHONE", "PLACE", "PERSON"];
const NEED_DIGITS = new Set(["DATE", "PHONE"]);
const SEPARATOR = /^[|·•,;()[\]"“”„«»/–—@]$/;

/** The dates, times, places, names and addresses of a line, kind by kind. */
export function phrasesIn(
  { words }: PageText,
  { first, end }: WordSpan,
  kinds: readonly string[] = KINDS,
): TypedPhrase[] {
  const starts: number[] = [];
  let text = "";
  for (let at = first; at < end; at++) {
    if (at > first && words[at]!.gap !== "none") text += words[at]!.gap === "wide" ? "\t" : " ";
    starts.push(text.length);
    text += words[at]!.text;
  }
  const wordsBefore = (index: number): number => first + countWhile(starts.length, (at) => starts[at]! < index);
  const hasDigit = /\d/.test(text);
  return kinds
    .filter((kind) => hasDigit || !NEED_DIGITS.has(kind))
    .flatMap((kind) =>
      matchesIn(text, TEXT_KINDS[kind]!()).map(({ 0: found, index }) => ({
        kind,
        first: wordsBefore(index + 1) - 1,
        end: wordsBefore(index + found.length),
      })),
    );
}

/** Splits a line at its label, tags, wide spaces and punctuation. A separator is a chunk of its own. */
export function chunksOf({ words }: PageText, line: TokenisedLine, phrases: readonly TypedPhrase[]): WordSpan[] {
  const joined = new Set<number>();
  for (const { kind, first, end } of phrases) {
    if (kind === "DATE" || kind === "TIME") for (let at = first + 1; at < end; at++) joined.add(at);
  }
  const separates = (at: number): boolean =>
    SEPARATOR.test(words[at]!.text) || (words[at]!.text === "-" && words[at]!.gap !== "none");
  const divides = (at: number): boolean => {
    const { token, gap } = words[at]!;
    return gap === "wide" || (token !== words[at - 1]!.token && gap !== "wrap") || separates(at) || separates(at - 1);
  };
  return runsOf(line, (at) => at === line.content || (!joined.has(at) && divides(at)));
}

/** Runs of capitalised words and numbers, as names of any kind are. Every other word is a run of its own. */
export function capitalisedRuns({ words }: PageText, line: TokenisedLine): WordSpan[] {
  const isCapitalised = (word: TextWord | undefined): boolean => word !== undefined && /^[\p{Lu}\d]/u.test(word.text);
  const belongs = (at: number): boolean => {
    const [before, word, after] = [words[at - 1], words[at]!, words[at + 1]];
    if (word.gap !== "none" || !isCapitalised(before)) return isCapitalised(word);
    if (word.text === ".") return before!.text.length <= 2 || before!.folded === "prof";
    return isCapitalised(word) || (/^[-'’:]$/.test(word.text) && after?.gap === "none" && isCapitalised(after));
  };
  return runsOf(line, (at) => words[at]!.gap === "wide" || !belongs(at) || !belongs(at - 1));
}

function runsOf({ first, end }: WordSpan, startsRun: (at: number) => boolean): WordSpan[] {
  const runs: WordSpan[] = [];
  for (let [start, at] = [first, first + 1]; at <= end; at++) {
    if (at < end && !startsRun(at)) continue;
    runs.push({ first: start, end: at });
    start = at;
  }
  return runs;
}

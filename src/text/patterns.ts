/**
 * The letters of the alphabets that put spaces between words, for use inside a character class. `\p{L}` would
 * take Chinese text around a date for part of it, and is slow to compile where case is ignored.
 */
export const LETTERS = "A-Za-zÀ-ÖØ-öø-ɏΆ-ώЀ-ӿ";
export const WORD_START = `(?<![0-9${LETTERS}])`;
export const WORD_END = `(?![0-9${LETTERS}])`;
export const LETTERS_END = `(?![${LETTERS}])`;
export const DASH = "[-‐-―−]";

export function anyOf(...patterns: string[]): string {
  return `(?:${patterns.join("|")})`;
}

/** A pattern for any of these space-separated words, the longest first. */
export function anyWord(words: string): string {
  return anyOf(...[...new Set(words.trim().split(/\s+/))].sort((a, b) => b.length - a.length));
}

/** One expression for any of these, under its own flags. Their groups are numbered on from one to the next. */
export function union(patterns: readonly RegExp[], flags = ""): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), flags);
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** An expression that is compiled when first asked for. Callers share it, so none may rely on its `lastIndex`. */
export function lazyPattern(source: () => string, flags: string): () => RegExp {
  return once(() => new RegExp(source(), flags));
}

/** The matches of a global expression that never matches nothing. `matchAll` copies it, and compiles the copy anew. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

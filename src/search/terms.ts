import { stemmer } from "stemmer";

const UNSPACED = String.raw`\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff`;
const LETTER = String.raw`[^\P{L}${UNSPACED}]`;
/** In scripts without spaces each character is a word. `c++` and `c#` keep their signs. */
const WORD = new RegExp(String.raw`${LETTER}(?:${LETTER}|\p{M})*(?:\+\+|#(?!\w))?|\p{L}|\p{N}+`, "gu");
const ASCII_WORD = /[a-z]+(?:\+\+|#(?!\w))?|\d+/g;
const NOT_ASCII = /[^\0-\x7f]/;
const ACCENT = /[\u0300-\u036f\u00ad]|[ßøłđæœıς]/g;
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  æ: "ae",
  œ: "oe",
  ı: "i",
  ς: "σ",
};
const STOP_WORDS = new Set("a about an and are as at by for from in is of on or s the to with".split(" "));
const HONORIFICS = new Set("dr prof professor mr mrs ms sir jr phd and".split(" "));

/** In lower case, without accents. */
export function wordsOf(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const folded = text.normalize("NFKD").toLowerCase();
  return folded.replace(ACCENT, (letter) => PLAIN_LETTERS[letter] ?? "").match(WORD) ?? [];
}

/** By Porter's rules for English. */
export const stemOf: (word: string) => string = stemmer;

/** The stems that a text must have to match these words. Stop words count only where there are no others. */
export function queryStems(text: string): string[] {
  const words = wordsOf(text);
  const content = words.filter((word) => !STOP_WORDS.has(word));
  return [...new Set((content.length > 0 ? content : words).map(stemOf))];
}

export function nameWords(name: string): string[] {
  return wordsOf(name).filter((word) => !HONORIFICS.has(word));
}

/** Whether a name has all the wanted words, where an initial and a name that starts with it are the same. */
export function nameFits(name: readonly string[], wanted: readonly string[]): boolean {
  const same = (one: string, other: string): boolean =>
    one === other || ((one.length === 1 || other.length === 1) && one[0] === other[0]);
  const sharesAWord = wanted.some((word) => name.includes(word) && (word.length > 1 || NOT_ASCII.test(word)));
  return sharesAWord && wanted.every((word) => name.some((part) => same(part, word)));
}

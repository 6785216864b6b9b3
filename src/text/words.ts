const LETTER = /[\p{L}\p{M}]/u;
const DIGIT = /\p{N}/u;
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff\uff66-\uff9f]/;

export const CONJUNCTIONS: readonly string[] = ["and", "und", "et", "och", "og", "en", "y", "e", "i", "и"];

/** Lower case of the same length, so that offsets carry over. */
export function foldCase(text: string): string {
  const folded = text.toLowerCase();
  return folded.length === text.length ? folded : text.replaceAll("İ", "I").toLowerCase();
}

/** What remains of a name when letter case, spaces and punctuation are set aside. */
export function foldName(name: string): string {
  return name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** The text as it is, and with its accents joined to their letters or apart from them, where that differs. */
export function normalForms(text: string): string[] {
  return [...new Set([text, text.normalize("NFC"), text.normalize("NFD")])];
}

/** Whether a word or a number may start or end at the index. In scripts without spaces one may anywhere. */
export function isWordEdge(text: string, index: number): boolean {
  const [before, after] = [text[index - 1], text[index]];
  if (before === undefined || after === undefined || before === " " || after === " ") return true;
  if (DIGIT.test(before)) return !DIGIT.test(after);
  return !(LETTER.test(before) && LETTER.test(after)) || UNSPACED_SCRIPT.test(before + after);
}

export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

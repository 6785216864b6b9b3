import type { MutableWord } from "./words.ts";

// Gaps, as shares of the font's size.
const WIDEST_SPACING = 0.6;
const NARROWER_THAN_A_SPACE = 0.22;
const SPACE_BEYOND_SPACING = 0.15;

const FEWEST_LETTERS = 5;

/** Reads `2 . M e t h o d s` as `2. Methods`. Only the wider gaps of such a stretch are spaces. */
export function closeUpSpacedLetters(words: MutableWord[]): void {
  if (words.every(isFragment) && closeUp(words, true)) return;
  for (let from = 0; from < words.length; from++) {
    if (words[from]!.text.length > 1) continue;
    let to = from + 1;
    while (to < words.length && isFragment(words[to]!) && words[to]!.font === words[from]!.font) to++;
    while (words[to - 1]!.text.length > 1) to--;
    if (to - from >= FEWEST_LETTERS) closeUp(words.slice(from, to), false, words[from - 1]);
    from = to - 1;
  }
}

/** A character, or a few that kerning or a ligature holds together. */
function isFragment({ text }: MutableWord): boolean {
  return text.length <= 2 || text === "ffi" || text === "ffl";
}

function closeUp(words: MutableWord[], isWholeLine: boolean, before?: MutableWord): boolean {
  const singles = words.filter(({ text, script }) => text.length === 1 && script === "normal");
  if (singles.length < Math.max(3, 0.7 * words.length)) return false;
  const letters = singles.filter(({ text }) => /\p{L}/u.test(text)).length;
  const operators = words.filter(({ text }) => /\p{Sm}/u.test(text)).length;
  const gaps = words.slice(1).map((word, at) => (word.left - words[at]!.right) / singles[0]!.size);
  const usual = gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1]!;
  if (usual > WIDEST_SPACING || usual < 0.05 || operators > letters / 8) return false;
  // Letters in a list stand as far apart as the words around them.
  if (before && Math.abs((words[0]!.left - before.right) / singles[0]!.size - usual) < 0.03) return false;
  const hasShortWords = words.some(({ text, script }) => script === "normal" && /^(?!f[fil])\p{L}{2}/u.test(text));
  if (hasShortWords && usual > NARROWER_THAN_A_SPACE) return false;
  const isSpace = (gap: number): boolean => gap >= usual + SPACE_BEYOND_SPACING;
  // A row of digits or symbols has even spaces of the usual width.
  const isSpacedLine = isWholeLine && (usual < NARROWER_THAN_A_SPACE || (letters > 1 && gaps.some(isSpace)));
  if (!isSpacedLine && letters < FEWEST_LETTERS) return false;
  for (const [at, gap] of gaps.entries()) words[at + 1]!.attached = !isSpace(gap);
  return true;
}

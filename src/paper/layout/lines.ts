import { type TextLine, wordsText } from "../../layout/layout.ts";
import { closeUpSpacedLetters } from "./letter-spacing.ts";
import { baselineOf, DESCENT, isRaisedDigit, type LineFragment, type MutableWord } from "./words.ts";

/** Settles which words of a line are raised or lowered, and which are parts of one word. */
export function lineOf(fragment: LineFragment, page: number): TextLine {
  const main = mainWord(fragment.words);
  const { font, size } = main;
  const baseline = baselineOf(main);
  for (const word of fragment.words) markScript(word, baseline, size);
  closeUpSpacedLetters(fragment.words);
  const words = withPartsJoined(fragment.words);
  const bottom = baseline + DESCENT * size;
  const { left, right } = fragment;
  return { left, top: bottom - size, right, bottom, page, text: wordsText(words), words, baseline, font, size };
}

/** A word in the style of most of the line's characters. */
function mainWord(words: MutableWord[]): MutableWord {
  const styles: MutableWord[] = [];
  const weights: number[] = [];
  for (const word of words) {
    let at = 0;
    while (at < styles.length && (styles[at]!.font !== word.font || styles[at]!.size !== word.size)) at++;
    if (at === styles.length) {
      styles.push(word);
      weights.push(0);
    }
    // By area, so that a short name outweighs its many markers.
    weights[at]! += (word.right - word.left) * word.size ** 3;
  }
  return styles.length === 1 ? styles[0]! : (styles[weights.indexOf(Math.max(...weights))] ?? words[0]!);
}

function markScript(word: MutableWord, baseline: number, size: number): void {
  const rise = (baseline - baselineOf(word)) / size;
  if (isRaisedDigit(word.text.charCodeAt(0))) {
    word.script = "super";
    word.text = word.text.normalize("NFKC");
  } else if (rise > (word.size < 0.92 * size ? 0.14 : 0.28)) word.script = "super";
  else if (rise < -0.08 && word.size < 0.92 * size) word.script = "sub";
}

function withPartsJoined(words: MutableWord[]): MutableWord[] {
  let kept = 1;
  for (let at = 1; at < words.length; at++) {
    const [last, word] = [words[kept - 1]!, words[at]!];
    if (word.attached && word.script === last.script) extend(last, word);
    else words[kept++] = word;
  }
  // A copy has no spare capacity, which saves memory.
  return words.slice(0, kept);
}

function extend(word: MutableWord, rest: MutableWord): void {
  if (rest.text.length > word.text.length) word.font = rest.font;
  word.text += rest.text;
  word.right = Math.max(word.right, rest.right);
  word.edges?.push(...rest.edges!);
}

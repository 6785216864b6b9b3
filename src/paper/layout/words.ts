import type { Font, Word } from "../../layout/layout.ts";
import { type Glyphs, Space, type TextRun } from "../pdf/glyphs.ts";
import { spellLigatures } from "./ligatures.ts";

/** A word whose script and spacing are not yet settled. */
export type MutableWord = { -readonly [Key in keyof Word]: Word[Key] };

/** Words drawn one after the other along a baseline, with no wide gap between them. */
export interface LineFragment {
  words: MutableWord[];
  left: number;
  right: number;
  /** Those of its largest word. */
  baseline: number;
  size: number;
  readonly angle: number;
  readonly watermark: boolean;
  /** Its place in the order of drawing. */
  readonly order: number;
}

/** A word's box reaches this share of its size below the baseline, and the rest above. */
export const DESCENT = 0.2;

// Distances, as shares of the font's size.
export const WORD_GAP = 0.15;
const NARROW_GAP = 0.1;
export const WIDE_GAP = 0.85;
export const SAME_LINE = 0.62;
const SAME_BASELINE = 0.1;
/** A number that starts a fragment may be a line number, which only the whole page can tell. */
const NUMBER_GAP = 0.4;

export function baselineOf(word: Word): number {
  return word.bottom - DESCENT * word.size;
}

/** Joins each character to its nearest neighbour along the baseline, which is nearly always the one drawn before. */
export function findFragments(glyphs: Glyphs, withEdges: boolean): LineFragment[] {
  return new FragmentFinder(glyphs, withEdges).find();
}

class FragmentFinder {
  readonly #fragments: LineFragment[] = [];
  readonly #text: string;
  /** The open word: its first and last characters, its extent, and how it stands to the word before. */
  #first = -1;
  #last = -1;
  #right = 0;
  #attached = false;
  #plain = true;

  constructor(
    private readonly glyphs: Glyphs,
    private readonly withEdges: boolean,
  ) {
    this.#text = Buffer.from(glyphs.code.buffer, glyphs.code.byteOffset, 2 * glyphs.count).toString("utf16le");
  }

  find(): LineFragment[] {
    const { code, space, accent, right, count } = this.glyphs;
    let before: number = Space.none;
    for (let at = 0; at < count; at++) {
      before = Math.max(before, space[at]!);
      const character = code[at]!;
      if (character === 0) {
        this.#plain = false;
        continue;
      }
      if (this.#first < 0) this.#startFragment(at);
      else this.#place(at, before);
      if (accent[at] || character >= 0xfb00) this.#plain = false;
      this.#last = at;
      this.#right = Math.max(this.#right, right[at]!);
      before = Space.none;
    }
    if (this.#first >= 0) this.#endWord();
    return this.#fragments;
  }

  /** Decides whether a character continues the open word, starts another, or starts a fragment. */
  #place(at: number, space: number): void {
    const { left, run, runs, code } = this.glyphs;
    const now = runs[run[at]!]!;
    const before = runs[run[this.#last]!]!;
    const gap = left[at]! - this.#right;
    const size = Math.max(now.size, before.size);
    const spaced = (space !== Space.none || gap > NARROW_GAP * size) && this.#isSpace(at, space, gap / size);
    const shifted = Math.abs(now.baseline - before.baseline) > SAME_BASELINE * size;
    const parted = spaced || shifted || isRaisedDigit(code[at]!) !== isRaisedDigit(code[this.#last]!);
    const backwards = left[at]! < left[this.#last]! - 0.8 * size;
    if (!parted && !backwards && now.angle === before.angle) return;
    this.#endWord();
    if (backwards || !this.#continuesFragment(now, gap)) this.#startFragment(at);
    else this.#startWord(at, !spaced);
  }

  #isSpace(at: number, space: number, gap: number): boolean {
    const { left, right, run, runs, code, count } = this.glyphs;
    const last = this.#last;
    if (gap > WORD_GAP || space === Space.drawn) return gap > -0.3;
    const [now, before] = [runs[run[at]!]!, runs[run[last]!]!];
    // A box holds the ink too, which in italics and in an `f` reaches into the space beside it.
    const overhangs = now.font.italic || before.font.italic || code[last] === 0x66;
    if (space === Space.guessed) return gap > (overhangs ? -0.16 : 0.04);
    // A narrow gap is a space in a tight line, but not among letters that are all spread out.
    const beside = Math.max(
      last > this.#first ? left[last]! - right[last - 1]! : 0,
      at + 1 < count && last === this.#first ? left[at + 1]! - right[at]! : 0,
    );
    return now.font === before.font && now.size === before.size && code[at]! >= 0x41 && beside < 0.03 * now.size;
  }

  #continuesFragment(run: TextRun, gap: number): boolean {
    const fragment = this.#fragments.at(-1)!;
    if (run.angle !== fragment.angle || run.watermark !== fragment.watermark || !onOneLine(fragment, run)) return false;
    const size = Math.max(run.size, fragment.size);
    if (gap > WIDE_GAP * size) return false;
    return gap <= NUMBER_GAP * size || fragment.words.length > 1 || !/^\d+$/.test(fragment.words[0]!.text);
  }

  #startFragment(at: number): void {
    const { baseline, size, angle, watermark } = this.glyphs.runs[this.glyphs.run[at]!]!;
    const left = this.glyphs.left[at]!;
    this.#fragments.push({
      words: [],
      left,
      right: left,
      baseline,
      size,
      angle,
      watermark,
      order: this.#fragments.length,
    });
    this.#startWord(at, false);
  }

  #startWord(at: number, attached: boolean): void {
    this.#first = at;
    this.#right = this.glyphs.left[at]!;
    this.#attached = attached;
    this.#plain = true;
  }

  #endWord(): void {
    const { run, runs, left } = this.glyphs;
    const [first, last] = [this.#first, this.#last];
    const middle = runs[run[(first + last) >> 1]!]!;
    const opening = runs[run[first]!]!;
    const { baseline } = opening;
    const size = Math.max(opening.size, middle.size);
    const text = this.#plain ? this.#text.slice(first, last + 1) : this.#spell(first, last);
    const word = wordAt(text, middle.font, size, left[first]!, this.#right, baseline, this.#attached);
    if (this.withEdges) word.edges = this.#edges(text, first, last);
    const fragment = this.#fragments.at(-1)!;
    fragment.words.push(word);
    fragment.right = Math.max(fragment.right, word.right);
    if (size > fragment.size) {
      fragment.size = size;
      fragment.baseline = baseline;
    }
  }

  #spell(first: number, last: number): string {
    const { code, accent } = this.glyphs;
    let text = "";
    for (let at = first; at <= last; at++) {
      if (code[at]) text += this.#text[at]! + (accent[at] ? String.fromCharCode(accent[at]!) : "");
    }
    return spellLigatures(text.normalize("NFC"));
  }

  /** Where glyphs and code points do not pair off, as in a ligature, the word is shared out evenly. */
  #edges(text: string, first: number, last: number): number[] {
    const { left } = this.glyphs;
    const points = [...text];
    if (points.length === last + 1 - first) return Array.from(left.subarray(first, last + 1));
    return points.map((_, at) => left[first]! + ((this.#right - left[first]!) * at) / points.length);
  }
}

function wordAt(
  text: string,
  font: Font,
  size: number,
  left: number,
  right: number,
  baseline: number,
  attached: boolean,
): MutableWord {
  const bottom = baseline + DESCENT * size;
  return { left, top: bottom - size, right, bottom, text, font, size, script: "normal", attached };
}

/** A superscript or subscript is on the line of its neighbour. An initial that drops through several lines is not. */
export function onOneLine(one: Pick<TextRun, "baseline" | "size">, other: Pick<TextRun, "baseline" | "size">): boolean {
  const [small, large] = one.size < other.size ? [one.size, other.size] : [other.size, one.size];
  return Math.abs(one.baseline - other.baseline) < SAME_LINE * large && large < 2.6 * small;
}

export function isRaisedDigit(code: number): boolean {
  return code > 0xb1 && (code <= 0xb3 || code === 0xb9 || code === 0x2070 || (code >= 0x2074 && code <= 0x2079));
}

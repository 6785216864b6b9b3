import type { Font, LayoutPage, Word } from "../../layout/layout.ts";

type WordStyle = Pick<Word, "font" | "size" | "script" | "attached">;

/** Far finer than any threshold, and coarse enough that the largest page has small integers. */
const STEPS_IN_A_POINT = 2 ** 14;

/** V8 keeps a small integer in its object, and gives every other number an object of its own. */
const toSteps = (points: number): number => Math.round(points * STEPS_IN_A_POINT) | 0;

class PackedWord implements Word {
  readonly #left: number;
  readonly #right: number;
  readonly #bottom: number;
  readonly #style: WordStyle;
  readonly text: string;

  constructor({ left, right, bottom }: Word, text: string, style: WordStyle) {
    this.#left = toSteps(left);
    this.#right = toSteps(right);
    this.#bottom = toSteps(bottom);
    this.#style = style;
    this.text = text;
  }

  get left(): number {
    return this.#left / STEPS_IN_A_POINT;
  }

  get right(): number {
    return this.#right / STEPS_IN_A_POINT;
  }

  get top(): number {
    return this.bottom - this.size;
  }

  get bottom(): number {
    return this.#bottom / STEPS_IN_A_POINT;
  }

  get font(): Font {
    return this.#style.font;
  }

  get size(): number {
    return this.#style.size;
  }

  get script(): Word["script"] {
    return this.#style.script;
  }

  get attached(): boolean {
    return this.#style.attached;
  }
}

/** Stores the words of one document in a third of the memory. They are most of what a long one needs. */
export class WordPacker {
  readonly #texts = new Map<string, string>();
  #style: WordStyle | undefined;

  pack({ zones }: LayoutPage): void {
    for (const { lines, artifact } of zones) {
      // Its boxes may be turned, and then do not follow from the font's size.
      if (artifact) continue;
      for (const { words } of lines) {
        for (let at = 0; at < words.length; at++) words[at] = this.#packed(words[at]!);
      }
    }
  }

  #packed(word: Word): Word {
    const { font, size, script, attached } = word;
    const last = this.#style;
    const isAsLast = last?.font === font && last.size === size && last.script === script && last.attached === attached;
    this.#style = isAsLast ? last : { font, size, script, attached };
    const text = this.#texts.get(word.text);
    if (text === undefined) this.#texts.set(word.text, word.text);
    return new PackedWord(word, text ?? word.text, this.#style);
  }
}

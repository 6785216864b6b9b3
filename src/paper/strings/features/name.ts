import { hashPair } from "../../../learning/crf/index.ts";
import { look, type View } from "./view.ts";

export class NameFeatures {
  /** A list keeps to the style of its first name. */
  readonly #style: number;

  constructor(private readonly view: View) {
    this.#style = hashPair(view.word(0).shape, look(view.word(1)));
  }

  add(): void {
    const { view } = this;
    const { at } = view;
    const { first, last } = view.chunk();
    view.add(this.#style, look(view.word(at)), view.word(at + 1).gap);
    view.add(Math.min(at, 3), Math.min(view.length, 6), view.word(at).shape);
    view.add(at - first, last - at, view.word(last).shape);
    view.add(look(view.word(last + 1)), look(view.word(last + 2)), Math.min(last - at, 2));
  }
}

import { hashPair } from "../../../learning/crf/index.ts";
import { type FeatureCursor, shapeAndGap } from "./cursor.ts";

export class NameFeatures {
  /** A list keeps to the style of its first name. */
  readonly #style: number;

  constructor(private readonly cursor: FeatureCursor) {
    this.#style = hashPair(cursor.word(0).shape, shapeAndGap(cursor.word(1)));
  }

  add(): void {
    const { cursor } = this;
    const { at } = cursor;
    const { first, last } = cursor.chunk();
    cursor.add(this.#style, shapeAndGap(cursor.word(at)), cursor.word(at + 1).gap);
    cursor.add(Math.min(at, 3), Math.min(cursor.length, 6), cursor.word(at).shape);
    cursor.add(at - first, last - at, cursor.word(last).shape);
    cursor.add(shapeAndGap(cursor.word(last + 1)), shapeAndGap(cursor.word(last + 2)), Math.min(last - at, 2));
  }
}

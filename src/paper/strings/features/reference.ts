import { hashPair } from "../../../learning/crf/index.ts";
import { Pause, QUOTED, Shape, type Token } from "../tokens.ts";
import { type FeatureCursor, magnitude, shapeAndGap, tokensOf } from "./cursor.ts";

const CONTAINER_CUES = new Set(tokensOf("in dans en em").map(({ hash }) => hash));
const EDITOR_CUES = new Set(tokensOf("ed eds editor editors edited hrsg hg dir org orgs").map(({ hash }) => hash));
const Cue = { container: 1, editors: 2, quotation: 4, editorsAhead: 8 } as const;

/** Long-range features of a token in a reference: what has come before it, and what is still to come. */
export class ReferenceFeatures {
  #years = 0;
  #yearsLeft = 0;
  #numbersLeft = 0;
  #stops = 0;
  #cues = 0;
  #lastEditorCue = -1;
  #nextItalics = 0;
  #wasItalic = 0;

  constructor(private readonly cursor: FeatureCursor) {
    for (let at = 0; at < cursor.length; at++) {
      const { shape, hash } = cursor.word(at);
      if (shape === Shape.year) this.#yearsLeft++;
      else if (shape > Shape.year) this.#numbersLeft++;
      else if (EDITOR_CUES.has(hash)) this.#lastEditorCue = at;
    }
  }

  add(): void {
    const { cursor } = this;
    const { at } = cursor;
    const before = cursor.word(at - 1);
    const word = cursor.word(at);
    const chunk = cursor.chunk();
    const next = cursor.chunk(1);
    const nextOpening = cursor.word(next.first);
    const opens = at === chunk.first ? 1 : 0;
    if (word.pause === Pause.stop && before.shape !== Shape.initial) this.#stops++;
    if (word.shape > Shape.year) this.#numbersLeft--;
    if (word.enclosure & QUOTED) this.#cues |= Cue.quotation;
    cursor.add(magnitude(at), opens, Math.min(this.#stops, 4));
    cursor.add(Math.min(this.#years, 2), word.shape, Math.min(this.#numbersLeft, 4));
    cursor.add(this.#cues + (at < this.#lastEditorCue ? Cue.editorsAhead : 0), chunk.field, opens);
    cursor.add(cursor.chunk(-1).field, chunk.field, hashPair(cursor.word(chunk.first).gap, opens));
    cursor.add(chunk.field, next.field, nextOpening.gap);
    cursor.add(shapeAndGap(nextOpening), shapeAndGap(cursor.word(next.first + 1)), chunk.field);
    cursor.add(nextOpening.hash, nextOpening.gap);
    cursor.add(cursor.word(at - 2).shape, shapeAndGap(before), shapeAndGap(word));
    cursor.add(cursor.word(at - 2).hash);
    cursor.add(before.hash, word.hash);
    cursor.add(word.enclosure, before.enclosure, word.pause);
    this.#addForNumber(word);
    this.#addItalics(word);
    if (opens && CONTAINER_CUES.has(word.hash)) this.#cues |= Cue.container;
    if (opens && EDITOR_CUES.has(word.hash)) this.#cues |= Cue.editors;
  }

  #addForNumber(word: Token): void {
    const { cursor } = this;
    if (word.shape < Shape.year) {
      cursor.skip(3);
      return;
    }
    const after = cursor.word(cursor.at + 1);
    const isYear = word.shape === Shape.year ? 1 : 0;
    this.#yearsLeft -= isYear;
    cursor.add(Math.sign(after.value - word.value), after.shape >= Shape.year ? after.gap : 0, word.shape);
    cursor.add(shapeAndGap(after), shapeAndGap(cursor.word(cursor.at + 2)), shapeAndGap(cursor.word(cursor.at + 3)));
    cursor.add(2 * Math.min(this.#years, 1) + Math.min(this.#yearsLeft, 1), word.gap, isYear);
    this.#years += isYear;
  }

  /** Whether this word and the one before are in italics, which only a PDF can tell. */
  #addItalics(word: Token): void {
    const { italics } = this.cursor;
    if (italics.length === 0) {
      this.cursor.skip(1);
      return;
    }
    while (this.#nextItalics < italics.length && italics[this.#nextItalics]!.end <= word.start) this.#nextItalics++;
    const ahead = this.#nextItalics < italics.length ? 1 : 0;
    const isItalic = ahead && italics[this.#nextItalics]!.start < word.end ? 1 : 0;
    this.cursor.add(4 * ahead + 2 * this.#wasItalic + isItalic, Math.min(word.pause, 1));
    this.#wasItalic = isItalic;
  }
}

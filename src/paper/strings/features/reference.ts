import { hashPair } from "../../../learning/crf/index.ts";
import { Pause, QUOTED, Shape, type Word } from "../words.ts";
import { look, magnitude, type View, wordsOf } from "./view.ts";

const CONTAINER_CUES = new Set(wordsOf("in dans en em").map(({ hash }) => hash));
const EDITOR_CUES = new Set(wordsOf("ed eds editor editors edited hrsg hg dir org orgs").map(({ hash }) => hash));
const Cue = { container: 1, editors: 2, quotation: 4, editorsAhead: 8 } as const;

/** Besides its neighbours, a word of a reference is told by what has come before it and what is still to come. */
export class ReferenceFeatures {
  #years = 0;
  #yearsLeft = 0;
  #numbersLeft = 0;
  #stops = 0;
  #cues = 0;
  #lastEditorCue = -1;
  #nextItalics = 0;
  #wasItalic = 0;

  constructor(private readonly view: View) {
    for (let at = 0; at < view.length; at++) {
      const { shape, hash } = view.word(at);
      if (shape === Shape.year) this.#yearsLeft++;
      else if (shape > Shape.year) this.#numbersLeft++;
      else if (EDITOR_CUES.has(hash)) this.#lastEditorCue = at;
    }
  }

  add(): void {
    const { view } = this;
    const { at } = view;
    const before = view.word(at - 1);
    const word = view.word(at);
    const chunk = view.chunk();
    const next = view.chunk(1);
    const nextOpening = view.word(next.first);
    const opens = at === chunk.first ? 1 : 0;
    if (word.pause === Pause.stop && before.shape !== Shape.initial) this.#stops++;
    if (word.shape > Shape.year) this.#numbersLeft--;
    if (word.enclosure & QUOTED) this.#cues |= Cue.quotation;
    view.add(magnitude(at), opens, Math.min(this.#stops, 4));
    view.add(Math.min(this.#years, 2), word.shape, Math.min(this.#numbersLeft, 4));
    view.add(this.#cues + (at < this.#lastEditorCue ? Cue.editorsAhead : 0), chunk.field, opens);
    view.add(view.chunk(-1).field, chunk.field, hashPair(view.word(chunk.first).gap, opens));
    view.add(chunk.field, next.field, nextOpening.gap);
    view.add(look(nextOpening), look(view.word(next.first + 1)), chunk.field);
    view.add(nextOpening.hash, nextOpening.gap);
    view.add(view.word(at - 2).shape, look(before), look(word));
    view.add(view.word(at - 2).hash);
    view.add(before.hash, word.hash);
    view.add(word.enclosure, before.enclosure, word.pause);
    this.#addForNumber(word);
    this.#addItalics(word);
    if (opens && CONTAINER_CUES.has(word.hash)) this.#cues |= Cue.container;
    if (opens && EDITOR_CUES.has(word.hash)) this.#cues |= Cue.editors;
  }

  #addForNumber(word: Word): void {
    const { view } = this;
    if (word.shape < Shape.year) {
      view.skip(3);
      return;
    }
    const after = view.word(view.at + 1);
    const isYear = word.shape === Shape.year ? 1 : 0;
    this.#yearsLeft -= isYear;
    view.add(Math.sign(after.value - word.value), after.shape >= Shape.year ? after.gap : 0, word.shape);
    view.add(look(after), look(view.word(view.at + 2)), look(view.word(view.at + 3)));
    view.add(2 * Math.min(this.#years, 1) + Math.min(this.#yearsLeft, 1), word.gap, isYear);
    this.#years += isYear;
  }

  /** Whether this word and the one before are in italics, which only a PDF can tell. */
  #addItalics(word: Word): void {
    const { italics } = this.view;
    if (italics.length === 0) {
      this.view.skip(1);
      return;
    }
    while (this.#nextItalics < italics.length && italics[this.#nextItalics]!.end <= word.start) this.#nextItalics++;
    const ahead = this.#nextItalics < italics.length ? 1 : 0;
    const isItalic = ahead && italics[this.#nextItalics]!.start < word.end ? 1 : 0;
    this.view.add(4 * ahead + 2 * this.#wasItalic + isItalic, Math.min(word.pause, 1));
    this.#wasItalic = isItalic;
  }
}

import { hashPair, type Observations } from "../../learning/crf/index.ts";
import { fieldOfClass, type Lexicon } from "./lexicon.ts";
import { Pause, type Range, Shape, splitWords, type Word } from "./words.ts";

// A feature is named by its place in the order below. Trained models depend on that order, so add only at the end.

export type StringKind = "references" | "names" | "affiliations";

/** Words between two pauses. */
interface Chunk {
  first: number;
  last: number;
  hash: number;
  /** The field that most of its words usually stand in. */
  field: number;
}

const NO_WORD = splitWords("")[0]!;
const NO_CHUNK: Chunk = { first: -1, last: -1, hash: 0, field: 0 };
const MOST_FEATURES = 48;
const hashes = (words: string): Set<number> =>
  new Set(
    splitWords(words)
      .slice(0, -1)
      .map(({ hash }) => hash),
  );
const CONTAINER_CUES = hashes("in dans en em");
const EDITOR_CUES = hashes("ed eds editor editors edited hrsg hg dir org orgs");
const ORGANISATION_STEMS = splitWords(
  "university institute department dept school faculty laboratory lab centre center hospital college division unit group academy ministry",
).map(({ prefix }) => prefix);

let buffer = new Int32Array(0);
const votes = new Uint16Array(64);

/** What a model sees of `words`, as `splitWords` gives them. The next call overwrites the result. */
export function observeWords(
  kind: StringKind,
  words: Word[],
  lexicon: Lexicon,
  italics: readonly Range[] = [],
): Observations {
  const count = words.length - 1;
  if (buffer.length < count * MOST_FEATURES) buffer = new Int32Array(2 * count * MOST_FEATURES);
  const view = new View(words, lexicon, italics);
  const ends = new Int32Array(count);
  for (let at = 0; at < count; at++) {
    view.addNearby(at);
    if (kind === "references") view.addForReference(at);
    else if (kind === "names") view.addForName(at);
    else view.addForAffiliation(at);
    ends[at] = view.filled;
  }
  return { features: buffer, ends };
}

/** How a word looks, with the punctuation before it. */
function look(word: Word): number {
  return hashPair(word.gap, word.shape);
}

function magnitude(count: number): number {
  return 32 - Math.clz32(count);
}

class View {
  filled = 0;
  #template = 0;
  readonly #classes: number[];
  readonly #phrases: number[];
  readonly #chunks: Chunk[] = [];
  #chunk = 0;
  #years = 0;
  #stops = 0;
  #cues = 0;
  #numbersLeft = 0;
  #lastEditorCue = -1;
  #italic = 0;
  #wasItalic = 0;

  constructor(
    private readonly words: Word[],
    lexicon: Lexicon,
    private readonly italics: readonly Range[],
  ) {
    this.#classes = [];
    this.#phrases = lexicon.phrasesIn(words);
    for (let at = 0, first = 0; at < words.length - 1; at++) {
      const { hash, shape } = words[at]!;
      this.#classes.push(lexicon.classOf(hash));
      if (shape > Shape.year) this.#numbersLeft++;
      if (EDITOR_CUES.has(hash)) this.#lastEditorCue = at;
      if (words[at + 1]!.pause === Pause.none && at < words.length - 2) continue;
      this.#chunks.push(this.#chunkOf(first, at));
      first = at + 1;
    }
  }

  #chunkOf(first: number, last: number): Chunk {
    let hash = 0;
    let field = 0;
    for (let at = first; at <= last; at++) {
      const wordClass = this.#classes[at]!;
      hash = hashPair(hash, this.words[at]!.hash);
      votes[fieldOfClass(wordClass)]! += 1 + (wordClass & 3);
      if (votes[fieldOfClass(wordClass)]! > votes[field]!) field = fieldOfClass(wordClass);
    }
    for (let at = first; at <= last; at++) votes[fieldOfClass(this.#classes[at]!)] = 0;
    return { first, last, hash, field };
  }

  #word(at: number): Word {
    return at >= 0 && at < this.words.length ? this.words[at]! : NO_WORD;
  }

  #field(at: number): number {
    return at >= 0 && at < this.#classes.length ? fieldOfClass(this.#classes[at]!) : -1;
  }

  #neighbour(offset: number): Chunk {
    const at = this.#chunk + offset;
    return at >= 0 && at < this.#chunks.length ? this.#chunks[at]! : NO_CHUNK;
  }

  #add(first: number, second = 0, third = 0): void {
    buffer[this.filled++] = hashPair(hashPair(hashPair(this.#template++, first), second), third);
  }

  addNearby(at: number): void {
    const before = this.#word(at - 1);
    const word = this.#word(at);
    const after = this.#word(at + 1);
    if (at > this.#neighbour(0).last) this.#chunk++;
    const chunk = this.#neighbour(0);
    const edge = (at === chunk.first ? 1 : 0) + (at === chunk.last ? 2 : 0);
    this.#template = 0;
    this.#add(word.hash);
    this.#add(word.prefix);
    this.#add(word.suffix);
    this.#add(word.shape, word.enclosure);
    this.#add(word.gap);
    this.#add(look(word), after.gap);
    this.#add(before.shape, look(word));
    this.#add(word.shape, look(after));
    this.#add(look(before), look(word), look(after));
    this.#add(word.shape, look(after), look(this.#word(at + 2)));
    this.#add(before.hash, word.gap);
    this.#add(after.hash, after.gap);
    this.#add(word.hash, word.gap);
    this.#add(word.hash, after.gap);
    this.#add(this.#classes[at]!, word.shape);
    this.#add(this.#field(at - 1), word.gap, this.#field(at));
    this.#add(this.#field(at), after.gap, this.#field(at + 1));
    this.#add(this.#phrases[at]!, edge);
    this.#add(chunk.field, magnitude(chunk.last - chunk.first), edge);
    this.#add(this.#word(chunk.first).hash, edge & 1);
    this.#add(this.#word(chunk.last).hash, edge & 1);
    this.#add(magnitude(this.words.length - 2 - at), word.shape);
  }

  addForReference(at: number): void {
    const before = this.#word(at - 1);
    const word = this.#word(at);
    const after = this.#word(at + 1);
    const chunk = this.#neighbour(0);
    const next = this.#neighbour(1);
    const opens = at === chunk.first ? 1 : 0;
    if (word.pause === Pause.stop && before.shape !== Shape.initial) this.#stops++;
    if (word.shape > Shape.year) this.#numbersLeft--;
    if (word.enclosure & 4) this.#cues |= 4;
    const editorsAhead = at < this.#lastEditorCue ? 8 : 0;
    this.#add(magnitude(at), opens, Math.min(this.#stops, 4));
    this.#add(Math.min(this.#years, 2), word.shape, Math.min(this.#numbersLeft, 4));
    this.#add(this.#cues + editorsAhead, chunk.field, opens);
    this.#add(this.#neighbour(-1).field, chunk.field, hashPair(this.#word(chunk.first).gap, opens));
    this.#add(chunk.field, next.field, this.#word(next.first).gap);
    this.#add(look(this.#word(next.first)), look(this.#word(next.first + 1)), chunk.field);
    this.#add(this.#word(next.first).hash, this.#word(next.first).gap);
    this.#add(this.#word(at - 2).shape, look(before), look(word));
    this.#add(this.#word(at - 2).hash);
    this.#add(before.hash, word.hash);
    this.#addItalics(word);
    this.#add(word.enclosure, before.enclosure, word.pause);
    if (word.shape >= Shape.year) {
      this.#add(Math.sign(after.value - word.value), after.shape >= Shape.year ? after.gap : 0, word.shape);
      this.#add(look(after), look(this.#word(at + 2)), look(this.#word(at + 3)));
    }
    if (word.shape === Shape.year) this.#years++;
    if (opens && CONTAINER_CUES.has(word.hash)) this.#cues |= 1;
    if (opens && EDITOR_CUES.has(word.hash)) this.#cues |= 2;
  }

  /** Whether this word and the one before are in italics, which only a PDF can tell. */
  #addItalics(word: Word): void {
    const { italics } = this;
    while (this.#italic < italics.length && italics[this.#italic]!.end <= word.start) this.#italic++;
    const isItalic = this.#italic < italics.length && italics[this.#italic]!.start < word.end ? 1 : 0;
    const ahead = this.#italic < italics.length ? 1 : 0;
    if (italics.length === 0) this.#template++;
    else this.#add(4 * ahead + 2 * this.#wasItalic + isItalic, Math.min(word.pause, 1));
    this.#wasItalic = isItalic;
  }

  addForName(at: number): void {
    const chunk = this.#neighbour(0);
    const style = hashPair(this.#word(0).shape, look(this.#word(1)));
    this.#add(style, look(this.#word(at)), this.#word(at + 1).gap);
    this.#add(Math.min(at, 3), Math.min(this.words.length, 7), this.#word(at).shape);
    this.#add(at - chunk.first, chunk.last - at, this.#word(chunk.last).shape);
    this.#add(look(this.#word(chunk.last + 1)), look(this.#word(chunk.last + 2)), Math.min(chunk.last - at, 2));
  }

  addForAffiliation(at: number): void {
    const chunk = this.#neighbour(0);
    const opens = at === chunk.first ? 1 : 0;
    if (at === 0) this.#findOrganisations();
    const stems = this.#stems;
    const [here, earlier, later] = [
      stems[this.#chunk]!,
      this.#stemsBefore[this.#chunk]!,
      this.#stemsAfter[this.#chunk]!,
    ];
    this.#add(chunk.hash, opens);
    this.#add(here, opens);
    this.#add(here, earlier & 3, later & 3);
    this.#add(here, Math.min(earlier, 1), Math.min(later, 1));
    this.#add(Math.min(this.#chunk, 3), Math.min(this.#chunks.length - 1 - this.#chunk, 4), Math.min(here, 1));
    this.#add(this.#neighbour(-1).field, chunk.field, opens);
    this.#add(chunk.field, this.#neighbour(1).field, this.#neighbour(2).field);
    this.#add(this.#word(at - 1).hash, this.#word(at).hash);
    this.#add(this.#word(at).hash, this.#word(at + 1).hash);
    this.#add(this.#word(at - 2).prefix, this.#word(at).gap);
    this.#add(this.#word(at + 2).prefix, this.#word(at + 1).gap);
    this.#add(this.#phrases[at + 1]!, this.#word(at + 1).gap);
  }

  /** For each chunk, bits for the kinds of organisation that are named in it, before it and after it. */
  #stems: number[] = [];
  #stemsBefore: number[] = [0];
  #stemsAfter: number[] = [];

  #findOrganisations(): void {
    const bit = ({ prefix }: Word): number =>
      ORGANISATION_STEMS.includes(prefix) ? 1 << ORGANISATION_STEMS.indexOf(prefix) : 0;
    this.#stems = this.#chunks.map(({ first, last }) =>
      this.words.slice(first, last + 1).reduce((bits, word) => bits | bit(word), 0),
    );
    for (const bits of this.#stems) this.#stemsBefore.push(this.#stemsBefore.at(-1)! | bits);
    this.#stemsAfter = [0];
    for (const bits of this.#stems.toReversed()) this.#stemsAfter.push(this.#stemsAfter.at(-1)! | bits);
    this.#stemsAfter.reverse().shift();
  }
}

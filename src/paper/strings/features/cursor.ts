import { hashPair } from "../../../learning/crf/index.ts";
import { type FieldLexicon, fieldOfClass } from "../lexicon.ts";
import { Pause, type TextRange, type Token, tokenise } from "../tokens.ts";

/** The tokens between two punctuation marks that have a `Pause`. */
export interface TokenChunk {
  readonly first: number;
  readonly last: number;
  readonly hash: number;
  /** The field that most of its words usually stand in. */
  readonly field: number;
}

const NO_TOKEN = tokenise("")[0]!;
const NO_CHUNK: TokenChunk = { first: -1, last: -1, hash: 0, field: 0 };
const votes = new Uint16Array(64);

/** Moves over the tokens of a string, and collects the features of each. */
export class FeatureCursor {
  /** The current word and its chunk. */
  at = -1;
  chunkAt = 0;
  filled = 0;
  readonly length: number;
  readonly classes: number[] = [];
  readonly phrases: number[];
  readonly chunks: TokenChunk[] = [];
  #template = 0;

  constructor(
    readonly words: readonly Token[],
    lexicon: FieldLexicon,
    readonly italics: readonly TextRange[],
    private readonly features: Int32Array,
  ) {
    this.length = words.length - 1;
    this.phrases = lexicon.phrasesIn(words);
    for (let at = 0, first = 0; at < this.length; at++) {
      this.classes.push(lexicon.classOf(words[at]!.hash));
      if (words[at + 1]!.pause === Pause.none && at < this.length - 1) continue;
      this.chunks.push(this.#chunkOf(first, at));
      first = at + 1;
    }
  }

  /** Moves to the next word, if there is one. */
  advance(): boolean {
    this.#template = 0;
    if (++this.at > this.chunk().last) this.chunkAt++;
    return this.at < this.length;
  }

  /** Adds a feature of the current word. It is named by its values and by how many were added before it. */
  add(first: number, second = 0, third = 0): void {
    this.features[this.filled++] = hashPair(hashPair(hashPair(this.#template++, first), second), third);
  }

  /** Skips features that do not apply, so that the later ones keep their names. */
  skip(count: number): void {
    this.#template += count;
  }

  word(at: number): Token {
    return at >= 0 && at <= this.length ? this.words[at]! : NO_TOKEN;
  }

  field(at: number): number {
    return at >= 0 && at < this.length ? fieldOfClass(this.classes[at]!) : -1;
  }

  /** The current chunk, or a neighbour of it. */
  chunk(offset = 0): TokenChunk {
    const at = this.chunkAt + offset;
    return at >= 0 && at < this.chunks.length ? this.chunks[at]! : NO_CHUNK;
  }

  #chunkOf(first: number, last: number): TokenChunk {
    let hash = 0;
    let field = 0;
    for (let at = first; at <= last; at++) {
      const own = fieldOfClass(this.classes[at]!);
      hash = hashPair(hash, this.words[at]!.hash);
      votes[own]! += 1 + (this.classes[at]! & 3);
      if (votes[own]! > votes[field]!) field = own;
    }
    for (let at = first; at <= last; at++) votes[fieldOfClass(this.classes[at]!)] = 0;
    return { first, last, hash, field };
  }
}

/** A token's shape, with the punctuation before it. */
export function shapeAndGap(word: Token): number {
  return hashPair(word.gap, word.shape);
}

export function magnitude(count: number): number {
  return 32 - Math.clz32(count);
}

export function tokensOf(list: string): Token[] {
  return tokenise(list).slice(0, -1);
}

import { FeatureMap, hashPair } from "../../learning/crf/features.ts";
import { pack, unpack } from "../../learning/packing.ts";
import { Shape, type Token } from "./tokens.ts";

/** The most words of a phrase that a lexicon holds. */
export const LONGEST_PHRASE = 4;
export const EMPTY_PHRASE = 7;

export interface StoredFieldLexicon {
  keys: string;
  classes: string;
}

/**
 * For the hashes of words, and of whole short fields, a class that says in which fields they usually stand. It lets
 * a model carry what it learns about some names, journals and cities over to all the others.
 */
export class FieldLexicon {
  readonly #map: FeatureMap;

  constructor(
    private readonly keys: Int32Array,
    private readonly classes: Uint8Array,
  ) {
    this.#map = new FeatureMap(keys, new Int32Array(classes));
  }

  /** 0 for what is unknown. */
  classOf(key: number): number {
    return this.#map.get(key);
  }

  /** For each word, the class of the longest known phrase over it, and whether it is the first or last word of that. */
  phrasesIn(words: readonly Token[]): number[] {
    const found: number[] = [];
    while (found.length < words.length) {
      const start = found.length;
      let length = 1;
      let phraseClass = 0;
      const limit = opensPhrase(words[start]!) ? Math.min(start + LONGEST_PHRASE, words.length - 1) : start;
      for (let end = start, key = EMPTY_PHRASE; end < limit; end++) {
        key = hashPair(key, words[end]!.hash);
        const known = this.classOf(key);
        if (known === 0) continue;
        length = end - start + 1;
        phraseClass = known;
      }
      for (let at = 0; at < length; at++)
        found.push(4 * phraseClass + (at === 0 ? 2 : 0) + (at === length - 1 ? 1 : 0));
    }
    return found;
  }

  /** This lexicon with the entries of another that it lacks. */
  extendedBy(other: FieldLexicon): FieldLexicon {
    const added = other.keys.filter((key) => this.classOf(key) === 0);
    const keys = Int32Array.from([...this.keys, ...added]);
    return new FieldLexicon(
      keys,
      Uint8Array.from(keys, (key) => this.classOf(key) || other.classOf(key)),
    );
  }

  toJSON(): StoredFieldLexicon {
    return { keys: pack(this.keys), classes: pack(this.classes) };
  }

  static fromJSON({ keys, classes }: StoredFieldLexicon): FieldLexicon {
    return new FieldLexicon(unpack(keys, Int32Array), unpack(classes, Uint8Array));
  }
}

/** Only names are stored as phrases, so a phrase cannot start in lower case or with a number. */
export function opensPhrase({ shape }: Token): boolean {
  return shape < Shape.letter || (shape > Shape.lower && shape < Shape.link);
}

/** A class is the commonest field, and in its last two bits how sure that is. */
export function fieldOfClass(wordClass: number): number {
  return wordClass >> 2;
}

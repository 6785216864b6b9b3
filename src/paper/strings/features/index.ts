import type { Observations } from "../../../learning/crf/index.ts";
import type { FieldLexicon } from "../lexicon.ts";
import type { TextRange, Token } from "../tokens.ts";
import { AffiliationFeatures } from "./affiliation.ts";
import { FeatureCursor, magnitude, shapeAndGap } from "./cursor.ts";
import { NameFeatures } from "./name.ts";
import { ReferenceFeatures } from "./reference.ts";

// Trained models depend on the order in which features are added. A new one goes last in its kind's own list.

const OWN_FEATURES = { references: ReferenceFeatures, names: NameFeatures, affiliations: AffiliationFeatures };

export type StringKind = keyof typeof OWN_FEATURES;

const MOST_FEATURES_A_WORD = 48;
let buffer = new Int32Array(0);

/** The CRF's features for tokens from `tokenise`. The next call overwrites the result. */
export function observeWords(
  kind: StringKind,
  words: readonly Token[],
  lexicon: FieldLexicon,
  italics: readonly TextRange[] = [],
): Observations {
  if (buffer.length < words.length * MOST_FEATURES_A_WORD)
    buffer = new Int32Array(2 * words.length * MOST_FEATURES_A_WORD);
  const cursor = new FeatureCursor(words, lexicon, italics, buffer);
  const own = new OWN_FEATURES[kind](cursor);
  const ends = new Int32Array(cursor.length);
  while (cursor.advance()) {
    addNearby(cursor);
    own.add();
    ends[cursor.at] = cursor.filled;
  }
  return { features: buffer, ends };
}

function addNearby(cursor: FeatureCursor): void {
  const { at } = cursor;
  const before = cursor.word(at - 1);
  const word = cursor.word(at);
  const after = cursor.word(at + 1);
  const chunk = cursor.chunk();
  const opens = at === chunk.first ? 1 : 0;
  const edges = opens + (at === chunk.last ? 2 : 0);
  cursor.add(word.hash);
  cursor.add(word.prefix);
  cursor.add(word.suffix);
  cursor.add(word.shape, word.enclosure);
  cursor.add(word.gap);
  cursor.add(shapeAndGap(word), after.gap);
  cursor.add(before.shape, shapeAndGap(word));
  cursor.add(word.shape, shapeAndGap(after));
  cursor.add(shapeAndGap(before), shapeAndGap(word), shapeAndGap(after));
  cursor.add(word.shape, shapeAndGap(after), shapeAndGap(cursor.word(at + 2)));
  cursor.add(before.hash, word.gap);
  cursor.add(after.hash, after.gap);
  cursor.add(word.hash, word.gap);
  cursor.add(word.hash, after.gap);
  cursor.add(cursor.classes[at]!, word.shape);
  cursor.add(cursor.field(at - 1), word.gap, cursor.field(at));
  cursor.add(cursor.field(at), after.gap, cursor.field(at + 1));
  cursor.add(cursor.phrases[at]!, edges);
  cursor.add(chunk.field, magnitude(chunk.last - chunk.first), edges);
  cursor.add(cursor.word(chunk.first).hash, opens);
  cursor.add(cursor.word(chunk.last).hash, opens);
  cursor.add(magnitude(cursor.length - 1 - at), word.shape);
}

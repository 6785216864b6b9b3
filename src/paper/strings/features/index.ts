import type { Observations } from "../../../learning/crf/index.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Range, Word } from "../words.ts";
import { AffiliationFeatures } from "./affiliation.ts";
import { NameFeatures } from "./name.ts";
import { ReferenceFeatures } from "./reference.ts";
import { look, magnitude, View } from "./view.ts";

// Trained models depend on the order in which features are added. A new one goes last in its kind's own list.

const OWN_FEATURES = { references: ReferenceFeatures, names: NameFeatures, affiliations: AffiliationFeatures };

export type StringKind = keyof typeof OWN_FEATURES;

const MOST_FEATURES_A_WORD = 48;
let buffer = new Int32Array(0);

/** What a model sees of `words`, as `splitWords` gives them. The next call overwrites the result. */
export function observeWords(
  kind: StringKind,
  words: readonly Word[],
  lexicon: Lexicon,
  italics: readonly Range[] = [],
): Observations {
  if (buffer.length < words.length * MOST_FEATURES_A_WORD)
    buffer = new Int32Array(2 * words.length * MOST_FEATURES_A_WORD);
  const view = new View(words, lexicon, italics, buffer);
  const own = new OWN_FEATURES[kind](view);
  const ends = new Int32Array(view.length);
  while (view.advance()) {
    addNearby(view);
    own.add();
    ends[view.at] = view.filled;
  }
  return { features: buffer, ends };
}

function addNearby(view: View): void {
  const { at } = view;
  const before = view.word(at - 1);
  const word = view.word(at);
  const after = view.word(at + 1);
  const chunk = view.chunk();
  const opens = at === chunk.first ? 1 : 0;
  const edges = opens + (at === chunk.last ? 2 : 0);
  view.add(word.hash);
  view.add(word.prefix);
  view.add(word.suffix);
  view.add(word.shape, word.enclosure);
  view.add(word.gap);
  view.add(look(word), after.gap);
  view.add(before.shape, look(word));
  view.add(word.shape, look(after));
  view.add(look(before), look(word), look(after));
  view.add(word.shape, look(after), look(view.word(at + 2)));
  view.add(before.hash, word.gap);
  view.add(after.hash, after.gap);
  view.add(word.hash, word.gap);
  view.add(word.hash, after.gap);
  view.add(view.classes[at]!, word.shape);
  view.add(view.field(at - 1), word.gap, view.field(at));
  view.add(view.field(at), after.gap, view.field(at + 1));
  view.add(view.phrases[at]!, edges);
  view.add(chunk.field, magnitude(chunk.last - chunk.first), edges);
  view.add(view.word(chunk.first).hash, opens);
  view.add(view.word(chunk.last).hash, opens);
  view.add(magnitude(view.length - 1 - at), word.shape);
}

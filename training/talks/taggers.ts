import { groupBy } from "../../src/collections.ts";
import { bytesSource } from "../../src/index.ts";
import { Crf } from "../../src/learning/crf/index.ts";
import { Page } from "../../src/page/page.ts";
import { observeText, type PageObservations } from "../../src/page-reader/propose/tagger/features.ts";
import { lexiconOf, type StoredTaggerLexicon, TaggerLexicon } from "../../src/page-reader/propose/tagger/lexicon.ts";
import type { StoredMentionTagger } from "../../src/page-reader/propose/tagger/model.ts";
import { type PageText, pageTextOf } from "../../src/page-reader/propose/tagger/page-text.ts";
import { trainOnSpans } from "../../src/page-reader/propose/tagger/training.ts";
import { type ByField, byField } from "../../src/page-reader/propose/talks/fields.ts";
import type { TalkDocument } from "./documents.ts";
import { ENGLISH, OTHER_LANGUAGES } from "./languages.ts";
import type { Vocabulary } from "./site-generator.ts";

export interface ObservedDocument extends TalkDocument {
  readonly observed: PageObservations;
}

const FEWEST_PAGES = 4;
/** One invented page in so many is read with no word known, so that layout and shape carry an unknown language. */
const WITHOUT_WORDS = 7;
const FROM_SCRATCH = { l2: 2, minCount: 5, iterations: 35, mostWords: 25_000 };
const ADJUSTING = { l2: 2.5, minCount: 4, iterations: 18, mostWords: 25_000 };

/** Knows the words of several messages, origins or titles, and those that invented pages are worded in. */
export function talkLexicon(
  messages: readonly TalkDocument[],
  real: readonly TalkDocument[],
  { titles }: Vocabulary,
): StoredTaggerLexicon {
  const wordings = [ENGLISH, ...OTHER_LANGUAGES].flatMap(({ syllables, ...wording }) => Object.values(wording));
  const textOf = (texts: readonly unknown[]): PageText =>
    pageTextOf(new Page(bytesSource(texts.join(" "), "words.txt")));
  const wording = textOf(wordings.join("|").split("|"));
  const ofTitles = [...groupBy(titles.keys(), (at) => at % 50).values()].map((some) =>
    textOf(some.map((at) => titles[at])),
  );
  const origins = new Map(real.map((document) => [document.origin, document]));
  const pageTexts = [...messages, ...origins.values()].map(({ pageText }) => pageText);
  return lexiconOf([...pageTexts, ...ofTitles, ...new Array(FEWEST_PAGES).fill(wording)], FEWEST_PAGES);
}

export function observeAll(documents: readonly TalkDocument[], lexicon: StoredTaggerLexicon): ObservedDocument[] {
  const [known, unknown] = [new TaggerLexicon(lexicon), new TaggerLexicon({ ...lexicon, known: "" })];
  return documents.map((document, at) => ({
    ...document,
    observed: observeText(document.pageText, !document.origin && at % WITHOUT_WORDS === 0 ? unknown : known),
  }));
}

/** With `base`, its taggers are adjusted to the documents. */
export function trainTaggers(
  documents: readonly ObservedDocument[],
  base?: ByField<StoredMentionTagger>,
): ByField<StoredMentionTagger> {
  return byField((field) => {
    const examples = documents.flatMap(({ observed, spans }) =>
      spans[field] ? { observed, mentions: spans[field] } : [],
    );
    const options = base ? { ...ADJUSTING, base: Crf.fromJSON(base[field].crf) } : FROM_SCRATCH;
    return trainOnSpans(examples, field === "abstract" ? "lines" : "words", options);
  });
}

import { bytesSource, type Element, exampleSet, loadOntology } from "../../src/index.ts";
import type { DecisionTree } from "../../src/learning/boosted-trees.ts";
import type { StoredTaggerLexicon } from "../../src/page-reader/propose/tagger/lexicon.ts";
import type { WordSpan } from "../../src/page-reader/propose/tagger/page-text.ts";
import { MentionTagger } from "../../src/page-reader/propose/tagger/tagger.ts";
import { candidatesOn } from "../../src/page-reader/propose/talks/candidates.ts";
import { byField, TALK_FIELDS } from "../../src/page-reader/propose/talks/fields.ts";
import { TalkLayout } from "../../src/page-reader/propose/talks/layout.ts";
import { type FieldMention, MentionLinks } from "../../src/page-reader/propose/talks/links.ts";
import {
  classifierOf,
  TALK_MODEL_VERSION,
  type TalkFeatures,
  type TalkModel,
} from "../../src/page-reader/propose/talks/model.ts";
import { recordsOn } from "../../src/page-reader/propose/talks/records.ts";
import { pageFeatures, talksAmong } from "../../src/page-reader/propose/talks/selection.ts";
import { trainTrees } from "../trees.ts";
import { announcement, decoy } from "./announcements.ts";
import {
  inventedDocument,
  messageDocuments,
  realDocuments,
  squeezed,
  type TalkDocument,
  type TrueTalk,
  valuesOf,
  vocabularyOf,
} from "./documents.ts";
import type { Vocabulary } from "./site-generator.ts";
import { observeAll, talkLexicon, trainTaggers } from "./taggers.ts";

interface TalkTrainingData {
  readonly messages: readonly TalkDocument[];
  readonly real: readonly TalkDocument[];
  readonly vocabulary: Vocabulary;
}

interface TalkModels {
  readonly model: TalkModel;
  /** The model of the fold that leaves an origin out. */
  readonly without: (origin: string) => TalkModel;
}

interface Row {
  readonly features: TalkFeatures;
  readonly label: boolean;
}

const FOLDS = 3;
/** The taggers and the trees learn from different invented pages. */
const [PAGES_FOR_TAGGERS, PAGES_FOR_TREES, DECOYS] = [1000, 700, 160];
/** One in so many of the taggers' first pages is kept while they are adjusted to the real ones. */
const KEPT_WHILE_ADJUSTING = 9;
/** A name heads a record of its own, in case its title is missed. Links are learned for one in so many. */
const NAMES_AS_HEADS = 3;
const [REAL_WEIGHT, WEIGHT_WITHOUT_TALKS] = [3, 0.8];
/** A page with more talks counts as much as one with so many. */
const MOST_TALKS = 10;
const BOOSTING = {
  mentions: { trees: 150, depth: 6, rate: 0.14, easyShare: 0.15, leastCurvature: 6, l2: 20 },
  links: { trees: 150, rate: 0.16, easyShare: 0.15 },
  records: { trees: 150, depth: 4, rate: 0.1 },
  pages: { trees: 250, depth: 3, rate: 0.15, leastCurvature: 2, l2: 3 },
};

const ontology = await loadOntology("talk");
const shape = {
  ...Object.fromEntries(["title", "abstract", "date", "beginTime", "endTime", "location"].map((key) => [key, "-"])),
  speaker: [{ name: "-", affiliation: "-" }],
};
const elementOf = (record: object): Element =>
  exampleSet([{ source: bytesSource("-"), record: { ...record } }], { ontology }).element;

const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, at) => from + at);

export function talkTrainingData(corpora: string): TalkTrainingData {
  const messages = messageDocuments(corpora);
  return { messages, real: realDocuments(corpora), vocabulary: vocabularyOf(corpora, messages) };
}

export function trainTalkModel(data: TalkTrainingData): TalkModel {
  return trainTalkModels(data).model;
}

export function trainTalkModels({ messages, real, vocabulary }: TalkTrainingData): TalkModels {
  const lexicon = talkLexicon(messages, real, vocabulary);
  const invent = (from: number, count: number, make = announcement): TalkDocument[] =>
    range(from, count).map((number) => inventedDocument(make(number, vocabulary)));
  const first = observeAll([...messages, ...invent(0, PAGES_FOR_TAGGERS)], lexicon);
  const [base, kept] = [trainTaggers(first), first.filter((_, at) => at % KEPT_WHILE_ADJUSTING === 0)];
  const [observed, foldOf] = [observeAll(real, lexicon), foldsOf(real)];
  const taggers = range(0, FOLDS + 1).map((fold) =>
    trainTaggers([...kept, ...observed.filter(({ origin }) => foldOf(origin!) !== fold)], base),
  );
  return withTrees(lexicon, taggers, [
    ...real,
    ...invent(PAGES_FOR_TAGGERS, PAGES_FOR_TREES),
    ...invent(0, DECOYS, decoy),
  ]);
}

function foldsOf(documents: readonly TalkDocument[]): (origin: string) => number {
  const origins = [...new Set(documents.flatMap(({ origin }) => origin ?? []))];
  return (origin) => origins.indexOf(origin) % FOLDS;
}

/**
 * Each step learns from what the steps before it make of pages that they were not trained on. So each has a model
 * without each fold, and last one with them all.
 */
export function withTrees(
  lexicon: StoredTaggerLexicon,
  taggers: readonly TalkModel["taggers"][],
  documents: readonly TalkDocument[],
): TalkModels {
  const foldOf = foldsOf(documents);
  const finders = taggers.map((stored) => byField((field) => new MentionTagger(stored[field])));
  const pages = observeAll(documents, lexicon).map(({ observed, ...document }, at) => {
    const [fold, layout] = [
      document.origin ? foldOf(document.origin) : at % FOLDS,
      new TalkLayout(observed.analysis, observed.isOrdinary),
    ];
    const candidates = candidatesOn(
      layout,
      byField((field) => finders[fold]![field].alternativesIn(observed)),
    );
    const weight =
      (document.origin ? REAL_WEIGHT : 1) *
      (document.talks.length > 0 ? Math.min(1, MOST_TALKS / document.talks.length) : WEIGHT_WITHOUT_TALKS);
    return { document, fold, layout, candidates, weight };
  });
  const train = (
    step: keyof typeof BOOSTING,
    rowsOf: (page: (typeof pages)[number], at: number) => Row[],
  ): DecisionTree[][] => {
    const rows = pages.flatMap((page, at) => rowsOf(page, at).map((row) => ({ ...row, page })));
    const signs = rows[0]!.features.flatMap((some, at) => some.map(() => 1 - at));
    const all = rows.map(({ features, label, page: { fold, weight } }) => ({
      features: features[0].concat(features[1]),
      isRight: label,
      weight,
      fold,
    }));
    return taggers.map((_, fold) =>
      trainTrees(
        all.filter((row) => row.fold !== fold),
        signs,
        BOOSTING[step],
      ),
    );
  };

  const mentions = train("mentions", ({ document, candidates }) =>
    candidates.flatMap(({ field, first, end, features }) => {
      const label = document.spans[field]?.some((span) => span.first === first && span.end === end);
      return label === undefined ? [] : { features, label };
    }),
  );
  const mentionScores = mentions.map(classifierOf);
  const linked = pages.map(({ fold, layout, candidates }) => {
    const scored = candidates.map(({ features, ...span }) => ({
      ...span,
      probability: mentionScores[fold]!(features),
    }));
    return new MentionLinks(layout, scored);
  });
  const links = train("links", ({ document }, at) => linkRows(document, linked[at]!));
  const linkScores = links.map(classifierOf);
  const found = pages.map(({ fold }, at) => recordsOn(linked[at]!, linkScores[fold]!));
  const records = train("records", ({ document }, at) =>
    found[at]!.flatMap(({ head, features }) =>
      document.spans[head.field] ? { features, label: talksOf(document, linked[at]!, head).length > 0 } : [],
    ),
  );
  const announcing = train("pages", ({ document, fold, layout }, at) => {
    const talks = talksAmong(layout, found[at]!, classifierOf(records[fold]!));
    return talks.length > 0 ? [{ features: pageFeatures(layout, talks), label: document.talks.length > 0 }] : [];
  });

  const [element, listElement] = [elementOf(shape), elementOf({ talk: [shape] })];
  const models = taggers.map(
    (own, fold): TalkModel => ({
      version: TALK_MODEL_VERSION,
      element,
      listElement,
      lexicon,
      taggers: own,
      trees: { mentions: mentions[fold]!, links: links[fold]!, records: records[fold]!, pages: announcing[fold]! },
    }),
  );
  return { model: models[FOLDS]!, without: (origin) => models[foldOf(origin)]! };
}

/** The true value that a mention is, or is much of. */
function trueValueOf({ spans }: TalkDocument, { layout }: MentionLinks, mention: FieldMention): string | undefined {
  const isMuch = ({ first, end }: WordSpan): boolean =>
    3 * (Math.min(end, mention.end) - Math.max(first, mention.first)) > end - first;
  const span = spans[mention.field]?.find(isMuch);
  return span && squeezed(layout.print(span));
}

function talksOf(document: TalkDocument, links: MentionLinks, mention: FieldMention): TrueTalk[] {
  const value = trueValueOf(document, links, mention);
  return document.talks.filter((talk) => valuesOf(talk, mention.field).some((one) => squeezed(one) === value));
}

/** Links are learned for true heads alone, since whether a head is a talk's is judged apart. */
function linkRows(document: TalkDocument, links: MentionLinks): Row[] {
  return [...links.mentions.title, ...links.mentions.name].flatMap((head) => {
    const talks = talksOf(document, links, head);
    if (talks.length === 0) return [];
    const isHead = head.field === "title" || talks.some(({ title }) => !title) || head.first % NAMES_AS_HEADS === 0;
    const fields = TALK_FIELDS.filter(
      (field) => document.spans[field] && (field === "affiliation" ? head.field === "name" : isHead),
    );
    const name = trueValueOf(document, links, head);
    const own = talks.map((talk) => ({ speaker: talk.speaker?.filter((one) => squeezed(one.name ?? "") === name) }));
    return fields.flatMap((field) => {
      const right = (field === "affiliation" ? own : talks).flatMap((talk) => valuesOf(talk, field)).map(squeezed);
      return links.near(head, field).map((value) => ({
        features: links.featuresOf(head, value),
        label: right.includes(squeezed(links.layout.print(value))),
      }));
    });
  });
}

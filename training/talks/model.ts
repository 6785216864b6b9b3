import { evenSample } from "../../src/collections.ts";
import { parseLabels } from "../../src/examples/labels.ts";
import {
  bytesSource,
  type Element,
  exampleSet,
  fileSource,
  type Item,
  loadOntology,
  type Source,
} from "../../src/index.ts";
import { Page } from "../../src/page/page.ts";
import { observeText, type PageObservations } from "../../src/page-reader/propose/tagger/features.ts";
import { lexiconOf, type StoredTaggerLexicon, TaggerLexicon } from "../../src/page-reader/propose/tagger/lexicon.ts";
import { type ElementTagger, TAGGER_MODEL_VERSION } from "../../src/page-reader/propose/tagger/model.ts";
import { pageTextOf } from "../../src/page-reader/propose/tagger/page-text.ts";
import { trainTagger } from "../../src/page-reader/propose/tagger/training.ts";
import { TALK_MODEL_VERSION, type TalkModel } from "../../src/page-reader/propose/talks/model.ts";
import { type LabelledPage, type Site, seminars, sitesIn } from "../corpora.ts";
import { announcement } from "./announcements.ts";

/** A page to train on. A path that `labels` lacks is unknown there, and not absent. */
interface TrainingDocument {
  readonly site: string;
  readonly observed: PageObservations;
  readonly labels: ReadonlyMap<string, readonly Item[]>;
}

export interface TalkTrainingData {
  readonly lexicon: StoredTaggerLexicon;
  readonly documents: readonly TrainingDocument[];
  readonly sites: readonly Site[];
}

export const PATHS = [
  "title",
  "abstract",
  "date",
  "beginTime",
  "endTime",
  "location",
  "speaker.name",
  "speaker.affiliation",
];
const INVENTED_PAGES = 800;
/** The pages of one site are much alike, and more of them would outweigh the other sites. */
const PAGES_OF_A_SITE = 12;
const PAGES_OF_A_LIST = 3;
const TRAINING = { l2: 1, minCount: 3, iterations: 40, mostWords: 25_000 };

const ontology = await loadOntology("talk");
const shape = {
  ...Object.fromEntries(PATHS.slice(0, 6).map((key) => [key, "-"])),
  speaker: [{ name: "-", affiliation: "-" }],
};
const elementOf = (record: object): Element =>
  exampleSet([{ source: bytesSource("-"), record: { ...record } }], { ontology }).element;
const [element, listElement] = [elementOf(shape), elementOf({ talk: [shape] })];

/** A site and its `-list` variant print the same talks. */
export const familyOf = (site: string): string => site.replace(/-list$/, "");

/** The lexicon comes from the messages alone, so that it knows nothing of a site that is held out. */
export function talkTrainingData(corpora: string): TalkTrainingData {
  const messages = seminars(corpora, "train").map((path) => withUsualLabels(fileSource(path)));
  const plain = messages.map((message) => new Page(parseLabels(message).source));
  const lexicon = lexiconOf(plain.map(pageTextOf), 3);
  const known = new TaggerLexicon(lexicon);
  const observe = (source: Source): PageObservations => observeText(pageTextOf(new Page(source)), known);
  const labelledInPlace = (site: string, marked: Source, paths: readonly string[]): TrainingDocument => {
    const { source, labels } = parseLabels(marked);
    const at = (path: string): Item[] =>
      labels
        .filter(({ names }) => names.slice(1).join(".").toLowerCase() === path.toLowerCase())
        .map(({ span }) => ({ element, span, children: [] }));
    return { site, observed: observe(source), labels: new Map(paths.map((path) => [path, at(path)])) };
  };
  const sentences = plain.flatMap(
    (page) => page.print(page.whole).match(/(?<=\. )[A-Z][a-z]*(?:,? [-a-z]+){7,30}\./g) ?? [],
  );
  const invented = Array.from({ length: INVENTED_PAGES }, (_, number) => announcement(number, sentences));
  const sites = sitesIn(corpora, "talks");
  const documents = [
    ...messages.map((message) =>
      labelledInPlace("seminars", message, ["beginTime", "endTime", "location", "speaker.name"]),
    ),
    ...invented.map(({ name, text }) => labelledInPlace("invented", bytesSource(text, name), PATHS)),
    ...sites.flatMap((site) =>
      evenSample(site.pages, site.name.endsWith("-list") ? PAGES_OF_A_LIST : PAGES_OF_A_SITE).map(
        ({ source, record }) => {
          const at = (path: string): Item[] =>
            [...new Set(textsAt(record, path))].map((text) => ({ element, text, children: [] }));
          return {
            site: familyOf(site.name),
            observed: observe(source),
            labels: new Map(labelledPaths(site).map((path) => [path, at(path)])),
          };
        },
      ),
    ),
  ];
  return { lexicon, documents, sites };
}

/** The messages label a speaker as a whole, and leave the last full stop off `p.m.`. */
function withUsualLabels({ name, bytes }: Source): Source {
  const text = bytes.toString().replaceAll("Talk:Speaker>>", "Talk:Speaker:Name>>");
  return bytesSource(text.replace(/(?<=\. ?m)(<<\/Talk:\w+Time>>)\./gi, ".$1"), name);
}

function textsAt(record: LabelledPage["record"], path: string): string[] {
  const step = (values: unknown[], key: string): unknown[] =>
    values.flatMap((value) => (value as Record<string, unknown>)[key] ?? []);
  return path.split(".").reduce(step, [record.talk ?? record].flat()) as string[];
}

function labelledPaths({ pages }: Site): string[] {
  return PATHS.filter((path) => pages.some(({ record }) => textsAt(record, path).length > 0));
}

export function trainTalkModel(
  { lexicon, documents }: TalkTrainingData,
  heldOut: readonly string[] = [],
  paths = PATHS,
): TalkModel {
  const partAt = (path: string): ElementTagger[] => {
    const examples = documents.flatMap(({ site, observed, labels }) =>
      !heldOut.includes(site) && labels.has(path) ? { observed, labels: labels.get(path)! } : [],
    );
    return [{ key: path.split(".").at(-1)!, tagger: trainTagger(examples, TRAINING) }];
  };
  const [own, speakers] = [paths.filter((path) => !path.includes(".")), paths.filter((path) => path.includes("."))];
  const parts = [...own.flatMap(partAt), { key: "speaker", parts: speakers.flatMap(partAt) }];
  return {
    version: TALK_MODEL_VERSION,
    element,
    listElement,
    prose: { version: TAGGER_MODEL_VERSION, parts, lexicon },
  };
}

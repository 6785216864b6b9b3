import { basename, join } from "node:path";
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
import { announcement } from "../../training/talks/announcements.ts";
import { type Site, sitesIn, type TruePage } from "../pages/corpus.ts";
import { readJsonLines } from "../support.ts";

/** A page to train on. A path that `labels` lacks is unknown there, and not absent. */
interface Teacher {
  readonly site: string;
  readonly observed: PageObservations;
  readonly labels: ReadonlyMap<string, readonly Item[]>;
}

export interface Material {
  readonly lexicon: StoredTaggerLexicon;
  readonly teachers: readonly Teacher[];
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
/** The pages of one site teach much the same, and more of them would drown the others. */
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

/** A site and its `-list` twin print the same talks. */
export const familyOf = (site: string): string => site.replace(/-list$/, "");

/** Every other message, from the first, is for teaching, and the rest are for testing. */
export function seminars(
  corpora: string,
  half: "teaching" | "testing",
): (Omit<TruePage, "source"> & { page: string; labelled: string })[] {
  const folder = join(corpora, "seminars");
  return readJsonLines<Omit<TruePage, "source"> & { page: string }>(join(folder, "truth.jsonl"))
    .filter((_, index) => index % 2 === (half === "teaching" ? 0 : 1))
    .map((line) => ({
      ...line,
      page: join(folder, line.page),
      labelled: join(folder, "labelled", basename(line.page)),
    }));
}

/** The lexicon comes from the messages alone, so that it knows nothing of a site that is held out. */
export function gatherMaterial(corpora: string): Material {
  const messages = seminars(corpora, "teaching").map(({ labelled }) => withUsualLabels(fileSource(labelled)));
  const plain = messages.map((message) => new Page(parseLabels(message).source));
  const lexicon = lexiconOf(plain.map(pageTextOf), 3);
  const known = new TaggerLexicon(lexicon);
  const observe = (source: Source): PageObservations => observeText(pageTextOf(new Page(source)), known);
  const labelledInPlace = (site: string, marked: Source, paths: readonly string[]): Teacher => {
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
  const teachers = [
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
  return { lexicon, teachers, sites };
}

/** The messages label a speaker as a whole, and leave the last full stop off `p.m.`. */
function withUsualLabels({ name, bytes }: Source): Source {
  const text = bytes.toString().replaceAll("Talk:Speaker>>", "Talk:Speaker:Name>>");
  return bytesSource(text.replace(/(?<=\. ?m)(<<\/Talk:\w+Time>>)\./gi, ".$1"), name);
}

function textsAt(record: TruePage["record"], path: string): string[] {
  const step = (values: unknown[], key: string): unknown[] =>
    values.flatMap((value) => (value as Record<string, unknown>)[key] ?? []);
  return path.split(".").reduce(step, [record.talk ?? record].flat()) as string[];
}

export function labelledPaths({ pages }: Site): string[] {
  return PATHS.filter((path) => pages.some(({ record }) => textsAt(record, path).length > 0));
}

export function trainTalkModel(
  { lexicon, teachers }: Material,
  heldOut: readonly string[] = [],
  paths = PATHS,
): TalkModel {
  const partAt = (path: string): ElementTagger[] => {
    const lessons = teachers.flatMap(({ site, observed, labels }) =>
      !heldOut.includes(site) && labels.has(path) ? { observed, labels: labels.get(path)! } : [],
    );
    return [{ key: path.split(".").at(-1)!, tagger: trainTagger(lessons, TRAINING) }];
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

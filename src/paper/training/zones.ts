import { METADATA_LABELS, ZONE_CATEGORIES } from "../../layout/layout.ts";
import { type Random, shuffled } from "../../learning/random.ts";
import type { Classifier } from "../../learning/svm/classifier.ts";
import { Confusion } from "../../learning/svm/confusion.ts";
import { bestClass } from "../../learning/svm/machine.ts";
import { type Budget, type Samples, type Search, searchClassifier } from "../../learning/svm/search.ts";
import type { ZoneContext } from "../zones/context.ts";
import { vectoriser } from "../zones/features.ts";
import type { ZoneModels } from "../zones/models.ts";

/** A labelled zone, with no more of its paper than training needs. */
export interface ZoneSample {
  readonly vector: Float32Array;
  /** Indexes into `ZONE_CATEGORIES` and `METADATA_LABELS`. The second is -1 for a zone that is no metadata. */
  readonly category: number;
  readonly label: number;
  /** Only the first few zones of each kind in a paper are used. */
  readonly kind: "front" | "artifact" | "later";
}

export interface PaperSamples {
  /** Its publisher, or whatever else tells which papers share a layout. */
  readonly group: string;
  /** How many it has, with a label or not. */
  readonly zones: number;
  readonly samples: readonly ZoneSample[];
}

export type ZoneTarget = "category" | "label";

const CLASSES = { category: ZONE_CATEGORIES.length, label: METADATA_LABELS.length };
/** A paper has some 300 zones, of which 30 are metadata. At these costs both take a few milliseconds. */
const BUDGETS: Record<ZoneTarget, Budget> = {
  category: { kernelSamples: 4000, kernelValues: 260, sureMargin: 0.6, folds: 5 },
  label: { kernelSamples: 2500, kernelValues: 800, sureMargin: 0.8, folds: 5 },
};
/** Of one paper's zones of one class, by kind. */
const MOST_ALIKE = { front: 40, artifact: 6, later: 30 };
/** A publisher with more papers than this is subsampled, so that its layout does not dominate. */
const FULL_PAPERS = 12;

export function zoneSamples(contexts: readonly ZoneContext[], features: readonly string[]): ZoneSample[] {
  const vectorOf = vectoriser(features);
  return contexts
    .filter(({ zone }) => zone.category)
    .map((context) => ({
      vector: vectorOf(context),
      category: ZONE_CATEGORIES.indexOf(context.zone.category!),
      label: METADATA_LABELS.indexOf(context.zone.label!),
      kind: context.zone.artifact ? "artifact" : context.pageOffset <= 1 ? "front" : "later",
    }));
}

/** With a `base`, training starts from that model's linear classifiers. */
export function trainZoneModels(
  papers: readonly PaperSamples[],
  features: readonly string[],
  random: Random,
  base?: ZoneModels,
): { models: ZoneModels; searches: Record<ZoneTarget, Search> } {
  const training = thinned(papers, random);
  const search = (target: ZoneTarget, prior?: Classifier): Search =>
    searchClassifier(samplesFor(training, target), BUDGETS[target], random, prior?.screen);
  const searches = { category: search("category", base?.categories), label: search("label", base?.labels) };
  return {
    models: { features, categories: searches.category.classifier, labels: searches.label.classifier },
    searches,
  };
}

/** Each classifier by itself on every labelled zone: the second is given the zones that truly are metadata. */
export function scoreZoneModels(models: ZoneModels, papers: readonly PaperSamples[]): Record<ZoneTarget, Confusion> {
  const score = (classifier: Classifier, target: ZoneTarget): Confusion => {
    const { vectors, labels, classes } = samplesFor(papers, target);
    const confusion = new Confusion(classes);
    for (const [at, vector] of vectors.entries()) confusion.add(labels[at]!, bestClass(classifier.margins(vector)));
    return confusion;
  };
  return { category: score(models.categories, "category"), label: score(models.labels, "label") };
}

function samplesFor(papers: readonly PaperSamples[], target: ZoneTarget): Samples {
  const all = papers.flatMap(({ group, samples }) =>
    samples.filter((sample) => sample[target] >= 0).map((sample) => ({ group, sample })),
  );
  return {
    vectors: all.map(({ sample }) => sample.vector),
    labels: all.map(({ sample }) => sample[target]),
    groups: all.map(({ group }) => group),
    classes: CLASSES[target],
  };
}

function thinned(papers: readonly PaperSamples[], random: Random): PaperSamples[] {
  const sizes = new Map<string, number>();
  for (const { group } of papers) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return papers.map(({ group, zones, samples }) => {
    const share = sizes.size > 1 ? Math.sqrt(FULL_PAPERS / sizes.get(group)!) : 1;
    const taken = new Map<string, number>();
    const isWanted = ({ kind, category }: ZoneSample): boolean => {
      const key = `${kind} ${category}`;
      taken.set(key, (taken.get(key) ?? 0) + 1);
      return taken.get(key)! <= MOST_ALIKE[kind] && random() < share;
    };
    return { group, zones, samples: shuffled(samples, random).filter(isWanted) };
  });
}

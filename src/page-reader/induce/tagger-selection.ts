import type { Item } from "../../annotation/annotation.ts";
import { best, evenSample } from "../../collections.ts";
import type { Example } from "../../examples/example.ts";
import type { Element } from "../../ontology/element.ts";
import type { Page } from "../../page/page.ts";
import { countAnomalies, NO_ANOMALIES, type TaggerAnomalies } from "../propose/tagger/anomalies.ts";
import { observeText } from "../propose/tagger/features.ts";
import { lexiconOf, TaggerLexicon } from "../propose/tagger/lexicon.ts";
import { TAGGER_MODEL_VERSION, type TaggerModel } from "../propose/tagger/model.ts";
import { isTooLong, pageTextOf } from "../propose/tagger/page-text.ts";
import { combineWithRules, FreeTextReader } from "../propose/tagger/reader.ts";
import { countMatches, f1, type MatchCounts, partsOf, sumCounts } from "../propose/tagger/scoring.ts";
import { trainPart } from "../propose/tagger/training.ts";
import type { Rules } from "../rules/rules.ts";
import { Wrapper } from "../wrapper.ts";

export interface LearningPage {
  readonly example: Example;
  readonly page: Page;
  /** Whether it belongs to the pruning set, which is used for scoring and not for training. */
  readonly pruning: boolean;
}

/** Learns rules for some of an element's parts. */
type RuleLearner = (labelled: readonly LearningPage[], element: Element) => Rules;

/** How the tagger and the rules did for one element, on held-out examples. */
export interface TaggerEvaluation {
  readonly key: string;
  readonly trust: number;
  readonly tagged: MatchCounts;
  readonly ruled: MatchCounts;
  readonly signs: TaggerAnomalies;
}

/** With fewer examples a tagger learns too little, and too few can be held out to tell. */
const FEWEST_EXAMPLES = 6;
const NEARLY_PERFECT = 0.95;
/** This many alternative start rules suggest overfitting. */
const OVERFITTED_RULE_COUNT = 4;
const FOLDS = 3;
/** Cross-validation uses only as many folds as it takes to hold out this many examples. */
const ENOUGH_HELD_OUT = 30;
/** The most examples that a fold's rules are learned from. More do not improve them. */
const MOST_FOR_TRIAL_RULES = 40;
/** The weights tried for the rules' values: ignored, supporting the tagger, filling its gaps, or overruling it. */
const TRUSTS = [0, 0.15, 0.5, 0.95];

/** Adds a tagger for each element whose rules are weak, if it beats them on the pruning set or in cross-validation. */
export function withTaggers(
  rules: Rules,
  labelled: readonly LearningPage[],
  learnRules: RuleLearner,
): { rules: Rules; evaluations: TaggerEvaluation[] } {
  const trainingPages = labelled.filter(({ pruning }) => !pruning);
  const weak = trainingPages.length < FEWEST_EXAMPLES ? [] : weakElements(rules, labelled);
  if (weak.length === 0 || labelled.some(({ page }) => isTooLong(page))) return { rules, evaluations: [] };
  const trialRules = (some: readonly LearningPage[]): Rules =>
    learnRules(evenSample(some, MOST_FOR_TRIAL_RULES), { ...rules.element, children: weak });
  const pruning = labelled.filter((one) => one.pruning);
  const heldOut =
    pruning.length > 0
      ? holdOut(weak, rules, trainingPages, pruning)
      : foldsOf(trainingPages).flatMap(([training, others]) => holdOut(weak, trialRules(training), training, others));
  const evaluations = weak.flatMap((element) => evaluateTagger(element, heldOut) ?? []);
  if (evaluations.length === 0) return { rules, evaluations };
  const evaluationOf = (key: string): TaggerEvaluation | undefined =>
    evaluations.find((evaluation) => evaluation.key === key);
  const model = trainModel(
    weak.filter(({ key }) => evaluationOf(key)),
    trainingPages,
  );
  const tagged = model.parts.map(({ key, ...part }) => {
    const { trust, signs } = evaluationOf(key)!;
    return { key, trust, signs, ...part };
  });
  const parts = rules.parts.map((part) => (evaluationOf(part.key)?.trust === 0 ? { key: part.key } : part));
  return { rules: { ...rules, parts, prose: { ...model, parts: tagged } }, evaluations };
}

function weakElements(rules: Rules, labelled: readonly LearningPage[]): Element[] {
  const wrapper = new Wrapper(rules);
  const roots = labelled.map(({ page }) => wrapper.markUp(page, false));
  return rules.element.children.filter((element) => {
    const countsOn = (one: LearningPage, at: number): MatchCounts => {
      const counts = matchesOn(one, element, partsOf([roots[at]!], element.key));
      // A list on a web page need not be labelled to its end, so more items than labels are no fault.
      const goesOn = element.list && one.page.isHtml && !one.example.complete && counts.labelled > 0;
      return goesOn ? { ...counts, found: counts.right } : counts;
    };
    const counts = sumCounts(labelled.map(countsOn));
    const judged = Math.max(counts.labelled, counts.found);
    const { value, list } = rules.parts.find(({ key }) => key === element.key) ?? {};
    const deciding = (list?.holder ?? value)?.start.filter(({ role }) => !role) ?? [];
    if (deciding.length >= OVERFITTED_RULE_COUNT) return true;
    return counts.labelled > 0 && judged - counts.right > 1 && counts.right < NEARLY_PERFECT * judged;
  });
}

function matchesOn({ page, example }: LearningPage, element: Element, items: readonly Item[]): MatchCounts {
  return countMatches(page, element, partsOf([example.root], element.key), items);
}

function foldsOf(examples: readonly LearningPage[]): [training: LearningPage[], heldOut: LearningPage[]][] {
  const count = Math.min(FOLDS, Math.ceil((FOLDS * ENOUGH_HELD_OUT) / examples.length));
  return Array.from({ length: count }, (_, fold) => [
    examples.filter((_, at) => at % FOLDS !== fold),
    examples.filter((_, at) => at % FOLDS === fold),
  ]);
}

interface HeldOutPage {
  readonly labelled: LearningPage;
  /** What the rules find of an element alone or, at some trust in them, with the tagger. */
  readonly itemsOf: (element: Element, trust?: number) => Item[];
}

function holdOut(
  elements: readonly Element[],
  rules: Rules,
  training: readonly LearningPage[],
  heldOut: readonly LearningPage[],
): HeldOutPage[] {
  const [wrapper, reader] = [new Wrapper(rules), new FreeTextReader(trainModel(elements, training))];
  return heldOut.map((labelled) => {
    const observed = reader.observe(labelled.page);
    const { pageText } = observed;
    const [mentions, root] = [reader.mentionsIn(observed), wrapper.markUp(labelled.page, false)];
    const itemsOf = (element: Element, trust?: number): Item[] => {
      const ruled = partsOf([root], element.key);
      const tagged = mentions.find(({ key }) => key === element.key);
      return tagged && trust !== undefined ? combineWithRules(pageText, element, tagged, ruled, trust) : ruled;
    };
    return { labelled, itemsOf };
  });
}

/** The trust in the rules at which the tagger does best, if it then beats them. */
function evaluateTagger(element: Element, pages: readonly HeldOutPage[]): TaggerEvaluation | undefined {
  const countsAt = (trust?: number): MatchCounts =>
    sumCounts(pages.map(({ labelled, itemsOf }) => matchesOn(labelled, element, itemsOf(element, trust))));
  const options = TRUSTS.map((trust) => ({ trust, tagged: countsAt(trust) }));
  const [{ trust, tagged }, ruled] = [best(options, ({ tagged }) => f1(tagged))!, countsAt()];
  if (f1(tagged) <= f1(ruled)) return undefined;
  const signs = pages.map(({ itemsOf }) => itemsOf(element, trust)).reduce(countAnomalies, NO_ANOMALIES);
  return { key: element.key, trust, tagged, ruled, signs };
}

function trainModel(elements: readonly Element[], labelled: readonly LearningPage[]): TaggerModel {
  const pageTexts = labelled.map(({ page }) => pageTextOf(page));
  const lexicon = lexiconOf(pageTexts);
  const known = new TaggerLexicon(lexicon);
  const observed = pageTexts.map((pageText) => observeText(pageText, known));
  const parts = elements.flatMap((element) => {
    const examples = labelled.map(({ example }, at) => ({
      observed: observed[at]!,
      labels: partsOf([example.root], element.key),
    }));
    return trainPart(element, examples) ?? [];
  });
  return { version: TAGGER_MODEL_VERSION, parts, lexicon };
}

import type { Item } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { evenSample, mean, sum } from "../../collections.ts";
import { OntomarkError, type Warning } from "../../errors.ts";
import { type Example, type ExampleSet, hasValues } from "../../examples/example.ts";
import type { Element } from "../../ontology/element.ts";
import { Page } from "../../page/page.ts";
import { inferConventions } from "../../values/index.ts";
import { labelForm } from "../context/labels.ts";
import { labelledText, occurrencesOf } from "../context/occurrences.ts";
import { distinctPairs, overlappingPaths } from "../judge/overlaps.ts";
import { findParts, wholeOf } from "../propose/rules/findings.ts";
import { withFullRecords } from "../propose/rules/visible-page.ts";
import { firstMentions } from "../propose/tagger/scoring.ts";
import { Language } from "../rules/language/language.ts";
import type { WildcardDefinitions } from "../rules/language/wildcards.ts";
import { type ElementRules, RULES_VERSION, type Rules } from "../rules/rules.ts";
import { type ExtractedPage, Wrapper } from "../wrapper.ts";
import { learnWithData, type TypedRun } from "./data/learn-data.ts";
import { withGuards } from "./guards.ts";
import { withPlacesFound } from "./places.ts";
import { type ElementReport, itemsAt, reportOn, withTaggerScores } from "./report.ts";
import { shortcomingsOf, type TrainingRun } from "./shortcomings.ts";
import { siteStatisticsOf } from "./site-statistics.ts";
import { nothingTaken } from "./stalker/task.ts";
import { learnParts } from "./stalker/tree-learner.ts";
import { type LearningPage, withTaggers } from "./tagger-selection.ts";
import { ALL_TECHNIQUES, type Techniques } from "./techniques.ts";
import { pageOf, templateOf } from "./template.ts";

export interface LearnOptions {
  /** Other pages of the same site. They show what is template and what is data. */
  readonly unlabelled?: readonly Source[];
  /** Further examples, against the same element tree, that only score the rules. */
  readonly pruning?: readonly Example[];
  readonly wildcards?: WildcardDefinitions;
  /** Tries no tagger and excludes no rows, as suits examples that are guessed and may lack values. */
  readonly rulesOnly?: boolean;
  /** @internal Changes the learned rules before the site's statistics are taken with them. */
  readonly revise?: (parts: readonly ElementRules[]) => ElementRules[];
  /** All of them, by default. */
  readonly techniques?: Techniques;
}

export interface Learned {
  readonly rules: Rules;
  readonly report: readonly ElementReport[];
  /** How many of the unlabelled pages were used. */
  readonly unlabelled: number;
  readonly warnings: readonly Warning[];
}

/** More unlabelled pages than this add time and no accuracy. */
export const MOST_UNLABELLED_PAGES = 60;
/** They are all in memory at once, at about ten times their size. */
const MOST_UNLABELLED_BYTES = 128 * 2 ** 20;

/** Learns a wrapper from labelled pages. */
export function learn({ element, examples }: ExampleSet, options: LearnOptions = {}): Learned {
  const { pruning = [] } = options;
  const labelled = [...examples, ...pruning].map(withPlacesFound).map((example, index) => ({
    example,
    page: pageOf(example),
    pruning: index >= examples.length,
  }));
  const sources = sampleOf(options.unlabelled ?? []);
  const unlabelled = sources.map((source) => new Page(source));
  const unprintedOnly = options.rulesOnly === true || options.techniques?.structure === false;
  const run = learnWithData({ element, labelled, unlabelled, wildcards: options.wildcards, unprintedOnly }, (pages) =>
    learnWithBestSpans(element, pages, unlabelled, options),
  );
  const warnings = [...run.warnings, ...(options.rulesOnly ? [] : shortcomingsOf(run, sources))];
  return { rules: run.rules, report: run.report, unlabelled: sources.length, warnings };
}

/** Learns from the pages as they are written and, if that differs, with spanning cells in all their rows. */
function learnWithBestSpans(
  element: Element,
  labelled: readonly LearningPage[],
  unlabelled: readonly Page[],
  options: LearnOptions,
): TypedRun {
  const asWritten = learnFrom(element, labelled, unlabelled, options);

  // Only rules can tell which tables hold records, and so whose spanning cells belong to each of their rows.
  const filled = ({ page, findings }: ExtractedPage): Page => withFullRecords(page, findings);
  const full = labelled.map((one, index) => ({ ...one, page: filled(asWritten.onExamples[index]!) }));
  if (full.every(({ page }, index) => page === labelled[index]!.page)) return asWritten;
  const inFull = learnFrom(element, full, asWritten.onUnlabelled.map(filled), options);
  if (errorsOf(inFull) <= errorsOf(asWritten)) return inFull;
  return { ...asWritten, rules: { ...asWritten.rules, template: { ...asWritten.rules.template!, keepsSpans: true } } };
}

/** The labels that rules miss, and the records that they find beyond those that are labelled. */
function errorsOf({ rules, report, onExamples }: TrainingRun): number {
  const wrapper = new Wrapper(rules);
  const extra = onExamples.map(
    ({ example, page, findings }) =>
      wrapper.markUp(page, false, findings).children.length - example.root.children.length,
  );
  const missed = report.map(({ labelled, right }) => labelled - right);
  return sum([...extra, ...missed].map((count) => Math.max(0, count)));
}

function learnFrom(
  element: Element,
  labelled: readonly LearningPage[],
  unlabelled: readonly Page[],
  options: LearnOptions,
): TypedRun {
  const { techniques = ALL_TECHNIQUES } = options;
  const learnRules = ruleLearner(labelled, unlabelled, options);
  const ruled = learnRules(labelled, element);
  const triesTagger = techniques.structure && !options.rulesOnly;
  const { rules, evaluations } = triesTagger
    ? withTaggers(ruled, labelled, learnRules)
    : { rules: ruled, evaluations: [] };

  const wrapper = new Wrapper(rules);
  const onExamples = labelled.map(({ example, page }) => ({ example, ...extractedBy(wrapper, page) }));
  const onUnlabelled = unlabelled.map((page) => extractedBy(wrapper, page));
  const roots = [...onExamples, ...onUnlabelled].map(({ root }) => root);
  const { conventions, warnings } = inferConventions(element, roots);
  const report = withTaggerScores(reportOn(rules.parts, onExamples, roots.slice(labelled.length)), evaluations);
  // A page that holds nothing may be of another kind, and says nothing of what is usual.
  const withValues = onExamples.filter(({ example }) => hasValues(example));
  const habits = techniques.structure ? siteStatisticsOf(wrapper, withValues, onUnlabelled) : undefined;
  const template = templateOf(withValues, habits?.salt ?? 0);
  return { rules: { ...rules, conventions, habits, template }, report, warnings, onExamples, onUnlabelled };
}

/** Returns a function because the tagger's cross-validation learns rules from several subsets of the examples. */
function ruleLearner(
  labelled: readonly LearningPage[],
  unlabelled: readonly Page[],
  { techniques = ALL_TECHNIQUES, wildcards = {}, rulesOnly = false, revise }: LearnOptions,
): (training: readonly LearningPage[], element: Element) => Rules {
  const language = new Language(wildcards);
  const labelledTexts = new Set(
    labelled.flatMap(({ example, page }) => checkedTexts(example, page, example.root.children, "")).map(labelForm),
  );
  if (labelledTexts.size === 0) {
    const problem = "The examples label nothing. Give at least one value.";
    throw new OntomarkError("no-labels", problem, labelled[0]?.example.position);
  }
  const scopes = techniques.structure ? unlabelled.map((page) => ({ scope: wholeOf(page) })) : [];
  return (training, element) => {
    const examples = training.map(({ example, page, pruning }) => ({
      scope: wholeOf(page),
      label: firstMentions(page, example.root),
      complete: example.complete,
      pruning,
    }));
    const task = { language, techniques, labelledTexts, isGuessed: rulesOnly, path: [] };
    const pagesWith = (values: boolean): Page[] =>
      training.flatMap(({ example, page }) => (hasValues(example) === values ? page : []));
    const pages = { withValues: pagesWith(true), empty: pagesWith(false), unlabelled };
    const partsFrom = (some: typeof examples): ElementRules[] =>
      learnParts({ ...task, taken: nothingTaken() }, element, some, scopes);
    // Rules that are shaped to avoid a page are often poor ones, so a guard is tried first.
    const positives = examples.filter(({ scope }) => !pages.empty.includes(scope.page));
    const learned = withGuards(language, partsFrom(positives), pages) ?? partsFrom(examples);
    const parts = revise?.(learned) ?? learned;
    const pairs = training.flatMap(({ example, page }) =>
      overlappingPaths(findParts(language, parts, wholeOf(page))).filter(
        (pair) => !techniques.structure || sharesText(example.root, page, pair),
      ),
    );
    const overlaps = distinctPairs(pairs);
    return { version: RULES_VERSION, parts, overlaps, habits: undefined, conventions: {}, wildcards, element };
  };
}

function extractedBy(wrapper: Wrapper, page: Page): ExtractedPage {
  const { findings } = wrapper.find(page);
  return { page, findings, root: wrapper.markUp(page, false, findings) };
}

function sampleOf(unlabelled: readonly Source[]): Source[] {
  const fitting = Math.ceil(MOST_UNLABELLED_BYTES / mean(unlabelled.map(({ bytes }) => bytes.length)));
  return evenSample(unlabelled, Math.min(MOST_UNLABELLED_PAGES, fitting));
}

/** The texts of the labels, each of which must be on its page. */
function checkedTexts(example: Example, page: Page, labels: readonly Item[], prefix: string): string[] {
  return labels.flatMap((label) => {
    const path = prefix + label.element.key;
    const text = labelledText(page, label);
    if (text && occurrencesOf(page, label, page.whole).length === 0) {
      const shown = text.length > 60 ? `${text.slice(0, 60)}…` : text;
      const problem = `The ${path} "${shown}" is not in the text, the attributes or the scripts of ${example.source.name}. Copy the value as the page prints it.`;
      throw new OntomarkError("value-not-found", problem, example.position);
    }
    return [...(text ? [text] : []), ...checkedTexts(example, page, label.children, `${path}.`)];
  });
}

/** Whether an example gives one element a text that holds another's. */
function sharesText(root: Item, page: Page, paths: readonly string[]): boolean {
  const [first, second] = paths.map((path) =>
    itemsAt(root, path.split(".")).flatMap((label) => labelledText(page, label) ?? []),
  );
  return first!.some((one) => second!.some((other) => one.includes(other) || other.includes(one)));
}

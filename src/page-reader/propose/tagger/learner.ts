import type { Item } from "../../../annotation/annotation.ts";
import { best, evenSample } from "../../../collections.ts";
import type { Example } from "../../../examples/example.ts";
import type { Element } from "../../../ontology/element.ts";
import type { Page } from "../../../page/page.ts";
import type { Rules } from "../../rules/rules.ts";
import { Wrapper } from "../../wrapper.ts";
import { observePassage } from "./features.ts";
import { Lexicon, lexiconOf } from "./lexicon.ts";
import { PROSE_VERSION, type ProseModel } from "./model.ts";
import { isTooLong, passageOf } from "./passage.ts";
import { combined, ProseReader } from "./reader.ts";
import { NO_SIGNS, type TaggerSigns, withPage } from "./signs.ts";
import { type Counts, f1, partsOf, tally, total } from "./tally.ts";
import { trainPart } from "./training.ts";

export interface Labelled {
  readonly example: Example;
  readonly page: Page;
  /** It only scores. */
  readonly pruning: boolean;
}

/** Learns rules for some of an element's parts. */
type RuleLearner = (labelled: readonly Labelled[], element: Element) => Rules;

/** How an element that the tagger reads did on examples that neither learner had seen. */
export interface Verdict {
  readonly key: string;
  readonly trust: number;
  readonly tagged: Counts;
  readonly ruled: Counts;
  readonly signs: TaggerSigns;
}

/** With fewer examples a tagger learns too little, and too few can be held out to tell. */
const FEWEST_EXAMPLES = 6;
const NEARLY_PERFECT = 0.95;
/** So many alternative rules may fit the examples and little else. */
const PATCHWORK = 4;
const FOLDS = 3;
/** Holding out this many is enough to choose by. */
const ENOUGH_HELD_OUT = 30;
/** Rules gain nothing from more, and the trial rules are thrown away. */
const MOST_FOR_TRIAL_RULES = 40;
/** The rules are ignored, back the tagger up, fill its gaps, or lead. */
const TRUSTS = [0, 0.15, 0.5, 0.95];

/** Gives a tagger to each element whose rules fall short, if it does better on the pruning set. */
export function withProse(
  rules: Rules,
  labelled: readonly Labelled[],
  learnRules: RuleLearner,
): { rules: Rules; verdicts: Verdict[] } {
  const teachers = labelled.filter(({ pruning }) => !pruning);
  const weak = teachers.length < FEWEST_EXAMPLES ? [] : weakElements(rules, labelled);
  if (weak.length === 0 || labelled.some(({ page }) => isTooLong(page))) return { rules, verdicts: [] };
  const trialRules = (some: readonly Labelled[]): Rules =>
    learnRules(evenSample(some, MOST_FOR_TRIAL_RULES), { ...rules.element, children: weak });
  const pruning = labelled.filter((one) => one.pruning);
  const heldOut =
    pruning.length > 0
      ? trial(weak, rules, teachers, pruning)
      : foldsOf(teachers).flatMap(([training, others]) => trial(weak, trialRules(training), training, others));
  const verdicts = weak.flatMap((element) => verdictOn(element, heldOut) ?? []);
  if (verdicts.length === 0) return { rules, verdicts };
  const verdictOf = (key: string): Verdict | undefined => verdicts.find((verdict) => verdict.key === key);
  const model = trainModel(
    weak.filter(({ key }) => verdictOf(key)),
    teachers,
  );
  const tagged = model.parts.map(({ key, ...part }) => {
    const { trust, signs } = verdictOf(key)!;
    return { key, trust, signs, ...part };
  });
  const parts = rules.parts.map((part) => (verdictOf(part.key)?.trust === 0 ? { key: part.key } : part));
  return { rules: { ...rules, parts, prose: { ...model, parts: tagged } }, verdicts };
}

function weakElements(rules: Rules, labelled: readonly Labelled[]): Element[] {
  const wrapper = new Wrapper(rules);
  const roots = labelled.map(({ page }) => wrapper.markUp(page, false));
  return rules.element.children.filter((element) => {
    const countsOn = (one: Labelled, at: number): Counts => {
      const counts = tallyOn(one, element, partsOf([roots[at]!], element.key));
      // A list on a web page need not be labelled to its end, so more items than labels are no fault.
      const goesOn = element.list && one.page.isHtml && !one.example.complete && counts.labelled > 0;
      return goesOn ? { ...counts, found: counts.right } : counts;
    };
    const counts = total(labelled.map(countsOn));
    const judged = Math.max(counts.labelled, counts.found);
    const { value, list } = rules.parts.find(({ key }) => key === element.key) ?? {};
    const deciding = (list?.holder ?? value)?.start.filter(({ role }) => !role) ?? [];
    if (deciding.length >= PATCHWORK) return true;
    return counts.labelled > 0 && judged - counts.right > 1 && counts.right < NEARLY_PERFECT * judged;
  });
}

function tallyOn({ page, example }: Labelled, element: Element, items: readonly Item[]): Counts {
  return tally(page, element, partsOf([example.root], element.key), items);
}

function foldsOf(examples: readonly Labelled[]): [training: Labelled[], heldOut: Labelled[]][] {
  const count = Math.min(FOLDS, Math.ceil((FOLDS * ENOUGH_HELD_OUT) / examples.length));
  return Array.from({ length: count }, (_, fold) => [
    examples.filter((_, at) => at % FOLDS !== fold),
    examples.filter((_, at) => at % FOLDS === fold),
  ]);
}

/** A page that neither learner saw. */
interface HeldOut {
  readonly labelled: Labelled;
  /** What the rules find of an element alone or, at some trust in them, with the tagger. */
  readonly itemsOf: (element: Element, trust?: number) => Item[];
}

function trial(
  elements: readonly Element[],
  rules: Rules,
  training: readonly Labelled[],
  heldOut: readonly Labelled[],
): HeldOut[] {
  const [wrapper, reader] = [new Wrapper(rules), new ProseReader(trainModel(elements, training))];
  return heldOut.map((labelled) => {
    const observed = reader.observe(labelled.page);
    const { passage } = observed;
    const [mentions, root] = [reader.mentionsIn(observed), wrapper.markUp(labelled.page, false)];
    const itemsOf = (element: Element, trust?: number): Item[] => {
      const ruled = partsOf([root], element.key);
      const tagged = mentions.find(({ key }) => key === element.key);
      return tagged && trust !== undefined ? combined(passage, element, tagged, ruled, trust) : ruled;
    };
    return { labelled, itemsOf };
  });
}

/** The trust in the rules at which the tagger does best, if it then beats them. */
function verdictOn(element: Element, pages: readonly HeldOut[]): Verdict | undefined {
  const countsAt = (trust?: number): Counts =>
    total(pages.map(({ labelled, itemsOf }) => tallyOn(labelled, element, itemsOf(element, trust))));
  const options = TRUSTS.map((trust) => ({ trust, tagged: countsAt(trust) }));
  const [{ trust, tagged }, ruled] = [best(options, ({ tagged }) => f1(tagged))!, countsAt()];
  if (f1(tagged) <= f1(ruled)) return undefined;
  const signs = pages.map(({ itemsOf }) => itemsOf(element, trust)).reduce(withPage, NO_SIGNS);
  return { key: element.key, trust, tagged, ruled, signs };
}

function trainModel(elements: readonly Element[], labelled: readonly Labelled[]): ProseModel {
  const passages = labelled.map(({ page }) => passageOf(page));
  const lexicon = lexiconOf(passages);
  const known = new Lexicon(lexicon);
  const observed = passages.map((passage) => observePassage(passage, known));
  const parts = elements.flatMap((element) => {
    const lessons = labelled.map(({ example }, at) => ({
      observed: observed[at]!,
      labels: partsOf([example.root], element.key),
    }));
    return trainPart(element, lessons) ?? [];
  });
  return { version: PROSE_VERSION, parts, lexicon };
}

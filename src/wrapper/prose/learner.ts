import type { Item } from "../../annotation/annotation.ts";
import type { Example } from "../../annotation/example.ts";
import type { Element } from "../../ontology/element.ts";
import type { Page } from "../../page/page.ts";
import { best, evenSample } from "../collections.ts";
import type { Rules } from "../rules.ts";
import { Wrapper } from "../wrapper.ts";
import { observePassage } from "./features.ts";
import { Lexicon, lexiconOf } from "./lexicon.ts";
import { PROSE_VERSION, type ProseModel } from "./model.ts";
import { isTooLong, passageOf } from "./passage.ts";
import { combined, ProseReader } from "./reader.ts";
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
  const trials =
    teachers.length < labelled.length
      ? [
          trial(
            weak,
            rules,
            teachers,
            labelled.filter(({ pruning }) => pruning),
          ),
        ]
      : foldsOf(teachers).map(([training, heldOut]) => trial(weak, trialRules(training), training, heldOut));
  const verdicts = weak.flatMap(({ key }, at): Verdict[] => {
    const [ruled, ...tagged] = [0, ...TRUSTS].map((_, option) => total(trials.map((counts) => counts[at]![option]!)));
    const winner = best(tagged, f1)!;
    return f1(winner) > f1(ruled!)
      ? [{ key, trust: TRUSTS[tagged.indexOf(winner)]!, tagged: winner, ruled: ruled! }]
      : [];
  });
  if (verdicts.length === 0) return { rules, verdicts };
  const trustIn = (key: string): number | undefined => verdicts.find((verdict) => verdict.key === key)?.trust;
  const model = trainModel(
    weak.filter(({ key }) => trustIn(key) !== undefined),
    teachers,
  );
  const prose = { ...model, parts: model.parts.map(({ key, ...part }) => ({ key, trust: trustIn(key), ...part })) };
  const parts = rules.parts.map((part) => (trustIn(part.key) === 0 ? { key: part.key } : part));
  return { rules: { ...rules, parts, prose }, verdicts };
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

/** For each element, how the rules do alone, and then the tagger at each level of trust in them. */
function trial(
  elements: readonly Element[],
  rules: Rules,
  training: readonly Labelled[],
  heldOut: readonly Labelled[],
): Counts[][] {
  const [wrapper, reader] = [new Wrapper(rules), new ProseReader(trainModel(elements, training))];
  const pages = heldOut.map((one) => {
    const observed = reader.observe(one.page);
    return {
      one,
      passage: observed.passage,
      mentions: reader.mentionsIn(observed),
      root: wrapper.markUp(one.page, false),
    };
  });
  return elements.map((element) =>
    [undefined, ...TRUSTS].map((trust) =>
      total(
        pages.map(({ one, passage, mentions, root }) => {
          const ruled = partsOf([root], element.key);
          const tagged = mentions.find(({ key }) => key === element.key);
          return tallyOn(
            one,
            element,
            tagged && trust !== undefined ? combined(passage, element, tagged, ruled, trust) : ruled,
          );
        }),
      ),
    ),
  );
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

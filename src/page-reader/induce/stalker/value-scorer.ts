import { best, evenSample, mean } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { type Occurrence, textAt } from "../../context/edges.ts";
import { textAfter } from "../../context/surroundings.ts";
import { isInBrackets } from "../../propose/rules/lists.ts";
import { cutSides } from "../../propose/rules/whole-numbers.ts";
import { lineAround } from "../../rules/language/steps.ts";
import { likeness, profileOf, type ValueProfile } from "../../rules/profile.ts";
import { contextOf, contextSimilarity, type OccurrenceContext, trailOf, wordAfter } from "./context.ts";
import { distractorsIn } from "./distractors.ts";
import { EndScorer, PROSE_LENGTH, type WeightedFeature, weightedSum } from "./end-scorer.ts";
import type { InductionTask, PositiveExample } from "./task.ts";
import { isMereNumber } from "./text-landmarks.ts";

/** Any two capitalised words could be a name, so it takes such a key, or many examples, to say that they are. */
const PERSON_KEY = /speaker|author|host|presenter|lecturer|director|editor|organi[sz]er|chair|person/i;
const FOOTNOTE_MARK = /\[\d{1,3}\]$/;
const ENDS_WITH_INITIAL = /(^| )\p{Lu}$/u;
/** One name or title says little about the length of the next: "MIT" may be followed by forty letters. */
const WORDS_SPREAD = 1.1;
const EXAMPLES_WITH_DISTRACTORS = 3;
const DISTRACTOR_MARGIN = 0.8;
const NEAR_TOKENS = 16;
const NEAR_CHARACTERS = 200;
const MOST_EXAMPLES = 12;

/** Scores candidates on unlabelled pages by how similar their text, context and extent are to the examples'. */
export class ValueScorer {
  readonly endScorer: EndScorer;
  private readonly texts: readonly string[];
  private readonly profile: ValueProfile;
  private readonly contexts: readonly OccurrenceContext[];
  private readonly distractors: readonly OccurrenceContext[];
  /** The word that follows every example, if one does. */
  private readonly unit: string | undefined;
  /** The element whose value stands right before every example, if one does. */
  private readonly neighbour: string | undefined;
  /** The symbol that follows every example beyond an inline tag, which other values may lack. */
  private readonly separator: string;
  private readonly variesByScope: boolean;
  private readonly avoidsOtherValues: boolean;

  constructor(
    private readonly task: InductionTask,
    positives: readonly PositiveExample[],
  ) {
    const texts = positives.map(({ scope, target }) => textAt(scope.page, target));
    this.texts = texts;
    const isPerson = task.path.some((key) => PERSON_KEY.test(key)) || new Set(texts).size >= 8;
    const typed = profileOf(texts, task.language.wildcards, isPerson ? ["PERSON"] : []);
    const isNumber = typed.kind === "TIME" && texts.every((text) => isMereNumber(task, text));
    const profile = isNumber ? { ...typed, kind: "NUMBER" } : typed;
    const isWords = profile.digits[1] === 0 && !profile.kind;
    const spread = isWords
      ? Math.max(profile.length[1], WORDS_SPREAD / Math.sqrt(new Set(texts).size))
      : profile.length[1];
    const cuts = [...new Set(positives.flatMap(({ scope, target }) => cutSides(scope.page, target)))];
    this.profile = { ...profile, length: [profile.length[0], spread], ...(cuts.length > 0 && { cuts }) };
    this.contexts = evenSample(positives, MOST_EXAMPLES).map(({ scope, target }) =>
      contextOf(task, scope.page, target),
    );
    this.distractors = evenSample(positives, EXAMPLES_WITH_DISTRACTORS).flatMap((positive) =>
      distractorsIn(positive).map((distractor) => contextOf(task, positive.scope.page, distractor)),
    );
    this.endScorer = new EndScorer(task, positives);
    const [unit, ...otherUnits] = new Set(positives.map(({ scope, target }) => wordAfter(scope.page, target)));
    const isUnit = unit && otherUnits.length === 0 && !task.language.wildcards.spans("MERIDIEM", unit);
    this.unit = isUnit && task.template.shareOfWords(unit) > 0.3 ? unit : undefined;
    this.variesByScope = task.template.size > 4 && texts.every((text) => task.template.shareOfWords(text) < 0.25);
    const [neighbour, ...otherNeighbours] = new Set(
      positives.map(({ scope, target }) => adjoined(task, scope.page, target)),
    );
    this.neighbour = otherNeighbours.length === 0 ? neighbour : undefined;
    const [separator, ...otherSeparators] = new Set(
      positives.map(({ scope, target }) => separatorAfter(scope.page, target)),
    );
    this.separator =
      otherSeparators.length === 0 && positives.every(({ scope, target }) => !trailOf(scope.page, target))
        ? separator!
        : "";
    this.avoidsOtherValues = !positives.some(({ scope, target }) => isTaken(task, scope.page, target));
  }

  /** A few examples understate how much values vary. What the rules find elsewhere widens their profile. */
  profileWith(found: readonly string[]): ValueProfile {
    const { length, digits } = profileOf([...this.texts, ...found], this.task.language.wildcards);
    return { ...this.profile, length, digits };
  }

  /** The log-odds that the element starts here. */
  place(page: Page, occurrence: Occurrence): number {
    const context = contextOf(this.task, page, occurrence);
    const similarities = this.contexts.map((known) => contextSimilarity(known, context));
    const isTakenByOther = this.avoidsOtherValues && isTaken(this.task, page, occurrence);
    const isDistractor = this.distractors.some(
      (distractor) => contextSimilarity(distractor, context) > Math.max(...similarities) + DISTRACTOR_MARGIN,
    );
    const leavesNoText = this.neighbour !== undefined && adjoined(this.task, page, occurrence) === this.neighbour;
    return (
      (2 * Math.max(...similarities) + mean(similarities)) / 3 +
      (leavesNoText ? 2.5 : 0) -
      (isTakenByOther ? 3 : 0) -
      (isDistractor ? 5 : 0)
    );
  }

  /** The log-odds that this text is a value. */
  text(page: Page, occurrence: Occurrence): number {
    const text = textAt(page, occurrence);
    const lacksUnit = this.unit !== undefined && wordAfter(page, occurrence) !== this.unit;
    const isTemplate = this.variesByScope && text.length < PROSE_LENGTH && this.task.template.shareOfRun(text) > 0.6;
    const unitPenalty = lacksUnit ? (this.profile.kind === "NUMBER" ? 5 : 1) : 0;
    return (
      likeness(text, this.profile, this.task.language.wildcards) -
      (/[:：]$/.test(text) ? 2 : 0) -
      (isTemplate ? 6 : 0) -
      unitPenalty
    );
  }

  /** The log-odds that a value that starts rightly ends here. */
  extent(page: Page, range: Range): number {
    const trail = trailOf(page, range);
    const text = page.print(range);
    const isUsualTrail = this.contexts.some((known) => known.trail === trail);
    const evidence: WeightedFeature[] = [
      [isUsualTrail, 0.5],
      [this.separator !== "" && separatorAfter(page, range) === this.separator, 1.5],
      [!isUsualTrail && trail !== "", trail === "a" ? -2.5 : -1],
      [trail === "." && ENDS_WITH_INITIAL.test(text), -2],
      [FOOTNOTE_MARK.test(text) && !this.texts.some((known) => FOOTNOTE_MARK.test(known)), -4],
      [isInBrackets(text), -1],
      [this.cutsPhrase(page, range), -3],
    ];
    return Math.max(-2, this.text(page, range)) + weightedSum(evidence) + this.endScorer.logOdds(page, range);
  }

  private cutsPhrase(page: Page, range: Range): boolean {
    const { kind } = this.profile;
    const text = page.print(range);
    return (
      kind !== undefined &&
      this.task.language.wildcards.lengthAt(kind, text + textAfter(page, range.to).slice(0, 40), 0) > text.length
    );
  }
}

function separatorAfter(page: Page, { to }: Range): string {
  const line = lineAround(page, to, { from: to, to: Math.min(page.whole.to, to + NEAR_CHARACTERS) });
  return /^[^\p{L}\p{N}]/u.exec(page.print(line))?.[0] ?? "";
}

/** The element whose value ends before a range, with no word between. */
function adjoined({ taken }: InductionTask, page: Page, { from }: Range): string | undefined {
  const previous = best(taken(page), ({ to }) => (to <= from ? to : -1));
  const isNear = previous && previous.to <= from && page.tokenAt(from) - page.tokenAt(previous.to) < NEAR_TOKENS;
  return isNear && !/[\p{L}\p{N}]/u.test(page.print({ from: previous.to, to: from })) ? previous.path : undefined;
}

function isTaken({ taken }: InductionTask, page: Page, { from }: Range): boolean {
  return taken(page).some((range) => range.from <= from && from < range.to);
}

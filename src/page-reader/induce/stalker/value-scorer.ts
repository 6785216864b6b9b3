import { evenSample, mean } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { type Occurrence, textAt } from "../../context/edges.ts";
import { textAfter } from "../../context/surroundings.ts";
import { isInBrackets } from "../../propose/rules/lists.ts";
import { cutSides } from "../../propose/rules/whole-numbers.ts";
import { likeness, profileOf, type ValueProfile } from "../../rules/profile.ts";
import { type Context, contextOf, resemblance, trailOf, wordAfter } from "./context.ts";
import { decoysIn } from "./distractors.ts";
import { Closings, type Evidence, PROSE_LENGTH, weighed } from "./end-scorer.ts";
import type { Goal, Task } from "./task.ts";

/** Any two capitalised words could be a name, so it takes such a key, or many examples, to say that they are. */
const PERSON_KEY = /speaker|author|host|presenter|lecturer|director|editor|organi[sz]er|chair|person/i;
const FOOTNOTE_MARK = /\[\d{1,3}\]$/;
const ENDS_WITH_INITIAL = /(^| )\p{Lu}$/u;
/** One name or title says little about the length of the next: "MIT" may be followed by forty letters. */
const WORDS_SPREAD = 1.1;
const GOALS_WITH_DECOYS = 3;
const DECOY_MARGIN = 0.8;
const MOST_EXAMPLES = 12;

/** Stands in for a labeller on the unlabelled pages: it says how like the examples a value and its place are. */
export class Judge {
  readonly closings: Closings;
  private readonly texts: readonly string[];
  private readonly profile: ValueProfile;
  private readonly contexts: readonly Context[];
  private readonly decoys: readonly Context[];
  /** The word that follows every example, if one does. */
  private readonly unit: string | undefined;
  private readonly variesByScope: boolean;
  private readonly keepsApart: boolean;

  constructor(
    private readonly task: Task,
    goals: readonly Goal[],
  ) {
    const texts = goals.map(({ scope, target }) => textAt(scope.page, target));
    this.texts = texts;
    const isPerson = task.path.some((key) => PERSON_KEY.test(key)) || new Set(texts).size >= 8;
    const profile = profileOf(texts, task.language.wildcards, isPerson ? ["PERSON"] : []);
    const isWords = profile.digits[1] === 0 && !profile.kind;
    const spread = isWords
      ? Math.max(profile.length[1], WORDS_SPREAD / Math.sqrt(new Set(texts).size))
      : profile.length[1];
    const cuts = [...new Set(goals.flatMap(({ scope, target }) => cutSides(scope.page, target)))];
    this.profile = { ...profile, length: [profile.length[0], spread], ...(cuts.length > 0 && { cuts }) };
    this.contexts = evenSample(goals, MOST_EXAMPLES).map(({ scope, target }) => contextOf(task, scope.page, target));
    this.decoys = evenSample(goals, GOALS_WITH_DECOYS).flatMap((goal) =>
      decoysIn(goal).map((decoy) => contextOf(task, goal.scope.page, decoy)),
    );
    this.closings = new Closings(task, goals);
    const [unit, ...otherUnits] = new Set(goals.map(({ scope, target }) => wordAfter(scope.page, target)));
    const isUnit = unit && otherUnits.length === 0 && !task.language.wildcards.spans("MERIDIEM", unit);
    this.unit = isUnit && task.template.shareOfWords(unit) > 0.3 ? unit : undefined;
    this.variesByScope = task.template.size > 4 && texts.every((text) => task.template.shareOfWords(text) < 0.25);
    this.keepsApart = !goals.some(({ scope, target }) => isTaken(task, scope.page, target));
  }

  /** A few examples understate how much values vary. What the rules find elsewhere widens their profile. */
  profileWith(found: readonly string[]): ValueProfile {
    const { length, digits } = profileOf([...this.texts, ...found], this.task.language.wildcards);
    return { ...this.profile, length, digits };
  }

  /** The log-odds that the element starts here. */
  place(page: Page, occurrence: Occurrence): number {
    const context = contextOf(this.task, page, occurrence);
    const resemblances = this.contexts.map((known) => resemblance(known, context));
    const trespasses = this.keepsApart && isTaken(this.task, page, occurrence);
    const isDecoy = this.decoys.some((decoy) => resemblance(decoy, context) > Math.max(...resemblances) + DECOY_MARGIN);
    return (2 * Math.max(...resemblances) + mean(resemblances)) / 3 - (trespasses ? 3 : 0) - (isDecoy ? 5 : 0);
  }

  /** The log-odds that this text is a value. */
  text(page: Page, occurrence: Occurrence): number {
    const text = textAt(page, occurrence);
    const lacksUnit = this.unit !== undefined && wordAfter(page, occurrence) !== this.unit;
    const isTemplate = this.variesByScope && text.length < PROSE_LENGTH && this.task.template.shareOfRun(text) > 0.8;
    const unitDoubt = lacksUnit ? (this.profile.kind === "NUMBER" ? 5 : 1) : 0;
    return (
      likeness(text, this.profile, this.task.language.wildcards) -
      (/[:：]$/.test(text) ? 2 : 0) -
      (isTemplate ? 4 : 0) -
      unitDoubt
    );
  }

  /** The log-odds that a value that starts rightly ends here. */
  extent(page: Page, range: Range): number {
    const trail = trailOf(page, range);
    const text = page.print(range);
    const isUsualTrail = this.contexts.some((known) => known.trail === trail);
    const evidence: Evidence[] = [
      [isUsualTrail, 0.5],
      [!isUsualTrail && trail !== "", trail === "a" ? -2.5 : -1],
      [trail === "." && ENDS_WITH_INITIAL.test(text), -2],
      [FOOTNOTE_MARK.test(text) && !this.texts.some((known) => FOOTNOTE_MARK.test(known)), -4],
      [isInBrackets(text), -1],
      [this.cutsPhrase(page, range), -3],
    ];
    return Math.max(-2, this.text(page, range)) + weighed(evidence) + this.closings.logOdds(page, range);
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

function isTaken({ taken }: Task, page: Page, { from }: Range): boolean {
  return taken(page).some((range) => range.from <= from && from < range.to);
}

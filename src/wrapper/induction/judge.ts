import type { Page, Range } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import { evenSample, mean, sum } from "../collections.ts";
import { type Occurrence, startAt, textAt } from "../edges.ts";
import { cursorIn } from "../language/steps.ts";
import { isInBrackets } from "../lists.ts";
import { likeness, type Profile, profileOf } from "../profile.ts";
import { hasBreak, opensLine, signatureOf, textAfter } from "../surroundings.ts";
import { type Context, contextOf, resemblance, trailOf, wordAfter } from "./context.ts";
import { decoysIn } from "./decoys.ts";
import { type Goal, namesElement, type Task } from "./task.ts";

/** Any two capitalised words could be a name, so it takes such a key, or many examples, to say that they are. */
const PERSON_KEY = /speaker|author|host|presenter|lecturer|director|editor|organi[sz]er|chair|person/i;
const FOOTNOTE_MARK = /\[\d{1,3}\]$/;
const ENDS_WITH_INITIAL = /(^| )\p{Lu}$/u;
/** One name or title says little about the length of the next: "MIT" may be followed by forty letters. */
const WORDS_SPREAD = 1.1;
const GOALS_WITH_DECOYS = 3;
const DECOY_MARGIN = 0.8;
const MOST_EXAMPLES = 12;
/** Longer values are prose, which may run over any number of paragraphs. */
export const PROSE_LENGTH = 140;

/** Stands in for a labeller on the unlabelled pages: it says how like the examples a value and its place are. */
export class Judge {
  private readonly texts: readonly string[];
  private readonly profile: Profile;
  private readonly contexts: readonly Context[];
  private readonly decoys: readonly Context[];
  /** The word that follows every example, if one does. */
  private readonly unit: string | undefined;
  private readonly closures: ReadonlySet<string>;
  private readonly variesByScope: boolean;
  private readonly keepsApart: boolean;
  private readonly isProse: boolean;
  private readonly takesAllParagraphs: boolean;
  private readonly oneLine: boolean;
  private readonly closesLine: boolean;
  private readonly labels: ReadonlySet<string>;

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
    this.profile = { ...profile, length: [profile.length[0], spread] };
    this.contexts = evenSample(goals, MOST_EXAMPLES).map(({ scope, target }) => contextOf(task, scope.page, target));
    this.decoys = evenSample(goals, GOALS_WITH_DECOYS).flatMap((goal) =>
      decoysIn(goal).map((decoy) => contextOf(task, goal.scope.page, decoy)),
    );
    this.isProse = mean(texts.map(({ length }) => length)) >= PROSE_LENGTH;
    this.takesAllParagraphs = this.isProse && !goals.some(({ scope, target }) => precedesParagraph(scope.page, target));
    this.oneLine = !this.isProse && !goals.some(({ scope, target }) => hasBreak(scope.page, target));
    this.closesLine =
      this.oneLine &&
      goals.every(
        ({ scope: { page }, target }) => closesOneLine(page, target) && !opensLine(page, page.tokenAt(target.from)),
      );
    const [unit, ...otherUnits] = new Set(goals.map(({ scope, target }) => wordAfter(scope.page, target)));
    const isUnit = unit && otherUnits.length === 0 && !task.language.wildcards.spans("MERIDIEM", unit);
    this.unit = isUnit && task.template.shareOfWords(unit) > 0.3 ? unit : undefined;
    this.closures = new Set(goals.flatMap((goal) => ownBlocks(task, goal, this.isProse)));
    this.variesByScope = task.template.size > 4 && texts.every((text) => task.template.shareOfWords(text) < 0.25);
    this.keepsApart = !goals.some(({ scope, target }) => isTaken(task, scope.page, target));
    this.labels = new Set(goals.flatMap(({ scope, target }) => this.templateIn(scope.page, target)));
  }

  /** A few examples understate how much values vary. What the rules find elsewhere widens their profile. */
  profileWith(found: readonly string[]): Profile {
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
    const endsRun = trail === "";
    const closesWell =
      endsRun &&
      (this.closesAsUsual(page, range) ||
        this.precedesLabel(page, range) ||
        (this.closesLine && closesOneLine(page, range)));
    const strayLabels = this.strayLabels(page, range).length;
    const evidence: [holds: boolean, logOdds: number][] = [
      [isUsualTrail, 0.5],
      [!isUsualTrail && !endsRun, trail === "a" ? -2.5 : -1],
      [endsRun, closesWell ? 1 : -1.5],
      [trail === "." && ENDS_WITH_INITIAL.test(text), -2],
      [this.oneLine && hasBreak(page, range), -1.2],
      [FOOTNOTE_MARK.test(text) && !this.texts.some((known) => FOOTNOTE_MARK.test(known)), -4],
      [isInBrackets(text), -1],
      [this.cutsPhrase(page, range), -3],
      [this.takesAllParagraphs && endsRun && precedesParagraph(page, range) && !this.precedesLabel(page, range), -3],
      [strayLabels > 0, strayLabels > 1 ? -3 : -1.5],
    ];
    return Math.max(-2, this.text(page, range)) + sum(evidence.map(([holds, logOdds]) => (holds ? logOdds : 0)));
  }

  /** The template text in a range that no example's value holds. */
  strayLabels(page: Page, range: Range): string[] {
    return this.templateIn(page, range).filter((label) => !this.labels.has(label));
  }

  private cutsPhrase(page: Page, range: Range): boolean {
    const { kind } = this.profile;
    const text = page.print(range);
    return (
      kind !== undefined &&
      this.task.language.wildcards.lengthAt(kind, text + textAfter(page, range.to).slice(0, 40), 0) > text.length
    );
  }

  private precedesLabel(page: Page, { to }: Range): boolean {
    const next = startAt(page, cursorIn(page.whole, to));
    return this.isProse && next !== undefined && this.strayLabels(page, { from: to - 1, to: next + 1 }).length > 0;
  }

  private closesAsUsual(page: Page, range: Range): boolean {
    const blocks = blocksClosedBy(page, range, this.isProse);
    return (blocks.length > 0 ? blocks : [NONE]).some((element) => this.closures.has(signatureOf(page, element)));
  }

  /** The runs of template text after the first run of a range. */
  private templateIn(page: Page, { from, to }: Range): string[] {
    const runs: string[] = [];
    for (let token = page.tokenAt(from) + 1; page.start(token) < to; token++) {
      const text = page.isText(token) && opensLine(page, token) ? page.text(token) : "";
      if (text.length > 2 && this.task.template.size > 2 && this.task.template.shareOfRun(text) >= 0.3) runs.push(text);
    }
    return runs;
  }
}

function closesOneLine(page: Page, range: Range): boolean {
  const next = startAt(page, cursorIn(page.whole, range.to));
  return !hasBreak(page, range) && (next === undefined || hasBreak(page, { from: range.to - 1, to: next }));
}

/** Whether a range ends a plain paragraph, and another follows at once. */
function precedesParagraph(page: Page, { to }: Range): boolean {
  const paragraph = page.ancestors(page.tokenBefore(to)).find((element) => page.isBlock(element));
  if (paragraph === undefined || signatureOf(page, paragraph) !== "p.") return false;
  const closer = page.tokens.closers[paragraph]!;
  const next = page.isOpening(closer) ? closer : closer + 1;
  const isLast = !page.print({ from: to, to: page.start(closer) });
  return isLast && page.isOpening(next) && signatureOf(page, next) === "p." && page.print(page.content(next)) !== "";
}

/** The blocks that end where a range does, innermost first. Unless it is prose, those that it fills count first. */
function blocksClosedBy(page: Page, { from, to }: Range, isProse: boolean): number[] {
  const next = startAt(page, cursorIn(page.whole, to)) ?? page.whole.to;
  const closed = page
    .ancestors(page.tokenAt(from))
    .filter((element) => page.isBlock(element) && page.content(element).to >= to && page.content(element).to <= next);
  const filled = closed.filter((element) => startAt(page, cursorIn(page.content(element))) === from);
  return isProse ? closed : filled.length > 0 ? filled : closed.slice(0, 1);
}

/** The blocks that are a value's own: one named for it, or else the outermost and any with a class. */
function ownBlocks(task: Task, { scope: { page }, target }: Goal, isProse: boolean): string[] {
  const signatures = blocksClosedBy(page, target, isProse).map((element) => signatureOf(page, element));
  const named = signatures.filter((signature) => namesElement(task, signature));
  return named.length > 0
    ? named
    : [signatures.at(-1) ?? "", ...signatures.filter((signature) => !signature.endsWith("."))];
}

function isTaken({ taken }: Task, page: Page, { from }: Range): boolean {
  return taken(page).some((range) => range.from <= from && from < range.to);
}

import type { Page, Range } from "../../page/page.ts";
import { type Occurrence, textAt } from "../edges.ts";
import { isInBrackets } from "../lists.ts";
import { likeness, type Profile, profileOf } from "../profile.ts";
import { evenSample, mean } from "./collections.ts";
import { type Context, contextOf, resemblance, trailOf, wordAfter } from "./context.ts";
import type { Goal, Task } from "./task.ts";

const MOST_EXAMPLES = 12;
/** Longer values are prose, which may run over any number of paragraphs. */
const LONGEST_LINE = 150;

export function probability(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Stands in for a labeller on the unlabelled pages: it says how like the examples a value and its place are. */
export class Judge {
  readonly profile: Profile;
  private readonly contexts: readonly Context[];
  /** The word that follows every example, if one does. */
  private readonly unit: string | undefined;
  private readonly oneLine: boolean;
  private readonly labels: ReadonlySet<string>;

  constructor(
    private readonly task: Task,
    goals: readonly Goal[],
  ) {
    const texts = goals.map(({ scope, target }) => textAt(scope.page, target));
    this.profile = profileOf(texts, task.language.wildcards);
    this.contexts = evenSample(goals, MOST_EXAMPLES).map(({ scope, target }) => contextOf(task, scope.page, target));
    this.oneLine =
      mean(texts.map(({ length }) => length)) < LONGEST_LINE &&
      !goals.some(({ scope, target }) => hasBreak(scope.page, target));
    const [unit, ...otherUnits] = new Set(goals.map(({ scope, target }) => wordAfter(scope.page, target)));
    this.unit = unit && otherUnits.length === 0 && task.template.shareOfWords(unit) > 0.3 ? unit : undefined;
    this.labels = new Set(goals.flatMap(({ scope, target }) => this.templateIn(scope.page, target)));
  }

  /** The log-odds that the element starts here. */
  place(page: Page, occurrence: Occurrence): number {
    const context = contextOf(this.task, page, occurrence);
    const resemblances = this.contexts.map((known) => resemblance(known, context));
    return (2 * Math.max(...resemblances) + mean(resemblances)) / 3;
  }

  /** The log-odds that this text is a value. */
  text(page: Page, occurrence: Occurrence): number {
    const text = textAt(page, occurrence);
    const lacksUnit = this.unit !== undefined && wordAfter(page, occurrence) !== this.unit;
    const unitDoubt = lacksUnit ? (this.profile.kind === "NUMBER" ? 5 : 1) : 0;
    return likeness(text, this.profile, this.task.language.wildcards) - (/[:：]$/.test(text) ? 2 : 0) - unitDoubt;
  }

  /** The log-odds that a value that starts rightly ends here. */
  extent(page: Page, range: Range): number {
    const trail = trailOf(page, range);
    const usualTrail = this.contexts.some((known) => known.trail === trail);
    const strayLabels = this.templateIn(page, range).filter((label) => !this.labels.has(label)).length;
    return (
      this.text(page, range) +
      (usualTrail ? 0.5 : trail === "" ? 0 : -1) -
      (this.oneLine && hasBreak(page, range) ? 1.5 : 0) -
      (isInBrackets(page.print(range)) ? 1 : 0) -
      Math.min(3, 1.5 * strayLabels)
    );
  }

  /** The runs of template text after the first run of a range. */
  private templateIn(page: Page, { from, to }: Range): string[] {
    const runs: string[] = [];
    for (let token = page.tokenAt(from) + 1; page.start(token) < to; token++) {
      const text = page.isText(token) ? page.text(token) : "";
      if (text.length > 2 && this.task.template.size > 2 && this.task.template.shareOfRun(text) >= 0.4) runs.push(text);
    }
    return runs;
  }
}

export function hasBreak(page: Page, { from, to }: Range): boolean {
  for (let token = page.tokenAt(from) + 1; page.start(token) < to; token++) if (page.isBlock(token)) return true;
  return false;
}

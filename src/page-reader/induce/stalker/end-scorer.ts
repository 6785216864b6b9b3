import { mean, sum } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { startAt, textAt } from "../../context/edges.ts";
import { namesElement } from "../../context/element-names.ts";
import { hasBreak, opensLine, signatureOf } from "../../context/surroundings.ts";
import { cursorIn } from "../../rules/language/steps.ts";
import { trailOf } from "./context.ts";
import type { InductionTask, PositiveExample } from "./task.ts";

/** Longer values are prose, which may run over any number of paragraphs. */
export const PROSE_LENGTH = 140;

export type WeightedFeature = readonly [holds: boolean, logOdds: number];

export function weightedSum(evidence: readonly WeightedFeature[]): number {
  return sum(evidence.map(([holds, logOdds]) => (holds ? logOdds : 0)));
}

/** Scores the end of a value by where the examples end among the page's lines, blocks and headings. */
export class EndScorer {
  private readonly isProse: boolean;
  private readonly takesAllParagraphs: boolean;
  private readonly oneLine: boolean;
  /** The examples start in the middle of a line and run to its end. */
  private readonly closesLine: boolean;
  private readonly endingBlocks: ReadonlySet<string>;
  private readonly labels: ReadonlySet<string>;

  constructor(
    private readonly task: InductionTask,
    positives: readonly PositiveExample[],
  ) {
    const inSome = (test: (page: Page, range: Range) => boolean): boolean =>
      positives.some(({ scope, target }) => test(scope.page, target));
    this.isProse = mean(positives.map(({ scope, target }) => textAt(scope.page, target).length)) >= PROSE_LENGTH;
    this.takesAllParagraphs = this.isProse && !inSome(precedesParagraph);
    this.oneLine = !this.isProse && !inSome(hasBreak);
    this.closesLine =
      this.oneLine &&
      !inSome((page, range) => !closesOneLine(page, range) || opensLine(page, page.tokenAt(range.from)));
    this.endingBlocks = new Set(positives.flatMap((positive) => ownBlocks(task, positive, this.isProse)));
    this.labels = new Set(positives.flatMap(({ scope, target }) => this.templateIn(scope.page, target)));
  }

  /** The log-odds, from the page's structure, that a value ends where the range does. */
  logOdds(page: Page, range: Range): number {
    const endsRun = trailOf(page, range) === "";
    const precedesLabel = endsRun && this.precedesLabel(page, range);
    const closesWell =
      precedesLabel || this.closesAsUsual(page, range) || (this.closesLine && closesOneLine(page, range));
    const unexpectedLabels = this.unexpectedLabels(page, range).length;
    return weightedSum([
      [endsRun, closesWell ? 1 : -1.5],
      [this.oneLine && hasBreak(page, range), -1.2],
      [this.takesAllParagraphs && endsRun && !precedesLabel && precedesParagraph(page, range), -3],
      [unexpectedLabels > 0, unexpectedLabels > 1 ? -3 : -1.5],
    ]);
  }

  /** The template text in a range that no example's value holds. */
  unexpectedLabels(page: Page, range: Range): string[] {
    return this.templateIn(page, range).filter((label) => !this.labels.has(label));
  }

  private precedesLabel(page: Page, { to }: Range): boolean {
    const next = startAt(page, cursorIn(page.whole, to));
    return this.isProse && next !== undefined && this.unexpectedLabels(page, { from: to - 1, to: next + 1 }).length > 0;
  }

  private closesAsUsual(page: Page, range: Range): boolean {
    const blocks = blocksClosedBy(page, range, this.isProse);
    return (blocks.length > 0 ? blocks : [NONE]).some((element) => this.endingBlocks.has(signatureOf(page, element)));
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

/**
 * The blocks that end where a range does, innermost first. For a short value: those that it fills, or else the first.
 */
function blocksClosedBy(page: Page, { from, to }: Range, isProse: boolean): number[] {
  const next = startAt(page, cursorIn(page.whole, to)) ?? page.whole.to;
  const closed = page
    .ancestors(isProse ? page.tokenBefore(to) : page.tokenAt(from))
    .filter((element) => page.isBlock(element) && page.content(element).to >= to && page.content(element).to <= next);
  const filled = closed.filter((element) => startAt(page, cursorIn(page.content(element))) === from);
  return isProse ? closed : filled.length > 0 ? filled : closed.slice(0, 1);
}

/**
 * The signatures of the blocks that end with a value: those named after it, or else the outermost and any with a class.
 */
function ownBlocks(task: InductionTask, { scope: { page }, target }: PositiveExample, isProse: boolean): string[] {
  const signatures = blocksClosedBy(page, target, isProse).map((element) => signatureOf(page, element));
  const named = signatures.filter((signature) => namesElement(task, signature));
  return named.length > 0
    ? named
    : [signatures.at(-1) ?? "", ...signatures.filter((signature) => !signature.endsWith("."))];
}

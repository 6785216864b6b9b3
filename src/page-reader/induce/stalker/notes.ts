import { groupBy } from "../../../collections.ts";
import type { Page, Range } from "../../../page/page.ts";
import { labelForm } from "../../context/labels.ts";
import { quote, writeStep, writeTag } from "../../rules/language/notation.ts";
import type { ScoredRule } from "../../rules/rules.ts";
import { boundaryAt } from "./boundaries.ts";
import { PROSE_LENGTH } from "./end-scorer.ts";
import { TO_NOTE } from "./ends.ts";
import { apply, type InductionTask, type PositiveExample } from "./task.ts";

const BRACKETED_WORD = /(?<= )[([]\p{L}\p{Ll}{3,}[)\]]$/u;
const SHORT_PHRASE = /^\p{L}[\p{L} ]{1,20}$/u;
const MOST_NOTES = 4;

/**
 * Makes end rules stop at the notes, such as "(slides)", that unlabelled values end in and no example does. The cursor
 * of each of the `found` scopes is at its value's start.
 */
export function withStopsAtNotes(
  task: InductionTask,
  ends: readonly ScoredRule[],
  examples: readonly PositiveExample[],
  found: readonly PositiveExample[],
): ScoredRule[] {
  const isProse = examples.some(({ scope, target }) => scope.page.print(target).length >= 2 * PROSE_LENGTH);
  const cuts = (stop: string, { scope: { page, cursor }, target }: PositiveExample): boolean =>
    apply(task, stop, { page, cursor: { ...cursor, to: target.to } })!.to < target.to;
  const stops = [...closingHeadings(found), ...(isProse ? [] : [TO_NOTE, ...repeatedEndings(task, found)])].filter(
    (stop) => found.some((one) => cuts(stop, one)) && !examples.some((one) => cuts(stop, one)),
  );
  return ends.map((end) => {
    const added = stops.flatMap((stop) => (end.rule.includes(stop) ? [] : `${stop} `)).join("");
    const rule = end.rule.replace(/(?=SkipToEnd\(\))/, () => added);
    const isHarmless = examples.every(
      ({ scope }) => boundaryAt(task, "end", rule, scope) === boundaryAt(task, "end", end.rule, scope),
    );
    return isHarmless ? { ...end, rule } : end;
  });
}

/** A heading at the end of a value introduces what follows it. */
function closingHeadings(found: readonly PositiveExample[]): string[] {
  const names = found.flatMap(({ scope: { page }, target }) =>
    page
      .ancestors(page.tokenBefore(target.to))
      .flatMap((element) => (page.start(element) > target.from ? page.tag(element).name : [])),
  );
  return [...new Set(names)].filter((name) => /^h\d$/.test(name)).map((name) => writeStep("StopAt", writeTag(name)));
}

/** Stops at the bracketed words and the links that several different values end in. */
function repeatedEndings(task: InductionTask, found: readonly PositiveExample[]): string[] {
  const distinct = new Map(found.map(({ scope: { page }, target }) => [page.print(target), endingOf(page, target)]));
  return [...groupBy([...distinct.values()], (ending) => ending)]
    .flatMap(([ending, { length }]) => (ending && length > 1 && !task.isPersonal(ending) ? ending : []))
    .slice(0, MOST_NOTES)
    .map((ending) => writeStep("StopAt", ending));
}

function endingOf(page: Page, range: Range): string | undefined {
  const last = page.tokenBefore(range.to);
  const isLink = last - 1 > page.tokenAt(range.from) && page.isOpening(last - 1) && page.tag(last - 1).name === "a";
  if (isLink && SHORT_PHRASE.test(page.text(last))) return `<a> ^${quote(labelForm(page.text(last)))}$`;
  const word = BRACKETED_WORD.exec(page.print(range))?.[0];
  return word && quote(word.toLowerCase());
}

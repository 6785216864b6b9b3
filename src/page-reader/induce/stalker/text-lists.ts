import type { Page, Range } from "../../../page/page.ts";
import { textAt, trimmed } from "../../context/edges.ts";
import { hasBreak, textAfter } from "../../context/surroundings.ts";
import { divide, isInBrackets } from "../../propose/rules/lists.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { quote } from "../../rules/language/notation.ts";
import type { ListRules } from "../../rules/rules.ts";
import { boundingRangeOf, type PlacedItem, type PlacedList } from "./list-labels.ts";
import type { InductionTask } from "./task.ts";
import { learnValue } from "./value-learner.ts";

/** What divides names, whether or not an example shows it. */
const NAME_SEPARATORS = [",", ";", "&", "、", "and", "und", "et", "och", "и", " y "].map(quote);
const CONJUNCTION = /^'(and|und|et|och|и|&)'$/;

/** An item's texts, with the bracket that closes the last. */
export function extentOf(page: Page, item: PlacedItem): Range {
  const bounds = boundingRangeOf(item);
  const closes = isInBrackets(page.print(bounds)) && /^ ?[)\]）]/.exec(textAfter(page, bounds.to));
  return closes ? { from: bounds.from, to: bounds.to + closes[0].length } : bounds;
}

export function namesPeople({ language }: InductionTask, lists: readonly PlacedList[]): boolean {
  return lists.every(({ scope: { page }, items }) =>
    items.every((item) => {
      const texts = item.fields.map(([nearest]) => textAt(page, nearest!));
      return (
        language.wildcards.lengthAt("PERSON", page.print(boundingRangeOf(item)), 0) >=
        Math.min(...texts.map(({ length }) => length))
      );
    }),
  );
}

/** How to divide "A, B and C": the separators that the examples show, and for names the usual ones too. */
export function learnSeparators(
  task: InductionTask,
  lists: readonly PlacedList[],
): Pick<ListRules, "separators" | "itemsStartWith"> {
  const extents = lists.map(({ scope: { page }, items }) => ({
    page,
    ranges: items.map((item) => extentOf(page, item)),
  }));
  const seen = extents.flatMap(({ page, ranges }) =>
    ranges.slice(1).flatMap((range, index) => separatorsIn(page, { from: ranges[index]!.to, to: range.from })),
  );
  const people = namesPeople(task, lists);
  const usual = people ? NAME_SEPARATORS : seen.some((separator) => CONJUNCTION.test(separator)) ? [quote(",")] : [];
  const keepsItemsWhole = (separator: string): boolean =>
    extents.every(({ page, ranges }) =>
      ranges.every((range) => divide(task.language, { separators: [separator] }, page, range).length === 1),
    );
  const separators = [...new Set([...seen, ...usual])].filter((one) => keepsItemsWhole(one) && !task.isPersonal(one));
  return { separators, ...(seen.length === 0 && people && { itemsStartWith: "PERSON" }) };
}

function separatorsIn(page: Page, gap: Range): string[] {
  const text = page.print(gap);
  if (!text) return hasBreak(page, { from: gap.from - 1, to: gap.to }) ? ["BLOCK"] : [];
  const spaced = textAfter(page, gap.from).startsWith(` ${text} `) && /^[-/–x]$|^\p{L}$/u.test(text);
  if (spaced) return [quote(` ${text} `)];
  const words = text.match(/[\p{L}\p{N}]+|\S/gu)!;
  return words.length > 3 ? [] : words.map(quote);
}

/** Learns to find the one text that holds all of a list's items. */
export function learnHolder(
  task: InductionTask,
  lists: readonly PlacedList[],
  unlabelled: readonly Scope[],
): ListRules["holder"] {
  const examples = lists.flatMap(({ scope, items, labels, pruning }) => {
    if (items.length === 0) return labels.length > 0 ? [] : [{ scope, pruning, occurrences: [] }];
    const whole = trimmed(scope.page, {
      from: extentOf(scope.page, items[0]!).from,
      to: extentOf(scope.page, items.at(-1)!).to,
    });
    return whole ? [{ scope, pruning, occurrences: [whole] }] : [];
  });
  const rules = learnValue(task, examples, unlabelled)?.rules;
  if (!rules) return undefined;
  // A list may be of any length, whatever the examples' were, and names in a sentence end where the names do.
  const areNamesInSentence = examples.every(
    ({ scope: { page }, occurrences: [whole] }) =>
      !whole || (textAfter(page, whole.to) !== "" && task.language.wildcards.spans("PEOPLE", page.print(whole))),
  );
  const end =
    areNamesInSentence && namesPeople(task, lists)
      ? [{ rule: "Take(PEOPLE)", score: rules.end[0]?.score ?? 1 }, ...rules.end]
      : rules.end;
  return { start: rules.start, end, profile: { length: [rules.profile.length[0], 2], digits: rules.profile.digits } };
}

import type { Item } from "../../annotation/annotation.ts";
import { best } from "../collections.ts";
import { within } from "../findings.ts";
import { findItems } from "../lists.ts";
import { occurrencesOf } from "../occurrences.ts";
import type { ListRules } from "../rules.ts";
import { hasBreak } from "../surroundings.ts";
import { findValue, type Scope } from "../values.ts";
import { learnIterations } from "./iteration.ts";
import { keyFinder, type ListLesson, matchItems, type PlacedList, placed, placings } from "./list-labels.ts";
import type { OpenScope } from "./list-scorer.ts";
import type { Task } from "./task.ts";
import { extentOf, learnHolder, learnSeparators, namesPeople } from "./text-lists.ts";
import { learnValue } from "./value-learner.ts";

export interface LearnedList {
  readonly rules: ListRules;
  /** Each labelled item that the rules find, in its own scope. */
  readonly items: readonly { readonly lesson: ListLesson; readonly scope: Scope; readonly label: Item }[];
  /** The items that they find and nobody labelled, each with the scope of its list. */
  readonly unlabelled: readonly { readonly outer: Scope; readonly scope: Scope }[];
}

interface Plan {
  readonly rules: ListRules;
  readonly lists: readonly PlacedList[];
}

const MOST_PLACINGS = 2;

/** Learns to divide a scope into the items of a list. What is in an item is learned afterwards, as for a page. */
export function learnList(task: Task, lessons: readonly ListLesson[], unlabelled: readonly Scope[]): LearnedList {
  const several = task.techniques.structure && lessons.some(({ labels }) => labels.length > 1);
  const plan = several
    ? planForSeveral(task, lessons, unlabelled)
    : task.techniques.structure
      ? planForOne(task, lessons, unlabelled)
      : undefined;
  if (!plan) {
    const items = lessons.flatMap((lesson) =>
      lesson.labels.slice(0, 1).map((label) => ({ lesson, scope: lesson.scope, label })),
    );
    return { rules: {}, items, unlabelled: unlabelled.map((scope) => ({ outer: scope, scope })) };
  }
  const items: LearnedList["items"][number][] = [];
  const others = unlabelled.flatMap((outer) =>
    findItems(task.language, plan.rules, outer).map((range) => ({ outer, scope: within(outer, range) })),
  );
  for (const [index, list] of plan.lists.entries()) {
    const ranges = findItems(task.language, plan.rules, list.scope);
    const matches = matchItems(list.items, ranges);
    for (const [at, match] of matches.entries()) {
      if (match >= 0)
        items.push({
          lesson: lessons[index]!,
          scope: within(list.scope, ranges[match]!),
          label: list.items[at]!.label,
        });
    }
    for (const range of ranges.slice(Math.max(-1, ...matches) + 1))
      others.push({ outer: list.scope, scope: within(list.scope, range) });
  }
  return { rules: plan.rules, items, unlabelled: others };
}

function planForSeveral(task: Task, lessons: readonly ListLesson[], unlabelled: readonly Scope[]): Plan | undefined {
  const options = placings(task, lessons).slice(0, MOST_PLACINGS);
  const [likeliest] = options;
  if (!likeliest) return undefined;
  const iterated = options.flatMap((lists) => {
    const learned = sharesRuns(lists)
      ? undefined
      : learnIterations(
          task,
          lists,
          unlabelled.map((scope) => ({ scope })),
        );
    return learned ? [{ merit: learned.merit, rules: { iterations: learned.iterations }, lists }] : [];
  });
  const byElements = sharesRuns(likeliest) ? undefined : best(iterated, ({ merit }) => merit);
  if (byElements && missed(task, byElements) === 0) return byElements;
  const plans = [byElements, byText(task, likeliest, unlabelled)].filter((plan) => plan !== undefined);
  return best(plans, (plan) => -missed(task, plan));
}

/** One labelled item does not show how items repeat, but the unlabelled scopes may. */
function planForOne(task: Task, lessons: readonly ListLesson[], unlabelled: readonly Scope[]): Plan | undefined {
  const keyOf = keyFinder(lessons);
  const keyLessons = lessons.map(({ scope, labels: [label], pruning }) => {
    const key = label && keyOf(label);
    return { scope, pruning, occurrences: key ? occurrencesOf(scope.page, key, scope.cursor) : [] };
  });
  const key = learnValue(task, keyLessons, unlabelled);
  if (!key) return undefined;
  const lists = lessons.map((lesson, index) => {
    const target = key.targets[index];
    return target ? placed(lesson, lesson.labels, [target]) : { ...lesson, items: [] };
  });
  const open = unlabelled.map((scope) => ({
    scope,
    key: findValue(task.language, key.rules, scope)?.occurrence ?? null,
  }));
  const learned = learnIterations(task, lists, open);
  const people = namesPeople(task, lists);
  const iterated = learned && {
    rules: { iterations: learned.iterations, ...(people && { itemsStartWith: "PERSON" }) },
    lists,
  };
  if (iterated && missed(task, iterated) === 0) {
    const holdsKeyAlone = ({ scope, key }: OpenScope): boolean => {
      const items = findItems(task.language, iterated.rules, scope);
      return key
        ? items.length > 0 &&
            scope.page.print(items[0]!) === scope.page.print(key) &&
            (learned.repeats || items.length === 1)
        : items.length === 0;
    };
    const isTight =
      lists.every(({ scope, items }) => holdsKeyAlone({ scope, key: items[0]?.key })) && open.every(holdsKeyAlone);
    if (isTight && people) return { rules: { ...iterated.rules, ...learnSeparators(task, lists) }, lists };
    if (isTight || learned.repeats) return iterated;
  }

  const inOneLine = lists.every(({ scope: { page }, items }) =>
    items.every((item) => !item.key.attribute && !hasBreak(page, extentOf(page, item))),
  );
  const divided = inOneLine && people ? byText(task, lists, unlabelled) : undefined;
  if (!divided || missed(task, divided) > 0) return undefined;
  const isBare = lists.every(({ items }) => items.every(({ fields }) => fields.length === 1));
  return isBare || unlabelled.some((scope) => findItems(task.language, divided.rules, scope).length > 1)
    ? divided
    : undefined;
}

function byText(task: Task, lists: readonly PlacedList[], unlabelled: readonly Scope[]): Plan | undefined {
  const holder = learnHolder(task, lists, unlabelled);
  return holder && { rules: { holder, ...learnSeparators(task, lists) }, lists };
}

/** Whether two items stand in one run of text, so that no tag can divide them. */
function sharesRuns(lists: readonly PlacedList[]): boolean {
  return lists.some(({ scope: { page }, items }) =>
    items.some(
      (item, index) => index > 0 && page.tokenAt(item.key.from) === page.tokenBefore(items[index - 1]!.key.to),
    ),
  );
}

/** How many labelled items get no range of their own. */
function missed({ language }: Task, { rules, lists }: Plan): number {
  return lists
    .flatMap(({ scope, items }) => matchItems(items, findItems(language, rules, scope)))
    .filter((match) => match < 0).length;
}

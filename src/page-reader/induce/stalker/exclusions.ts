import { best, evenSample, groupBy } from "../../../collections.ts";
import type { Page } from "../../../page/page.ts";
import { isPlaceholder } from "../../../text/placeholders.ts";
import { labelForm } from "../../context/labels.ts";
import { classesOf } from "../../context/surroundings.ts";
import { type Finding, findElement, flattened, isFound } from "../../propose/rules/findings.ts";
import { isSchedule, textKeysOf } from "../../propose/rules/records.ts";
import type { Scope } from "../../propose/rules/values.ts";
import { quote, writeTag } from "../../rules/language/notation.ts";
import type { ElementRules } from "../../rules/rules.ts";
import type { LearnedList } from "./list-learner.ts";
import type { InductionTask } from "./task.ts";

/** A range that would be taken for an item, with the keys of the parts found in it. */
interface FoundRow {
  readonly scope: Scope;
  readonly keys: readonly string[];
  readonly parts: readonly Finding[];
}

const MOST_EXCLUSIONS = 6;
const MOST_SKIPPED = 40;
const MOST_ITEMS = 400;
const MOST_TOKENS = 100;
const SHORT_PHRASE = /^\p{L}\D{0,40}$/u;

/** The landmarks that tell the rows that the examples skip, such as breaks and holidays, from the items. */
export function learnExclusions(
  { language, isPersonal }: InductionTask,
  rules: ElementRules,
  list: LearnedList,
): string[] {
  const isInside = (key: string): boolean => !rules.parts?.some((part) => part.key === key && part.outside);
  const asOneItem = { ...rules, list: { usualParts: rules.list?.usualParts?.filter(isInside) } };
  const rowsIn = (scopes: readonly Scope[], most: number): FoundRow[] =>
    evenSample(scopes, most).flatMap((scope) =>
      findElement(language, asOneItem, scope).map(({ parts }) => ({
        scope,
        keys: parts.filter(isFound).map(({ key }) => key),
        parts,
      })),
    );
  const [labelled, unlabelled] = [list.items, list.unlabelled].map((items) => items.map(({ scope }) => scope));
  const others = rowsIn(unlabelled!, MOST_ITEMS);
  const commonKeys = commonKeysOf(rowsIn(labelled!, MOST_ITEMS));
  const skipped = [...rowsIn(list.skipped, MOST_SKIPPED), ...fillersAmong(others, rules)];
  if (skipped.length === 0) return [];
  const marks = (landmark: string, { page, cursor }: Scope): boolean =>
    language.landmark(landmark).next(page, cursor.from, cursor) !== undefined;

  const isSafe = (landmark: string): boolean => {
    if (isPersonal(landmark, 2)) return false;
    const marked = skipped.filter(({ scope }) => marks(landmark, scope));
    const keys = new Set(marked.flatMap((row) => row.keys));
    const sharesTag = marked.length > 1 && landmark.startsWith("<");
    const mayBeOversight = !sharesTag && commonKeys.every((key) => keys.has(key));
    const marksFullerRow = others.some((row) => row.keys.some((key) => !keys.has(key)) && marks(landmark, row.scope));
    return !mayBeOversight && !marksFullerRow && !labelled!.some((scope) => marks(landmark, scope));
  };
  const safe = [...new Set(skipped.flatMap(({ scope }) => landmarksIn(scope)))].filter(isSafe);
  const exclusions: string[] = [];
  for (let rest = skipped; exclusions.length < MOST_EXCLUSIONS; ) {
    const coverOf = (landmark: string): number => rest.filter(({ scope }) => marks(landmark, scope)).length;
    const widest = best(safe, coverOf);
    if (widest === undefined || coverOf(widest) === 0) break;
    exclusions.push(widest);
    rest = rest.filter(({ scope }) => !marks(widest, scope));
  }
  return exclusions;
}

/**
 * The rows of a schedule that hold one text beside their time where items hold more, if other such rows repeat that text
 * and no fuller row has it.
 */
function fillersAmong(rows: readonly FoundRow[], rules: ElementRules): FoundRow[] {
  if (!isSchedule(rules)) return [];
  const keys = textKeysOf(rules);
  const textsOf = ({ parts }: FoundRow): string[] =>
    [...flattened(parts.filter(({ key }) => keys.includes(key)))].flatMap(([, { value }]) =>
      value ? labelForm(value.text) : [],
    );
  // The labelled page is often among the unlabelled ones too.
  const places = [
    ...new Map(rows.map((row) => [`${row.scope.page.source.length} ${row.scope.cursor.from}`, row])).values(),
  ];
  return [...groupBy(places, (row) => textsOf(row)[0] ?? "").values()].flatMap((alike) =>
    alike.length > 1 && alike.every((row) => new Set(textsOf(row)).size === 1 && !awaitsValue(row.scope)) ? alike : [],
  );
}

function awaitsValue({ page, cursor }: Scope): boolean {
  return page.print(cursor).split(" ", MOST_TOKENS).some(isPlaceholder);
}

/** The keys of the parts that most rows have. */
function commonKeysOf(rows: readonly FoundRow[]): string[] {
  const keys = new Set(rows.flatMap((row) => row.keys));
  return [...keys].filter((key) => 2 * rows.filter((row) => row.keys.includes(key)).length > rows.length);
}

/** Tags come first, since they generalise to skipped rows with other words. */
function landmarksIn({ page, cursor }: Scope): string[] {
  const [tags, phrases]: [string[], string[]] = [[], []];
  const first = page.tokenAt(cursor.from);
  for (let token = first; page.start(token) < cursor.to && token < first + MOST_TOKENS; token++) {
    if (page.isOpening(token)) tags.push(...tagsOf(page, token));
    else if (page.isText(token) && SHORT_PHRASE.test(page.text(token))) phrases.push(labelForm(page.text(token)));
  }
  return [...tags, ...phrases.map((phrase) => `^${quote(phrase)}$`)];
}

function tagsOf(page: Page, element: number): string[] {
  const { name } = page.tag(element);
  return [
    ...(page.attributes(element).has("colspan") ? [writeTag(name, "colspan")] : []),
    ...(name === "th" ? [writeTag(name)] : []),
    ...classesOf(page, element).flatMap((value) => (/[<>\d]/.test(value) ? [] : writeTag(name, "class", value))),
  ];
}

import { fileVersion } from "../../files.ts";
import { Page, type Range } from "../../page/page.ts";
import { previewOf } from "../../page/preview.ts";
import { NONE } from "../../page/tokens.ts";
import { textAt, trimmed } from "../../page-reader/context/edges.ts";
import { marksOfRecord } from "../records.ts";
import { type Choice, type PageExample, type PageReading, RECORDS_AT_ONCE } from "../views.ts";
import { LastValueCache } from "./cache.ts";
import { extractPage, listKeyOf, type PageResult, textSource } from "./extraction.ts";
import { marksOfItems, placed } from "./marks.ts";

const DATA_ATTRIBUTES = ["href", "src", "datetime", "content"];
/** How far out from a selection an element may be, and still be what was pointed at. */
const LEVELS = 3;
const NOTHING: PageResult = { items: [], warnings: [] };

const lastPage = new LastValueCache<Page>();
const lastResult = new LastValueCache<PageResult>();

function openPage(path: string): Page {
  return lastPage.get(fileVersion(path), () => new Page(textSource(path)));
}

export function preview({ path, plain }: { path: string; plain: boolean }): string {
  return previewOf(openPage(path), plain);
}

/** Its text comes first, exactly as the learner will look for it. */
export function choicesAt({ path, range }: { path: string; range: Range }): Choice[] {
  const page = openPage(path);
  const printed = trimmed(page, range);
  const choices: Choice[] = printed ? [{ text: page.print(printed), range: printed }] : [];
  const first = page.tokenAt(range.from);
  const around = [page.isOpening(first) ? first : NONE, ...page.ancestors(first)].filter((tag) => tag !== NONE);
  for (const tag of around.slice(0, LEVELS)) {
    const place = { from: page.start(tag), to: page.end(tag) };
    for (const attribute of DATA_ATTRIBUTES.filter((name) => page.attributes(tag).get(name)?.value)) {
      const text = textAt(page, { ...place, attribute });
      if (!/^(data|javascript):/i.test(text) && text !== choices[0]?.text)
        choices.push({ text, range: place, attribute });
    }
  }
  return choices;
}

/** Of a page of many, `found` has `THINGS_AT_ONCE` things, after those to `skip`. */
export function readPage(task: { path: string; rules?: string; labels?: PageExample; skip: number }): PageReading {
  const { path, rules, labels, skip } = task;
  const page = openPage(path);
  const { items, warnings, problem } = rules
    ? lastResult.get(fileVersion(path) + rules, () => extractPage(path, rules))
    : NOTHING;
  const all = marksOfItems(items, page);
  const found = rules && listKeyOf(rules) ? all.slice(skip, skip + RECORDS_AT_ONCE) : all;
  return {
    found,
    omitted: all.length - found.length,
    labels: labels && placed(page, marksOfRecord(labels.record), all),
    complete: labels?.complete ?? false,
    guessed: labels?.guessed ?? [],
    problems: problem ? [problem] : [...new Set(warnings.map(({ message }) => message))],
  };
}

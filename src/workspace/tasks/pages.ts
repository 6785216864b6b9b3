import { fileSource } from "../../annotation/source.ts";
import { OntomarkError, type Warning } from "../../errors.ts";
import type { Page, Range } from "../../page/page.ts";
import { previewOf } from "../../page/preview.ts";
import { NONE } from "../../page/tokens.ts";
import { textAt, trimmed } from "../../wrapper/edges.ts";
import type { Labels } from "../examples.ts";
import { marksOfRecord } from "../records.ts";
import type { Choice, Mark, PageReading } from "../views.ts";
import { keptWrapper, marksOfItems, openPage, placed } from "./marks.ts";

const DATA_ATTRIBUTES = ["href", "src", "datetime", "content"];
/** How far out from a selection an element may be, and still be what was pointed at. */
const LEVELS = 3;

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

export interface Finds {
  readonly page: Page;
  readonly marks: Mark[];
  readonly warnings: readonly Warning[];
  readonly problem?: string;
}

/** What `extract` finds on a page, or why it refuses the page. */
export function findOn(path: string, rules: string): Finds {
  const page = openPage(path);
  try {
    const { root, warnings } = keptWrapper(rules).extract(fileSource(path));
    return { page, marks: marksOfItems(page, root.children), warnings };
  } catch (error) {
    if (!(error instanceof OntomarkError)) throw error;
    return { page, marks: [], warnings: [], problem: error.message.replace(`${path}: `, "") };
  }
}

export function readPage({ path, rules, labels }: { path: string; rules?: string; labels?: Labels }): PageReading {
  const finds: Finds = rules ? findOn(path, rules) : { page: openPage(path), marks: [], warnings: [] };
  const { page, marks, warnings, problem } = finds;
  return {
    found: marks,
    labels: labels && placed(page, marksOfRecord(labels.record), marks),
    complete: labels?.complete ?? false,
    guessed: labels?.guessed ?? [],
    problems: problem ? [problem] : [...new Set(warnings.map(({ message }) => message))],
  };
}

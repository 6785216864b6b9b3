import type { Item } from "../../annotation/annotation.ts";
import type { Example } from "../../examples/example.ts";
import { type Ending, endingOf } from "../../page/ending.ts";
import { hiddenAt, without } from "../../page/hidden.ts";
import { Page } from "../../page/page.ts";
import { labelledText, occurrencesOf } from "../context/occurrences.ts";
import { frameOf } from "../judge/empty-lists.ts";
import { hiddenOverlapsOf, hidesAll } from "../propose/rules/visible-page.ts";
import type { PageTemplate } from "../rules/rules.ts";
import type { ExtractedExample } from "./report.ts";

/** An example's page. If a label leaves out hidden text that stands within it, so does the page. */
export function pageOf({ source, root }: Example): Page {
  const page = new Page(source);
  const labels = labelsOf(page, root).map(([, label]) => label);
  const lackedBy = (one: Page): Item[] => labels.filter((label) => occurrencesOf(one, label, one.whole).length === 0);
  if (lackedBy(page).length === 0) return page;
  const hidden = hiddenAt(page, page.whole);
  const needed = lackedBy(without(page, hidden)).flatMap((label) => occurrencesOf(page, label, page.whole));
  const kept = new Set(needed.flatMap((occurrence) => hiddenAt(page, occurrence)));
  return without(
    page,
    hidden.filter((element) => !kept.has(element)),
  );
}

export function templateOf(examples: readonly ExtractedExample[], salt: number): PageTemplate {
  const overlaps = examples.flatMap(labelledOverlaps);
  const paths = (whole: boolean): string[] => [
    ...new Set(overlaps.flatMap(({ path, isWhole }) => (isWhole === whole ? path : []))),
  ];
  const ending = commonEnding(examples.map(({ example }) => endingOf(new Page(example.source))));
  return { hidden: paths(true), partlyHidden: paths(false), ending, frame: frameOf(salt, examples) };
}

/** The hidden elements in which the rules find a label, or which hold all of a label's occurrences. */
function labelledOverlaps({ example, page, findings }: ExtractedExample): { path: string; isWhole: boolean }[] {
  if (hiddenAt(page, page.whole).length === 0) return [];
  const labels = labelsOf(page, example.root);
  const texts = new Set(labels.map(([path, label]) => `${path} ${labelledText(page, label)}`));
  const found = hiddenOverlapsOf(page, findings).filter(({ path, value }) => texts.has(`${path} ${value.text}`));
  const unavoidable = labels.flatMap(([path, label]) => {
    const places = occurrencesOf(page, label, page.whole).map((place) =>
      hiddenAt(page, place).map((element) => ({ path, isWhole: hidesAll(page, element, place) })),
    );
    return places.every(({ length }) => length > 0) ? places.flat() : [];
  });
  return [...found, ...unavoidable];
}

function commonEnding(endings: readonly Ending[]): Ending {
  const { last } = endings[0]!;
  return {
    closed: endings.every(({ closed }) => closed),
    open: Math.max(...endings.map(({ open }) => open)),
    last: endings.every((ending) => ending.last === last) ? last : undefined,
  };
}

/** The labels that have a text, each with the path of its element. */
function labelsOf(page: Page, { children }: Item, prefix = ""): [string, Item][] {
  return children.flatMap((label) => {
    const path = prefix + label.element.key;
    const own: [string, Item][] = labelledText(page, label) ? [[path, label]] : [];
    return own.concat(labelsOf(page, label, `${path}.`));
  });
}

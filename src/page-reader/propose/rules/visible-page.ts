import { addTo } from "../../../collections.ts";
import type { Warning } from "../../../errors.ts";
import { hiddenAt, without } from "../../../page/hidden.ts";
import type { Page, Range } from "../../../page/page.ts";
import { tableAround, withFullRows } from "../../../page/tables.ts";
import { NONE } from "../../../page/tokens.ts";
import { classesOf, holderOf, holds, signatureOf } from "../../context/surroundings.ts";
import { rejectionWarning } from "../../rejections.ts";
import { digestTest } from "../../rules/digests.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Finding, flattened } from "./findings.ts";
import type { ExtractedValue } from "./values.ts";

/** A page, perhaps edited, and what the rules find on it. */
export interface PageFindings {
  readonly page: Page;
  readonly findings: Finding[];
  readonly rejections: Warning[];
}

type Find = (page: Page) => Finding[];

/** A hidden element that a value lies in, or that lies in a value. */
interface HiddenOverlap {
  readonly path: string;
  readonly value: ExtractedValue;
  readonly element: number;
  readonly isWhole: boolean;
}

/** A page may have several hidden versions of a value, and each round removes one. */
const MOST_ROUNDS = 8;

/**
 * Applies rules to a page as a browser shows it. They run on the page as written, and again on an edited copy only if
 * they meet hidden text or spanning cells, so that other pages cost no more.
 */
export function findInVisiblePage(written: Page, rules: Rules, find: Find): PageFindings {
  let [page, findings] = [written, find(written)];
  const rejections: Warning[] = [];
  const reapplyTo = (edited: Page): boolean => {
    if (edited === page) return false;
    [page, findings] = [edited, find(edited)];
    return true;
  };
  const dropHidden = (): void => {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const unwanted = unwantedOverlaps(page, findings, rules, find);
      if (!reapplyTo(without(page, elementsOf(unwanted)))) return;
      for (const { path, value, isWhole } of unwanted)
        if (isWhole) rejections.push(rejectionWarning(path, value.text, "the page hides it"));
    }
  };
  if (page.isHtml && !rules.template?.keepsSpans) reapplyTo(withFullRecords(page, findings));
  if (page.isHtml) dropHidden();
  return { page, findings, rejections };
}

export function withFullRecords(page: Page, findings: readonly Finding[]): Page {
  return withFullRows(page, tablesOfRecords(page, findings));
}

/** The tables whose rows are records. Those whose rows are in groups need their spans, which show the groups. */
function tablesOfRecords(page: Page, findings: readonly Finding[], around: Range = page.whole): Set<number> {
  const tables = new Set<number>();
  for (const { item, parts } of findings) {
    if (parts.length === 0) continue;
    const row = item ? page.tokenAt(item.from) : NONE;
    if (item && page.isOpening(row) && page.tag(row).name === "tr" && item.to <= page.outer(row).end) {
      const table = tableAround(page, row);
      if (table !== NONE && page.start(table) >= around.from) tables.add(table);
    } else for (const table of tablesOfRecords(page, parts, item ?? around)) tables.add(table);
  }
  return tables;
}

export function hiddenOverlapsOf(page: Page, findings: readonly Finding[]): HiddenOverlap[] {
  const overlaps: HiddenOverlap[] = [];
  const hasAny = ({ value, parts }: Finding): boolean =>
    (value !== undefined && hiddenAt(page, value.occurrence).length > 0) || parts.some(hasAny);
  for (const [path, { value }] of flattened(findings.filter(hasAny))) {
    for (const element of value ? hiddenAt(page, value.occurrence) : [])
      overlaps.push({ path, value: value!, element, isWhole: hidesAll(page, element, value!.occurrence) });
  }
  return overlaps;
}

export function hidesAll(page: Page, element: number, range: Range): boolean {
  return page.start(element) === range.from || holds(page, element, range);
}

function elementsOf(overlaps: readonly HiddenOverlap[]): Set<number> {
  return new Set(overlaps.map(({ element }) => element));
}

/** The overlaps with hidden text, except those of a kind that the examples label. */
function unwantedOverlaps(page: Page, findings: readonly Finding[], rules: Rules, find: Find): HiddenOverlap[] {
  const overlaps = hiddenOverlapsOf(page, findings);
  if (overlaps.length === 0) return overlaps;
  const { template, habits } = rules;
  const isKnownFeature = digestTest(habits?.salt ?? 0, template ? "" : (habits?.shown ?? ""));
  const isLabelled = ({ path, element, isWhole }: HiddenOverlap): boolean =>
    template
      ? (isWhole ? template.hidden : template.partlyHidden).includes(path)
      : !isWhole && isKnownFeature(`.${classesOf(page, element)[0]}`);
  const labelled = elementsOf(overlaps.filter(isLabelled));
  const others = overlaps.filter(({ element }) => !labelled.has(element));

  // A hidden element may be real content: a tab or dialog holds several values, and rules with no template do not say
  // which labels were hidden. It is kept unless removing it reveals a replacement.
  const byElement = new Map<number, HiddenOverlap[]>();
  for (const overlap of others) if (overlap.isWhole) addTo(byElement, overlap.element, overlap);
  const items = new Set([...flattened(findings)].map(([, { item }]) => item?.from));
  const doubtful = [...byElement].filter(([element, held]) =>
    items.has(page.start(element)) ? held.length === overlaps.length && items.size <= 2 : !template || held.length > 1,
  );
  if (doubtful.length === 0) return others;
  const replaced = replacedKinds(findings, find(without(page, elementsBehind(page, others))));
  const kept = new Set(
    doubtful.flatMap(([element, held]) =>
      held.some(({ path, value }) => replaced.has(kindOf(path, value))) ? [] : element,
    ),
  );
  return others.filter(({ element }) => !kept.has(element));
}

/** The hidden elements of the overlaps, and similar hidden ones that the rules would match next. */
function elementsBehind(page: Page, overlaps: readonly HiddenOverlap[]): number[] {
  const kinds = new Set(overlaps.map(({ element }) => signatureOf(page, element)));
  return hiddenAt(page, page.whole).filter((element) => kinds.has(signatureOf(page, element)));
}

/**
 * The kinds of value for which the second findings have a new text. A text that merely moved from another element
 * counts only if no texts were lost.
 */
function replacedKinds(first: readonly Finding[], second: readonly Finding[]): Set<string> {
  const [before, after] = [valuesOf(first), valuesOf(second)];
  const isShifted = new Set(after.map(([, { text }]) => text)).size >= new Set(before.map(([, { text }]) => text)).size;
  const keyOf = (path: string, { text }: ExtractedValue): string => (isShifted ? `${path} ${text}` : text);
  const known = new Set(before.map((pair) => keyOf(...pair)));
  return new Set(after.flatMap((pair) => (!known.has(keyOf(...pair)) && pair[1].likeness >= 0 ? kindOf(...pair) : [])));
}

function valuesOf(findings: readonly Finding[]): [string, ExtractedValue][] {
  return [...flattened(findings)].flatMap(([path, { value }]): [string, ExtractedValue][] =>
    value ? [[path, value]] : [],
  );
}

function kindOf(path: string, { scope: { page }, found }: ExtractedValue): string {
  return `${path} ${signatureOf(page, holderOf(page, found))}`;
}

import type { Item, Span } from "../../../../annotation/annotation.ts";
import { groupBy, memoised } from "../../../../collections.ts";
import type { Warning } from "../../../../errors.ts";
import type { Element } from "../../../../ontology/element.ts";
import type { Page } from "../../../../page/page.ts";
import { doubtWarning } from "../../../rejections.ts";
import { parseDataPath } from "../../../rules/language/data-path.ts";
import type { DataRules, ScoredRule } from "../../../rules/rules.ts";
import { dataOf } from "./blocks.ts";
import { printed, type Scalar, withDecimals } from "./nodes.ts";
import { type DataScope, scalarsAt, select } from "./select.ts";

/** An element that this share of the pages has is expected on all. */
const USUAL = 0.9;
/** The confidence of a value that both the data and the printed text give. */
const CONFIRMED = 0.99;
/** The highest confidence of a value that a witness contradicts, or that is the first of several. */
const DISPUTED = 0.7;
/** The highest confidence of a value that only the less reliable of its two sources gives. */
const UNCONFIRMED = 0.85;

/** Reads values from the data that a page embeds in scripts and attributes. */
export class DataReader {
  private readonly path = memoised(parseDataPath);
  private readonly usual: readonly DataRules[];

  constructor(
    private readonly rules: readonly DataRules[],
    private readonly element: Element,
  ) {
    this.usual = rules.filter((one) => presenceOf(one) >= USUAL);
  }

  /** The page's items of one element, from its data alone. */
  read(page: Page, rules: DataRules): Item[] {
    return this.itemsOf(rules, this.element, { data: dataOf(page.document) }, true);
  }

  /** Adds the data's items to those that were found in the printed text. */
  complete(page: Page, root: Item, provenance: boolean): Item {
    const byKey = groupBy(root.children, ({ element }) => element.key);
    const scope = { data: dataOf(page.document) };
    for (const rules of this.rules) {
      const fromText = byKey.get(rules.key) ?? [];
      const fromData = this.itemsOf(rules, this.element, scope, provenance);
      byKey.set(rules.key, rules.reserve ? merged(fromText, fromData) : merged(fromData, fromText));
    }
    return { ...root, children: [...byKey.values()].flat() };
  }

  /** A page's warnings once the data has had its say: about what is still missing or disputed, and not what it settles. */
  revised(warnings: readonly Warning[], page: Page, root: Item): Warning[] {
    const settled = this.rules.filter((rules) => !rules.reserve && !rules.parts && this.has(page, rules));
    const kept = warnings.filter(
      ({ code, element }) => !/^(?:withheld|doubtful)$/.test(code) || !settled.some(({ key }) => key === element),
    );
    const lacking = this.usual.filter(({ key }) => !root.children.some(({ element }) => element.key === key));
    const own = root.children.filter(({ element }) => this.rules.some(({ key }) => key === element.key));
    const added = [
      ...lacking.map(({ key }) => ({
        code: "missing",
        element: key,
        message: `The ${key} is missing from the page's data, though it is usual on this site.`,
      })),
      ...[...groupBy(disputesIn(own), ({ path }) => path)].map(([path, all]) =>
        doubtWarning(path, all[0]!.text, all.length),
      ),
    ];
    return [
      ...kept,
      ...added.filter((one) => !kept.some(({ code, element }) => code === one.code && element === one.element)),
    ];
  }

  /** Whether the data has most of the usual elements, those of the printed text included. */
  fits(page: Page, printedKeys: readonly string[]): boolean {
    const found = this.usual.filter((rules) => this.has(page, rules)).length;
    return 2 * found > new Set([...printedKeys, ...this.usual.map(({ key }) => key)]).size;
  }

  /** The usual elements, if the page's data has none of them. */
  misfit(page: Page): string[] | undefined {
    const isFound = this.usual.length === 0 || this.usual.some((rules) => this.has(page, rules));
    return isFound ? undefined : this.usual.map(({ key }) => key);
  }

  /** The elements for which the data leads, and that the page's data lacks. */
  missingKeys(page: Page): string[] {
    return this.rules.filter((rules) => !rules.reserve && !this.has(page, rules)).map(({ key }) => key);
  }

  /** Reasons to label a page, weighted from 0 to 1. */
  doubtsAbout(page: Page): { element: string; reason: string; weight: number }[] {
    return this.rules.flatMap((rules) => {
      const items = this.read(page, rules);
      if (items.length === 0) return { element: rules.key, reason: "no path finds it", weight: presenceOf(rules) ** 2 };
      return disputesIn(items).length > 0
        ? { element: rules.key, reason: "the data has several values for it", weight: 1 }
        : [];
    });
  }

  private has(page: Page, rules: DataRules): boolean {
    return this.itemsOf(rules, this.element, { data: dataOf(page.document) }, false).length > 0;
  }

  private itemsOf(rules: DataRules, parent: Element, outer: DataScope, provenance: boolean): Item[] {
    const element = parent.children.find(({ key }) => key === rules.key)!;
    if (element.list && !rules.parts && !rules.items) return this.valuesOf(rules, element, outer, provenance);
    const scopes =
      rules.items === undefined
        ? [outer]
        : select(this.path(rules.items), outer).map((record) => ({ ...outer, record }));
    return scopes.slice(0, element.list ? undefined : 1).flatMap((scope) => {
      const children = (rules.parts ?? []).flatMap((part) => this.itemsOf(part, element, scope, provenance));
      const [own, ...others] = this.valuesOf(rules, element, scope, provenance);
      if (!own) return children.length > 0 ? [{ element, children }] : [];
      return [{ ...(others.some(({ text }) => text !== own.text) ? disputed(own) : own), children }];
    });
  }

  private valuesOf(
    { paths = [], decimals }: DataRules,
    element: Element,
    scope: DataScope,
    provenance: boolean,
  ): Item[] {
    const textOf = (scalar: Scalar): string =>
      decimals === undefined ? printed(scalar) : withDecimals(printed(scalar), decimals);
    const scalarsBy = ({ rule }: ScoredRule): Scalar[] => scalarsAt(this.path(rule), scope);
    for (const path of paths.filter(({ role }) => role !== "witness")) {
      const scalars = scalarsBy(path);
      if (scalars.length === 0) continue;
      const witnesses = paths.filter(({ role }) => role === "witness").map(scalarsBy);
      const witnessed = new Set(witnesses.flat().map(textOf));
      return scalars.map((scalar) => {
        const item = { element, text: textOf(scalar), span: spanOf(scalar), children: [] };
        const scored = provenance ? { ...item, confidence: path.score, foundBy: path.rule || "(the record)" } : item;
        return witnessed.size > 0 && !witnessed.has(item.text) ? disputed(scored) : scored;
      });
    }
    return [];
  }
}

function presenceOf({ missing: [times, of] = [1, 1] }: DataRules): number {
  return 1 - times / of;
}

function spanOf({ start, end, code: { locate, attribute } }: Scalar): Span {
  return { start: locate(start), end: locate(end), ...(attribute && { attribute }), inData: true };
}

/** A disputed value has a confidence even without provenance, for its warning. */
function disputed(item: Item): Item {
  return { ...item, confidence: Math.min(item.confidence ?? 1, DISPUTED) };
}

/** The disputed values among items and their parts, each with the path of its element. */
function disputesIn(items: readonly Item[], prefix = ""): { path: string; text: string }[] {
  return items.flatMap(({ element: { key }, text = "", confidence, children }) => [
    ...(confidence === DISPUTED ? [{ path: prefix + key, text }] : []),
    ...disputesIn(children, `${prefix}${key}.`),
  ]);
}

function capped(item: Item, most: number): Item {
  const children = item.children.map((child) => capped(child, most));
  return { ...item, ...(item.confidence !== undefined && { confidence: Math.min(item.confidence, most) }), children };
}

/** The items of the leading source, with the other as their witness, and as the fallback for what they lack. */
function merged(leading: readonly Item[], other: readonly Item[]): Item[] {
  if (leading.length === 0) return other.map((item) => capped(item, UNCONFIRMED));
  const byText = groupBy(other, nameOf);
  return leading.map((item, index) => {
    const twin = byText.get(nameOf(item))?.shift() ?? (leading.length === other.length ? other[index] : undefined);
    if (!twin) return item;
    const children = mergedParts(item, twin);
    if (item.text === undefined || twin.text === undefined) return { ...twin, ...item, children };
    if (item.text !== twin.text) return { ...disputed(item), children };
    // The printed place is the one that can be shown and marked up.
    const shown = item.span?.inData ? twin : item;
    return { ...shown, ...(shown.confidence !== undefined && { confidence: CONFIRMED }), children };
  });
}

function mergedParts(leading: Item, other: Item): Item[] {
  return leading.element.children.flatMap(({ key }) => {
    const [own, others] = [leading, other].map(({ children }) => children.filter((part) => part.element.key === key));
    return own!.length > 0 ? merged(own!, others!) : others!;
  });
}

/** A record goes by its first text. */
function nameOf({ text, children: [first] }: Item): string | undefined {
  return text ?? (first && nameOf(first));
}

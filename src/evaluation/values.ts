import type { Item } from "../annotation/annotation.ts";
import { addTo } from "../collections.ts";
import { listedElement } from "../examples/build.ts";
import type { Example } from "../examples/example.ts";
import { childNamed } from "../examples/terms.ts";
import type { Element } from "../ontology/element.ts";
import { Page } from "../page/page.ts";
import type { ItemFacts } from "./pairing.ts";

/** An item as it is compared. Both sides of a comparison use the elements of the examples' tree. */
export interface ComparedValue {
  /** Several where a page mentions the one value in several ways. */
  readonly texts: readonly string[];
  readonly parts: ReadonlyMap<Element, readonly ComparedValue[]>;
  /** Set where it was labelled in place. */
  readonly isMention?: boolean;
}

export const NOTHING: ComparedValue = { texts: [], parts: new Map() };

/** A label around a whole talk only bounds it, and is no value. */
export function labelsValue({ element, text, span }: Item, root: Element): boolean {
  if (element === root) return false;
  return text !== undefined || (span !== undefined && element !== listedElement(root));
}

export function expectedValue({ source, root }: Example): ComparedValue {
  let page: Page | undefined;
  const convert = (item: Item): ComparedValue => {
    const parts = new Map<Element, ComparedValue[]>();
    for (const child of item.children) addTo(parts, child.element, convert(child));
    if (!labelsValue(item, root.element)) return { texts: [], parts };
    if (item.text !== undefined) return { texts: [item.text.normalize().replace(/^: /, "")], parts };
    page ??= new Page(source);
    return { texts: [page.textOf(item.span!).normalize()], parts, isMention: true };
  };
  return convert(root);
}

/** What was found, in the terms of `root`. Rules for pages of many can be scored on pages of one, and the reverse. */
export function foundValue(found: Item, root: Element): ComparedValue {
  if (found.element.children.some((child) => childNamed(root, child.key))) return valueAs(found, root);
  const things = listedElement(found.element) ? found.children : [found];
  const listed = listedElement(root);
  if (listed) return { texts: [], parts: new Map([[listed, things.map((thing) => valueAs(thing, listed))]]) };
  return merge(things.map((thing) => valueAs(thing, root)));
}

function valueAs({ text, children }: Item, element: Element): ComparedValue {
  const parts = new Map<Element, ComparedValue[]>();
  for (const child of children) {
    const part = child.derived ? undefined : childNamed(element, child.element.key);
    if (part) addTo(parts, part, valueAs(child, part));
  }
  return { texts: text ? [text.normalize()] : [], parts };
}

/** Merges the mentions of one value. */
export function merge(values: readonly ComparedValue[]): ComparedValue {
  if (values.length < 2) return values[0] ?? NOTHING;
  const parts = new Map<Element, ComparedValue[]>();
  for (const [element, entries] of values.flatMap((value) => [...value.parts])) {
    for (const entry of entries) addTo(parts, element, entry);
  }
  return { texts: values.flatMap(({ texts }) => texts), parts, isMention: values[0]!.isMention };
}

export function factsOf(value: ComparedValue): ItemFacts {
  const list = ({ texts, parts }: ComparedValue, path: string): string[] => [
    ...texts.map((text) => `${path}\n${text}`),
    ...[...parts].flatMap(([{ key }, values]) => values.flatMap((part) => list(part, `${path}.${key}`))),
  ];
  return new Set(list(value, ""));
}

import type { Item } from "../../src/annotation/annotation.ts";
import type { Element } from "../../src/ontology/element.ts";
import { XSD } from "../../src/rdf/vocabulary.ts";
import { applyTypes, inferConventions } from "../../src/values/index.ts";

export function element(key: string, datatype?: string, children: Element[] = []): Element {
  return { name: key, key, datatype: datatype && XSD + datatype, children };
}

export const TALK = element("talk", undefined, [
  element(
    "date",
    "date",
    ["year", "month", "day", "dayOfWeek"].map((key) => element(key)),
  ),
  ...["beginTime", "endTime"].map((key) =>
    element(
      key,
      "time",
      ["hour", "minute", "second"].map((part) => element(part)),
    ),
  ),
]);

/** The item that a record stands for. */
export function itemOf(of: Element, record): Item {
  if (typeof record === "string") return { element: of, text: record, children: [] };
  const children = of.children.flatMap((child) => [record[child.key] ?? []].flat().map((part) => itemOf(child, part)));
  return { element: of, text: record["@text"], children };
}

/** The lexical values below an item, by path. */
export function valuesOf(item: Item, prefix = ""): Record<string, string> {
  const entries = item.children.flatMap((child) => [
    ...(child.value ? [[prefix + child.element.key, child.value.lexical]] : []),
    ...Object.entries(valuesOf(child, `${prefix}${child.element.key}.`)),
  ]);
  return Object.fromEntries(entries);
}

/** Types a record by the conventions of a site that consists of it and the others. */
export function typed(root: Element, record, { others = [], ...options } = {}) {
  const item = itemOf(root, record);
  const inferred = inferConventions(root, [item, ...others.map((other) => itemOf(root, other))]);
  const warnings = applyTypes(item, inferred.conventions, options);
  return { item, values: valuesOf(item), warnings, codes: warnings.map(({ code }) => code), inferred };
}

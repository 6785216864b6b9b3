import type { CheerioAPI } from "cheerio";
import type { RecordValue } from "../../../src/annotation/record.ts";
import { Random } from "../../../training/random.ts";

/** A page that is being redesigned, with its true values by path. */
export interface EditedPage {
  $: CheerioAPI;
  values: [path: string, text: string][];
}

/** The same question gets the same answer on every page of a site. */
export type Choices = (question: string) => Random;
export type Change = (editedPages: EditedPage[], choices: Choices) => void;

export const choicesOf =
  (seed: number): Choices =>
  (question) =>
    new Random(`${seed}/${question}`, 0);

export const INLINE = new Set(
  "a abbr b big cite code em font i img label mark nobr q s small span strike strong sub sup time tt u".split(" "),
);
/** Elements that a browser allows only certain children in. */
export const STRICT = new Set("table thead tbody tfoot tr ul ol dl select optgroup colgroup".split(" "));

export const squeezed = (text: string): string => text.replace(/\s/g, "");

export function valuesOf(value: RecordValue, path = ""): EditedPage["values"] {
  if (typeof value === "string") return [[path, value.replace(/^: /, "")]];
  if (Array.isArray(value)) return value.flatMap((item) => valuesOf(item, path));
  return Object.entries(value).flatMap(([key, part]) => valuesOf(part, `${path}.${key}`));
}

export const isElement = (node): boolean => node.type === "tag";

export function* nodesIn(node) {
  for (const child of node.children ?? []) {
    yield child;
    if (isElement(child)) yield* nodesIn(child);
  }
}

export const bodyOf = ({ $ }: EditedPage) => [...nodesIn($("body")[0])];

export function textOf(node): string {
  return node.type === "text" ? node.data : isElement(node) ? node.children.map(textOf).join("") : "";
}

export const signatureOf = (node): string =>
  `${node.name}.${(node.attribs?.class ?? "").trim().split(/\s/)[0].replace(/\d/g, "")}`;
export const placeOf = (node): string => `${signatureOf(node.parent)} ${signatureOf(node)}`;

export function isLabel(node): boolean {
  const text = textOf(node).trim();
  return text.length > 1 && text.length < 40 && (/^(dt|th|label|h[2-6])$/.test(node.name) || /[:：]$/.test(text));
}

/** Tells whether a node is a piece of a longer value, which no change may break up. */
export function insideTest({ values }: EditedPage): (node) => boolean {
  const texts = values.map(([, text]) => squeezed(text));
  return (node) => {
    const own = squeezed(textOf(node));
    return own !== "" && !texts.includes(own) && texts.some((text) => text.includes(own));
  };
}

import { hash } from "node:crypto";
import type { Item } from "../annotation/annotation.ts";
import { isTemporal } from "../annotation/record.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { encodeIri } from "../rdf/write/graph.ts";

const LINK_KEY = /^(url|uri|link|href|permalink|doi)$/i;
const NAME_KEY = /^(title|name|headline|label|id|identifier)$/i;

export function digest(text: string): string {
  return hash("sha256", text, "hex").slice(0, 12);
}

/** The IRI of a step below a document or below one of its resources. */
export function below(iri: string, step: string): string {
  return `${iri}${iri.includes("#") ? "/" : "#"}${/^[\w-]+$/.test(step) ? step : encodeURIComponent(step.toWellFormed())}`;
}

export function doiOf(item: Item): string | undefined {
  const text = item.children.find(({ element }) => element.key === "doi")?.text;
  const doi = text && /\b10\.\d{4,9}\/\S+/.exec(text)?.[0];
  return doi && `https://doi.org/${encodeIri(doi.toLowerCase().replace(/[#?]/g, encodeURIComponent))}`;
}

/**
 * A step for each of one element's items that depends on the item and not on its place: on its link if no other
 * has the same, or else on the values that identify it. Position only tells equal items apart.
 */
export function stepsOf(items: readonly Item[]): string[] {
  const { key, list } = items[0]!.element;
  if (!list && items.length === 1) return [key];
  if (items.length === 1) return [`${key}-${digest(linkOf(items[0]!) || identifyingText(items[0]!))}`];
  const links = items.map(linkOf);
  const linkCounts = new Map<string | undefined, number>();
  for (const link of links) count(linkCounts, link);
  const stepCounts = new Map<string, number>();
  return items.map((item, index) => {
    const link = links[index];
    const step = `${key}-${digest(link && linkCounts.get(link) === 1 ? link : identifyingText(item))}`;
    const nth = count(stepCounts, step);
    return nth === 1 ? step : `${step}-${nth}`;
  });
}

function count<Key>(counts: Map<Key, number>, key: Key): number {
  const total = (counts.get(key) ?? 0) + 1;
  counts.set(key, total);
  return total;
}

function linkOf(item: Item): string | undefined {
  const part = item.children.find(({ element }) => LINK_KEY.test(element.key));
  return part?.value?.datatype === `${XSD}anyURI` ? part.value.lexical : part?.text;
}

/** Printed text only, so that `--year` and `--timezone` rename nothing. */
function identifyingText(item: Item): string {
  if (!item.children.some(isName)) return allText(item);
  return item.children
    .filter((part) => isName(part) || isTemporal(part.element.datatype ?? part.value?.datatype))
    .map(allText)
    .join("\n");
}

function isName({ element, derived }: Item): boolean {
  return !derived && NAME_KEY.test(element.key);
}

function allText(item: Item): string {
  return item.derived ? "" : (item.text ?? item.children.map(allText).join("\n"));
}

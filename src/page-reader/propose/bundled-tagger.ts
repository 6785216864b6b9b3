import type { Item } from "../../annotation/annotation.ts";
import { bytesSource } from "../../annotation/source.ts";
import { addTo, attached } from "../../collections.ts";
import { OntomarkError } from "../../errors.ts";
import type { Element } from "../../ontology/element.ts";
import type { Page, Range } from "../../page/page.ts";
import { once } from "../../text/patterns.ts";
import { TalkReader } from "./talks/reader.ts";
import type { Target } from "./target.ts";

const reader = once(() => new TalkReader());
/** The model is loaded only for an ontology that names a class of one of these vocabularies. */
const EVENT_CLASS = /^urn:ontomark:talk#|talk-ont#|schema\.org\/\w*Event$/;

/** What the model reads on a page, by its own elements. */
const readingOf = attached((page: Page): Map<Element, Range[]> => {
  const found = new Map<Element, Range[]>();
  const add = ({ element, span, children }: Item): void => {
    if (span && !span.attribute) addTo(found, element, page.rangeOf(page.inDocument(span)));
    children.forEach(add);
  };
  try {
    const name = page.isHtml ? "page.html" : "page.txt";
    add(reader().extract({ ...bytesSource(page.source, name), charset: "utf-8" }).root);
  } catch (error) {
    // A page that is too long for the model, or cut off, may still be read by the rules.
    if (!(error instanceof OntomarkError)) throw error;
  }
  return found;
});

function termsOf({ property, broaderProperties = [] }: Element): string[] {
  return property ? [property, ...broaderProperties] : [];
}

/** Whether the ontology links the element to terms that the bundled model may read. */
export function hasBundledTagger({ lineage }: Target): boolean {
  return lineage.some((element) =>
    [element.class ?? "", ...(element.broaderClasses ?? [])].some((term) => EVENT_CLASS.test(term)),
  );
}

/** What the bundled model reads in the scope for a property that the element's is, or specialises. */
export function byBundledTagger(target: Target): Range[] {
  if (!hasBundledTagger(target)) return [];
  const { page, cursor } = target.scope;
  const terms = termsOf(target.lineage.at(-1)!);
  const read = [...readingOf(page)];
  const same = read.filter(([{ property }]) => property === terms[0]);
  const isOwnTerm = terms[0]?.startsWith("urn:ontomark:");
  const linked = isOwnTerm ? same : read.filter(([element]) => termsOf(element).some((term) => terms.includes(term)));
  return linked.flatMap(([, ranges]) => ranges.filter(({ from, to }) => from >= cursor.from && to <= cursor.to));
}

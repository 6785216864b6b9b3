import type { Annotation, Item, Span } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import { applyTypes, type TypingOptions } from "../annotation/typing/index.ts";
import type { Element } from "../ontology/element.ts";
import { Page } from "../page/page.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { isLinkAttribute, type Occurrence } from "./edges.ts";
import { type Finding, findParts, within } from "./findings.ts";
import { Language } from "./language/language.ts";
import { settleOverlaps } from "./overlaps.ts";
import type { Rules } from "./rules.ts";

/** Rules with the code that applies them. One wrapper serves any number of pages. */
export class Wrapper {
  private readonly language: Language;

  constructor(readonly rules: Rules) {
    this.language = new Language(rules.wildcards);
  }

  extract(source: Source, options: TypingOptions = {}): Annotation {
    const root = this.markUp(new Page(source));
    const warnings = applyTypes(root, this.rules.conventions, options);
    if (root.children.length === 0)
      warnings.push({
        code: "nothing-found",
        message: "No rule fired. Is this a page of the site that they were learned on?",
      });
    return { source, root, warnings };
  }

  /** The items of a page as printed, not yet typed. */
  markUp(page: Page): Item {
    const { element, parts, overlaps } = this.rules;
    const findings = findParts(this.language, parts, within({ page }, page.whole));
    settleOverlaps(page, findings, overlaps);
    return { element, children: itemsOf(page, element, findings) };
  }
}

function itemsOf(page: Page, parent: Element, findings: readonly Finding[]): Item[] {
  const items: Item[] = [];
  for (const { key, value, parts } of findings) {
    const element = parent.children.find((child) => child.key === key)!;
    const children = itemsOf(page, element, parts);
    if (!value) {
      if (children.length > 0) items.push({ element, children });
      continue;
    }
    const { text, occurrence, confidence, foundBy } = value;
    const item: Item = { element, text, span: spanOf(page, occurrence), confidence, foundBy, children };
    if (isLinkAttribute(occurrence.attribute) && URL.canParse(text))
      item.value = { lexical: text, datatype: `${XSD}anyURI` };
    items.push(item);
  }
  return items;
}

function spanOf(page: Page, occurrence: Occurrence): Span {
  const { attribute } = occurrence;
  if (!attribute) return page.offsetsOf(occurrence);
  const { start, end } = page.attributes(page.tokenAt(occurrence.from)).get(attribute)!;
  return { start, end, attribute };
}

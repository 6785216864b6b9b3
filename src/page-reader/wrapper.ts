import type { Annotation, Item, Span } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Element } from "../ontology/element.ts";
import { requireWhole } from "../page/ending.ts";
import { asSeen } from "../page/hidden.ts";
import { Page } from "../page/page.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { addTimeContext, applyTypes, type TypingOptions } from "../values/index.ts";
import { isLinkAttribute, type Occurrence } from "./context/edges.ts";
import { confidenceOf } from "./judge/confidence.ts";
import { isEmptyList } from "./judge/empty-lists.ts";
import { settleOverlaps } from "./judge/overlaps.ts";
import { Validator } from "./judge/validator.ts";
import { type Finding, findParts, wholeOf } from "./propose/rules/findings.ts";
import { findInVisiblePage, type PageFindings } from "./propose/rules/visible-page.ts";
import { keepNumbersWhole } from "./propose/rules/whole-numbers.ts";
import { FreeTextReader } from "./propose/tagger/reader.ts";
import { rejectInvalidTagged } from "./propose/tagger/validation.ts";
import { Language } from "./rules/language/language.ts";
import type { Rules } from "./rules/rules.ts";

export interface WrapperOptions extends TypingOptions {
  /** Whether each value gets its `confidence` and `foundBy`, which takes about a third more time. Default: true. */
  readonly provenance?: boolean;
}

/** A page with what the rules find on it, both as findings and as items. */
export interface ExtractedPage {
  readonly page: Page;
  readonly findings: Finding[];
  readonly root: Item;
}

/** Rules with the code that applies them. One wrapper serves any number of pages. */
export class Wrapper {
  /** @internal */
  readonly language: Language;
  /** @internal */
  readonly validator: Validator;
  private readonly prose: FreeTextReader | undefined;

  constructor(readonly rules: Rules) {
    this.language = new Language(rules.wildcards);
    this.validator = new Validator(this.language, rules);
    this.prose = rules.prose && new FreeTextReader(rules.prose);
  }

  /** Throws `page-cut-off`, and `page-does-not-fit` for a page of another kind than the rules were learned on. */
  extract(source: Source, options: WrapperOptions = {}): Annotation {
    const written = new Page(source);
    const { page, findings, rejections } = this.read(written);
    const missing = this.validator.missingKeys(findings);
    requireWhole(written, source.name, this.rules.template?.ending, missing.length > 0);
    const isEmpty = page.isHtml && isEmptyList(this.language, this.rules, { page, findings }, missing);
    // Messages in free text have no template to fit.
    if (!isEmpty && (page.isHtml || !this.prose)) this.validator.requireFit(page, findings, source.name);
    const root = this.markUp(page, options.provenance, isEmpty ? findings.filter(({ item }) => !item) : findings);
    const allRejections = this.rules.prose
      ? rejectInvalidTagged(root, this.rules.prose, rejections, page.isHtml)
      : rejections;
    const { conventions } = this.rules;
    const warnings = [...allRejections, ...applyTypes(root, conventions, options)];
    if (isEmpty) return { source, root, warnings, conventions, isEmptyList: true };
    if (root.children.length === 0)
      warnings.push({
        code: "nothing-found",
        message: "No rule fired. Is this a page of the site that they were learned on?",
      });
    return { source, root, warnings, conventions };
  }

  /** @internal The page's items with their printed texts, before typing. It does not check that the page fits the rules. */
  markUp(page: Page, provenance = true, findings: readonly Finding[] = this.find(page).findings): Item {
    const root = { element: this.rules.element, children: this.itemsOf(this.rules.element, findings, provenance) };
    const { hidden = [], partlyHidden = [] } = this.rules.template ?? {};
    const completed = this.prose?.complete(hidden.length + partlyHidden.length > 0 ? page : asSeen(page), root) ?? root;
    addTimeContext(page, completed);
    return completed;
  }

  /** @internal The findings that pass validation, and a warning for each value that does not. */
  find(page: Page): PageFindings {
    return this.validated({ page, findings: this.apply(page), rejections: [] });
  }

  /** @internal Like `find`, on the page as a browser shows it: without hidden text, and with spanning cells in all their rows. */
  read(page: Page): PageFindings {
    return this.validated(findInVisiblePage(page, this.rules, (edited) => this.apply(edited)));
  }

  private apply(page: Page): Finding[] {
    return findParts(this.language, this.rules.parts, wholeOf(page));
  }

  private validated({ page, findings, rejections }: PageFindings): PageFindings {
    settleOverlaps(page, findings, this.rules.overlaps);
    keepNumbersWhole(findings, this.rules.element);
    return { page, findings, rejections: [...rejections, ...this.validator.rejectInvalid(findings)] };
  }

  private itemsOf(parent: Element, findings: readonly Finding[], provenance: boolean): Item[] {
    const items: Item[] = [];
    for (const { key, value, parts } of findings) {
      const element = parent.children.find((child) => child.key === key)!;
      const children = this.itemsOf(element, parts, provenance);
      if (!value) {
        if (children.length > 0) items.push({ element, children });
        continue;
      }
      const { text, occurrence, scope, start, end } = value;
      const item: Item = { element, text, span: spanOf(scope.page, occurrence), children };
      if (isLinkAttribute(occurrence.attribute) && URL.canParse(text))
        item.value = { lexical: text, datatype: `${XSD}anyURI` };
      if (provenance) {
        item.confidence = confidenceOf(this.language, value);
        item.foundBy = end ? `${start.rule} … ${end.rule}` : start.rule;
      }
      items.push(item);
    }
    return items;
  }
}

export function spanOf(page: Page, occurrence: Occurrence): Span {
  const { attribute } = occurrence;
  if (!attribute) return page.offsetsOf(occurrence);
  const { name = attribute, start, end } = page.attributes(page.tokenAt(occurrence.from)).get(attribute)!;
  return { ...page.inDocument({ start, end }), attribute: name };
}

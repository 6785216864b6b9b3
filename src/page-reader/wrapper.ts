import type { Annotation, Item, Span } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Warning } from "../errors.ts";
import type { Element } from "../ontology/element.ts";
import { requireWhole } from "../page/ending.ts";
import { asSeen } from "../page/hidden.ts";
import { Page } from "../page/page.ts";
import { XSD } from "../rdf/vocabulary.ts";
import { addTimeContext, applyTypes, type TypingOptions } from "../values/index.ts";
import { isLinkAttribute, type Occurrence } from "./context/edges.ts";
import { isEmptyList } from "./judge/empty-lists.ts";
import { DOUBTFUL, Judge } from "./judge/judge.ts";
import { settleOverlaps } from "./judge/overlaps.ts";
import { Validator } from "./judge/validator.ts";
import { missingWarnings } from "./judge/warnings.ts";
import { DataReader } from "./propose/markup/data/reader.ts";
import { type Finding, findParts, flattened, wholeOf } from "./propose/rules/findings.ts";
import { findInVisiblePage, type PageFindings } from "./propose/rules/visible-page.ts";
import { keepNumbersWhole } from "./propose/rules/whole-numbers.ts";
import { FreeTextReader } from "./propose/tagger/reader.ts";
import { rejectInvalidTagged } from "./propose/tagger/validation.ts";
import { Language } from "./rules/language/language.ts";
import type { Rules } from "./rules/rules.ts";

export interface WrapperOptions extends TypingOptions {
  /** Whether each value gets its `confidence` and `foundBy`, which takes more time. Default: true. */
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
  readonly data: DataReader | undefined;
  /** @internal */
  readonly validator: Validator;
  /** @internal */
  readonly judge: Judge;
  private readonly prose: FreeTextReader | undefined;

  constructor(readonly rules: Rules) {
    this.language = new Language(rules.wildcards);
    this.data = rules.data && new DataReader(rules.data, rules.element);
    this.validator = new Validator(this.language, rules, this.data);
    this.judge = new Judge(this.language, rules, this.validator);
    this.prose = rules.prose && new FreeTextReader(rules.prose);
  }

  /** Throws `page-cut-off`, and `page-does-not-fit` for a page of another kind than the rules were learned on. */
  extract(source: Source, options: WrapperOptions = {}): Annotation {
    const written = new Page(source);
    const { page, findings, rejections } = this.readUnjudged(written);
    const missing = this.validator.missingKeys(findings);
    requireWhole(written, source.name, this.rules.template?.ending, missing.length > 0);
    const isEmpty = page.isHtml && isEmptyList(this.language, this.rules, { page, findings }, missing);
    if (!isEmpty) rejections.push(...this.reviewed(page, findings, source.name));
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
    else if (this.rules.habits && (page.isHtml || !this.prose)) {
      const explained = new Set(allRejections.flatMap(({ code, element }) => (code === "withheld" ? element : [])));
      warnings.push(...missingWarnings(root, this.rules.habits).filter(({ element }) => !explained.has(element)));
    }
    return { source, root, warnings: this.data?.revised(warnings, page, root) ?? warnings, conventions };
  }

  /** @internal The page's items with their printed texts, before typing. It does not check that the page fits the rules. */
  markUp(page: Page, provenance = true, findings: Finding[] = this.find(page).findings): Item {
    if (provenance) this.judge.scoreAll(page, findings);
    const root = { element: this.rules.element, children: this.itemsOf(this.rules.element, findings, provenance) };
    const { hidden = [], partlyHidden = [] } = this.rules.template ?? {};
    const completed = this.prose?.complete(hidden.length + partlyHidden.length > 0 ? page : asSeen(page), root) ?? root;
    addTimeContext(page, completed);
    return this.data?.complete(page, completed, provenance) ?? completed;
  }

  /** @internal What the rules alone find, less the values that are invalid or unlikely, with a warning for each of those. */
  find(page: Page): PageFindings {
    return this.judged(this.validated({ page, findings: this.apply(page), rejections: [] }));
  }

  /** @internal Like `find`, on the page as a browser shows it: without hidden text, and with spanning cells in all their rows. */
  read(page: Page): PageFindings {
    return this.judged(this.readUnjudged(page));
  }

  /** @internal Like `read`, before the judge has seen the values. */
  readUnjudged(page: Page): PageFindings {
    return this.validated(findInVisiblePage(page, this.rules, (edited) => this.apply(edited)));
  }

  private judged({ page, findings, rejections }: PageFindings): PageFindings {
    const withheld = this.judge.review(page, findings, false).filter(({ code }) => code === "withheld");
    return { page, findings, rejections: [...rejections, ...withheld] };
  }

  /**
   * Lets the judge and the other proposers settle the findings. A page that the rules do not fit is refused, unless it
   * is of their site and most of its usual elements are then read with confidence.
   */
  private reviewed(page: Page, findings: Finding[], file: string): Warning[] {
    const { validator, judge } = this;
    // Messages in free text have no template to fit.
    if (!page.isHtml && this.prose) return [];
    const lacking = validator.misfit(page, findings);
    if (lacking && !validator.isOfSite(page)) throw validator.misfitError(lacking, file);
    const warnings = judge.review(page, findings, true);
    const missing = lacking ?? (warnings.length > 0 ? validator.misfit(page, findings) : undefined);
    if (!missing) return warnings;
    judge.scoreAll(page, findings);
    const isConfident = (finding: Finding): boolean =>
      [...flattened([finding])].some(([, { value }]) => value && judge.confidenceOf(value)! >= DOUBTFUL);
    const read = validator.usualKeys.filter((key) => findings.some((one) => one.key === key && isConfident(one)));
    if (read.length < 2 || 2 * read.length <= validator.usualKeys.length) throw validator.misfitError(missing, file);
    return warnings;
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
        item.confidence = this.judge.confidenceOf(value);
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

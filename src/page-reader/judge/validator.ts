import { OntomarkError, type Warning } from "../../errors.ts";
import type { Element } from "../../ontology/element.ts";
import type { Page } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import { colonLabel, labelForm, wordsBefore } from "../context/labels.ts";
import { holderOf, signatureOf } from "../context/surroundings.ts";
import { templateFeaturesOf } from "../context/template-features.ts";
import { type Finding, isFound } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import { rejectionWarning } from "../rejections.ts";
import { digestsIn, digestTest } from "../rules/digests.ts";
import type { Language } from "../rules/language/language.ts";
import type { ElementStatistics, Rules } from "../rules/rules.ts";

/** Below this likeness a text is not a value, wherever it stands. */
const IMPLAUSIBLE = -6;
/** An element that this share of the pages has is expected on all. */
export const USUAL = 0.9;
const NEEDS_DIGITS = /#(date|dateTime|time|gYear|gYearMonth|gMonthDay|decimal|double|float|\w*[iI]nteger|int|long)$/;
const FEWEST_IN_OVERRUN = 4;
/** The share of their classes and labels that two templates of one site have in common. */
const SAME_SITE = 0.25;

/** What a page's embedded data says about whether the page fits the rules. */
interface DataFit {
  fits(page: Page, printedKeys: readonly string[]): boolean;
  misfit(page: Page): string[] | undefined;
}

/** Checks extracted values, and whole pages, against the ontology and the site statistics. */
export class Validator {
  /** The usual labels of all the elements. */
  readonly labels: ReadonlySet<string | undefined>;
  /** Whether some labelled page had this class name or label. */
  readonly isKnownFeature: (feature: string) => boolean;
  readonly usualKeys: readonly string[];

  constructor(
    private readonly language: Language,
    private readonly rules: Rules,
    private readonly data?: DataFit,
  ) {
    const elements = rules.habits?.elements ?? {};
    this.labels = new Set(Object.values(elements).flatMap(({ label }) => label ?? []));
    this.isKnownFeature = digestTest(rules.habits?.salt ?? 0, rules.habits?.shown ?? "");
    this.usualKeys = rules.parts.map(({ key }) => key).filter((key) => (elements[key]?.presence ?? 0) >= USUAL);
  }

  /** Removes the invalid values from the findings, and returns a warning for each. */
  rejectInvalid(
    findings: readonly Finding[],
    parent: Element = this.rules.element,
    prefix = "",
    warnings: Warning[] = [],
  ): Warning[] {
    if (!this.rules.habits) return warnings;
    const overrun = findings.length >= FEWEST_IN_OVERRUN ? this.overrunKeys(findings, prefix) : undefined;
    for (const finding of findings) {
      const element = parent.children.find(({ key }) => key === finding.key)!;
      const path = prefix + finding.key;
      const isOverrun =
        finding.value &&
        overrun?.has(finding.key) &&
        !this.isInHolder(finding.value, this.rules.habits.elements[path]!);
      const reason = isOverrun
        ? "its list has run on into the rest of the page"
        : finding.value && (this.reasonToReject(finding.value, element, path) ?? excessOf(findings, element));
      if (reason) {
        warnings.push(rejectionWarning(path, finding.value!.text, reason));
        finding.value = undefined;
        finding.parts.length = 0;
      }
      if (finding.parts.length > 0) this.rejectInvalid(finding.parts, element, `${path}.`, warnings);
    }
    return warnings;
  }

  /** The error for a page that does not fit, and lacks these usual elements. */
  misfitError(missing: readonly string[], file: string): OntomarkError {
    const evidence = missing.length > 0 ? `has no ${missing.join(", ")}` : "has none of the site's landmarks";
    const advice =
      "If it is no login or error page, nor from another site, the site has changed: see `ontomark repair`.";
    return new OntomarkError("page-does-not-fit", `This page does not fit the rules: it ${evidence}. ${advice}`, {
      file,
    });
  }

  /** The usual elements that were not found. */
  missingKeys(findings: readonly Finding[]): string[] {
    return this.usualKeys.filter((key) => !findings.some((finding) => finding.key === key && isFound(finding)));
  }

  /** The usual elements that the page lacks if it does not fit the rules, and otherwise undefined. */
  misfit(page: Page, findings: readonly Finding[]): string[] | undefined {
    const { usualKeys, data } = this;
    if (data && usualKeys.length === 0) return findings.some(isFound) ? undefined : data.misfit(page);
    if (data?.fits(page, usualKeys)) return undefined;
    const missing = this.missingKeys(findings);
    const found = usualKeys.length - missing.length;
    if (usualKeys.length === 0 || (found > missing.length && found > 2)) return undefined;
    const { markers } = this.rules.habits!;
    const marked = markers.filter((marker) => this.language.landmark(marker).next(page, 0, page.whole)).length;
    if (found > missing.length) return marked > 0 || markers.length < 2 ? undefined : missing;
    const fits = markers.length > 0 ? found > 0 && 2 * marked >= markers.length : found === missing.length;
    return fits ? undefined : missing;
  }

  /** Whether a page has enough of the labelled pages' classes and labels to be of their site. */
  isOfSite(page: Page): boolean {
    const features = [...templateFeaturesOf(page)];
    const known = features.filter(this.isKnownFeature).length;
    return known > 0 && known >= SAME_SITE * Math.max(features.length, digestsIn(this.rules.habits!.shown).size);
  }

  /** Whether a value stands after its usual label or, if it has none, in one of its usual tags. */
  isInPlace(value: ExtractedValue, statistics: ElementStatistics): boolean {
    const { found, scope } = value;
    if (statistics.label !== undefined) return labelForm(wordsBefore(scope.page, found.from)) === statistics.label;
    return !(statistics.bare && colonLabel(scope.page, found.from)) && this.isInHolder(value, statistics);
  }

  /** The lists whose items are scattered over several kinds of element that never held one before. */
  private overrunKeys(siblings: readonly Finding[], prefix: string): Set<string> {
    const strangeHolders = new Map<string, Set<string>>();
    for (const { key, value } of siblings) {
      const statistics = value && this.rules.habits!.elements[prefix + key];
      if (!statistics || this.isInHolder(value, statistics)) continue;
      const holder = holderOf(value.scope.page, value.found);
      const kind = signatureOf(value.scope.page, holder);
      strangeHolders.set(key, (strangeHolders.get(key) ?? new Set<string>()).add(kind));
    }
    return new Set([...strangeHolders].flatMap(([key, kinds]) => (kinds.size >= FEWEST_IN_OVERRUN ? key : [])));
  }

  isInHolder({ found, scope: { page } }: ExtractedValue, { holders }: ElementStatistics): boolean {
    const holder = holderOf(page, found);
    return (
      !holders ||
      (holder !== NONE && holders.some((tag) => this.language.landmark(tag).matchIn(page, holder, 0, page.whole)))
    );
  }

  /** Why a text cannot be an element's value, whatever the judge makes of it. */
  reasonToReject(value: ExtractedValue, { datatype = "" }: Element, path: string): string | undefined {
    const { text, likeness, rules, found, scope } = value;
    if (likeness < IMPLAUSIBLE) return "it is unlike the values that the rules were learned on";
    if (likeness < 2 && rules.profile.digits[0] > 0 && NEEDS_DIGITS.test(datatype) && !/\p{N}/u.test(text))
      return `it is no ${datatype.split("#")[1]}`;
    const { bare, holders = [] } = this.rules.habits?.elements[path] ?? {};
    const label = bare && !path.includes(".") && colonLabel(scope.page, found.from);
    const rest = { from: found.to, to: scope.page.whole.to };
    return label &&
      holders.some((holder) => holder.includes("=") && this.language.landmark(holder).next(scope.page, rest.from, rest))
      ? `it follows the unknown label "${label}", and another text stands in its usual place`
      : undefined;
  }
}

function excessOf(siblings: readonly Finding[], { key, maximum, list }: Element): string | undefined {
  if (!list || maximum === undefined || siblings.length <= maximum) return undefined;
  let count = 0;
  return siblings.some((sibling) => sibling.key === key && ++count > maximum)
    ? `the ontology allows only ${maximum}`
    : undefined;
}

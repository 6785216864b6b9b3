import { evenSample } from "../../collections.ts";
import type { Page } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import { namesElement } from "../context/element-names.ts";
import { colonLabel, labelForm, wordsBefore } from "../context/labels.ts";
import { classesOf, holderOf } from "../context/surroundings.ts";
import { templateFeaturesOf } from "../context/template-features.ts";
import { buildBaseline } from "../drift/build-baseline.ts";
import { countElements } from "../propose/rules/counts.ts";
import { isFound } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import { digestsOf, saltOf } from "../rules/digests.ts";
import { quote, writeTag } from "../rules/language/notation.ts";
import { rounded } from "../rules/profile.ts";
import type { ElementStatistics, SiteStatistics } from "../rules/rules.ts";
import type { ExtractedPage, Wrapper } from "../wrapper.ts";
import { personalTest } from "./personal.ts";

const NEARLY_ALL = 0.9;
const MOST_HOLDERS = 4;
const MOST_MARKERS = 16;
const MOST_VALUES = 200;
const MOST_PAGES_FOR_FEATURES = 20;
const LONGEST_LABEL = 40;

/** As a side effect, removes from the findings the values that the new statistics reject. */
export function siteStatisticsOf(
  wrapper: Wrapper,
  labelled: readonly ExtractedPage[],
  unlabelled: readonly ExtractedPage[],
): SiteStatistics {
  const pages = [...labelled, ...unlabelled.filter(({ findings }) => findings.some(isFound))];
  const elements: Record<string, ElementStatistics> = {};
  const candidates = new Set<string>();
  const counts = countElements(pages.map(({ findings }) => findings));
  const texts = [...counts.values()].flatMap(({ values }) => evenSample(values, MOST_VALUES).map(({ text }) => text));
  const data = new Set(texts.map(labelForm));
  const isPersonal = personalTest(
    texts,
    pages.map(({ page }) => page),
    wrapper.language.wildcards,
  );
  for (const [path, { presence, values }] of counts) {
    const sample = evenSample(values, MOST_VALUES);
    const holders = [...new Set(sample.map(({ scope: { page }, found }) => tagOf(page, holderOf(page, found))))];
    const label = labelOf(
      sample,
      (text) => data.has(text) || (isPersonal(text) && !namesElement({ path: path.split(".") }, text)),
    );
    const fewHolders =
      holders.length > 0 && holders.length <= MOST_HOLDERS && holders.every((tag) => tag && !isPersonal(tag, 2));
    const bare = sample.length > 0 && sample.every(({ scope, found }) => !colonLabel(scope.page, found.from));
    elements[path] = {
      presence: rounded(presence),
      ...(label && { label }),
      ...(bare && { bare }),
      ...(fewHolders && { holders }),
    };
    for (const marker of [...(label ? [quote(label)] : []), ...sample.slice(0, 1).flatMap(classesAround)])
      candidates.add(marker);
  }
  const isEverywhere = (marker: string): boolean =>
    pages.filter(({ page }) => wrapper.language.landmark(marker).next(page, 0, page.whole)).length >=
    NEARLY_ALL * pages.length;
  const features = new Set(
    evenSample(labelled, MOST_PAGES_FOR_FEATURES).flatMap(({ page }) => [...templateFeaturesOf(page)]),
  );
  const salt = saltOf(labelled.map(({ page }) => page));
  const statistics = {
    pages: pages.length,
    elements,
    markers: [...candidates]
      .filter((marker) => !isPersonal(marker, 2))
      .slice(0, MOST_MARKERS)
      .filter(isEverywhere),
    salt,
    shown: digestsOf(salt, features),
  };
  return { ...statistics, memory: buildBaseline(wrapper, statistics, counts, pages) };
}

/** The label that nearly always precedes the values. `isData` rules out other values that end in a colon. */
function labelOf(values: readonly ExtractedValue[], isData: (text: string) => boolean): string | undefined {
  const texts = values.map(({ scope, found }) => wordsBefore(scope.page, found.from));
  const label = labelForm(texts[texts.length >> 1] ?? "");
  const isConstant = texts.filter((text) => labelForm(text) === label).length >= NEARLY_ALL * texts.length;
  const isEvident = texts.length >= 5 || /[:：] ?$/.test(texts[0] ?? "");
  return label && label.length <= LONGEST_LABEL && isConstant && isEvident && !isData(label) ? label : undefined;
}

function tagOf(page: Page, element: number): string {
  if (element === NONE) return "";
  const [name] = classesOf(page, element);
  return name && !/[<>\d]/.test(name)
    ? writeTag(page.tag(element).name, "class", name)
    : writeTag(page.tag(element).name);
}

function classesAround({ scope: { page }, found }: ExtractedValue): string[] {
  return page
    .ancestors(page.tokenAt(found.from))
    .slice(0, 4)
    .map((element) => tagOf(page, element))
    .filter((tag) => tag.includes("="))
    .slice(0, 2);
}

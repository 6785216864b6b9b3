import type { Item } from "../../annotation/annotation.ts";
import { evenSample } from "../../collections.ts";
import type { Page } from "../../page/page.ts";
import { NONE } from "../../page/tokens.ts";
import { colonLabel, labelForm, wordsBefore } from "../context/labels.ts";
import { shapesOf } from "../context/shapes.ts";
import { classesOf, holderOf } from "../context/surroundings.ts";
import { memoryOf } from "../drift/remember.ts";
import { type Finding, flattened, isFound } from "../propose/rules/findings.ts";
import type { Value } from "../propose/rules/values.ts";
import { digestsOf, saltOf } from "../rules/digests.ts";
import { quote, writeTag } from "../rules/language/notation.ts";
import { rounded } from "../rules/profile.ts";
import type { ElementHabits, Habits } from "../rules/rules.ts";
import type { Wrapper } from "../wrapper.ts";
import { personalTest } from "./personal.ts";
import { namesElement } from "./stalker/task.ts";

const NEARLY_ALL = 0.9;
const MOST_HOLDERS = 4;
const MOST_MARKERS = 16;
const MOST_VALUES = 200;
const MOST_SHOWN_PAGES = 20;
const LONGEST_LABEL = 40;

/** What new rules find on one of the pages that they were learned from. */
export interface Sighting {
  readonly page: Page;
  readonly findings: Finding[];
  readonly root: Item;
}

/** Values that go against the habits are taken out of the findings. */
export function habitsOf(wrapper: Wrapper, labelled: readonly Sighting[], unlabelled: readonly Sighting[]): Habits {
  const pages = [...labelled, ...unlabelled.filter(({ findings }) => findings.some(isFound))];
  const elements: Record<string, ElementHabits> = {};
  const candidates = new Set<string>();
  const census = censusOf(pages.map(({ findings }) => findings));
  const texts = [...census.values()].flatMap(({ values }) => evenSample(values, MOST_VALUES).map(({ text }) => text));
  const data = new Set(texts.map(labelForm));
  const isPersonal = personalTest(
    texts,
    pages.map(({ page }) => page),
    wrapper.language.wildcards,
  );
  for (const [path, { presence, values }] of census) {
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
  const shown = new Set(evenSample(labelled, MOST_SHOWN_PAGES).flatMap(({ page }) => [...shapesOf(page)]));
  const salt = saltOf(labelled.map(({ page }) => page));
  const habits = {
    pages: pages.length,
    elements,
    markers: [...candidates]
      .filter((marker) => !isPersonal(marker, 2))
      .slice(0, MOST_MARKERS)
      .filter(isEverywhere),
    salt,
    shown: digestsOf(salt, shown),
  };
  return { ...habits, memory: memoryOf(wrapper, habits, census, pages) };
}

export interface Count {
  /** The share of its parents that have the element. */
  readonly presence: number;
  readonly parents: number;
  /** How many times each of those has it. */
  readonly lengths: readonly number[];
  readonly values: readonly Value[];
}

/** How often each element is found, given the findings on each page. */
function censusOf(pages: readonly (readonly Finding[])[]): Map<string, Count> {
  const found = new Map<string, { all: number; lengths: number[]; values: Value[] }>();
  const count = (findings: readonly Finding[], prefix: string): void => {
    const seen = new Set<string>();
    for (const { key, value } of findings.filter(isFound)) {
      const tally = found.get(prefix + key) ?? { all: 0, lengths: [], values: [] };
      found.set(prefix + key, tally);
      tally.all++;
      tally.lengths.push(seen.has(key) ? tally.lengths.pop()! + 1 : 1);
      if (value) tally.values.push(value);
      seen.add(key);
    }
  };
  for (const findings of pages) {
    count(findings, "");
    for (const [path, { parts }] of flattened(findings)) count(parts, `${path}.`);
  }
  return new Map(
    [...found].map(([path, { lengths, values }]) => {
      const parents = path.includes(".")
        ? (found.get(path.slice(0, path.lastIndexOf(".")))?.all ?? pages.length)
        : pages.length;
      return [path, { presence: lengths.length / parents, parents, lengths, values }];
    }),
  );
}

/** A value too may be followed by a colon, as a place of publication is. */
function labelOf(values: readonly Value[], isData: (text: string) => boolean): string | undefined {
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

function classesAround({ scope: { page }, found }: Value): string[] {
  return page
    .ancestors(page.tokenAt(found.from))
    .slice(0, 4)
    .map((element) => tagOf(page, element))
    .filter((tag) => tag.includes("="))
    .slice(0, 2);
}

import type { Annotation, Item } from "../../annotation/annotation.ts";
import type { Source } from "../../annotation/source.ts";
import { best, evenSample, sum } from "../../collections.ts";
import { Page } from "../../page/page.ts";
import { templateFeaturesOf } from "../context/template-features.ts";
import { votesOn } from "../judge/votes.ts";
import { type Finding, flattened, isFound } from "../propose/rules/findings.ts";
import type { ExtractedValue } from "../propose/rules/values.ts";
import type { Rules } from "../rules/rules.ts";
import { Wrapper } from "../wrapper.ts";

export interface Doubt {
  /** The path of the element in doubt. There is none where the doubt is about the page as a whole. */
  readonly element?: string;
  readonly reason: string;
}

/** A page worth labelling, with the rules' best guess for it. */
export interface Suggestion {
  readonly guess: Annotation;
  /** The most serious first. */
  readonly doubts: readonly Doubt[];
}

interface WeightedDoubt extends Doubt {
  readonly weight: number;
}

const VALUES_EXAMINED = 300;
/** The share of its weight that a doubt keeps once a page that has it is suggested. */
const LEFT_AFTER_LABEL = 0.1;
/** A class that no example has may be a field that nobody has seen yet, but is mostly decoration. */
const NOVELTY_WEIGHT = 0.25;

/** Gathers the doubts about each page. Pages are not kept, so any number may be added. */
export class Suggester {
  private readonly wrapper: Wrapper;
  private readonly pages: { readonly guess: Annotation; readonly doubts: ReadonlyMap<string, WeightedDoubt> }[] = [];

  constructor(private readonly rules: Rules) {
    this.wrapper = new Wrapper(rules);
  }

  add(source: Source): void {
    const { page, findings, rejections } = this.wrapper.read(new Page(source));
    const novel = this.rules.habits
      ? [...templateFeaturesOf(page)].filter((feature) => !this.wrapper.validator.isKnownFeature(feature))
      : [];
    const doubts: WeightedDoubt[] = [
      ...(this.wrapper.validator.misfit(page, findings)
        ? [{ reason: "the page does not fit the rules", weight: 3 }]
        : []),
      ...rejections.map(({ element }) => ({ element, reason: "its value makes no sense", weight: 1.5 })),
      ...this.absences(findings, ""),
      ...(this.wrapper.data?.doubtsAbout(page) ?? []),
      ...evenSample([...flattened(findings)], VALUES_EXAMINED).flatMap(([path, { value, parts }]) => [
        ...(value ? this.doubtsAbout(path, value) : []),
        ...this.absences(parts, `${path}.`),
      ]),
      ...novel.map((feature) => ({
        reason: copyOf(`no example has "${feature}"`),
        weight: (feature.endsWith(":") ? 2 : 1) * NOVELTY_WEIGHT,
      })),
    ];
    const guess = {
      source: { name: source.name, iri: source.iri, bytes: Buffer.alloc(0) },
      root: detached(this.wrapper.markUp(page, false, findings)),
      warnings: [],
    };
    this.pages.push({ guess, doubts: new Map(doubts.map((doubt) => [`${doubt.element} ${doubt.reason}`, doubt])) });
  }

  /** Picks the most doubtful pages greedily, discounting the doubts that the pages already picked have. */
  suggestions(count: number): Suggestion[] {
    const settled = new Set<string>();
    const weightOf = ([key, { weight }]: readonly [string, WeightedDoubt]): number =>
      settled.has(key) ? LEFT_AFTER_LABEL * weight : weight;
    const rest = new Set(this.pages.filter(({ doubts }) => doubts.size > 0));
    const suggestions: Suggestion[] = [];
    while (suggestions.length < count && rest.size > 0) {
      const page = best(rest, ({ doubts }) => sum([...doubts].map(weightOf)))!;
      const heaviestFirst = [...page.doubts].sort((a, b) => weightOf(b) - weightOf(a));
      suggestions.push({
        guess: page.guess,
        doubts: heaviestFirst.map(([, { element, reason }]) => ({ element, reason })),
      });
      for (const key of page.doubts.keys()) settled.add(key);
      rest.delete(page);
    }
    return suggestions;
  }

  private absences(siblings: readonly Finding[], prefix: string): WeightedDoubt[] {
    return Object.entries(this.rules.habits?.elements ?? {}).flatMap(([element, { presence }]) => {
      const key = element.slice(prefix.length);
      const lacks =
        element.startsWith(prefix) && !key.includes(".") && !siblings.some((one) => one.key === key && isFound(one));
      return lacks ? [{ element, reason: "no rule finds it", weight: presence ** 2 }] : [];
    });
  }

  private doubtsAbout(element: string, value: ExtractedValue): WeightedDoubt[] {
    const { language, validator } = this.wrapper;
    const statistics = this.rules.habits?.elements[element];
    const disagreement = (side: "start" | "end"): number => {
      const { same, elsewhere, silent } = votesOn(language, value, side);
      return (elsewhere + 0.2 * silent) / Math.max(1, same + elsewhere + silent);
    };
    return [
      { element, reason: "rules disagree on where it starts", weight: disagreement("start") },
      { element, reason: "rules disagree on where it ends", weight: disagreement("end") },
      { element, reason: "its value is unlike the examples", weight: Math.min(1, -value.likeness / 2) },
      {
        element,
        reason: "it is out of its usual place",
        weight: statistics && !validator.isInPlace(value, statistics) ? 0.5 : 0,
      },
      { element, reason: "only a fallback rule finds it", weight: value.start === value.rules.start[0] ? 0 : 0.3 },
    ].filter(({ weight }) => weight > 0);
  }
}

/** A text that is cut from a page keeps the whole page in memory. Its copy does not. */
const copyOf: <T>(value: T) => T = structuredClone;

function detached(item: Item): Item {
  const { element, children, ...value } = item;
  return { ...copyOf(value), element, children: children.map(detached) };
}

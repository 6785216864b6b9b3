import { attached, evenSample, mean } from "../../../collections.ts";
import { probability } from "../../../learning/logistic.ts";
import type { Page, Range } from "../../../page/page.ts";
import { NONE } from "../../../page/tokens.ts";
import { CONJUNCTIONS } from "../../../text/words.ts";
import { trimmed } from "../../context/edges.ts";
import { labelForm } from "../../context/labels.ts";
import { classesOf, holds, signatureOf } from "../../context/surroundings.ts";
import { likeness, profileOf, type ValueProfile } from "../../rules/profile.ts";
import { canonicalName, contextOf, contextSimilarity, FORMATTING, type OccurrenceContext, overlap } from "./context.ts";
import type { InductionTask } from "./task.ts";

export interface ExampleItem {
  readonly page: Page;
  readonly range: Range;
  readonly isFirst: boolean;
}

const MOST_EXAMPLES = 12;
const RECORD_KINDS = ["DATE", "TIME", "PRICE", "PERSON"];
const CHARACTERS_SEARCHED = 300;
/** Among typed phrases, one with a label, such as "Fax:", is something else. */
const OPENING_LABEL = /^\p{L}[\p{L} ]{0,20}: /u;
const TOKENS_IN_SHAPE = 300;

/** Scores a range by its similarity to the labelled items of a list. */
export class ItemScorer {
  private readonly shapes: readonly ReadonlyMap<string, number>[];
  /** The tags and class names that every labelled item has. */
  private readonly core: ReadonlyMap<string, number>;
  private readonly contexts: readonly OccurrenceContext[];
  private readonly openings: readonly OccurrenceContext[];
  private readonly profile: ValueProfile;
  /** The label that every labelled item opens with, if there is one. */
  private readonly heading: string | undefined;
  private readonly people: boolean;
  /** The kinds of phrase that every labelled record holds. */
  private readonly kinds: readonly string[];
  private readonly avoidsOtherValues: boolean;
  private readonly known = attached((_: Page) => new Map<string, number>());

  constructor(
    private readonly task: InductionTask,
    examples: readonly ExampleItem[],
    /** What is printed between the labelled items, or undefined if anything may be. */
    private readonly gaps: ReadonlySet<string> | undefined,
    /** The items have several fields, and so more to be known by than their formatting. */
    private readonly isRecord: boolean,
  ) {
    const sample = evenSample(examples, MOST_EXAMPLES);
    const contextsOf = (some: readonly ExampleItem[]): OccurrenceContext[] =>
      some.map(({ page, range }) => contextOf(task, page, trimmed(page, range) ?? range));
    this.shapes = sample.map(({ page, range }) => this.shapeOf(page, range));
    this.core = new Map(
      [...this.shapes[0]!].filter(
        ([feature, weight]) => weight === 1 && this.shapes.every((shape) => shape.has(feature)),
      ),
    );
    const [heading, ...others] = new Set(sample.map(({ page, range }) => openingWords(page, range)));
    const isLabel = heading && !task.labelledTexts.has(heading) && task.template.shareOfRun(heading) >= 0.5;
    this.heading = isLabel && others.length === 0 ? heading : undefined;
    this.people = sample.every(({ page, range }) => this.opensWithName(page.print(range)));
    this.avoidsOtherValues = !sample.some(({ page, range }) => this.isTaken(page, trimmed(page, range) ?? range));
    this.kinds = isRecord
      ? RECORD_KINDS.filter((kind) => sample.every(({ page, range }) => this.holdsKind(page.print(range), kind)))
      : [];
    this.contexts = contextsOf(sample);
    this.openings = contextsOf(
      evenSample(
        examples.filter(({ isFirst }) => isFirst),
        MOST_EXAMPLES,
      ),
    );
    this.profile = profileOf(
      sample.map(({ page, range }) => page.print(range) || " "),
      task.language.wildcards,
    );
  }

  /** How many of the ranges follow one another as the labelled items do, from the first on. */
  unbroken(page: Page, ranges: readonly Range[]): number {
    const { gaps } = this;
    const broken = gaps
      ? ranges.findIndex((range, index) => index > 0 && !gaps.has(gapBetween(page, ranges[index - 1]!, range)))
      : -1;
    return broken < 0 ? ranges.length : broken;
  }

  /** The probability that the range is an item. */
  item(page: Page, range: Range): number {
    const known = this.known(page);
    const key = `${range.from} ${range.to}`;
    if (!known.has(key)) known.set(key, probability(this.logOdds(page, range)));
    return known.get(key)!;
  }

  /** From 0 to 1: whether a list that opens with this item is introduced as the labelled lists are. */
  opening(page: Page, range: Range): number {
    const context = contextOf(this.task, page, trimmed(page, range) ?? range);
    return Math.min(
      1,
      2 * probability(Math.max(-9, ...this.openings.map((known) => contextSimilarity(known, context)))),
    );
  }

  private logOdds(page: Page, range: Range): number {
    const { template, labelledTexts, language } = this.task;
    const printed = trimmed(page, range);
    const text = printed ? page.print(printed) : " ";
    const shape = this.shapeOf(page, range);
    const { path, label } = contextOf(this.task, page, printed ?? range);
    // A lone item often goes without the markup of a list, but not without its label.
    const isIntroduced = label?.strength === 1 && this.openings.some((known) => known.label?.text === label.text);
    const kept = this.core.size > 0 ? mean([...this.core.keys()].map((feature) => Number(shape.has(feature)))) : 1;
    const isTemplate = template.size > 2 && template.shareOfRun(text) > 0.85 && !labelledTexts.has(labelForm(text));
    return (
      (isIntroduced ? 3.5 : 1.5) +
      (this.kinds.length > 0 && this.kinds.every((kind) => this.holdsKind(text, kind)) ? 2 : 0) +
      6 * (kept - 1) +
      3 * (Math.max(...this.shapes.map((known) => overlap(known, shape))) - 1) +
      5 * (Math.max(...this.contexts.map((known) => overlap(known.path, path))) - 1) +
      likeness(text, this.profile, language.wildcards) -
      (isTemplate || /[:：]$/.test(text) ? 4 : 0) -
      (this.profile.kind && OPENING_LABEL.test(text) ? 3 : 0) -
      (this.heading && openingWords(page, range) !== this.heading ? 4 : 0) -
      (this.avoidsOtherValues && printed && this.isTaken(page, printed) ? 4 : 0) -
      (this.people && !this.opensWithName(text) ? 1.5 : 0)
    );
  }

  private isTaken(page: Page, { from }: Range): boolean {
    return this.task.taken(page).some((range) => range.from === from);
  }

  private holdsKind(text: string, kind: string): boolean {
    return this.task.language.wildcards.matches(kind, text.slice(0, CHARACTERS_SEARCHED)).length > 0;
  }

  private opensWithName(text: string): boolean {
    return this.task.language.wildcards.lengthAt("PERSON", text.slice(0, 80), 0) > 0;
  }

  private shapeOf(page: Page, { from, to }: Range): Map<string, number> {
    const shape = new Map<string, number>();
    const first = page.tokenAt(from);
    for (let token = first; page.start(token) < to && token < first + TOKENS_IN_SHAPE; token++) {
      if (!page.isOpening(token)) continue;
      const name = canonicalName(page, token);
      shape.set(name, this.isRecord && FORMATTING.has(name) ? 0.3 : 1);
      for (const value of classesOf(page, token)) {
        if (this.task.template.shareOfMarkup(value) > 0) shape.set(`${name}.${value}`, 1);
      }
    }
    return shape;
  }
}

/**
 * The words between two items, or "" for none or a conjunction. If the items are in similar elements, only the words
 * after the first element count. If they are in different kinds with no words between, the gap is "<>".
 */
export function gapBetween(page: Page, earlier: Range, later: Range): string {
  const wrappersOf = (range: Range, other: Range): number[] =>
    page.ancestors(page.tokenAt(range.from)).filter((element) => !holds(page, element, other));
  const [firsts, seconds] = [wrappersOf(earlier, later), wrappersOf(later, earlier)];
  const areAlike = (depth: number): boolean =>
    signatureOf(page, firsts.at(depth) ?? NONE) === signatureOf(page, seconds.at(depth) ?? NONE);
  // A list that is set in columns goes on from the last item of one to the first of the next.
  const depth = !areAlike(-1) && firsts.length > 1 && firsts.length === seconds.length && areAlike(-2) ? -2 : -1;
  const [first, alike] = [firsts.at(depth), areAlike(depth)];
  const from = alike && first !== undefined ? page.content(first).to : earlier.to;
  const words = page.print({ from, to: Math.min(later.from, from + 2000) }).replace(/\P{L}+/gu, "");
  return words && !CONJUNCTIONS.includes(words) ? words : alike ? "" : "<>";
}

function openingWords(page: Page, range: Range): string {
  const printed = trimmed(page, range);
  return printed ? labelForm(page.text(page.tokenAt(printed.from))) : "";
}

import type { Item } from "../annotation/annotation.ts";
import type { Example, ExampleSet } from "../examples/example.ts";
import { childNamed } from "../examples/terms.ts";
import type { Element } from "../ontology/element.ts";
import { type Accuracy, AccuracyCounter, type OutcomeCounts } from "./accuracy.ts";
import { pairByAgreement } from "./pairing.ts";
import { type ComparedValue, expectedValue, factsOf, foundValue, labelsValue, merge, NOTHING } from "./values.ts";

/** Compares what was found on pages with their examples. Elements that no example of the set labels are not scored. */
export class ExampleScorer {
  readonly #root: Element;
  readonly #paths = new Map<Element, string>();
  readonly #counter: AccuracyCounter;

  constructor({ element, examples }: ExampleSet) {
    this.#root = element;
    const labelled = new Set<Element>();
    const noteLabels = (item: Item): void => {
      if (labelsValue(item, element)) labelled.add(item.element);
      item.children.forEach(noteLabels);
    };
    for (const { root } of examples) noteLabels(root);
    const notePaths = ({ children }: Element, prefix: string): void => {
      for (const child of children) {
        if (labelled.has(child)) this.#paths.set(child, prefix + child.key);
        notePaths(child, `${prefix}${child.key}.`);
      }
    };
    notePaths(element, "");
    this.#counter = new AccuracyCounter([...this.#paths.values()]);
  }

  get accuracy(): Accuracy {
    return this.#counter.accuracy;
  }

  add(example: Example, found: Item): void {
    const [expected, extracted] = [expectedValue(example), foundValue(found, this.#root)];
    this.#compare(expected, extracted, { element: this.#root, learned: found.element, complete: example.complete });
  }

  #compare(expected: ComparedValue, found: ComparedValue, { element, learned, complete }: ComparisonScope): void {
    const isRight = found.texts.some((text) => expected.texts.includes(text));
    const labelsPartsOnly = expected.texts.length === 0 && expected.parts.size > 0;
    if (found.texts.length > 0 && !labelsPartsOnly) this.#count(element, isRight ? "right" : "wrong");
    if (expected.texts.length > 0 && !isRight) this.#count(element, "missed");
    for (const child of element.children) {
      const scope = { element: child, learned: learned && childNamed(learned, child.key), complete };
      const [expectedParts, foundParts] = [expected.parts.get(child) ?? [], found.parts.get(child) ?? []];
      if (expectedParts.length > 0 || foundParts.length > 0) this.#compareAll(expectedParts, foundParts, scope);
    }
  }

  #compareAll(expected: readonly ComparedValue[], found: readonly ComparedValue[], scope: ComparisonScope): void {
    const inPlace = expected.some(({ isMention }) => isMention);
    // Repeated labels are mentions of one value wherever the rules hold the element to be single.
    const isList = (inPlace && scope.learned ? scope.learned : scope.element).list;
    if (!isList && found.length <= 1) this.#compare(merge(expected), found[0] ?? NOTHING, scope);
    else if (inPlace) this.#compareLists(withoutRepeats(expected), withoutRepeats(found), scope);
    else this.#compareLists(expected, found, scope);
  }

  #compareLists(expected: readonly ComparedValue[], found: readonly ComparedValue[], scope: ComparisonScope): void {
    const partners = pairByAgreement(expected.map(factsOf), found.map(factsOf));
    expected.forEach((value, index) => {
      this.#compare(value, found[partners.get(index) ?? -1] ?? NOTHING, scope);
    });
    const paired = new Set(partners.values());
    const isKnown = scope.complete || expected.length === 0 || !scope.element.list;
    const end = isKnown ? found.length : labelledEnd(partners, expected.length);
    found.forEach((value, index) => {
      if (!paired.has(index)) this.#countAll(value, scope.element, index < end ? "wrong" : "unjudged");
    });
  }

  #countAll({ texts, parts }: ComparedValue, element: Element, outcome: keyof OutcomeCounts): void {
    if (texts.length > 0) this.#count(element, outcome);
    for (const [child, values] of parts) for (const value of values) this.#countAll(value, child, outcome);
  }

  #count(element: Element, outcome: keyof OutcomeCounts): void {
    const path = this.#paths.get(element);
    if (path !== undefined) this.#counter.count(path, outcome);
  }
}

interface ComparisonScope {
  readonly element: Element;
  /** The same element in the rules' tree. */
  readonly learned: Element | undefined;
  readonly complete: boolean;
}

/**
 * Where the labelled part of a list ends among the found items: at the last pair, and one on for each label after it.
 */
function labelledEnd(partners: ReadonlyMap<number, number>, expectedCount: number): number {
  let [lastExpected, lastFound] = [-1, -1];
  for (const [expected, found] of partners) {
    lastExpected = Math.max(lastExpected, expected);
    lastFound = Math.max(lastFound, found);
  }
  return lastFound + expectedCount - lastExpected;
}

/** Repeated mentions of one value count once. */
function withoutRepeats(values: readonly ComparedValue[]): ComparedValue[] {
  return [...new Map(values.map((value) => [[...factsOf(value)].join("\n"), value])).values()];
}

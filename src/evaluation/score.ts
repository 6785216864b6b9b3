import type { Item } from "../annotation/annotation.ts";
import type { Example, ExampleSet } from "../examples/example.ts";
import { childNamed } from "../examples/terms.ts";
import type { Element } from "../ontology/element.ts";
import { pairByAgreement } from "./pairing.ts";
import { type Accuracy, type Counts, Tally } from "./tally.ts";
import { factsOf, foundValue, merge, NOTHING, statesValue, type Value, wantedValue } from "./values.ts";

/** Compares what was found on pages with their examples. Elements that no example of the set labels are not scored. */
export class Scorer {
  readonly #root: Element;
  readonly #paths = new Map<Element, string>();
  readonly #tally: Tally;

  constructor({ element, examples }: ExampleSet) {
    this.#root = element;
    const labelled = new Set<Element>();
    const noteLabels = (item: Item): void => {
      if (statesValue(item, element)) labelled.add(item.element);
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
    this.#tally = new Tally([...this.#paths.values()]);
  }

  get accuracy(): Accuracy {
    return this.#tally.accuracy;
  }

  add(example: Example, found: Item): void {
    const [wanted, offered] = [wantedValue(example), foundValue(found, this.#root)];
    this.#compare(wanted, offered, { element: this.#root, learned: found.element, complete: example.complete });
  }

  #compare(wanted: Value, found: Value, { element, learned, complete }: Place): void {
    const isRight = found.texts.some((text) => wanted.texts.includes(text));
    const labelsPartsOnly = wanted.texts.length === 0 && wanted.parts.size > 0;
    if (found.texts.length > 0 && !labelsPartsOnly) this.#count(element, isRight ? "right" : "wrong");
    if (wanted.texts.length > 0 && !isRight) this.#count(element, "missed");
    for (const child of element.children) {
      const place = { element: child, learned: learned && childNamed(learned, child.key), complete };
      const [wants, finds] = [wanted.parts.get(child) ?? [], found.parts.get(child) ?? []];
      if (wants.length > 0 || finds.length > 0) this.#compareAll(wants, finds, place);
    }
  }

  #compareAll(wanted: readonly Value[], found: readonly Value[], place: Place): void {
    const inPlace = wanted.some(({ isMention }) => isMention);
    // Repeated labels are mentions of one value wherever the rules hold the element to be single.
    const isList = (inPlace && place.learned ? place.learned : place.element).list;
    if (!isList && found.length <= 1) this.#compare(merge(wanted), found[0] ?? NOTHING, place);
    else if (inPlace) this.#compareLists(withoutRepeats(wanted), withoutRepeats(found), place);
    else this.#compareLists(wanted, found, place);
  }

  #compareLists(wanted: readonly Value[], found: readonly Value[], place: Place): void {
    const partners = pairByAgreement(wanted.map(factsOf), found.map(factsOf));
    wanted.forEach((value, index) => {
      this.#compare(value, found[partners.get(index) ?? -1] ?? NOTHING, place);
    });
    const paired = new Set(partners.values());
    const isKnown = place.complete || wanted.length === 0 || !place.element.list;
    const end = isKnown ? found.length : labelledEnd(partners, wanted.length);
    found.forEach((value, index) => {
      if (!paired.has(index)) this.#countAll(value, place.element, index < end ? "wrong" : "unjudged");
    });
  }

  #countAll({ texts, parts }: Value, element: Element, outcome: keyof Counts): void {
    if (texts.length > 0) this.#count(element, outcome);
    for (const [child, values] of parts) for (const value of values) this.#countAll(value, child, outcome);
  }

  #count(element: Element, outcome: keyof Counts): void {
    const path = this.#paths.get(element);
    if (path !== undefined) this.#tally.count(path, outcome);
  }
}

interface Place {
  readonly element: Element;
  /** The same element in the rules' tree. */
  readonly learned: Element | undefined;
  readonly complete: boolean;
}

/** Where the labelled stretch ends among the found items: at the last pair, and one on for each label after it. */
function labelledEnd(partners: ReadonlyMap<number, number>, wantedCount: number): number {
  let [lastWanted, lastFound] = [-1, -1];
  for (const [wanted, found] of partners) {
    lastWanted = Math.max(lastWanted, wanted);
    lastFound = Math.max(lastFound, found);
  }
  return lastFound + wantedCount - lastWanted;
}

/** A name that is labelled wherever it stands is still one speaker. */
function withoutRepeats(values: readonly Value[]): Value[] {
  return [...new Map(values.map((value) => [[...factsOf(value)].join("\n"), value])).values()];
}

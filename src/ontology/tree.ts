import { memoised } from "../collections.ts";
import { namespaceOf } from "../rdf/vocabulary.ts";
import { once } from "../text/patterns.ts";
import type { Element } from "./element.ts";
import { Hierarchy } from "./hierarchy.ts";
import { capitalise, keyOf, type PrefixMap } from "./names.ts";
import { Ranges, VALUE } from "./ranges.ts";
import { type PropertySlot, Slots, unite } from "./slots.ts";
import type { OntologyStore } from "./store.ts";

/** An element that is still attached to its ontology. */
export interface LoadedElement extends Element {
  /** The classes and datatypes that the ontology admits here, the most fitting class first. */
  readonly ranges: readonly string[];
  /** The first of its `children`: those meant for these very classes. The rest are merely allowed. */
  readonly ownChildren: () => readonly LoadedElement[];
  readonly children: readonly LoadedElement[];
}

interface ChildLists {
  readonly own: () => readonly LoadedElement[];
  readonly all: () => readonly LoadedElement[];
}

/** Unfolds classes into elements, one level at a time. */
export class ElementTree {
  readonly hierarchy: Hierarchy;
  readonly ranges: Ranges;
  readonly #names: PrefixMap;
  readonly #slots: Slots;
  readonly #elements = new WeakMap<PropertySlot, LoadedElement>();

  constructor(graph: OntologyStore, names: PrefixMap) {
    this.#names = names;
    this.hierarchy = new Hierarchy(graph);
    this.#slots = new Slots(graph, this.hierarchy);
    this.ranges = new Ranges(graph, this.hierarchy, this.#slots);
  }

  readonly root = memoised((node: string): LoadedElement => {
    const key = keyOf(node);
    const range = this.ranges.ofClass(node);
    const unbound = this.#slots.unbound(namespaceOf(node));
    const general = unbound.filter((slot) => this.#slots.isGeneral(slot));
    const parts = this.#parts(
      node,
      () => [...this.#slots.of(node), ...general],
      () => unbound,
    );
    return lazyElement({ name: capitalise(key), key, ...range }, { ranges: [range.class!] }, parts);
  });

  /** Takes a list of classes as JSON. */
  readonly #partsOfRange = memoised((list: string): ChildLists => {
    const classes: string[] = JSON.parse(list);
    const [first] = classes;
    if (!first) return { own: () => [], all: () => [] };
    const own = () => unite(classes.map(this.#slots.of));
    const allowed = () => [
      // The empty class makes every one of them optional.
      ...unite([[], ...this.ranges.subclasses(classes).map(this.#slots.of)]),
      ...this.#slots.unbound(namespaceOf(this.hierarchy.classOf(first))),
    ];
    return this.#parts(first, own, allowed);
  });

  #parts(node: string, ownSlots: () => PropertySlot[], allowedSlots: () => PropertySlot[]): ChildLists {
    const range = this.ranges.ofClass(node);
    const seen = new Set(range.datatype ? [VALUE] : []);
    const extend = (earlier: readonly LoadedElement[], candidates: PropertySlot[]): LoadedElement[] => {
      const slots = candidates.filter(
        ({ property, maximum }) => !seen.has(property) && seen.add(property) && maximum > 0,
      );
      const properties = slots.map(({ property }) => property);
      const keys = this.#names.keys(
        properties,
        namespaceOf(range.class!),
        earlier.map(({ key }) => key),
      );
      return [...earlier, ...slots.map((slot) => this.#element(slot, keys.get(slot.property)!))];
    };
    const own = once(() => extend([], ownSlots()));
    return { own, all: once(() => extend(own(), allowedSlots())) };
  }

  #element(slot: PropertySlot, key: string): LoadedElement {
    const known = this.#elements.get(slot);
    if (known?.key === key) return known;

    const choices = this.ranges.choices(slot);
    const broaderProperties = this.hierarchy.broaderProperties(slot.property);
    const fields = {
      name: capitalise(key),
      key,
      property: slot.property,
      ...this.ranges.likeliest(choices),
      ...(broaderProperties.length > 0 && { broaderProperties }),
      ...(slot.minimum > 0 && { minimum: slot.minimum }),
      ...(Number.isFinite(slot.maximum) && { maximum: slot.maximum }),
    };
    const ranges = [...new Set([...choices.classes.map((node) => this.hierarchy.classOf(node)), ...choices.datatypes])];
    const fit = (properties: readonly string[]) => this.ranges.fit(choices, properties);
    const element = lazyElement(fields, { ranges, fit }, this.#partsOfRange(JSON.stringify(choices.classes)));
    this.#elements.set(slot, element);
    return element;
  }
}

/** What ties it to the ontology is not enumerable, so that a copy of an element is plain data. */
function lazyElement(
  fields: Omit<Element, "children">,
  ties: Pick<LoadedElement, "ranges" | "fit">,
  parts: ChildLists,
): LoadedElement {
  const element = Object.defineProperty({ ...fields }, "children", { get: parts.all, enumerable: true });
  for (const [name, value] of Object.entries({ ...ties, ownChildren: parts.own })) {
    Object.defineProperty(element, name, { value });
  }
  return element as LoadedElement;
}

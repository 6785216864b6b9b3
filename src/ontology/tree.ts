import { localName, namespaceOf, OWL, RDF } from "../rdf/vocabulary.ts";
import { datatypeByName, datatypeOf, LITERAL, widestDatatype } from "./datatypes.ts";
import type { Element, Range } from "./element.ts";
import type { Graph } from "./graph.ts";
import { Hierarchy, THING } from "./hierarchy.ts";
import { memoise } from "./memoise.ts";
import { capitalise, keyOf, type Names } from "./names.ts";
import { type Slot, Slots } from "./slots.ts";

/** An element that is still attached to its ontology. */
export interface LoadedElement extends Element {
  /** The classes and datatypes that the ontology admits here, the most fitting first. */
  readonly ranges: readonly string[];
  /** Whether only a subclass of the parent's range has it. */
  readonly viaSubclass: boolean;
  readonly children: readonly LoadedElement[];
}

const VALUE = `${RDF}value`;

/** Unfolds classes into elements, one level at a time. */
export class Tree {
  readonly hierarchy: Hierarchy;
  readonly #graph: Graph;
  readonly #names: Names;
  readonly #slots: Slots;

  constructor(graph: Graph, names: Names) {
    this.#graph = graph;
    this.#names = names;
    this.hierarchy = new Hierarchy(graph);
    this.#slots = new Slots(graph, this.hierarchy);
  }

  readonly root = memoise((node): LoadedElement => {
    const key = keyOf(node);
    const range = this.#classRange(node);
    const unfold = () => this.#children([node], []);
    return lazyElement(
      { name: capitalise(key), key, ...range },
      { ranges: [range.class!], viaSubclass: false },
      unfold,
    );
  });

  readonly datatypeOf = memoise((range) => datatypeOf(this.#graph, range));

  #children(classes: readonly string[], subclasses: readonly string[]): LoadedElement[] {
    const slots = new Map<string, Slot>();
    const slotsByClass = classes.map(this.#slots.of);
    for (const [property, variants] of groupByProperty(slotsByClass.flat())) {
      slots.set(property, widen(variants, variants.length === classes.length));
    }
    const direct = new Set(slots.keys());
    for (const [property, variants] of groupByProperty(subclasses.flatMap(this.#slots.of))) {
      if (!direct.has(property)) slots.set(property, widen(variants, false));
    }
    if (classes[0] && this.#classRange(classes[0]).datatype) slots.delete(VALUE);

    const home = namespaceOf(this.hierarchy.classOf(classes[0] ?? THING));
    const rank = (property: string) => (direct.has(property) ? 0 : 2) + Number(namespaceOf(property) !== home);
    const keys = this.#names.keys([...slots.keys()], rank);
    return [...slots.values()].map((slot) => this.#element(slot, keys.get(slot.property)!, !direct.has(slot.property)));
  }

  #element(slot: Slot, key: string, viaSubclass: boolean): LoadedElement {
    const { classes, datatypes } = this.#sortRanges(slot);
    const literal = literalRange(datatypes);
    const broaderProperties = this.hierarchy.broaderProperties(slot.property);
    const subclasses = () => classes.flatMap((node) => this.hierarchy.narrowerClasses(node));

    const fit = (parts: readonly string[]): Range => {
      if (!classes[0] || (parts.length === 0 && datatypes.length > 0)) return literal;
      const hasParts = (node: string) =>
        parts.every((part) => this.#slots.of(node).some(({ property }) => property === part));
      return this.#classRange(classes.find(hasParts) ?? subclasses().find(hasParts) ?? classes[0]);
    };
    const fields = {
      name: capitalise(key),
      key,
      property: slot.property,
      ...(classes[0] ? this.#classRange(classes[0]) : literal),
      ...(broaderProperties.length > 0 && { broaderProperties }),
      ...(slot.minimum > 0 && { minimum: slot.minimum }),
      ...(Number.isFinite(slot.maximum) && { maximum: slot.maximum }),
    };
    const ranges = [...new Set([...classes.map((node) => this.hierarchy.classOf(node)), ...datatypes])];
    return lazyElement(fields, { ranges, viaSubclass, fit }, () => this.#children(classes, subclasses()));
  }

  /** Tells classes, the most fitting first, from datatypes. */
  #sortRanges({ property, ranges }: Slot): { classes: string[]; datatypes: string[] } {
    const holdsLiterals = this.#graph.isA(property, `${OWL}DatatypeProperty`);
    const classes: string[] = [];
    const datatypes: string[] = [];
    for (const range of this.hierarchy.choices(ranges)) {
      const datatype = this.datatypeOf(range) ?? (holdsLiterals ? datatypeByName(range) : undefined);
      if (datatype) datatypes.push(datatype);
      else classes.push(range);
    }
    if (ranges.length === 0 && !holdsLiterals && this.#graph.isA(property, `${OWL}ObjectProperty`)) classes.push(THING);
    if (classes.length > 1)
      classes.sort((a, b) => this.#fitness(b, property) - this.#fitness(a, property) || (a < b ? -1 : 1));
    return { classes, datatypes };
  }

  /** A class that the property is named for, else a person, else the class that the ontology makes most of. */
  #fitness(node: string, property: string): number {
    const name = localName(this.hierarchy.classOf(node)).toLowerCase();
    const isNamesake = localName(property).toLowerCase().endsWith(name);
    return Number(isNamesake) * 2 + Number(name === "person") - 1 / (2 + this.#weight(node));
  }

  readonly #weight = memoise((node) => this.#slots.of(node).length + this.hierarchy.narrowerClasses(node).length);

  readonly #classRange = memoise((node): Range => {
    const iri = this.hierarchy.classOf(node);
    const broaderClasses = this.hierarchy.broaderClasses(iri);
    const valueRanges = this.#slots.of(node).find(({ property }) => property === VALUE)?.ranges ?? [];
    const datatypes = this.hierarchy.choices(valueRanges).flatMap((range) => this.datatypeOf(range) ?? []);
    return { class: iri, ...literalRange(datatypes), ...(broaderClasses.length > 0 && { broaderClasses }) };
  });
}

function literalRange(datatypes: readonly string[]): Range {
  const datatype = widestDatatype(datatypes);
  return datatype && datatype !== LITERAL ? { datatype } : {};
}

function groupByProperty(slots: readonly Slot[]): Map<string, Slot[]> {
  const groups = new Map<string, Slot[]>();
  for (const slot of slots) {
    if (!groups.has(slot.property)) groups.set(slot.property, []);
    groups.get(slot.property)!.push(slot);
  }
  return groups;
}

/** The slot that allows whatever one of several classes allows. */
function widen(variants: readonly Slot[], isInEveryClass: boolean): Slot {
  return variants.reduce(
    (a, b) => ({
      property: a.property,
      ranges: a.ranges === b.ranges ? a.ranges : [...new Set([...a.ranges, ...b.ranges])],
      minimum: Math.min(a.minimum, b.minimum),
      maximum: Math.max(a.maximum, b.maximum),
    }),
    { ...variants[0]!, ...(!isInEveryClass && { minimum: 0 }) },
  );
}

/** `hidden` is left out of copies and of JSON, so that an element stays plain data. */
function lazyElement(
  fields: Omit<Element, "children">,
  hidden: Pick<LoadedElement, "ranges" | "viaSubclass" | "fit">,
  unfold: () => LoadedElement[],
): LoadedElement {
  let children: LoadedElement[] | undefined;
  const element = {
    ...fields,
    get children() {
      children ??= unfold();
      return children;
    },
  };
  for (const [name, value] of Object.entries(hidden)) Object.defineProperty(element, name, { value });
  return element as typeof element & typeof hidden;
}

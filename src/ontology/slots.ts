import { addTo, memoised } from "../collections.ts";
import { isBuiltIn, OWL, RDF, RDFS, SH } from "../rdf/vocabulary.ts";
import { type Constraint, cardinalities, constraintsOf } from "./constraints.ts";
import type { Hierarchy } from "./hierarchy.ts";
import { isNamed, type OntologyStore } from "./store.ts";

/** A property as it applies to one class. */
export interface PropertySlot {
  readonly property: string;
  /** A value belongs to any one of these classes, expressions, shapes and datatypes. */
  readonly ranges: readonly string[];
  readonly minimum: number;
  readonly maximum: number;
}

const LOOSE_NAMESPACES = ["https://schema.org/", "http://purl.org/dc/dcam/"];
export const DOMAINS = [`${RDFS}domain`, ...LOOSE_NAMESPACES.map((namespace) => `${namespace}domainIncludes`)];
const RANGES = [`${RDFS}range`, ...LOOSE_NAMESPACES.map((namespace) => `${namespace}rangeIncludes`)];
const OWL_PROPERTIES = [`${OWL}ObjectProperty`, `${OWL}DatatypeProperty`];
const PROPERTY_AXIOMS = [`${RDFS}subPropertyOf`, `${OWL}equivalentProperty`, `${OWL}sameAs`, `${OWL}inverseOf`];
const PROPERTIES = [
  `${RDF}Property`,
  ...OWL_PROPERTIES,
  ...["Functional", "InverseFunctional", "Transitive", "Symmetric", "Annotation"].map(
    (kind) => `${OWL}${kind}Property`,
  ),
];

/** Works out which properties a class has, from domains, restrictions and shapes, its own and inherited. */
export class Slots {
  readonly #graph: OntologyStore;
  readonly #hierarchy: Hierarchy;
  readonly #byDomain: Map<string, string[]> = new Map();
  /** Properties without a domain, which may be used on anything. */
  readonly #unbound: string[] = [];

  constructor(graph: OntologyStore, hierarchy: Hierarchy) {
    this.#graph = graph;
    this.#hierarchy = hierarchy;
    const declared = [...graph.allSubjects(...DOMAINS), ...graph.instances(...PROPERTIES)];
    for (const property of new Set([...declared, ...graph.allSubjects(`${RDFS}subPropertyOf`)].filter(isNamed))) {
      const domains = this.#isMerelyNamed(property) ? [] : this.#inherited(property, DOMAINS, RANGES);
      for (const domain of hierarchy.choices(domains)) addTo(this.#byDomain, domain, property);
      if (domains.length === 0 && !isBuiltIn(property)) this.#unbound.push(property);
    }
  }

  /** The slots of a class, expression or shape: its own first, then those of ever broader classes. */
  readonly of = memoised((node: string): PropertySlot[] => {
    const constraints = new Map<string, Constraint[]>();
    for (const holder of this.#hierarchy.lineage(node)) {
      for (const property of this.#byDomain.get(holder) ?? [])
        constraints.set(property, constraints.get(property) ?? []);
      for (const constraint of this.#constraintsOf(holder)) addTo(constraints, constraint.property, constraint);
    }
    return [...constraints].map(([property, all]) =>
      all.length > 0 ? this.#merge(property, all) : this.#plain(property),
    );
  });

  /** The slots of properties that have no domain. A term of another vocabulary that is only linked to has none. */
  readonly unbound = memoised((namespace: string): PropertySlot[] =>
    this.#unbound
      .filter((property) => property.startsWith(namespace) || !this.#isMerelyNamed(property))
      .map(this.#plain),
  );

  /** Whether an unbound property is meant for instances in general, and not for some classes or for documentation. */
  isGeneral({ property }: PropertySlot): boolean {
    const graph = this.#graph;
    if (graph.subjects(property, `${OWL}onProperty`, `${SH}path`).length > 0) return false;
    return !graph.isA(property, `${OWL}AnnotationProperty`) || graph.isA(property, ...OWL_PROPERTIES);
  }

  #isMerelyNamed(property: string): boolean {
    const isDescribed = this.#graph.has(property, ...DOMAINS, ...RANGES, ...PROPERTY_AXIOMS);
    return !isDescribed && this.#graph.objects(property, `${RDF}type`).every((type) => type === `${RDF}Property`);
  }

  readonly #constraintsOf = memoised((node: string) => constraintsOf(this.#graph, node));

  readonly #plain = memoised((property: string) => this.#merge(property, []));

  /** What holds for a property wherever it is used. */
  readonly #general = memoised((property: string) => {
    const { minima, maxima } = cardinalities(this.#graph, property);
    const family = [property, ...this.#hierarchy.broaderProperties(property)];
    if (family.some((relative) => this.#graph.isA(relative, `${OWL}FunctionalProperty`))) maxima.push(1);
    return { ranges: this.#inherited(property, RANGES, DOMAINS), minima, maxima };
  });

  #merge(property: string, constraints: readonly Constraint[]): PropertySlot {
    const general = this.#general(property);
    const ranges =
      constraints.find(({ only }) => only?.length)?.only ??
      (general.ranges.length > 0 ? general.ranges : constraints.flatMap(({ some }) => some ?? []));
    const maxima = constraints.flatMap(({ maxima = [], qualifiedMaxima = [], some = [] }) =>
      ranges.every((range) => some.includes(range)) ? [...maxima, ...qualifiedMaxima] : maxima,
    );
    return {
      property,
      ranges,
      minimum: Math.max(0, ...general.minima, ...constraints.flatMap(({ minima }) => minima ?? [])),
      maximum: Math.min(...general.maxima, ...maxima),
    };
  }

  /** A property's domains or ranges: its own, else the other end of its inverse, else a broader property's. */
  #inherited(property: string, end: string[], otherEnd: string[]): string[] {
    const graph = this.#graph;
    for (const relative of [property, ...this.#hierarchy.broaderProperties(property)]) {
      const own = graph.objects(relative, ...end);
      if (own.length > 0) return own;
      const inverses = [...graph.objects(relative, `${OWL}inverseOf`), ...graph.subjects(relative, `${OWL}inverseOf`)];
      const mirrored = inverses.flatMap((inverse) => graph.objects(inverse, ...otherEnd));
      if (mirrored.length > 0) return mirrored;
    }
    return [];
  }
}

/** The slots that allow whatever any one of several classes allows. */
export function unite(slotsByClass: readonly (readonly PropertySlot[])[]): PropertySlot[] {
  const variants = new Map<string, PropertySlot[]>();
  for (const slots of slotsByClass) for (const slot of slots) addTo(variants, slot.property, slot);
  return [...variants.values()].map((slots) => {
    const united = slots.reduce(widen);
    return slots.length < slotsByClass.length && united.minimum > 0 ? { ...united, minimum: 0 } : united;
  });
}

function widen(a: PropertySlot, b: PropertySlot): PropertySlot {
  if (a === b) return a;
  return {
    property: a.property,
    ranges: [...new Set([...a.ranges, ...b.ranges])],
    minimum: Math.min(a.minimum, b.minimum),
    maximum: Math.max(a.maximum, b.maximum),
  };
}

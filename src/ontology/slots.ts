import { isBuiltIn, namespaceOf, OWL, RDF, RDFS, SH } from "../rdf/vocabulary.ts";
import { type Constraint, cardinalities, constraintsOf } from "./constraints.ts";
import { type Graph, isNamed } from "./graph.ts";
import type { Hierarchy } from "./hierarchy.ts";
import { memoise } from "./memoise.ts";

/** A property as it applies to one class. */
export interface Slot {
  readonly property: string;
  /** A value belongs to any one of these classes, expressions, shapes and datatypes. */
  readonly ranges: readonly string[];
  readonly minimum: number;
  readonly maximum: number;
}

const LOOSE_NAMESPACES = ["https://schema.org/", "http://schema.org/", "http://purl.org/dc/dcam/"];
export const DOMAINS = [`${RDFS}domain`, ...LOOSE_NAMESPACES.map((namespace) => `${namespace}domainIncludes`)];
const RANGES = [`${RDFS}range`, ...LOOSE_NAMESPACES.map((namespace) => `${namespace}rangeIncludes`)];
const OWL_PROPERTIES = [`${OWL}ObjectProperty`, `${OWL}DatatypeProperty`];
const PROPERTIES = [
  `${RDF}Property`,
  ...OWL_PROPERTIES,
  ...["Functional", "InverseFunctional", "Transitive", "Symmetric"].map((kind) => `${OWL}${kind}Property`),
];

/** Works out which properties a class has, from domains, restrictions and shapes, its own and inherited. */
export class Slots {
  readonly #graph: Graph;
  readonly #hierarchy: Hierarchy;
  readonly #byDomain: Map<string, string[]> = new Map();
  /** Properties that the ontology ties to no class, and that therefore suit any. */
  readonly #free: string[] = [];

  constructor(graph: Graph, hierarchy: Hierarchy) {
    this.#graph = graph;
    this.#hierarchy = hierarchy;
    const declared = [...graph.allSubjects(...DOMAINS), ...graph.instances(...PROPERTIES)];
    for (const property of new Set([...declared, ...graph.allSubjects(`${RDFS}subPropertyOf`)].filter(isNamed))) {
      const domains = this.#inherited(property, DOMAINS, RANGES);
      for (const domain of domains) {
        if (!this.#byDomain.has(domain)) this.#byDomain.set(domain, []);
        this.#byDomain.get(domain)!.push(property);
      }
      const isConstrained = graph.subjects(property, `${OWL}onProperty`, `${SH}path`).length > 0;
      if (domains.length === 0 && !isConstrained && !isBuiltIn(property)) this.#free.push(property);
    }
  }

  /** The slots of a class, expression or shape: its own first, then those of ever broader classes. */
  readonly of = memoise((node): Slot[] => {
    const constraints = new Map<string, Constraint[]>();
    for (const constraint of this.#hierarchy.lineage(node).flatMap(this.#statedOn)) {
      constraints.set(constraint.property, [...(constraints.get(constraint.property) ?? []), constraint]);
    }
    const namespace = namespaceOf(node);
    for (const property of this.#free) {
      // A foreign term that is merely an `rdf:Property` is there to be linked to, not to be used.
      if (property.startsWith(namespace) || this.#graph.isA(property, ...OWL_PROPERTIES)) constraints.set(property, []);
    }
    return [...constraints].map(([property, all]) => this.#merge(property, all)).filter(({ maximum }) => maximum > 0);
  });

  readonly #statedOn = memoise((node): Constraint[] => [
    ...(this.#byDomain.get(node) ?? []).map((property) => ({ property })),
    ...constraintsOf(this.#graph, node),
  ]);

  /** What holds for a property wherever it is used. */
  readonly #general = memoise((property) => {
    const { minima, maxima } = cardinalities(this.#graph, property);
    const family = [property, ...this.#hierarchy.broaderProperties(property)];
    if (family.some((relative) => this.#graph.isA(relative, `${OWL}FunctionalProperty`))) maxima.push(1);
    return { ranges: this.#inherited(property, RANGES, DOMAINS), minima, maxima };
  });

  #merge(property: string, constraints: readonly Constraint[]): Slot {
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

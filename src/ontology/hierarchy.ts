import { addTo, memoised } from "../collections.ts";
import { DAML, namespaceOf, OWL, RDFS, SH } from "../rdf/vocabulary.ts";
import { isNamed, type OntologyStore, reach } from "./store.ts";

export const THING = `${OWL}Thing`;
const TOP_CLASSES = [THING, `${DAML}Thing`, `${RDFS}Resource`];
const UNIONS = [`${OWL}unionOf`, `${OWL}disjointUnionOf`];
const CHOICES = [...UNIONS, `${SH}or`, `${SH}xone`];

/** schema.org is published under both `http:` and `https:`. */
export function isSchemaOrg(iri: string): boolean {
  return /^https?:\/\/schema\.org\/\w+$/.test(iri);
}

function isTopClass(iri: string): boolean {
  return TOP_CLASSES.includes(iri);
}

/** What is broader and narrower than what. Class expressions and shapes take part like named classes. */
export class Hierarchy {
  readonly #graph: OntologyStore;
  readonly #unionsByMember: Map<string, string[]> = new Map();

  constructor(graph: OntologyStore) {
    this.#graph = graph;
    for (const union of graph.allSubjects(...UNIONS)) {
      for (const member of graph.members(union, ...UNIONS)) addTo(this.#unionsByMember, member, union);
    }
  }

  /** Named classes that the axioms make equivalent or broader, nearest first. */
  readonly broaderClasses = memoised((iri: string) =>
    reach([iri], (node) => this.#superclasses(node))
      .slice(1)
      .filter((node) => this.isClassName(node) && !isTopClass(node)),
  );

  readonly broaderProperties = memoised((iri: string) =>
    reach([iri], (property) => [
      ...this.#equivalents(property, `${OWL}equivalentProperty`),
      ...this.#graph.objects(property, `${RDFS}subPropertyOf`),
    ])
      .slice(1)
      .filter((node) => isNamed(node) && !/owl#top\w+Property$/.test(node)),
  );

  /** A class and every class, expression and shape that holds for its instances too, nearest first. */
  readonly lineage = memoised((start: string) => {
    const graph = this.#graph;
    const nodes = reach([start], (node) => [
      ...graph.subjects(node, `${SH}targetClass`),
      ...graph.objects(node, `${SH}class`, `${SH}node`),
      ...graph.members(node, `${SH}and`),
      ...this.#superclasses(node),
    ]);
    // schema.org's shapes come without its hierarchy.
    const things = nodes.filter(isSchemaOrg).map((iri) => `${namespaceOf(iri)}Thing`);
    const tops = [...things, ...TOP_CLASSES].flatMap((top) => [top, ...graph.subjects(top, `${SH}targetClass`)]);
    return [...new Set([...nodes, ...tops])];
  });

  /** Named subclasses, nearest first. */
  narrowerClasses(iri: string): string[] {
    if (isTopClass(iri)) return [];
    const graph = this.#graph;
    return reach([iri], (node) => [...graph.subjects(node, `${RDFS}subClassOf`), ...graph.members(node, ...UNIONS)])
      .slice(1)
      .filter((node) => this.isClassName(node));
  }

  /** What a range offers a choice of, with anonymous unions and shapes that only point elsewhere taken apart. */
  choices(ranges: readonly string[]): string[] {
    const partsOf = (node: string) => this.#choicesWithin(node);
    return reach(ranges, partsOf).filter((node) => partsOf(node).length === 0);
  }

  /** The named class that a class, an expression or a shape stands for. */
  classOf(node: string): string {
    const named = this.lineage(node).flatMap((holder) =>
      this.isClassName(holder) ? holder : this.#graph.objects(holder, `${SH}targetClass`),
    )[0]!;
    return isTopClass(named) ? THING : named;
  }

  /** Whether a node can be an instance's type, unlike restrictions and shapes, which may have IRIs too. */
  isClassName(node: string): boolean {
    const graph = this.#graph;
    if (!isNamed(node) || graph.has(node, `${OWL}onProperty`, `${SH}path`)) return false;
    if (graph.isA(node, `${RDFS}Class`, `${OWL}Class`)) return true;
    return !graph.isA(node, `${SH}NodeShape`) && !graph.has(node, `${SH}property`, `${SH}targetClass`);
  }

  #choicesWithin(node: string): string[] {
    const graph = this.#graph;
    if (this.isClassName(node)) return [];
    const members = graph.members(node, ...CHOICES);
    if (members.length > 0) return members;
    if (graph.has(node, `${SH}property`)) {
      // A class leads back to the shapes that target it.
      return graph.objects(node, `${SH}targetClass`).filter((target) => this.isClassName(target));
    }
    const targets = graph.objects(node, `${SH}class`, `${SH}node`, `${SH}targetClass`);
    return targets.length === 1 && !graph.has(node, `${SH}datatype`) ? targets : [];
  }

  #superclasses(node: string): string[] {
    return [
      ...this.#equivalents(node, `${OWL}equivalentClass`),
      ...this.#graph.objects(node, `${RDFS}subClassOf`),
      ...this.#graph.members(node, `${OWL}intersectionOf`),
      ...(this.#unionsByMember.get(node) ?? []),
    ];
  }

  #equivalents(node: string, predicate: string): string[] {
    const predicates = [predicate, `${OWL}sameAs`];
    return [...this.#graph.objects(node, ...predicates), ...this.#graph.subjects(node, ...predicates)];
  }
}

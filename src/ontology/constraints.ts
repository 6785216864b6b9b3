import { OWL, RDF, SH } from "../rdf/vocabulary.ts";
import { isNamed, type OntologyStore } from "./store.ts";

/** What one restriction or property shape says about a property. */
export interface Constraint {
  readonly property: string;
  /** The range of all its values. */
  readonly only?: readonly string[];
  /** The range of some of its values. */
  readonly some?: readonly string[];
  readonly minima?: readonly number[];
  readonly maxima?: readonly number[];
  /** Maxima that count only the values in `some`. */
  readonly qualifiedMaxima?: readonly number[];
}

const SHAPE_RANGES = ["class", "node", "datatype", "or", "xone", "and", "property"].map((name) => SH + name);

/** The constraints that a node is (an OWL or DAML restriction) or has (a SHACL shape). */
export function constraintsOf(graph: OntologyStore, node: string): Constraint[] {
  const restrictions = graph.objects(node, `${OWL}onProperty`).map((property) => restriction(graph, node, property));
  const shapes = graph.objects(node, `${SH}property`).flatMap((shape) => propertyShape(graph, shape));
  // Inverse properties and longer paths have no one predicate to write.
  return [...restrictions, ...shapes].filter(({ property }) => isNamed(property) && property !== `${RDF}type`);
}

/** Cardinalities of the node itself, which early DAML also put on properties. */
export function cardinalities(graph: OntologyStore, node: string): { minima: number[]; maxima: number[] } {
  return {
    minima: graph.counts(node, `${OWL}cardinality`, `${OWL}minCardinality`),
    maxima: graph.counts(node, `${OWL}cardinality`, `${OWL}maxCardinality`),
  };
}

function restriction(graph: OntologyStore, node: string, property: string): Constraint {
  const { minima, maxima } = cardinalities(graph, node);
  minima.push(...graph.counts(node, `${OWL}qualifiedCardinality`, `${OWL}minQualifiedCardinality`));
  if (graph.has(node, `${OWL}someValuesFrom`, `${OWL}hasValue`)) minima.push(1);
  return {
    property,
    only: graph.objects(node, `${OWL}allValuesFrom`),
    some: graph.objects(node, `${OWL}someValuesFrom`, `${OWL}onClass`, `${OWL}onDataRange`),
    minima,
    maxima,
    qualifiedMaxima: graph.counts(node, `${OWL}qualifiedCardinality`, `${OWL}maxQualifiedCardinality`),
  };
}

function propertyShape(graph: OntologyStore, shape: string): Constraint[] {
  if (graph.objects(shape, `${SH}deactivated`).includes('"true')) return [];
  const isLink = graph.objects(shape, `${SH}nodeKind`).includes(`${SH}IRI`);
  return graph.objects(shape, `${SH}path`).map((property) => ({
    property,
    only: isLink || graph.has(shape, ...SHAPE_RANGES) ? [shape] : [],
    some: graph.objects(shape, `${SH}qualifiedValueShape`),
    minima: graph.counts(shape, `${SH}minCount`, `${SH}qualifiedMinCount`),
    maxima: graph.counts(shape, `${SH}maxCount`),
    qualifiedMaxima: graph.counts(shape, `${SH}qualifiedMaxCount`),
  }));
}

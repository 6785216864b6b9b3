import { isBuiltIn, localName, OWL, RDF, RDFS } from "../rdf/vocabulary.ts";

const RDFS_NAMES = new Set(["domain", "range", "subClassOf", "subPropertyOf", "Datatype"]);
const RDF_NAMES = new Set(["type", "first", "rest", "Property"]);
const OWL_NAME_FOR_DAML = new Map([
  ["toClass", "allValuesFrom"],
  ["hasClass", "someValuesFrom"],
  ["hasClassQ", "onClass"],
  ["cardinalityQ", "qualifiedCardinality"],
  ["minCardinalityQ", "minQualifiedCardinality"],
  ["maxCardinalityQ", "maxQualifiedCardinality"],
  ["sameClassAs", "equivalentClass"],
  ["samePropertyAs", "equivalentProperty"],
  ["equivalentTo", "sameAs"],
  ["UniqueProperty", "FunctionalProperty"],
  ["UnambiguousProperty", "InverseFunctionalProperty"],
]);

/** The term of OWL, RDFS or RDF for one of DAML+OIL. Any other IRI stays as it is. */
export function inOwl(iri: string): string {
  if (!iri.includes("/daml") || !isBuiltIn(iri)) return iri;
  const name = localName(iri);
  if (RDFS_NAMES.has(name)) return RDFS + name;
  return RDF_NAMES.has(name) ? RDF + name : OWL + (OWL_NAME_FOR_DAML.get(name) ?? name);
}

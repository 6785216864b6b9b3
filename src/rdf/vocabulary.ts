export const RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
export const RDFS = "http://www.w3.org/2000/01/rdf-schema#";
export const OWL = "http://www.w3.org/2002/07/owl#";
export const XSD = "http://www.w3.org/2001/XMLSchema#";
export const SH = "http://www.w3.org/ns/shacl#";
export const DAML = "http://www.daml.org/2001/03/daml+oil#";
export const SCHEMA = "https://schema.org/";
/** schema.org's other namespace, which many ontologies use, as did Ontomark up to 0.2.0. */
export const OLD_SCHEMA = "http://schema.org/";
export const DCTERMS = "http://purl.org/dc/terms/";
export const FOAF = "http://xmlns.com/foaf/0.1/";
export const BIBO = "http://purl.org/ontology/bibo/";
export const PROV = "http://www.w3.org/ns/prov#";
export const OA = "http://www.w3.org/ns/oa#";
export const TALK = "urn:ontomark:talk#";
export const PAPER = "urn:ontomark:paper#";
export const ONTOMARK = "urn:ontomark:core#";
export const ITTALKS_ONTOLOGIES = "http://daml.umbc.edu/ontologies/";
export const ITTALKS = `${ITTALKS_ONTOLOGIES}talk-ont#`;
export const CALENDAR = `${ITTALKS_ONTOLOGIES}calendar-ont#`;

/** The customary prefix of each namespace. */
export const PREFIXES: Readonly<Record<string, string>> = {
  rdf: RDF,
  rdfs: RDFS,
  owl: OWL,
  xsd: XSD,
  sh: SH,
  daml: DAML,
  schema: SCHEMA,
  dcterms: DCTERMS,
  foaf: FOAF,
  prov: PROV,
  oa: OA,
  talk: TALK,
  bibo: BIBO,
  paper: PAPER,
};

/** Whether an IRI is schema.org's namespace or one of its terms, in either spelling. */
export function isSchemaTerm(iri: string): boolean {
  return /^https?:\/\/schema\.org\/\w*$/.test(iri);
}

/** A term of schema.org as Ontomark spells it. Any other IRI stays as it is. */
export function inHttps(iri: string): string {
  return iri.startsWith(OLD_SCHEMA) && isSchemaTerm(iri) ? iri.replace(":", "s:") : iri;
}

/** What follows an IRI's last `#`, `/` or `:`. */
export function localName(iri: string): string {
  return iri.split(/[#/:]/).findLast(Boolean) ?? "";
}

const BUILT_IN = new RegExp(
  "^https?://www\\.(w3\\.org/(1999/02/22-rdf-syntax-ns|2000/01/rdf-schema|2002/07/owl|ns/shacl|\\d+(/\\d+)?/XMLSchema)" +
    "|(w3|daml)\\.org/\\d+/\\d+/daml(\\+oil|-ont|-num))(\\.daml)?(#|$)",
);

/** Whether an IRI belongs to one of the languages that ontologies are written in, and not to an ontology. */
export function isBuiltIn(iri: string): boolean {
  return BUILT_IN.test(iri);
}

/** What precedes an IRI's local name. */
export function namespaceOf(iri: string): string {
  return iri.slice(0, iri.lastIndexOf(localName(iri)));
}

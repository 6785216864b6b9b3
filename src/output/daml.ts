import { CALENDAR, DAML, ITTALKS, ITTALKS_ONTOLOGIES } from "../rdf/vocabulary.ts";
import { rdfXml } from "../rdf/write/xml.ts";
import { describerFor, prefixesFor, syntaxWriter } from "./rdf.ts";
import { ittalksVocabulary } from "./vocabularies/ittalks.ts";
import type { Writer, WriterOptions } from "./writer.ts";

const NAMESPACES = {
  daml: DAML,
  ittalks: ITTALKS,
  calendar: CALENDAR,
  person: `${ITTALKS_ONTOLOGIES}person-ont#`,
  place: `${ITTALKS_ONTOLOGIES}place-ont#`,
};

// The usual rdf:about="" would give the file's own path to whoever loads it.
const IMPORTS = `  <daml:Ontology rdf:about="urn:ontomark:markup">
    <daml:imports rdf:resource="${ITTALKS_ONTOLOGIES}talk-ont"/>
  </daml:Ontology>
`;

/** DAML+OIL markup, as ITTALKS reads it. */
export function damlWriter({ provenance }: WriterOptions): Writer {
  const syntax = rdfXml({ ...prefixesFor({ provenance }), ...NAMESPACES }, IMPORTS);
  return syntaxWriter(syntax, describerFor({ provenance }, ittalksVocabulary));
}

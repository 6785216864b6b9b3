import { isBuiltIn, localName, OWL, RDFS, SH, XSD } from "../rdf/vocabulary.ts";
import { isSchemaOrg } from "./hierarchy.ts";
import { isNamed, type OntologyStore, reach } from "./store.ts";

/** Any literal at all. */
export const LITERAL = `${RDFS}Literal`;

const XSD_NAMES = `string normalizedString token language anyURI boolean decimal float double integer long int short
  byte nonNegativeInteger positiveInteger nonPositiveInteger negativeInteger unsignedLong unsignedInt unsignedShort
  unsignedByte date time dateTime dateTimeStamp duration gYear gYearMonth gMonth gMonthDay gDay`.split(/\s+/);

/** By local name in lower case: XML Schema's own names, and those of its drafts, of DAML and of schema.org. */
const DATATYPES = new Map(
  Object.entries({
    ...Object.fromEntries(XSD_NAMES.map((name) => [name.toLowerCase(), name])),
    text: "string",
    quantity: "string",
    distance: "string",
    energy: "string",
    mass: "string",
    url: "anyURI",
    urireference: "anyURI",
    number: "decimal",
    real: "decimal",
    timeinstant: "dateTime",
    timeduration: "duration",
  }).map(([name, xsdName]) => [name, XSD + xsdName]),
);

/** schema.org's `Language` is a class. */
const SCHEMA_DATATYPE =
  /\/(Text|URL|Boolean|Number|Integer|Float|Date|Time|DateTime|Duration|Quantity|Distance|Energy|Mass)$/;
const UNTYPED = /#(Literal|PlainLiteral|langString|XMLLiteral|HTML)$/;
const DERIVED_FROM = [`${RDFS}subClassOf`, `${OWL}equivalentClass`, `${OWL}sameAs`, `${OWL}onDatatype`];

/** The XML Schema datatype that a range comes down to, `LITERAL` for other literals, and nothing for a class. */
export function datatypeOf(graph: OntologyStore, range: string): string | undefined {
  const lineage = reach([range], (node) => graph.objects(node, ...DERIVED_FROM, `${SH}datatype`));
  const known = lineage.map(standardDatatype).find((datatype) => datatype !== undefined);
  if (known && known !== LITERAL) return known;
  if (known || lineage.some((node) => isCustomDatatype(graph, node))) return datatypeByName(range);
  return graph.objects(range, `${SH}nodeKind`).includes(`${SH}IRI`) ? `${XSD}anyURI` : undefined;
}

/** For a range that is known to hold literals, but is not derived from a standard datatype. */
export function datatypeByName(range: string): string {
  const name = isNamed(range) ? localName(range).toLowerCase() : "";
  return DATATYPES.get(name) ?? (/(^|[^a-z])ur[il]$/.test(name) ? `${XSD}anyURI` : LITERAL);
}

/** The one datatype to read values as, where a property admits several. */
export function widestDatatype(datatypes: readonly string[]): string | undefined {
  if (new Set(datatypes).size <= 1) return datatypes[0];
  const preferred = ["string", "dateTime", "date", "decimal", "double", "float"].map((name) => XSD + name);
  return [LITERAL, ...preferred].find((datatype) => datatypes.includes(datatype)) ?? datatypes[0];
}

function standardDatatype(node: string): string | undefined {
  if (isSchemaOrg(node)) return SCHEMA_DATATYPE.test(node) ? datatypeByName(node) : undefined;
  if (!isBuiltIn(node)) return undefined;
  if (UNTYPED.test(node)) return LITERAL;
  return /XMLSchema#|daml-num#|owl#(real|rational)$/.test(node) ? datatypeByName(node) : undefined;
}

function isCustomDatatype(graph: OntologyStore, node: string): boolean {
  if (graph.isA(node, `${RDFS}Datatype`, `${OWL}DataRange`) || graph.has(node, `${SH}datatype`)) return true;
  return graph.members(node, `${OWL}oneOf`).some((member) => member.startsWith('"'));
}

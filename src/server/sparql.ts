import { OntomarkError } from "../errors.ts";
import { givesGraph, type Service } from "../index.ts";
import { type Body, type BodyReader, FORM, fieldsOf } from "./bodies.ts";
import { type App, badRequest, disconnectSignal, type Exchange, notAcceptable, preferred, send } from "./context.ts";

const JSON_RESULTS = "application/sparql-results+json";
const XML_RESULTS = "application/sparql-results+xml";
export const RESULTS_TYPES: readonly string[] = [JSON_RESULTS, XML_RESULTS, "text/csv", "text/tab-separated-values"];
export const GRAPH_TYPES: readonly string[] = [
  "text/turtle",
  "application/n-triples",
  "application/ld+json",
  "application/rdf+xml",
];
/** What general clients ask for. */
const PLAIN_RESULTS: Readonly<Record<string, string>> = {
  "application/json": JSON_RESULTS,
  "application/xml": XML_RESULTS,
};
const PLAIN_GRAPHS: Readonly<Record<string, string>> = {
  "application/json": "application/ld+json",
  "application/xml": "application/rdf+xml",
};

const SERVICE_DESCRIPTION = `@prefix sd: <http://www.w3.org/ns/sparql-service-description#> .
@prefix format: <http://www.w3.org/ns/formats/> .

[] a sd:Service ;
  sd:endpoint <sparql> ;
  sd:supportedLanguage sd:SPARQL11Query ;
  sd:feature sd:UnionDefaultGraph ;
  sd:resultFormat format:SPARQL_Results_JSON, format:SPARQL_Results_XML, format:SPARQL_Results_CSV,
    format:SPARQL_Results_TSV, format:Turtle, format:N-Triples, format:JSON-LD, format:RDF_XML .
`;

/** The query operation of the SPARQL 1.1 Protocol. */
export function addSparqlRoutes(app: App, service: Service, bodies: BodyReader): void {
  app.get("/sparql", (c) => {
    const { searchParams } = new URL(c.req.url);
    return searchParams.size > 0 ? answer(c, service, searchParams) : send(c, SERVICE_DESCRIPTION, "text/turtle");
  });
  app.post("/sparql", async (c) => answer(c, service, await bodies.receive(c, async (body) => postedFields(c, body))));
}

function postedFields(c: Exchange, body: Body): URLSearchParams {
  const fields = new URL(c.req.url).searchParams;
  if (body.mediaType === FORM) return new URLSearchParams([...fields, ...fieldsOf(body)]);
  if (body.mediaType === "application/sparql-update") throw readOnly();
  const { bytes, charset = "utf-8" } = body.parts[0] ?? {};
  if (body.mediaType !== "application/sparql-query" || !/^utf-?8$/i.test(charset)) {
    throw new OntomarkError("unknown-media-type", `Send a query in UTF-8, as application/sparql-query or ${FORM}.`);
  }
  fields.append("query", bytes!.toString());
  return fields;
}

async function answer(c: Exchange, service: Service, fields: URLSearchParams): Promise<Response> {
  if (fields.has("update")) throw readOnly();
  const [sparql, ...others] = fields.getAll("query");
  if (sparql === undefined || others.length > 0) throw badRequest("Send exactly one parameter named query.");
  const options = {
    resultsType: chosen(c, RESULTS_TYPES, PLAIN_RESULTS),
    graphType: chosen(c, GRAPH_TYPES, PLAIN_GRAPHS),
    defaultGraphs: fields.getAll("default-graph-uri").filter(Boolean),
    namedGraphs: fields.getAll("named-graph-uri").filter(Boolean),
  };
  const result = await service.query(sparql, options, disconnectSignal(c));
  const isGraph = givesGraph(result);
  if (!(isGraph ? options.graphType : options.resultsType)) throw notAcceptable(isGraph ? GRAPH_TYPES : RESULTS_TYPES);
  return send(c, result.text, result.mediaType);
}

function chosen(c: Exchange, types: readonly string[], plain: Readonly<Record<string, string>>): string | undefined {
  const type = preferred(c, [...types, ...Object.keys(plain)]);
  return type && (plain[type] ?? type);
}

function readOnly(): OntomarkError {
  return new OntomarkError("read-only", "This endpoint takes no updates. Change the store with `ontomark publish`.");
}

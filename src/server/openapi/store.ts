import { FORM } from "../bodies.ts";
import { RESOURCE_TYPES } from "../resources.ts";
import { GRAPH_TYPES, RESULTS_TYPES } from "../sparql.ts";
import { answers, content, described, inQuery, type Json, listOf, objectOf, TEXT } from "./shapes.ts";

const QUERY = described(TEXT, "A SELECT, ASK, CONSTRUCT or DESCRIBE. Without it, GET describes the service.");
const DATASET = {
  "default-graph-uri": described(listOf(TEXT), "The documents that make the default graph. Default: all."),
  "named-graph-uri": described(listOf(TEXT), "The documents that GRAPH may match."),
};
const ANSWER = answers("The answer, in the type that Accept prefers.", [...RESULTS_TYPES, ...GRAPH_TYPES]);

export const STORE_PATHS: Json = {
  "/sparql": {
    get: {
      operationId: "query",
      summary: "Query the store",
      parameters: inQuery({ query: QUERY, ...DATASET }),
      responses: ANSWER,
    },
    post: {
      operationId: "postQuery",
      summary: "Query the store, with the query in the body",
      parameters: inQuery(DATASET),
      requestBody: {
        required: true,
        content: {
          ...content(["application/sparql-query"], TEXT),
          ...content([FORM], objectOf({ query: TEXT, ...DATASET }, ["query"])),
        },
      },
      responses: ANSWER,
    },
  },
  "/resource": {
    get: {
      operationId: "describe",
      summary: "Read one resource with its parts",
      parameters: inQuery(
        {
          iri: described(TEXT, "The resource or document. It is looked up in the store, and not fetched."),
          format: described({ enum: Object.keys(RESOURCE_TYPES) }, "Default: by the Accept header, or else turtle."),
        },
        ["iri"],
      ),
      responses: answers("Its triples, and the first links to it.", Object.values(RESOURCE_TYPES)),
    },
  },
  "/browse": {
    get: {
      operationId: "browse",
      summary: "List the store's documents",
      parameters: inQuery({ page: described({ type: "integer", minimum: 1 }, "Default: 1.") }),
      responses: answers("A page to read.", ["text/html"]),
    },
  },
};

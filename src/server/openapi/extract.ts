import { FORMATS } from "../../index.ts";
import {
  answers,
  content,
  described,
  FILE,
  inQuery,
  type Json,
  listOf,
  objectOf,
  PROBLEM,
  SWITCH,
  TEXT,
} from "./shapes.ts";

/** The route refuses any other. */
export const EXTRACT_PARAMETERS: Readonly<Record<string, Json>> = {
  rules: described(TEXT, "The name of a rules file in the server's folder. PDFs need none."),
  format: described({ enum: FORMATS.map(({ name }) => name) }, "Default: by the Accept header, or else turtle."),
  url: described(
    listOf(TEXT),
    "Where each document came from. It names the graph and resolves links, and is not fetched.",
  ),
  ontology: described({ enum: ["talk"] }, "Reads a talk's page or message with no rules."),
  vocabulary: described({ enum: ["ontology", "schema"] }, "Whose terms the triples use."),
  provenance: described(SWITCH, "Adds where each value stands, the rule that found it and its confidence."),
  headerOnly: described(SWITCH, "Of a PDF, reads only the metadata."),
  cited: described(SWITCH, "In bibtex, csl-json, ris and tei, lists the works that each paper cites."),
  sentences: described(SWITCH, "In tei, marks each sentence."),
  year: described({ type: "integer", minimum: 1000, maximum: 9999 }, "The year of dates printed without one."),
  timezone: described(TEXT, "The time zone of the pages' times, such as Europe/Paris."),
};

const OUTPUT = content(FORMATS.map(({ mediaType }) => mediaType));
const summaryOf = (what: string): Json => ({
  description: `JSON with the \`count\` of ${what}, and the \`first\` few. Absent if there are none.`,
  schema: TEXT,
});

export const EXTRACT_PATHS: Json = {
  "/api/extract": {
    post: {
      operationId: "extract",
      summary: "Turn documents into linked data",
      parameters: inQuery(EXTRACT_PARAMETERS),
      requestBody: {
        required: true,
        description: "One document, or a form with any number. A form may hold the parameters too.",
        content: {
          ...content(["text/html", "text/plain", "application/pdf", "application/octet-stream"]),
          "multipart/form-data": {
            schema: objectOf({ input: listOf(FILE), rules: described(FILE, "A rules file of your own.") }, ["input"]),
          },
        },
      },
      responses: {
        200: {
          description: "What `ontomark extract` would write.",
          headers: { "Ontomark-Warnings": summaryOf("warnings") },
          content: OUTPUT,
        },
        207: {
          description: "Some documents failed, and the others were written.",
          headers: { "Ontomark-Failures": summaryOf("failures"), "Ontomark-Warnings": summaryOf("warnings") },
          content: OUTPUT,
        },
        422: {
          description: "Every document failed, or the work passed a limit.",
          content: content(["application/json"], objectOf({ error: PROBLEM, failures: listOf(PROBLEM) }, ["error"])),
        },
        default: { $ref: "#/components/responses/Failure" },
      },
    },
  },
  "/api/rules": {
    get: {
      operationId: "listRules",
      summary: "List the rules that a request may name",
      responses: answers("Their names.", ["application/json"], objectOf({ rules: listOf(TEXT) }, ["rules"])),
    },
  },
};

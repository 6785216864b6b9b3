import { FORM, MULTIPART } from "../bodies.ts";
import { BIBTEX, GROBID_METHODS, PAPER_ROUTES, TEXT_ROUTES, XML } from "../grobid.ts";
import { content, described, FILE, type Json, listOf, objectOf, TEXT } from "./shapes.ts";

const PDF_FORM = objectOf(
  {
    input: FILE,
    segmentSentences: described({ enum: ["0", "1"] }, "Marks each sentence with `s`."),
    teiCoordinates: described(listOf(TEXT), "The elements that get `coords`, such as head and s."),
  },
  ["input"],
);
const PARSE_FORM = objectOf({
  reference: described(TEXT, "Or `ref`."),
  affiliation: described(TEXT, "Or `aff`."),
  format: described({ enum: ["bibtex", "nlm"] }, "For a reference. Default: bibtex."),
});
const NOTHING_FOUND = { 204: { description: "Nothing was found." } };

function operation(tag: string, operationId: string, types: string[], body?: Json, responses: Json = {}): Json {
  return {
    operationId,
    tags: [tag],
    summary: `As ${tag} answers it`,
    requestBody: body && { required: true, content: body },
    responses: {
      200: { description: "The result.", content: content(types) },
      ...responses,
      default: { description: "Why there is none.", content: content(["text/plain"], TEXT) },
    },
  };
}

function grobid(name: string, types: string[], body: Json): [string, Json] {
  const operations = GROBID_METHODS.map((method) => [
    method.toLowerCase(),
    operation("GROBID", method === "POST" ? name : `${name}ByPut`, types, body, NOTHING_FOUND),
  ]);
  return [`/api/${name}`, Object.fromEntries(operations)];
}

export const COMPATIBLE_PATHS: Json = {
  "/api/isalive": { get: operation("GROBID", "isalive", ["text/plain"]) },
  "/api/version": { get: operation("GROBID", "version", ["application/json"]) },
  ...Object.fromEntries([
    ...Object.entries(PAPER_ROUTES).map(([name, part]) =>
      grobid(name, part === "whole" ? [XML] : [XML, BIBTEX], content([MULTIPART], PDF_FORM)),
    ),
    ...Object.entries(TEXT_ROUTES).map(([name, { field }]) =>
      grobid(
        name,
        field === "citations" ? [XML, BIBTEX] : [XML],
        content([FORM], objectOf({ [field]: listOf(TEXT) }, [field])),
      ),
    ),
  ]),
  "/extract.do": { post: operation("CERMINE", "extractJats", [XML], content(["application/binary"])) },
  "/parse.do": { post: operation("CERMINE", "parseString", ["text/plain", XML], content([FORM], PARSE_FORM)) },
};

import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import Papa from "papaparse";

/** What tells the results in a file apart, by its format. */
const KEYS: Readonly<Record<string, RegExp>> = {
  jsonl: /^\{"page":"(?:[^"\\]|\\.)*"(?!,"error")/g,
  ics: /^UID:.*/g,
  bibtex: /^@\w+\{.*/g,
  "csl-json": /^\s*\{"id":"[^"]*"/g,
  ris: /^(?:ID|TI|DO) {2}- .*/g,
};
const RDF_DOCUMENT =
  /urn:ontomark:document:\w+|(?<=["<])https?:[^\s"<>#]+(?=#\w)|(?<=wasDerivedFrom(?: <|> <|": "| rdf:resource="))[^\s"<>#]+/g;

/** Whether the first file holds a result that the second lacks. */
export async function holdsMore(file: string, other: string, format: string): Promise<boolean> {
  const missing = new Set<string>();
  for await (const key of keysIn(file, format)) missing.add(key);
  for await (const key of keysIn(other, format)) missing.delete(key);
  return missing.size > 0;
}

async function* keysIn(file: string, format: string): AsyncGenerator<string> {
  const input = createReadStream(file, "utf8");
  if (format === "csv") {
    for await (const [page] of input.pipe(Papa.parse(Papa.NODE_STREAM_INPUT, { delimiter: "," }))) if (page) yield page;
  } else {
    for await (const line of createInterface({ input })) yield* line.match(KEYS[format] ?? RDF_DOCUMENT) ?? [];
  }
}

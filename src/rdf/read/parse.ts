import { basename } from "node:path";
import type { ParseContext, RdfDocument } from "./document.ts";

export type { ParseContext, RdfDocument };

/** Stands for the folder of a file whose address is unknown, since local paths stay out of triples. */
export const LOCAL_BASE = "urn:ontomark:local/";

const XML_START = /^\s*<(\?xml|!|[\w.-]+>\s*<[\w.-]+>[^\s<]|html>|[\w:.-]+\s+[\w:.-]+\s*=)/i;
const JSON_START = /^\s*(\{\s*["']|\[\s*\{|(\{\s*\}|\[\s*\])\s*$)/;

let documentCount = 0;

export function parseContext(file: string, base?: string): ParseContext {
  return {
    file,
    base: base ?? LOCAL_BASE + encodeURIComponent(basename(file)),
    isPlaceholderBase: base === undefined,
    blankNodePrefix: `d${documentCount++}_`,
  };
}

/** Reads RDF/XML, JSON-LD, Turtle, TriG, N-Triples or N-Quads. `file` names it in messages. Nothing is fetched. */
export async function parseRdf(text: string, file: string, base?: string): Promise<RdfDocument> {
  const context = parseContext(file, base);
  if (XML_START.test(text)) return (await import("./xml.ts")).parseRdfXml(text, context);
  if (JSON_START.test(text)) return (await import("./json-ld.ts")).parseJsonLd(text, context);
  return (await import("./turtle.ts")).parseTurtle(text, context);
}

import { basename } from "node:path";
import type { Quad } from "@rdfjs/types";

export interface RdfDocument {
  /** No two documents share a blank node. */
  readonly quads: Quad[];
  readonly prefixes: Record<string, string>;
  /** What its relative IRIs were resolved against, leaving aside bases that it sets for itself. */
  readonly base: string;
}

/** What the reader of one syntax is told about its text. */
export interface Origin {
  readonly file: string;
  readonly base: string;
  /** Whether `base` is a stand-in, because the document's address is unknown. */
  readonly isUnplaced: boolean;
  readonly blankNodePrefix: string;
}

/** Stands for the folder of a file whose address is unknown, since local paths stay out of triples. */
export const LOCAL_BASE = "urn:ontomark:local/";

const XML_START = /^\s*<(\?xml|!|[\w.-]+>\s*<[\w.-]+>[^\s<]|html>|[\w:.-]+\s+[\w:.-]+\s*=)/i;
const JSON_START = /^\s*(\{\s*["']|\[\s*\{|(\{\s*\}|\[\s*\])\s*$)/;

let documentCount = 0;

export function originOf(file: string, base?: string): Origin {
  return {
    file,
    base: base ?? LOCAL_BASE + encodeURIComponent(basename(file)),
    isUnplaced: base === undefined,
    blankNodePrefix: `d${documentCount++}_`,
  };
}

/** Reads RDF/XML, JSON-LD, Turtle, TriG, N-Triples or N-Quads. `file` names it in messages. Nothing is fetched. */
export async function parseRdf(text: string, file: string, base?: string): Promise<RdfDocument> {
  const origin = originOf(file, base);
  if (XML_START.test(text)) return (await import("./read-xml.ts")).parseRdfXml(text, origin);
  if (JSON_START.test(text)) return (await import("./read-jsonld.ts")).parseJsonLd(text, origin);
  return (await import("./read-turtle.ts")).parseTurtle(text, origin);
}

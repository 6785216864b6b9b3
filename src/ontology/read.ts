import { OntomarkError } from "../errors.ts";
import { readTextFile } from "../files.ts";
import { parseContext, parseRdf, type RdfDocument } from "../rdf/read/parse.ts";

const COMMENT_OR_TAG = /<!--.*?(?:-->|$)|<[\p{L}_][^<>]*/gsu;

/** The other syntaxes that Protégé saves, each by a line that only it has. */
const UNREAD_SYNTAXES: Readonly<Record<string, RegExp>> = {
  "OWL functional syntax": /^[ \t]*(?:Prefix|Ontology) ?\(/m,
  "Manchester syntax": /^[ \t]*(?:Prefix:[ \t]+[\w.-]*:|(?:Ontology|Class):\s)/m,
  "OBO format": /^(?:format-version: |\[(?:Term|Typedef)\]\s)/m,
};

/** Reads an ontology in OWL/XML or any syntax of RDF, whatever the file's name. */
export async function readOntology(file: string, base?: string): Promise<RdfDocument> {
  const text = readTextFile(file);
  if (isOwlXml(text)) return (await import("./owl-xml.ts")).parseOwlXml(text, parseContext(file, base));
  return parseRdf(text, file, base).catch((cause) => {
    const syntax = Object.keys(UNREAD_SYNTAXES).find((name) => UNREAD_SYNTAXES[name]!.test(text));
    if (!syntax) throw cause;
    const advice = "Save the file as Turtle, RDF/XML or OWL/XML: in Protégé, choose File > Save as.";
    throw new OntomarkError("bad-rdf", `it is in ${syntax}, which is not read. ${advice}`, { file }, { cause });
  });
}

/** RDF/XML too may have an `Ontology` as its root, but then names it in RDF's terms. */
function isOwlXml(text: string): boolean {
  if (!/^\s*</.test(text)) return false;
  for (const [tag] of text.matchAll(COMMENT_OR_TAG)) {
    if (!tag.startsWith("<!--")) return /^<(?:[\w.-]+:)?Ontology\s/.test(tag) && !/[\s:](?:about|ID)\s*=/.test(tag);
  }
  return false;
}

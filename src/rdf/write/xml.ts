import { memoised } from "../../collections.ts";
import { OntomarkError } from "../../errors.ts";
import type { Utf8Builder } from "../../text/utf8-builder.ts";
import { RDF } from "../vocabulary.ts";
import { encodeIri, isDescribed, isLiteral, link, type Prefixes, type Resource, type Statement } from "./graph.ts";
import type { Syntax } from "./syntax.ts";

const NAME_START = String.raw`A-Z_a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u1fff\u2c00-\u2fef\u3001-\ud7ff`;
const TRAILING_NAME = new RegExp(String.raw`(?<!%[\dA-F]?)[${NAME_START}][\u0300-\u036f${NAME_START}\d.\u00b7-]*$`);
const ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\r": "&#13;",
};

/** An element's tags. The first is left open for attributes, and declares its namespace if that has no prefix. */
interface Tags {
  readonly start: Buffer;
  readonly end: Buffer;
}

const indentation = memoised((depth: number) => Buffer.from("  ".repeat(depth)));
const datatypeAttribute = memoised((iri: string) => Buffer.from(` rdf:datatype="${escapeXml(encodeIri(iri))}"`));

/** `preamble` is written before the first graph. */
export function rdfXml(prefixes: Prefixes, preamble = ""): Syntax {
  const namespaces = { rdf: RDF, ...prefixes };
  const tagsOf = memoised((term: string) => tagsFor(encodeIri(term), namespaces));

  function writeNode({ iri, type, statements }: Resource, depth: number, output: Utf8Builder): void {
    const typeTags = type && tagsOf(type);
    const { start, end } = typeTags || tagsOf(`${RDF}Description`)!;
    output.add(indentation(depth)).add(start).add(' rdf:about="').add(escapeXml(iri)).add('">\n');
    if (type && !typeTags) writeProperty({ predicate: `${RDF}type`, object: link(encodeIri(type)) }, depth + 1, output);
    for (const statement of statements) writeProperty(statement, depth + 1, output);
    output.add(indentation(depth)).add(end);
  }

  function writeProperty({ predicate, object }: Statement, depth: number, output: Utf8Builder): void {
    const { start, end } = tagsOf(predicate) ?? unwritable(predicate);
    output.add(indentation(depth)).add(start);
    if (isLiteral(object)) {
      if (object.datatype) output.add(datatypeAttribute(object.datatype));
      output.add(">").add(escapeXml(object.lexical)).add(end);
    } else if (isDescribed(object)) {
      writeNode(object, depth + 1, output.add(">\n"));
      output.add(indentation(depth)).add(end);
    } else output.add(' rdf:resource="').add(escapeXml(object.iri)).add('"/>\n');
  }

  const declarations = Object.entries(namespaces).map(([prefix, iri]) => `\n  xmlns:${prefix}="${escapeXml(iri)}"`);
  return {
    header: `<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF${declarations.join("")}>\n${preamble}`,
    separator: "",
    footer: "</rdf:RDF>\n",
    write(resources, _, output) {
      for (const resource of resources) writeNode(resource, 1, output);
    },
  };
}

function tagsFor(term: string, prefixes: Prefixes): Tags | undefined {
  const match = TRAILING_NAME.exec(term);
  if (!match) return undefined;
  const namespace = term.slice(0, match.index);
  const prefix = Object.keys(prefixes).find((candidate) => prefixes[candidate] === namespace);
  const name = prefix ? `${prefix}:${match[0]}` : match[0];
  const declaration = prefix ? "" : ` xmlns="${escapeXml(namespace)}"`;
  return { start: Buffer.from(`<${name}${declaration}`), end: Buffer.from(`</${name}>\n`) };
}

function unwritable(predicate: string): never {
  throw new OntomarkError(
    "unwritable-property",
    `RDF/XML cannot hold the property <${predicate}>, whose IRI does not end in an XML name. Use another format, such as turtle.`,
  );
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>"\r]/g, (character) => ESCAPES[character]!);
}

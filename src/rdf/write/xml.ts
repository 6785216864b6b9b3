import { OntomarkError } from "../../errors.ts";
import { RDF } from "../vocabulary.ts";
import { encodeIri, isDescribed, isLiteral, type Prefixes, type Resource, type Statement, spellings } from "./graph.ts";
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

/** An element's name, and the namespace declaration that its start tag needs if it has no prefix. */
interface XmlName {
  readonly name: string;
  readonly declaration: string;
}

/** `preamble` is written before the first graph. */
export function rdfXml(prefixes: Prefixes, preamble = ""): Syntax {
  const namespaces = { rdf: RDF, ...prefixes };
  const nameOf = spellings((term) => xmlName(encodeIri(term), namespaces));

  function node({ iri, type, statements }: Resource, indent: string): string {
    const typeName = type && nameOf(type);
    const { name, declaration } = typeName || nameOf(`${RDF}Description`)!;
    const inner = `${indent}  `;
    let text = `${indent}<${name}${declaration} rdf:about="${escapeXml(iri)}">\n`;
    if (type && !typeName) text += `${inner}<rdf:type rdf:resource="${escapeXml(encodeIri(type))}"/>\n`;
    for (const statement of statements) text += property(statement, inner);
    return `${text}${indent}</${name}>\n`;
  }

  function property({ predicate, object }: Statement, indent: string): string {
    const { name, declaration } = nameOf(predicate) ?? unwritable(predicate);
    const start = `${indent}<${name}${declaration}`;
    if (isLiteral(object)) {
      const datatype = object.datatype ? ` rdf:datatype="${escapeXml(encodeIri(object.datatype))}"` : "";
      return `${start}${datatype}>${escapeXml(object.lexical)}</${name}>\n`;
    }
    if (!isDescribed(object)) return `${start} rdf:resource="${escapeXml(object.iri)}"/>\n`;
    return `${start}>\n${node(object, `${indent}  `)}${indent}</${name}>\n`;
  }

  const declarations = Object.entries(namespaces).map(([prefix, iri]) => `\n  xmlns:${prefix}="${escapeXml(iri)}"`);
  return {
    header: `<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF${declarations.join("")}>\n${preamble}`,
    separator: "",
    footer: "</rdf:RDF>\n",
    write: (resources) => resources.map((resource) => node(resource, "  ")).join(""),
  };
}

function xmlName(term: string, prefixes: Prefixes): XmlName | undefined {
  const match = TRAILING_NAME.exec(term);
  if (!match) return undefined;
  const namespace = term.slice(0, match.index);
  const prefix = Object.keys(prefixes).find((candidate) => prefixes[candidate] === namespace);
  return prefix
    ? { name: `${prefix}:${match[0]}`, declaration: "" }
    : { name: match[0], declaration: ` xmlns="${escapeXml(namespace)}"` };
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

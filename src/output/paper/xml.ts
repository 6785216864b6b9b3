import { literal } from "../../rdf/write/graph.ts";
import { escapeXml } from "../../rdf/write/xml.ts";

export interface XmlElement {
  readonly name: string;
  readonly attributes: Attributes;
  readonly children: readonly (XmlElement | string)[];
  /** White space between its children would count as text. */
  readonly mixed: boolean;
}

export type Attributes = Readonly<Record<string, string | undefined>>;

/** A string is always text, never markup. */
export type XmlContent = XmlElement | string | undefined | readonly XmlContent[];

export const XLINK: Attributes = { "xmlns:xlink": "http://www.w3.org/1999/xlink" };
export const TEI: Attributes = { xmlns: "http://www.tei-c.org/ns/1.0" };
export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** An element that is written even when it is empty. */
export function required(name: string, attributes: Attributes, ...content: XmlContent[]): XmlElement {
  const children = flatten(content, []);
  return { name, attributes, children, mixed: children.some((child) => typeof child === "string") };
}

/** An element that is left out when it is empty. */
export function optional(name: string, attributes: Attributes, ...content: XmlContent[]): XmlElement | undefined {
  const element = required(name, attributes, content);
  return element.children.length > 0 ? element : undefined;
}

/** An optional element with no attributes. */
export function tag(name: string, ...content: XmlContent[]): XmlElement | undefined {
  return optional(name, {}, content);
}

/** An optional element of running text, whose children are never indented. */
export function running(name: string, attributes: Attributes, ...content: XmlContent[]): XmlElement | undefined {
  const element = optional(name, attributes, content);
  return element && { ...element, mixed: true };
}

/** An element that is always written with an end tag, for readers that parse XML as HTML. */
export function paired(name: string, attributes: Attributes, ...content: XmlContent[]): XmlElement {
  return { ...required(name, attributes, content), mixed: true };
}

export function serialise(element: XmlElement): string {
  return `${write(element, "\n")}\n`;
}

function flatten(content: readonly XmlContent[], into: (XmlElement | string)[]): (XmlElement | string)[] {
  for (const part of content) {
    if (Array.isArray(part)) flatten(part, into);
    else if (part) into.push(part as XmlElement | string);
  }
  return into;
}

/** `newLine` is a line break with the element's own indentation, or nothing inside running text. */
function write({ name, attributes, children, mixed }: XmlElement, newLine: string): string {
  let text = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) if (value) text += ` ${key}="${escaped(value)}"`;
  if (children.length === 0 && !mixed) return `${text}/>`;
  const inner = newLine && !mixed ? `${newLine}  ` : "";
  text += ">";
  for (const child of children) text += typeof child === "string" ? escaped(child) : inner + write(child, inner);
  return `${text}${inner && newLine}</${name}>`;
}

function escaped(text: string): string {
  return escapeXml(literal(text).lexical);
}

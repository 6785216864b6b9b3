import { decodeHTMLAttribute } from "entities/decode";
import { collapseSpaces } from "../text/spaces.ts";

export interface Attribute {
  /** The attribute that holds the value, where that is another than was asked for. */
  readonly name?: string;
  readonly value: string;
  /** Where the value lies in the source, inside its quotes. */
  readonly start: number;
  readonly end: number;
}

const TAG_NAME = /<[^\s/>]*/y;
const ATTRIBUTE = /[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/y;

/** The attributes of the opening tag at `start`, by their names in lower case. */
export function readAttributes(html: string, start: number): Map<string, Attribute> {
  const attributes = new Map<string, Attribute>();
  TAG_NAME.lastIndex = start;
  if (!TAG_NAME.test(html)) return attributes;
  ATTRIBUTE.lastIndex = TAG_NAME.lastIndex;
  for (let match = ATTRIBUTE.exec(html); match; match = ATTRIBUTE.exec(html)) {
    const name = match[1]!.toLowerCase();
    if (attributes.has(name)) continue;
    const quoted = match[2] ?? match[3];
    const written = quoted ?? match[4] ?? "";
    const end = ATTRIBUTE.lastIndex - (quoted === undefined ? 0 : 1);
    const value = collapseSpaces(written.includes("&") ? decodeHTMLAttribute(written) : written);
    attributes.set(name, { value, start: end - written.length, end });
  }
  return attributes;
}

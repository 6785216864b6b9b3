import type { Span } from "../../../annotation/annotation.ts";
import { addTo } from "../../../collections.ts";

/** A resource that a page's markup describes, in any syntax. Types and properties go by their local names. */
export interface Thing {
  readonly types: string[];
  readonly properties: Map<string, (Thing | MarkupLiteral)[]>;
  readonly syntax: "JSON-LD" | "microdata" | "RDFa";
}

export interface MarkupLiteral {
  readonly text: string;
  /** Where the page holds it, unless that is in a script. */
  readonly span?: Span;
}

/** `Event` for `https://schema.org/Event` and for `schema:Event`. */
export function localName(term: string): string {
  return term.slice(Math.max(...[..."/#:"].map((mark) => term.lastIndexOf(mark))) + 1);
}

export function addProperty({ properties }: Thing, term: string, value: Thing | MarkupLiteral): void {
  addTo(properties, localName(term), value);
}

export function isThing(value: Thing | MarkupLiteral): value is Thing {
  return "types" in value;
}

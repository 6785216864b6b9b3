import type { Warning } from "../errors.ts";
import type { Layout } from "../layout/layout.ts";
import type { Element } from "../ontology/element.ts";
import type { Source } from "./source.ts";

/** A stretch of a page's decoded source, markup included, in UTF-16 code units. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** Set where the stretch lies in the value of this attribute. */
  readonly attribute?: string;
  /** Set where the stretch lies in a script or in JSON, where the page does not print it and no tag may stand. */
  readonly inData?: boolean;
}

/** A rectangle on a page of a PDF, in points from the page's top left corner. Pages count from 1. */
export interface PageBox {
  readonly page: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A value in the lexical form of an XML Schema datatype. A link has the datatype `xsd:anyURI`. */
export interface TypedValue {
  readonly lexical: string;
  readonly datatype: string;
}

/** One occurrence of an ontology element in a document. */
export interface Item {
  readonly element: Element;
  /** The text as printed. An item that only groups its parts has none. */
  text?: string;
  /** A time with the `am`, `pm`, offset or zone that is printed beside it, where the text leaves that out. */
  fullText?: string;
  value?: TypedValue;
  span?: Span;
  /** Where it stands in a PDF. */
  boxes?: readonly PageBox[];
  /** The item elsewhere in the tree that this one names, as a citation names a reference. */
  refersTo?: Item;
  /** The estimated probability that the text is right. */
  confidence?: number;
  /** The rule or model that found it. */
  foundBy?: string;
  /** Worked out from another value, as an Hour is from a time. It is in the triples, not in the record. */
  derived?: boolean;
  /** Items of one element are in document order. */
  children: Item[];
}

/** What was found in one document. The root of a page of many things has no class, and stands for the page. */
export interface Annotation {
  readonly source: Source;
  readonly root: Item;
  readonly warnings: Warning[];
  /** The page is the site's list with no items, which is a finding, and not a failure to find any. */
  readonly isEmptyList?: boolean;
  /** Those of the rules that read the page: the type of each path of keys, where no ontology gives one. */
  readonly conventions?: Readonly<Record<string, { readonly type?: string }>>;
  /** The labelled zones of a PDF, where they were asked for. */
  readonly layout?: Layout;
}

/** A document that could not be read. */
export interface Failure {
  readonly source: Pick<Source, "name">;
  readonly error: { readonly code: string; readonly message: string };
}

export type Result = Annotation | Failure;

export function isFailure(result: Result): result is Failure {
  return "error" in result;
}

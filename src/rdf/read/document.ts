import type { Quad } from "@rdfjs/types";

export interface RdfDocument {
  /** No two documents share a blank node. */
  readonly quads: Quad[];
  readonly prefixes: Record<string, string>;
  /** What its relative IRIs were resolved against, leaving aside bases that it sets for itself. */
  readonly base: string;
}

/** What the reader of one syntax is told about its text. */
export interface ParseContext {
  readonly file: string;
  readonly base: string;
  /** Whether `base` is a stand-in, because the document's address is unknown. */
  readonly isPlaceholderBase: boolean;
  readonly blankNodePrefix: string;
}

import type { Utf8Builder } from "../../text/utf8-builder.ts";
import type { Resource } from "./graph.ts";

/** An RDF syntax as a stream: a header, graphs with a separator between them, and a footer. */
export interface Syntax {
  readonly header: string;
  readonly separator: string;
  readonly footer: string;
  /** `name` is used by the syntaxes that have named graphs. */
  write(resources: readonly Resource[], name: string, output: Utf8Builder): void;
}

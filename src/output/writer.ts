import type { Annotation, Result } from "../annotation/annotation.ts";
import type { Source } from "../annotation/source.ts";
import type { Element } from "../ontology/element.ts";

export interface RdfOptions {
  /** The terms of the triples: the ontology's own (the default), or schema.org's. */
  readonly vocabulary?: "ontology" | "schema";
  /** Adds where each value stands, the rule that found it and its confidence. */
  readonly provenance?: boolean;
}

export interface WriterOptions extends RdfOptions {
  /** The root element of the rules. `csv` needs it, to know its columns before the first document. */
  readonly element?: Element;
  /** Those of the rules. They tell `csv` which columns hold dates and times, where no ontology does. */
  readonly conventions?: Annotation["conventions"];
  /** `bibtex`, `csl-json`, `ris` and `tei` list the works that each paper cites, and not the paper itself. */
  readonly cited?: boolean;
  /** `tei` marks each sentence. */
  readonly sentences?: boolean;
  /** The elements of `tei` that get `coords`. Default: all with `provenance`, and none without. */
  readonly coordinates?: readonly string[];
}

/**
 * A file is the header, the documents' pieces with the separator between them, and the footer. A writer keeps
 * nothing from one document to the next, so pieces can be rendered in any order and on any thread.
 */
export interface Writer {
  readonly header: string;
  readonly separator: string;
  readonly footer: string;
  /**
   * An empty piece, as most formats give for a failure, takes no separator.
   * Throws an `OntomarkError` for a document that the format cannot hold.
   */
  render(result: Result): string | Uint8Array;
  /** The same in UTF-8, where that is cheaper than to encode what `render` gives. */
  encode?(result: Result): Uint8Array;
  /** Matches each key in a piece, for formats that allow no key twice in a file. See `keyNumberer`. */
  readonly keys?: RegExp;
  /** The extension of a document's own file, where it depends on the document. */
  extensionFor?(source: Source): string;
}

export const NO_FRAME = { header: "", separator: "", footer: "" } as const;

/** A document's piece of the output, as it is written. */
export function pieceOf(writer: Writer, result: Result): Uint8Array {
  const piece = writer.encode?.(result) ?? writer.render(result);
  return typeof piece === "string" ? Buffer.from(piece) : piece;
}

/** Takes the pieces of one file in their order, and ends a key that comes again with `-2`, `-3` and so on. */
export function keyNumberer({ keys }: Pick<Writer, "keys">): (piece: Uint8Array) => Uint8Array {
  if (!keys) return (piece) => piece;
  const counts = new Map<string, number>();
  const numbered = (key: string): string => {
    const count = (counts.get(key) ?? 0) + 1;
    // A copy, since a slice would keep its whole piece in memory.
    counts.set(Buffer.from(key).toString(), count);
    return count > 1 ? `${key}-${count}` : key;
  };
  return (piece) => Buffer.from(Buffer.from(piece).toString().replace(keys, numbered));
}

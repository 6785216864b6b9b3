import { type Failure, isFailure, type Result } from "../annotation/annotation.ts";
import { toFailure } from "../annotation/failure.ts";
import type { Source } from "../annotation/source.ts";
import type { Warning } from "../errors.ts";
import type { Extract } from "../extract/extractor.ts";
import { type InputDocument, readDocument } from "../inputs/document.ts";
import type { Element } from "../ontology/element.ts";
import { pieceOf, type Writer } from "../output/writer.ts";
import type { MakeGraph } from "../store/graphs/result.ts";
import type { EncodedGraph } from "../store/store.ts";

/** All that turns a document into output. */
export interface Pipeline {
  readonly extract: Extract;
  readonly writer: Writer;
  readonly makeGraph?: MakeGraph;
  /** The root element of pages. */
  readonly element?: Element;
}

/** What became of a document, without its values. */
export type DocumentReport = Failure | { readonly source: Pick<Source, "name">; readonly warnings: readonly Warning[] };

/** What is kept of the work on a document. It is plain data, and can be stored or sent anywhere. */
export interface RenderedDocument {
  readonly report: DocumentReport;
  readonly piece: Uint8Array;
  /** For its own file, where that is not the format's usual one. */
  readonly extension?: string;
  readonly graph?: EncodedGraph;
}

export interface RenderedChunk {
  /** One for each document, in order. */
  readonly documents: RenderedDocument[];
  readonly milliseconds: number;
  /** How the pieces join into a file, for a caller that has not opened the job itself. `keys` is source and flags. */
  readonly frame: Pick<Writer, "header" | "separator" | "footer"> & { readonly keys?: readonly [string, string] };
}

/** All the work on one document. It shares nothing with the others. */
async function renderDocument(
  source: Source | Failure,
  extract: Extract,
  writer: Writer,
  makeGraph?: MakeGraph,
): Promise<{ result: Result; piece: Uint8Array; graph?: EncodedGraph }> {
  if ("error" in source) return { result: source, piece: pieceOf(writer, source) };
  try {
    const result = await extract(source);
    return { result, piece: pieceOf(writer, result), graph: makeGraph?.(result) };
  } catch (error) {
    return renderDocument(toFailure(source.name, error), extract, writer);
  }
}

export async function renderChunk(documents: readonly InputDocument[], pipeline: Pipeline): Promise<RenderedChunk> {
  const { extract, writer, makeGraph } = pipeline;
  const start = performance.now();
  const rendered: RenderedDocument[] = [];
  for (const document of documents) {
    const { result, piece, graph } = await renderDocument(readDocument(document), extract, writer, makeGraph);
    if (isFailure(result)) rendered.push({ report: result, piece });
    else {
      const report = { source: { name: result.source.name }, warnings: result.warnings };
      rendered.push({ report, piece, extension: writer.extensionFor?.(result.source), graph });
    }
  }
  const { header, separator, footer, keys } = writer;
  const frame = { header, separator, footer, keys: keys && ([keys.source, keys.flags] as const) };
  return { documents: rendered, milliseconds: performance.now() - start, frame };
}

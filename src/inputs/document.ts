import type { Failure } from "../annotation/annotation.ts";
import { toFailure } from "../annotation/failure.ts";
import { fileSource, type Source } from "../annotation/source.ts";
import { statIfPossible } from "../files.ts";
import { asBuffer } from "../text/bytes.ts";

/** A file that whoever works on it reads, so that its bytes never pass between threads. */
export interface UnreadFile extends Partial<Pick<Source, "iri" | "url">> {
  /** Its path. */
  readonly name: string;
}

/** One document of a batch, in a form that can be copied to another thread. */
export type InputDocument = UnreadFile | Source | Failure;

export function hasBytes(document: InputDocument): document is Source {
  return "bytes" in document;
}

export function nameOf(document: InputDocument): string {
  return "error" in document ? document.source.name : document.name;
}

export function sizeOf(document: InputDocument): number {
  if (hasBytes(document)) return document.bytes.length;
  return "error" in document ? 0 : (statIfPossible(document.name)?.size ?? 0);
}

export function isNamedPdf(document: InputDocument): boolean {
  return /\.pdf$/i.test(nameOf(document));
}

export function readDocument(document: InputDocument): Source | Failure {
  if ("error" in document) return document;
  if (hasBytes(document)) return { ...document, bytes: asBuffer(document.bytes) };
  try {
    const source = fileSource(document.name);
    return document.iri === undefined && document.url === undefined ? source : { ...source, ...document };
  } catch (error) {
    return toFailure(document.name, error);
  }
}

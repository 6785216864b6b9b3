import { statSync } from "node:fs";
import { resolve } from "node:path";
import { MAX_FILE_BYTES, readFileBytes, tooLarge } from "../files.ts";
import { hashedIri, pathIri, realPath } from "../rdf/document-iri.ts";

/** A document to read, as it was found. */
export interface Source {
  /** What the user called it: a path, a URL or `-`. For messages and JSON Lines, never for triples. */
  readonly name: string;
  /** The name of its graph: its URL, or an opaque hash of its path or content. */
  readonly iri: string;
  /** The address that its links are resolved against, where one is known. */
  readonly url?: string;
  readonly bytes: Buffer;
  /** The charset that its HTTP response declared. */
  readonly charset?: string;
}

const DESCRIPTOR = /^\/(dev\/stdin$|(dev|proc\/.+)\/fd\/)/;

/** Reads a file. Its graph is named by its real path, so it stays the same when the file is edited. */
export function fileSource(path: string): Source {
  const bytes = readFileBytes(path);
  return hashedSource(path, bytes, () => (isStream(path) ? hashedIri(bytes) : fileIri(path)));
}

/** Whether a path is that of a pipe, a device or an open descriptor, and so names something else each time. */
export function isStream(path: string): boolean {
  try {
    return DESCRIPTOR.test(resolve(path)) || !statSync(path).isFile();
  } catch {
    return false;
  }
}

export function fileIri(path: string): string {
  return pathIri(realPath(path));
}

/** A document with no place of its own, such as an upload. Its graph is named by its content. */
export function bytesSource(content: Buffer | string, name = "-"): Source {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge(name);
  return hashedSource(name, bytes, () => hashedIri(bytes));
}

/** The hash waits until it is asked for, since records never need it. */
function hashedSource(name: string, bytes: Buffer, computeIri: () => string): Source {
  let iri: string | undefined;
  return {
    name,
    bytes,
    get iri(): string {
      iri ??= computeIri();
      return iri;
    },
  };
}

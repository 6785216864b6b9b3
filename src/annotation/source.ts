import { hash } from "node:crypto";
import { resolve } from "node:path";
import { MAX_FILE_BYTES, readFileBytes, tooLarge } from "../files.ts";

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

/** Reads a file. Its graph is named by its absolute path, so it stays the same when the file is edited. */
export function fileSource(path: string): Source {
  return hashedSource(path, readFileBytes(path), () => fileIri(path));
}

export function fileIri(path: string): string {
  return hashedIri(`path\0${resolve(path)}`);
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

function hashedIri(identity: Buffer | string): string {
  return `urn:ontomark:document:${hash("sha256", identity).slice(0, 32)}`;
}

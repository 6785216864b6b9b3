import { statSync } from "node:fs";
import { resolve } from "node:path";
import { MAX_FILE_BYTES, readFileBytes, tooLarge } from "../files.ts";
import { parseAddress, urlToIri } from "../net/address.ts";
import { hashedIri, pathIri, realPath } from "../rdf/document-iri.ts";
import { asBuffer } from "../text/bytes.ts";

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

export interface SourceOptions {
  /** The web address that it came from, which names its graph and resolves its links. It is never fetched. */
  readonly url?: string | URL;
  /** The charset that its HTTP response declared. */
  readonly charset?: string;
}

export interface BytesSourceOptions extends SourceOptions {
  /** For messages and JSON Lines. Default: its URL, or else `-`. */
  readonly name?: string;
}

const DESCRIPTOR = /^\/(dev\/stdin$|(dev|proc\/.+)\/fd\/)/;

/** Reads a file. Without a URL its graph is named by its real path, which an edit does not change. */
export function fileSource(path: string, options: SourceOptions = {}): Source {
  const bytes = readFileBytes(path);
  return sourceOf(bytes, { ...options, name: path }, () => (isStream(path) ? hashedIri(bytes) : fileIri(path)));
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

/** A document in memory. Without a URL its graph is named by its content. A string is short for `{ name }`. */
export function bytesSource(content: Uint8Array | string, options: BytesSourceOptions | string = {}): Source {
  const given = typeof options === "string" ? { name: options } : options;
  const isText = typeof content === "string";
  const bytes = isText ? Buffer.from(content) : asBuffer(content);
  // A string has been decoded already.
  const source = sourceOf(bytes, isText ? { ...given, charset: undefined } : given, () => hashedIri(bytes));
  if (bytes.length > MAX_FILE_BYTES) throw tooLarge(source.name);
  return source;
}

/** The hash waits until it is asked for, since records never need it. */
function sourceOf(bytes: Buffer, { name, url, charset }: BytesSourceOptions, computeIri: () => string): Source {
  const address = url === undefined ? undefined : parseAddress(String(url)).url;
  let iri = address && urlToIri(address);
  return {
    name: name ?? address?.href ?? "-",
    bytes,
    ...(address && { url: address.href }),
    ...(charset !== undefined && { charset }),
    get iri(): string {
      iri ??= computeIri();
      return iri;
    },
  };
}

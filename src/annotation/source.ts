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

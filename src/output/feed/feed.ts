import { hash } from "node:crypto";
import type { Warning } from "../../errors.ts";

export interface FeedOptions {
  readonly title: string;
  /** What tells this feed from others, and stays the same from one reading to the next. */
  readonly identity: string;
  /** When its content last changed. */
  readonly updated: Date;
  /** Where it is served. */
  readonly url?: string;
}

export interface Feed {
  readonly text: string;
  /** What had to be left out. */
  readonly warnings: Warning[];
}

const URL_NAMESPACE = Buffer.from("6ba7b8119dad11d180b400c04fd430c8", "hex");

/** An IRI's name-based UUID (RFC 9562, version 5). */
export function uuidOf(iri: string): string {
  const bytes = hash("sha1", Buffer.concat([URL_NAMESPACE, Buffer.from(iri)]), "buffer");
  bytes[6] = (bytes[6]! & 0x0f) | 0x50;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

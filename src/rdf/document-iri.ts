import { hash } from "node:crypto";
import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const DOCUMENT = "urn:ontomark:document:";

export function hashedIri(identity: Buffer | string): string {
  return `${DOCUMENT}${hash("sha256", identity).slice(0, 32)}`;
}

export function pathIri(absolute: string): string {
  return hashedIri(`path\0${absolute}`);
}

/** Whether a graph is named by a hash, and not by an address. */
export function isLocalIri(iri: string): boolean {
  return iri.startsWith(DOCUMENT);
}

export function pathDigest(absolute: string): string {
  return hash("sha256", absolute, "base64url").slice(0, 12);
}

/** Absolute, with links resolved as far as it exists. The rest may have been deleted, or lie in an archive. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const absolute = resolve(path);
    return absolute === dirname(absolute) ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

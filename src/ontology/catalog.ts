import { existsSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { readTextFile } from "../files.ts";
import { parseXmlTree, type XmlTreeNode } from "./xml-tree.ts";

/**
 * The local files that an OASIS XML catalog gives for an IRI, in the standard's order of precedence. They need not
 * exist. `seen` holds the catalogs that were read, since they may name each other.
 */
export function cataloguedFiles(
  catalog: string,
  iri: string,
  mayRead: (path: string) => boolean,
  seen = new Set<string>(),
): string[] {
  if (seen.has(catalog) || !mayRead(catalog) || !existsSync(catalog)) return [];
  seen.add(catalog);
  const entries = entriesOf(parseXmlTree(readTextFile(catalog), catalog, pathToFileURL(catalog).href, "bad-catalog"));
  const sought = normalised(iri);
  const matching = (name: string, attribute: string, fits: (key: string) => boolean) =>
    entries
      .filter((entry) => entry.name === name && entry.attributes[attribute])
      .map((entry) => ({ entry, key: normalised(entry.attributes[attribute]!) }))
      .filter(({ key }) => fits(key))
      .sort((a, b) => b.key.length - a.key.length);
  const isStart = (key: string): boolean => sought.startsWith(key);
  const delegates = matching("delegateURI", "uriStartString", isStart).map(({ entry }) => entry);
  const further = delegates.length > 0 ? delegates : entries.filter(({ name }) => name === "nextCatalog");
  const files = [
    ...matching("uri", "name", (key) => key === sought).flatMap(({ entry }) => localPath(entry, "uri")),
    ...matching("rewriteURI", "uriStartString", isStart).flatMap(({ entry, key }) =>
      localPath(entry, "rewritePrefix", sought.slice(key.length)),
    ),
    ...matching("uriSuffix", "uriSuffix", (key) => sought.endsWith(key)).flatMap(({ entry }) =>
      localPath(entry, "uri"),
    ),
  ];
  if (files.length > 0) return files.filter(mayRead);
  return further
    .flatMap((entry) => localPath(entry, "catalog"))
    .flatMap((next) => cataloguedFiles(next, iri, mayRead, seen));
}

function entriesOf({ children }: XmlTreeNode): XmlTreeNode[] {
  return children.flatMap((child) => (child.name === "group" ? entriesOf(child) : child));
}

/** Characters that a URI cannot hold are compared in their percent-encoded form. */
function normalised(iri: string): string {
  return iri
    .replace(/%[\da-f]{2}/gi, (byte) => byte.toUpperCase())
    .replace(/[^!-~]|["<>\\^`{|}]/gu, encodeURIComponent);
}

/** None for an address on another machine. */
function localPath({ attributes, base }: XmlTreeNode, attribute: string, rest = ""): string[] {
  if (attributes[attribute] === undefined) return [];
  try {
    const url = new URL(new URL(attributes[attribute], base).href + rest);
    return url.host ? [] : [fileURLToPath(url)];
  } catch {
    return [];
  }
}

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { memoised } from "../../collections.ts";
import { statIfPossible } from "../../files.ts";
import { hashedIri, isLocalIri, pathDigest, pathIri, realPath } from "../../rdf/document-iri.ts";
import { encodeGraph } from "../graphs/encode.ts";
import type { DocumentGraph, EncodedGraph } from "../store.ts";
import type { FileOrigin, StoredFile } from "./file-types.ts";

/** Adds its file's place to the graph of a local document. One that is named by its content has none. */
export function withFileOrigin(graph: EncodedGraph, file: string): EncodedGraph {
  const { name, origin } = graph;
  if (!origin || origin.content === name) return graph;
  const [named, real] = [resolve(file), realPath(file)];
  const link = named === real ? undefined : { path: digestsOf(named), name: pathIri(named) };
  const place = { path: digestsOf(real), extension: extname(named), link, ...origin };
  if (name === pathIri(real)) return { ...graph, origin: { entry: entryOf(real), ...place, formerName: link?.name } };
  // A message is named by its ID, so another that takes its place in the mailbox does not replace it.
  const mailbox = fileAround(named);
  if (!mailbox) return graph;
  return { ...graph, origin: { ...place, link: link && { ...link, name }, formerName: pathIri(mailbox) } };
}

/** The bytes of a local document that was extracted earlier are unknown, but its copies have the same triples. */
export function withContentOrigin(graph: DocumentGraph): EncodedGraph {
  const { name, triples } = graph;
  const encoded = encodeGraph(graph);
  return isLocalIri(name) ? { ...encoded, origin: { content: hashedIri(triples.replaceAll(name, "")) } } : encoded;
}

function fileAround(path: string): string | undefined {
  if (!existsSync(path)) return path === dirname(path) ? undefined : fileAround(dirname(path));
  return statSync(path).isFile() ? path : undefined;
}

/** A folder keeps its inode and its time of birth when it is moved. A new folder may reuse the inode, but is younger. */
function entryOf(path: string): string | undefined {
  const folder = statIfPossible(dirname(path));
  if (!folder?.isDirectory() || !folder.birthtimeMs) return undefined;
  return pathDigest(`${folder.ino} ${folder.birthtimeMs} ${basename(path)}`);
}

let lastFolder = { path: "", digests: [] as readonly string[] };

function digestsOf(path: string): string[] {
  const folder = dirname(path);
  if (folder === path) return [pathDigest(path)];
  if (lastFolder.path !== folder) lastFolder = { path: folder, digests: digestsOf(folder) };
  return [...lastFolder.digests, pathDigest(path)];
}

export function filesUnder(paths: readonly string[], origins: ReadonlyMap<string, FileOrigin>): StoredFile[] {
  const wanted = new Set(paths.flatMap((path) => [resolve(path), realPath(path)]).map(pathDigest));
  return [...origins].flatMap(([name, { path = [], link, extension = "" }]) => {
    const depths = [path, link?.path ?? []].map((steps) => steps.toReversed().findIndex((step) => wanted.has(step)));
    const depth = depths.find((found) => found >= 0);
    return depth === undefined ? [] : [{ name, depth, extension }];
  });
}

/**
 * Makes a test of whether a document's file is known to be gone. It follows the digests down from the root, and lists
 * each folder once. What lies in an archive, on another drive or in a folder that cannot be listed is not.
 */
export function goneFiles(): (origin: FileOrigin) => boolean {
  const entriesOf = memoised((folder: string): Map<string, string> | undefined => {
    try {
      return new Map(readdirSync(folder).map((name) => [pathDigest(join(folder, name)), join(folder, name)]));
    } catch {
      return undefined;
    }
  });
  return ({ path: [root, ...steps] = [] }) => {
    let found: string | undefined = parse(resolve()).root;
    if (root !== pathDigest(found)) return false;
    for (const step of steps) {
      const entries = entriesOf(found);
      if (!entries) return false;
      found = entries.get(step);
      if (found === undefined) return true;
    }
    return false;
  };
}

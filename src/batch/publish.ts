import { basename, dirname, resolve } from "node:path";
import type { Failure } from "../annotation/annotation.ts";
import { failure, toFailure } from "../annotation/failure.ts";
import { fileIri, type Source } from "../annotation/source.ts";
import { archiveKind } from "../inputs/archives/kinds.ts";
import { extensionOf } from "../inputs/folders.ts";
import { isLocal, listFiles } from "../inputs/paths.ts";
import { readInputs } from "../inputs/read.ts";
import { isWebAddress, parseAddress, urlToIri, withoutLogin } from "../net/address.ts";
import { FORMATS } from "../output/formats.ts";
import { hashedIri, isLocalIri, pathDigest, pathIri, realPath } from "../rdf/document-iri.ts";
import { encodeIri } from "../rdf/write/graph.ts";
import { encodeGraph } from "../store/graphs/encode.ts";
import type { StoredFile } from "../store/identity/file-types.ts";
import { withContentOrigin, withFileOrigin } from "../store/identity/origin.ts";
import { openStore, type StoreOptions } from "../store/open.ts";
import { type Published, Publisher, whyUnsent } from "../store/publisher.ts";
import type { EncodedGraph, Store } from "../store/store.ts";
import { decodeText } from "../text/decode.ts";

export interface PublishOptions extends Omit<StoreOptions, "create"> {
  /** A folder, or the address of an outside store. */
  readonly store: string;
  readonly onFailure?: (failure: Failure) => void;
}

export interface PublishSummary extends Published {
  /** How many inputs failed. */
  readonly failed: number;
}

const RDF_EXTENSIONS = new Set(
  FORMATS.filter(({ mediaType }) => /turtle|n-triples|n-quads|trig|rdf|ld\+json|html/.test(mediaType)).flatMap(
    ({ extensions }) => extensions,
  ),
);

/** What `ontomark publish` does. An input is RDF, or an embedded store. One that fails costs no other. */
export async function publishFiles(inputs: readonly string[], options: PublishOptions): Promise<PublishSummary> {
  const publisher = new Publisher(await openStore(options.store, { ...options, create: inputs.length > 0 }));
  let failed = 0;
  for await (const found of graphsIn(inputs)) {
    if ("error" in found) {
      failed++;
      options.onFailure?.(found);
    } else await publisher.add(found);
  }
  return { ...(await publisher.finish()), failed };
}

async function* graphsIn(inputs: readonly string[]): AsyncGenerator<EncodedGraph | Failure> {
  const [{ isStoreFolder }, { EmbeddedStore }] = await Promise.all([
    import("../store/embedded/folder.ts"),
    import("../store/embedded/embedded-store.ts"),
  ]);
  for (const input of inputs) {
    if (isLocal(input) && isStoreFolder(input)) {
      const damage: unknown[] = [];
      try {
        yield* new EmbeddedStore(input).published((error) => damage.push(error));
      } catch (error) {
        damage.push(error);
      }
      yield* damage.map((error) => toFailure(input, error));
      continue;
    }
    for await (const source of rdfSources(input, isStoreFolder)) {
      if ("error" in source) yield source;
      else yield* await graphsOf(source).catch((error) => [toFailure(source.name, error)]);
    }
  }
}

async function graphsOf({ bytes, charset, name, iri, url }: Source): Promise<EncodedGraph[]> {
  const [{ readGraphs }, { LOCAL_BASE }] = await Promise.all([
    import("../store/graphs/read.ts"),
    import("../rdf/read/parse.ts"),
  ]);
  const content = hashedIri(bytes);
  const path = isLocalIri(iri) && iri !== content ? realPath(name) : undefined;
  // Files in one folder can still refer to each other.
  const local = path ? `${pathDigest(dirname(path))}/${encodeURIComponent(basename(path))}` : `${pathDigest(iri)}/-`;
  const base = url ?? (isLocalIri(iri) ? LOCAL_BASE + local : iri);
  return (await readGraphs(decodeText(bytes, charset), name, iri, base)).map((graph) => {
    if (graph.name !== iri || !isLocalIri(iri)) return withContentOrigin(graph);
    return withFileOrigin({ ...encodeGraph(graph), origin: { content } }, name);
  });
}

async function* rdfSources(input: string, isStore: (folder: string) => boolean): AsyncGenerator<Source | Failure> {
  const paths = isLocal(input)
    ? await listFiles(input, (name) => RDF_EXTENSIONS.has(extensionOf(name) ?? ""))
    : [input];
  // A store's files hold old versions too, which would replace what is being published beside them.
  const skip = (path: string): boolean => path !== input && isStore(dirname(path));
  for (const path of paths) yield* typeof path === "string" ? readInputs([path], { skip }) : [path];
}

/** What `ontomark publish --remove` does. A document is named as it was to `extract`, or by its graph's IRI. */
export async function removeDocuments(documents: readonly string[], options: PublishOptions): Promise<PublishSummary> {
  const store = await openStore(options.store, options);
  const names = new Set<string>();
  const failures: Failure[] = [];
  for (const document of documents) {
    const found = await graphsNamedBy(document, store);
    for (const name of found) names.add(name);
    const problem = "is not in the store. Name it as it was named to `extract`, or by its graph's IRI.";
    if (found.length === 0) failures.push(failure(withoutLogin(document), "not-found", problem));
  }
  const unsent = await whyUnsent(store.remove([...names]));
  for (const one of failures) options.onFailure?.(one);
  return { documents: names.size, failed: failures.length, unsent };
}

async function graphsNamedBy(document: string, store: Store): Promise<string[]> {
  // A store that cannot say what it has is still told to remove them, now or later.
  const stored = (names: string[]): Promise<string[]> => store.documents(names).catch(() => names);
  if (/^(urn|tag|file):/i.test(document)) return stored([document]);
  if (isWebAddress(document)) {
    const name = encodeIri(urlToIri(parseAddress(document).url));
    if (archiveKind(document)) return (await store.documents()).filter((one) => `${one}/`.startsWith(`${name}/`));
    const exact = document.includes("#") ? await store.documents([document]).catch(() => []) : [];
    return exact.length > 0 ? exact : stored([name]);
  }
  const paths = [...(await listFiles(document))].filter((path) => typeof path === "string");
  const files = [...(await store.filesUnder([document, ...paths])), ...(await filesMatching(document, store))];
  const names = new Set(files.map(({ name }) => name));
  // What was stored in version 1, or from another machine, has only its graph's name to go by.
  const others = new Set(paths.flatMap((path) => [fileIri(path), pathIri(resolve(path))]));
  return [...names, ...(await stored([...others].filter((name) => !names.has(name))))];
}

/** A store keeps no file's name, so a deleted file can match only a glob that asks for a depth and an extension. */
async function filesMatching(glob: string, store: Store): Promise<StoredFile[]> {
  const [, folder, steps, extension] = /^([^*]*\/|)((?:\*\*?\/)*\*\*?)(\.\w+)?$/.exec(glob) ?? [];
  if (steps === undefined) return [];
  const levels = steps.split("/").filter((step) => step === "*").length;
  const isDeep = steps.includes("**") || !extension;
  return (await store.filesUnder([folder || "."])).filter(
    (file) => (isDeep ? file.depth >= levels : file.depth === levels) && (!extension || file.extension === extension),
  );
}

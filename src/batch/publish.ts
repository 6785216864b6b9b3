import { dirname } from "node:path";
import type { Failure } from "../annotation/annotation.ts";
import { fileIri, type Source } from "../annotation/source.ts";
import { isWebAddress, parseAddress, urlToIri, withoutLogin } from "../net/address.ts";
import { FORMATS } from "../output/formats.ts";
import { encodeGraph } from "../store/encoded-graph.ts";
import { openStore, type StoreOptions } from "../store/open.ts";
import { type Published, Publisher, whyUnsent } from "../store/publisher.ts";
import type { Graph } from "../store/store.ts";
import { decodeText } from "../text/decode.ts";
import { failure, toFailure } from "./failure.ts";
import { extensionOf } from "./inputs/folders.ts";
import { isLocal, listFiles } from "./inputs/paths.ts";
import { readInputs } from "./inputs/read.ts";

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
    } else await publisher.add(encodeGraph(found));
  }
  return { ...(await publisher.finish()), failed };
}

async function* graphsIn(inputs: readonly string[]): AsyncGenerator<Graph | Failure> {
  const [{ readGraphs }, { isStoreFolder }, { EmbeddedStore }] = await Promise.all([
    import("../store/read-graphs.ts"),
    import("../store/embedded/folder.ts"),
    import("../store/embedded/embedded-store.ts"),
  ]);
  for (const input of inputs) {
    if (isLocal(input) && isStoreFolder(input)) {
      yield* new EmbeddedStore(input).graphs();
      continue;
    }
    for await (const source of rdfSources(input, isStoreFolder)) {
      if ("error" in source) yield source;
      else {
        const { bytes, charset, name, iri } = source;
        yield* await readGraphs(decodeText(bytes, charset), name, iri).catch((error) => [toFailure(name, error)]);
      }
    }
  }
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
  const graphs = new Map<string, string>();
  const failures: Failure[] = [];
  for (const document of documents) {
    if (isWebAddress(document)) graphs.set(urlToIri(parseAddress(document).url), withoutLogin(document));
    else if (/^(urn|tag|file):/i.test(document)) graphs.set(document, document);
    else {
      for (const path of await listFiles(document)) {
        if (typeof path === "string") graphs.set(fileIri(path), path);
        else failures.push(path);
      }
    }
  }
  const names = [...graphs.keys()];
  // A store that cannot say what it has is still told to remove them, now or later.
  const stored = new Set(await store.documents(names).catch(() => names));
  const unsent = await whyUnsent(store.remove(names));
  for (const [name, document] of graphs) {
    const problem = "is not in the store. Name it as it was named to `extract`, or by its graph's IRI.";
    if (!stored.has(name)) failures.push(failure(document, "not-found", problem));
  }
  for (const one of failures) options.onFailure?.(one);
  return { documents: stored.size, failed: failures.length, unsent };
}

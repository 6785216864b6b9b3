import { groupBy } from "../../collections.ts";
import { asBuffer } from "../../text/bytes.ts";
import type { EncodedGraph } from "../store.ts";
import type { FileOrigin } from "./file-types.ts";
import { goneFiles } from "./origin.ts";
import { asVersion, workOf } from "./versions.ts";

/** What a store knows of a document besides its triples. */
export interface DocumentMetadata extends FileOrigin {
  /** The DOI of the paper that it describes. */
  readonly work?: string;
  /** It was only ever named through its link, so it gives way to whatever that link leads to next. */
  readonly isLinkOnly?: true;
  /** A copy has no graph, and a version's graph leaves the DOI to another document. */
  readonly role?: "copy" | "version";
}

/** A document's new metadata, or `null` to forget it. With a role, `quads` is its original graph, which no query sees. */
export interface MetadataChange extends EncodedGraph {
  readonly metadata: DocumentMetadata | null;
}

export interface Reconciliation {
  readonly graphs: EncodedGraph[];
  readonly metadataChanges: MetadataChange[];
}

type MetadataByName = ReadonlyMap<string, DocumentMetadata>;
type ReadOriginal = (name: string) => Uint8Array;

/** A document as it will be. It has `quads` if they are new. */
interface PendingDocument {
  readonly name: string;
  metadata: DocumentMetadata;
  quads?: Uint8Array;
}

const NOTHING = new Uint8Array();

/**
 * What to write so that, after some changes, one graph stands for all copies of a file and one describes each DOI.
 * The first to come keeps that place, and the next takes it when that one is edited, moved or removed.
 * @param changes One for each name. With no quads, it is a removal.
 */
export function reconcile(
  changes: readonly EncodedGraph[],
  stored: MetadataByName,
  readOriginal: ReadOriginal,
): Reconciliation {
  const reconciler = new Reconciler(changes, stored);
  reconciler.dropRelinked();
  reconciler.dropMovedWithFolder();
  reconciler.joinCopies();
  reconciler.rankVersions();
  return reconciler.finish(readOriginal);
}

class Reconciler {
  readonly #pending = new Map<string, PendingDocument>();
  readonly #removed = new Set<string>();
  readonly #isGone = goneFiles();

  constructor(
    changes: readonly EncodedGraph[],
    private readonly stored: MetadataByName,
  ) {
    for (const change of changes) {
      const { name, quads } = change;
      if (quads.length === 0) this.#removed.add(name);
      else this.#pending.set(name, { name, quads, metadata: metadataOf(change, stored.get(name)) });
    }
    for (const { name, origin = {} } of changes) {
      const { formerName, link } = origin;
      const isKnown = stored.has(name) && stored.get(name)!.link?.name === link?.name;
      if (formerName && !isKnown && !this.#pending.has(formerName)) this.#removed.add(formerName);
    }
  }

  /** Removes what was stored earlier through a path that now leads to another file. */
  dropRelinked(): void {
    const named = new Set([...this.#pending.values()].map(({ name, metadata }) => metadata.link?.name ?? name));
    for (const [name, { link, isLinkOnly }] of this.stored) {
      if (isLinkOnly && named.has(link!.name) && !this.#pending.has(name)) this.#removed.add(name);
    }
  }

  /** Finds the files that were edited as well as moved, whose bytes no longer identify them. */
  dropMovedWithFolder(): void {
    const entries = new Set([...this.#pending.values()].map(({ metadata }) => metadata.entry));
    for (const [name, metadata] of this.stored) {
      if (metadata.entry && entries.has(metadata.entry) && !this.#pending.has(name) && this.#isGone(metadata))
        this.#removed.add(name);
    }
  }

  /** A file that is gone has moved if its bytes are, or until now were, those of a file that is being published. */
  joinCopies(): void {
    const published = new Map<string | undefined, DocumentMetadata>();
    for (const { name, metadata } of this.#pending.values()) {
      if (metadata.path) published.set(metadata.content, metadata).set(this.stored.get(name)?.content, metadata);
    }
    for (const [content, copies] of this.#groupsBy("content")) {
      const successor = published.get(content);
      for (const { name, metadata, quads } of copies) {
        if (quads || !successor || !this.#isGone(metadata) || this.#isGone(successor)) continue;
        this.#pending.delete(name);
        this.#removed.add(name);
      }
      this.#chooseCopy(copies.filter(({ name }) => this.#pending.has(name)));
    }
  }

  rankVersions(): void {
    const groups = this.#groupsBy("work");
    const mains = new Map<string, { name: string; content?: string }>();
    for (const name of [...this.#pending.keys(), ...this.#removed]) {
      const { work, role, content } = this.stored.get(name) ?? {};
      if (work && !role) mains.set(work, { name, content });
    }
    for (const [work, versions] of groups) {
      const before = mains.get(work);
      const visible = versions.filter(({ metadata }) => metadata.role !== "copy");
      const main =
        visible.find(({ name }) => name === before?.name) ??
        visible.find(({ metadata }) => metadata.content && metadata.content === before?.content) ??
        visible[0];
      for (const one of visible) one.metadata = { ...one.metadata, role: one === main ? undefined : "version" };
    }
  }

  finish(readOriginal: ReadOriginal): Reconciliation {
    const writes: Reconciliation = { graphs: [], metadataChanges: [] };
    for (const { name, metadata, quads: fresh } of this.#pending.values()) {
      const before = this.stored.get(name) ?? {};
      if (!fresh && metadata.role === before.role) continue;
      const quads = fresh ?? readOriginal(name);
      if (metadata.role !== "copy" || before.role !== "copy")
        writes.graphs.push(visibleGraph({ name, quads }, metadata));
      if (metadata.role) writes.metadataChanges.push({ name, metadata, quads });
      else if (JSON.stringify(metadata) !== JSON.stringify(before))
        writes.metadataChanges.push({ name, metadata, quads: NOTHING });
    }
    for (const name of this.#removed) {
      writes.graphs.push({ name, quads: NOTHING });
      if (this.stored.has(name)) writes.metadataChanges.push({ name, metadata: null, quads: NOTHING });
    }
    return writes;
  }

  /** Whichever copy keeps the graph, it gets the latest extraction. */
  #chooseCopy(copies: readonly PendingDocument[]): void {
    const hadGraph = ({ name, metadata }: PendingDocument): boolean =>
      this.stored.get(name)?.content === metadata.content && this.stored.get(name)?.role !== "copy";
    const visible = copies.find(hadGraph) ?? copies[0];
    const latest = copies.findLast(({ quads }) => quads);
    if (visible && latest && !visible.quads) {
      visible.quads = Buffer.from(asBuffer(latest.quads!).toString().replaceAll(latest.name, visible.name));
      visible.metadata = { ...visible.metadata, work: latest.metadata.work };
    }
    for (const copy of copies) copy.metadata = { ...copy.metadata, role: copy === visible ? undefined : "copy" };
  }

  /** The documents that share a content or a work with one that changes, or did so until now. */
  #groupsBy(key: "content" | "work"): Map<string, PendingDocument[]> {
    const pending = this.#pending;
    const touched = new Set([...this.#removed, ...pending.keys()].map((name) => this.stored.get(name)?.[key]));
    for (const { metadata } of pending.values()) touched.add(metadata[key]);
    touched.delete(undefined);
    for (const [name, metadata] of this.stored) {
      if (touched.has(metadata[key]) && !this.#removed.has(name) && !pending.has(name))
        pending.set(name, { name, metadata });
    }
    const members = [...pending.values()].filter(({ metadata }) => metadata[key]);
    return groupBy(members, ({ metadata }) => metadata[key]!);
  }
}

/** A graph that does not say where its file is leaves the place as it was. */
function metadataOf(graph: EncodedGraph, before: DocumentMetadata | undefined): DocumentMetadata {
  const { path, entry, extension, link } = graph.origin?.path ? graph.origin : (before ?? {});
  const isLinkOnly = link && (!before || before.isLinkOnly);
  return { path, entry, extension, link, isLinkOnly, content: graph.origin?.content, work: workOf(graph) };
}

function visibleGraph(graph: EncodedGraph, { role, work }: DocumentMetadata): EncodedGraph {
  if (!role) return graph;
  return { name: graph.name, quads: role === "copy" ? NOTHING : asVersion(graph, work!) };
}

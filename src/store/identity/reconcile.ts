import { groupBy } from "../../collections.ts";
import { asBuffer } from "../../text/bytes.ts";
import type { EncodedGraph } from "../store.ts";
import { type FileOrigin, goneFiles } from "./origin.ts";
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

/** A document's new card, or `null` to forget it. With a role, `quads` is its own graph, kept in reserve. */
export interface MetadataChange extends EncodedGraph {
  readonly card: DocumentMetadata | null;
}

export interface Reconciliation {
  readonly graphs: EncodedGraph[];
  readonly cards: MetadataChange[];
}

type MetadataByName = ReadonlyMap<string, DocumentMetadata>;
type ReadOriginal = (name: string) => Uint8Array;

/** A document as it will be. It has `quads` if they are new. */
interface PendingDocument {
  readonly name: string;
  card: DocumentMetadata;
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
  cards: MetadataByName,
  reserve: ReadOriginal,
): Reconciliation {
  const planner = new Reconciler(changes, cards);
  planner.dropRelinked();
  planner.joinCopies();
  planner.rankVersions();
  return planner.plan(reserve);
}

class Reconciler {
  readonly #drafts = new Map<string, PendingDocument>();
  readonly #removed = new Set<string>();

  constructor(
    changes: readonly EncodedGraph[],
    private readonly cards: MetadataByName,
  ) {
    for (const change of changes) {
      const { name, quads } = change;
      if (quads.length === 0) this.#removed.add(name);
      else this.#drafts.set(name, { name, quads, card: metadataOf(change, cards.get(name)) });
    }
    for (const { name, origin = {} } of changes) {
      const { formerName, link } = origin;
      const isKnown = cards.has(name) && cards.get(name)!.link?.name === link?.name;
      if (formerName && !isKnown && !this.#drafts.has(formerName)) this.#removed.add(formerName);
    }
  }

  /** Removes what was stored earlier through a path that now leads to another file. */
  dropRelinked(): void {
    const named = new Set([...this.#drafts.values()].map(({ name, card }) => card.link?.name ?? name));
    for (const [name, { link, isLinkOnly }] of this.cards) {
      if (isLinkOnly && named.has(link!.name) && !this.#drafts.has(name)) this.#removed.add(name);
    }
  }

  /** A file that is gone has moved if its bytes are, or until now were, those of a file that is being published. */
  joinCopies(): void {
    const isGone = goneFiles();
    const published = new Map<string | undefined, DocumentMetadata>();
    for (const { name, card } of this.#drafts.values()) {
      if (card.path) published.set(card.content, card).set(this.cards.get(name)?.content, card);
    }
    for (const [content, copies] of this.#groupsBy("content")) {
      const successor = published.get(content);
      for (const { name, card, quads } of copies) {
        if (quads || !successor || !isGone(card) || isGone(successor)) continue;
        this.#drafts.delete(name);
        this.#removed.add(name);
      }
      this.#chooseCopy(copies.filter(({ name }) => this.#drafts.has(name)));
    }
  }

  rankVersions(): void {
    const groups = this.#groupsBy("work");
    const mains = new Map<string, { name: string; content?: string }>();
    for (const name of [...this.#drafts.keys(), ...this.#removed]) {
      const { work, role, content } = this.cards.get(name) ?? {};
      if (work && !role) mains.set(work, { name, content });
    }
    for (const [work, versions] of groups) {
      const before = mains.get(work);
      const shown = versions.filter(({ card }) => card.role !== "copy");
      const main =
        shown.find(({ name }) => name === before?.name) ??
        shown.find(({ card }) => card.content && card.content === before?.content) ??
        shown[0];
      for (const one of shown) one.card = { ...one.card, role: one === main ? undefined : "version" };
    }
  }

  plan(reserve: ReadOriginal): Reconciliation {
    const plan: Reconciliation = { graphs: [], cards: [] };
    for (const { name, card, quads: fresh } of this.#drafts.values()) {
      const before = this.cards.get(name) ?? {};
      if (!fresh && card.role === before.role) continue;
      const quads = fresh ?? reserve(name);
      if (card.role !== "copy" || before.role !== "copy") plan.graphs.push(visibleGraph({ name, quads }, card));
      if (card.role) plan.cards.push({ name, card, quads });
      else if (JSON.stringify(card) !== JSON.stringify(before)) plan.cards.push({ name, card, quads: NOTHING });
    }
    for (const name of this.#removed) {
      plan.graphs.push({ name, quads: NOTHING });
      if (this.cards.has(name)) plan.cards.push({ name, card: null, quads: NOTHING });
    }
    return plan;
  }

  /** Whichever copy keeps the graph, it gets the latest extraction. */
  #chooseCopy(copies: readonly PendingDocument[]): void {
    const hadGraph = ({ name, card }: PendingDocument): boolean =>
      this.cards.get(name)?.content === card.content && this.cards.get(name)?.role !== "copy";
    const shown = copies.find(hadGraph) ?? copies[0];
    const latest = copies.findLast(({ quads }) => quads);
    if (shown && latest && !shown.quads) {
      shown.quads = Buffer.from(asBuffer(latest.quads!).toString().replaceAll(latest.name, shown.name));
      shown.card = { ...shown.card, work: latest.card.work };
    }
    for (const copy of copies) copy.card = { ...copy.card, role: copy === shown ? undefined : "copy" };
  }

  /** The documents that share a content or a work with one that changes, or did so until now. */
  #groupsBy(key: "content" | "work"): Map<string, PendingDocument[]> {
    const drafts = this.#drafts;
    const touched = new Set([...this.#removed, ...drafts.keys()].map((name) => this.cards.get(name)?.[key]));
    for (const { card } of drafts.values()) touched.add(card[key]);
    touched.delete(undefined);
    for (const [name, card] of this.cards) {
      if (touched.has(card[key]) && !this.#removed.has(name) && !drafts.has(name)) drafts.set(name, { name, card });
    }
    const members = [...drafts.values()].filter(({ card }) => card[key]);
    return groupBy(members, ({ card }) => card[key]!);
  }
}

/** A graph that does not say where its file is leaves the place as it was. */
function metadataOf(graph: EncodedGraph, before: DocumentMetadata | undefined): DocumentMetadata {
  const { path, extension, link } = graph.origin?.path ? graph.origin : (before ?? {});
  const isLinkOnly = link && (!before || before.isLinkOnly);
  return { path, extension, link, isLinkOnly, content: graph.origin?.content, work: workOf(graph) };
}

function visibleGraph(graph: EncodedGraph, { role, work }: DocumentMetadata): EncodedGraph {
  if (!role) return graph;
  return { name: graph.name, quads: role === "copy" ? NOTHING : asVersion(graph, work!) };
}

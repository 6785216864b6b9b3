import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ExtractOptions } from "../batch/extract-all.ts";
import { bundledPath } from "../bundled.ts";
import { OntomarkError } from "../errors.ts";
import { readFileBytes } from "../files.ts";
import { readInputs } from "../inputs/read.ts";
import { isWebAddress } from "../net/address.ts";
import { DEFAULT_LIMITS, type Limits } from "../service/limits.ts";
import { Activity } from "./activity.ts";
import { type IncomingDocument, safePath, saveDocuments } from "./documents.ts";
import * as files from "./folder.ts";
import { Papers } from "./papers.ts";
import { Publishing } from "./publishing.ts";
import { Site } from "./site.ts";
import { Threads } from "./threads.ts";
import { type Additions, type Overview, sumOfAdditions } from "./views.ts";

export interface WorkspaceOptions extends Pick<ExtractOptions, "store" | "models"> {
  readonly limits?: Limits;
}

const EXAMPLE_PAPERS = ["counting-birds.pdf", "ieee-conference.pdf"];

/** A folder that holds one site's pages, labels and rules, and any papers. Every change is saved as it is made. */
export class Workspace {
  readonly site: Site;
  readonly papers: Papers;
  readonly publishing: Publishing;
  readonly #folder: files.Folder;
  readonly #threads: Threads;
  readonly #activity = new Activity();

  constructor(root: string, { limits = DEFAULT_LIMITS, store, models }: WorkspaceOptions = {}) {
    this.#folder = new files.Folder(root);
    this.#threads = new Threads(limits);
    const parts = [this.#folder, this.#threads, this.#activity] as const;
    this.site = new Site(...parts);
    this.papers = new Papers(...parts, models);
    this.publishing = new Publishing(this.#folder, this.#activity, this, { store, models });
    this.load();
  }

  /** Takes up what other programs have done to the folder. */
  load(): void {
    this.site.load();
    this.papers.load();
  }

  /** With the revision of an earlier overview, this waits a while for something new. */
  async overview(after?: number): Promise<Overview> {
    if (after !== undefined) await this.#activity.changeAfter(after);
    // The moment between one job and the next must not look like rest.
    await nextTurn();
    const { pages, examples, learner, warnings } = this.site;
    const labelled = [...examples.keys()].filter((page) => pages.includes(page));
    const { rules, rulesRevision, problem, suggestion } = learner;
    return {
      revision: this.#activity.revision,
      work: this.#activity.work,
      folder: this.#folder.root,
      subject: this.#folder.settings.subject,
      pages,
      labelled,
      unchecked: labelled.filter((page) => examples.get(page)!.guessed?.length),
      papers: this.papers.names,
      corrected: this.papers.corrected,
      hasRules: rules !== undefined,
      rulesRevision,
      problem,
      warnings,
      suggestion,
      repair: this.site.drift.offer,
    };
  }

  add(documents: readonly IncomingDocument[]): Additions {
    const outcome = saveDocuments(this.#folder, documents);
    this.load();
    return outcome;
  }

  /** Fetches pages, PDFs and sitemaps as `ontomark extract` would, and keeps them. */
  async fetch(urls: readonly string[], signal?: AbortSignal): Promise<Additions> {
    const stray = urls.find((url) => !isWebAddress(url));
    if (stray !== undefined)
      throw new OntomarkError("bad-url", `"${stray}" is not a web address. Begin it with https://.`);
    const parts: Additions[] = [];
    await this.#activity.during("Fetching", async (done) => {
      for await (const source of readInputs(urls)) {
        if ("error" in source) parts.push({ succeeded: 0, replaced: 0, failures: [source.error.message] });
        else parts.push(saveDocuments(this.#folder, [source]));
        done[0] = parts.length;
        if (signal?.aborted) break;
        // Labelling can begin at once. A load restarts learning, so the loads are spaced ever wider.
        if (Number.isInteger(Math.log2(parts.length))) this.load();
      }
    });
    this.load();
    return sumOfAdditions(parts);
  }

  /** Keeps an ontology, or a file that one imports, and gives the name to choose it by. */
  addOntology({ name, bytes }: IncomingDocument): string {
    const path = `${files.ONTOLOGIES}/${basename(safePath(name))}`;
    this.#folder.archive([path]);
    this.#folder.write(path, bytes);
    return path;
  }

  /** The bundled talks, unlabelled, and two papers. */
  async addExample(): Promise<void> {
    const talks = bundledPath("fixtures", "talks", "pages");
    const paths = [
      ...readdirSync(talks).map((name) => bundledPath("fixtures", "talks", "pages", name)),
      ...EXAMPLE_PAPERS.map((name) => bundledPath("fixtures", "papers", name)),
    ];
    this.add(paths.map((path) => ({ name: basename(path), bytes: readFileBytes(path) })));
    await this.site.choose({ ontology: "talk", class: "Talk", many: false, fields: [] });
  }

  /** Moves all the work to the archive, and says where it went. What was published stays in the store. */
  startOver(): string {
    const { SETTINGS, EXAMPLES, RULES, CORRECTIONS, ADDRESSES, PAGES, PAPERS, ONTOLOGIES } = files;
    const archived = this.#folder.archive([
      SETTINGS,
      EXAMPLES,
      RULES,
      CORRECTIONS,
      ADDRESSES,
      PAGES,
      PAPERS,
      ONTOLOGIES,
    ]);
    this.load();
    return this.#folder.path(archived);
  }

  async close(): Promise<void> {
    this.site.learner.reset();
    this.publishing.close();
    await this.#threads.close();
  }
}

import { availableParallelism } from "node:os";
import { basename, resolve } from "node:path";
import { bundledPath } from "../bundled.ts";
import { OntomarkError } from "../errors.ts";
import { largestPageFor } from "../executor/job.ts";
import { WorkerPool } from "../executor/threads/pool.ts";
import { tooLarge } from "../files.ts";
import { isPdf } from "../inputs/text-only.ts";
import type { RenderedSearch } from "../search/index.ts";
import type { Answer, QueryOptions } from "../store/store.ts";
import { asBuffer } from "../text/bytes.ts";
import { Bundles, extractAlone, HEAVIEST_BUNDLED } from "./bundles.ts";
import type { Description } from "./description.ts";
import type { DescriptionSyntax } from "./description-rdf.ts";
import type { Extraction, ExtractionSettings, Upload } from "./extraction.ts";
import { type Limits, MAX_QUERY_BYTES, MEGABYTE } from "./limits.ts";
import type { Listing } from "./listing.ts";
import { rulesNames } from "./rules-folder.ts";
import type { PaperRequest, StringsRequest } from "./scholarly.ts";
import { SearchPool } from "./search-pool.ts";
import type { ServiceTasks } from "./worker.ts";

export interface ServiceSettings {
  /** The folder or address of the store. Without one, the service only extracts. */
  readonly store?: string;
  /** The real path of the folder whose rules a request may name. */
  readonly rulesFolder?: string;
  /** The folder of models for PDFs. */
  readonly models?: string;
  /** The most documents to work on at once. */
  readonly jobs?: number;
  readonly limits: Limits;
}

/** With one thread, a slow task would stall the rest. */
const FEWEST_THREADS = 2;

/**
 * The library for callers who are not trusted. It fetches nothing but from its store, writes nothing and reads only
 * its rules folder. Work waits its turn, and runs on other threads within limits. A `signal` gives up the turn.
 */
export class Service {
  readonly #documents: WorkerPool<ServiceTasks>;
  readonly #bundles: Bundles;
  /** Queries have threads of their own, and only two, since each holds a copy of an embedded store. */
  readonly #queries: WorkerPool<ServiceTasks> | undefined;

  readonly #searches: SearchPool | undefined;

  constructor(readonly settings: ServiceSettings) {
    const { store, jobs = Math.max(FEWEST_THREADS, availableParallelism()), limits } = settings;
    const { extractSeconds, querySeconds, memoryMegabytes: megabytes } = limits;
    const worker = bundledPath("dist", "service-worker.js");
    this.#documents = new WorkerPool(worker, { threads: jobs, seconds: extractSeconds, megabytes });
    this.#bundles = new Bundles(this.#documents);
    if (store === undefined) return;
    const warmUp = { task: "openStore", input: store };
    this.#queries = new WorkerPool(worker, { threads: FEWEST_THREADS, seconds: querySeconds, megabytes, warmUp });
    this.#searches = new SearchPool(store, limits);
  }

  rulesNames(): string[] {
    return rulesNames(this.settings.rulesFolder);
  }

  /** A document that fails costs no other. */
  async extract(documents: readonly Upload[], settings: ExtractionSettings, signal?: AbortSignal): Promise<Extraction> {
    const { rulesFolder, models } = this.settings;
    const job = { settings: { ...settings, models }, rulesFolder };
    const transfer = this.#admit(documents);
    const pages = documents.filter(({ name, bytes }) => !isPdf({ name, bytes: asBuffer(bytes) }));
    const limit = largestPageFor(this.settings.limits.memoryMegabytes);
    const heavy = pages.find(({ bytes }) => bytes.length > limit);
    if (heavy) throw tooLarge(heavy.name, limit);
    const bytes = weightOf(documents);
    const isLight =
      pages.length === documents.length && bytes <= HEAVIEST_BUNDLED && typeof settings.rules !== "object";
    const work = isLight
      ? this.#bundles.extract(documents, bytes, job, signal)
      : extractAlone(this.#documents, documents, job, { signal, transfer });
    const extraction = await this.#withoutPaths(work);
    const failures = extraction.failures.map((failure) => ({ ...failure, message: this.#shortened(failure.message) }));
    return { ...extraction, failures };
  }

  /** A PDF's header, references or whole, in the shapes that GROBID and CERMINE give them. */
  async renderPaper(request: PaperRequest, signal?: AbortSignal): Promise<string> {
    const transfer = this.#admit([request.document]);
    return this.#withoutPaths(
      this.#documents.run("renderPaper", [request, this.settings.models], { signal, transfer }),
    );
  }

  /** The same for printed references or affiliations. */
  async renderStrings(request: StringsRequest, signal?: AbortSignal): Promise<string> {
    return this.#withoutPaths(this.#documents.run("renderStrings", [request, this.settings.models], { signal }));
  }

  /** Answers a SPARQL query. Updates are refused, and so is whatever could make an outside store fetch. */
  async query(sparql: string, options: QueryOptions = {}, signal?: AbortSignal): Promise<Answer> {
    if (sparql.length > MAX_QUERY_BYTES) throw tooLarge("query", MAX_QUERY_BYTES);
    return this.#withoutPaths(withStore(this.#queries).run("query", { ...options, sparql }, { signal }));
  }

  /** `options` are checked as `parseSearchOptions` does. `url` is the address at which a feed is served. */
  async search(format: string, options: object, url?: string, signal?: AbortSignal): Promise<RenderedSearch> {
    return this.#withoutPaths(withStore(this.#searches).search(format, options, url, signal));
  }

  async list(page: number, signal?: AbortSignal): Promise<Listing> {
    return this.#withoutPaths(withStore(this.#queries).run("list", page, { signal }));
  }

  async describe(iri: string, signal?: AbortSignal): Promise<Description> {
    return this.#withoutPaths(withStore(this.#queries).run("describe", iri, { signal }));
  }

  async describeAsRdf(iri: string, syntax: DescriptionSyntax, signal?: AbortSignal): Promise<string> {
    return this.#withoutPaths(withStore(this.#queries).run("describeAsRdf", { iri, syntax }, { signal }));
  }

  async close(): Promise<void> {
    await Promise.all([this.#documents.close(), this.#queries?.close(), this.#searches?.close()]);
  }

  async #withoutPaths<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (error instanceof OntomarkError) error.message = this.#shortened(error.message);
      throw error;
    }
  }

  /** Callers learn the names of the service's folders, but not where they are. */
  #shortened(message: string): string {
    const { store, rulesFolder, models } = this.settings;
    return [store, rulesFolder, models, bundledPath("models")]
      .flatMap((folder) => (folder === undefined ? [] : resolve(folder)))
      .reduce((text, folder) => text.replaceAll(folder, () => basename(folder)), message);
  }

  /** Checks the size of uploads, and gives the buffers that may be moved. */
  #admit(uploads: readonly Upload[]): ArrayBuffer[] {
    const limit = this.settings.limits.uploadMegabytes * MEGABYTE;
    if (weightOf(uploads) > limit) throw tooLarge("the upload", limit);
    return uploads.filter(({ movable }) => movable).map(({ bytes }) => bytes.buffer as ArrayBuffer);
  }
}

function weightOf(uploads: readonly Upload[]): number {
  return uploads.reduce((sum, { bytes }) => sum + bytes.length, 0);
}

function withStore<Pool>(pool: Pool | undefined): Pool {
  if (pool) return pool;
  throw new OntomarkError("no-store", "There is no store to ask. Start with --store and its folder or address.");
}

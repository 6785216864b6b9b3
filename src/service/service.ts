import { availableParallelism } from "node:os";
import { basename, resolve } from "node:path";
import { bundledPath } from "../bundled.ts";
import { OntomarkError } from "../errors.ts";
import type { Executor } from "../executor/executor.ts";
import { type Job, jobOf, largestPageFor } from "../executor/job.ts";
import { ThreadExecutor } from "../executor/threads/executor.ts";
import { WorkerPool } from "../executor/threads/pool.ts";
import { tooLarge } from "../files.ts";
import { isPdf } from "../inputs/text-only.ts";
import { formatNamed } from "../output/formats.ts";
import type { RenderedSearch } from "../search/index.ts";
import type { Answer, QueryOptions } from "../store/store.ts";
import type { Description } from "./description.ts";
import type { DescriptionSyntax } from "./description-rdf.ts";
import {
  type Extraction,
  type ExtractionSettings,
  extractionOf,
  type PaperRequest,
  type Upload,
  uploadedSource,
} from "./extraction.ts";
import { type Limits, MAX_QUERY_BYTES, MEGABYTE } from "./limits.ts";
import type { Listing } from "./listing.ts";
import { requestedRules, rulesNames } from "./rules-folder.ts";
import type { StringsRequest } from "./strings.ts";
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

type ServicePool = WorkerPool<ServiceTasks>;

/** With one thread, a slow task would stall the rest. */
const FEWEST_THREADS = 2;

/**
 * The library for callers who are not trusted. It fetches nothing but from its store, writes nothing and reads only
 * its rules folder. Work waits its turn, and runs on other threads within limits. A `signal` gives up the turn.
 */
export class Service {
  readonly #executor: Executor;
  /** Parses strings, and extracts documents unless a queue does. */
  readonly #documents: ServicePool;
  /** Few threads, since each holds a copy of an embedded store. */
  readonly #queries: ServicePool | undefined;
  /** Each thread holds the search index, and never waits for the store to load for SPARQL. */
  readonly #searches: ServicePool | undefined;

  /** @param queue Extracts in place of the service's own threads. */
  constructor(
    readonly settings: ServiceSettings,
    queue?: Executor,
  ) {
    const { store, jobs = Math.max(FEWEST_THREADS, availableParallelism()), limits } = settings;
    const pool = (threads: number, seconds: number, warmUp?: keyof ServiceTasks): ServicePool =>
      new WorkerPool(bundledPath("dist", "service-worker.js"), {
        threads,
        seconds,
        megabytes: limits.memoryMegabytes,
        warmUp: warmUp && { task: warmUp, input: store },
        onError: (error) => this.#hidePaths(error),
      });
    this.#documents = pool(jobs, limits.extractSeconds);
    this.#executor = queue ?? new ThreadExecutor(jobs, this.#documents);
    if (store === undefined) return;
    this.#queries = pool(FEWEST_THREADS, limits.querySeconds, "openForQueries");
    this.#searches = pool(FEWEST_THREADS, limits.querySeconds, "openForSearch");
  }

  rulesNames(): string[] {
    return rulesNames(this.settings.rulesFolder);
  }

  /** A document that fails costs no other. */
  async extract(documents: readonly Upload[], settings: ExtractionSettings, signal?: AbortSignal): Promise<Extraction> {
    const limit = largestPageFor(this.settings.limits.memoryMegabytes);
    const heavy = documents.find((document) => document.bytes.length > limit && !isPdf(document));
    if (heavy) throw tooLarge(heavy.name, limit);
    checkCount(documents.length, settings.format);
    const extraction = await this.#render(documents, { ...this.#jobOf(settings), splitsMailboxes: true }, signal);
    checkCount(extraction.succeeded + extraction.failures.length, settings.format);
    return extraction;
  }

  /** A part of a PDF, in the shape that GROBID and CERMINE give it. Empty for the references of a paper with none. */
  async renderPaper({ document, part, ...settings }: PaperRequest, signal?: AbortSignal): Promise<string> {
    const job = this.#jobOf({ ...settings, headerOnly: part === "header", cited: part === "references" });
    const { output, failures } = await this.#render([document], { ...job, pdfOnly: true }, signal);
    if (failures[0]) throw new OntomarkError(failures[0].code, failures[0].message);
    return output.toString();
  }

  /** The same for printed references or affiliations. */
  async renderStrings(request: StringsRequest, signal?: AbortSignal): Promise<string> {
    return this.#documents.run("renderStrings", [request, this.settings.models], { signal });
  }

  /** Answers a SPARQL query. Updates are refused, and so is whatever could make an outside store fetch. */
  async query(sparql: string, options: QueryOptions = {}, signal?: AbortSignal): Promise<Answer> {
    if (sparql.length > MAX_QUERY_BYTES) throw tooLarge("query", MAX_QUERY_BYTES);
    return withStore(this.#queries).run("query", { ...options, sparql }, { signal });
  }

  /** `options` are checked as `parseSearchOptions` does. `url` is the address at which a feed is served. */
  async search(format: string, options: object, url?: string, signal?: AbortSignal): Promise<RenderedSearch> {
    return withStore(this.#searches).run("search", { format, options, url }, { signal });
  }

  async list(page: number, signal?: AbortSignal): Promise<Listing> {
    return withStore(this.#queries).run("list", page, { signal });
  }

  async describe(iri: string, signal?: AbortSignal): Promise<Description> {
    return withStore(this.#queries).run("describe", iri, { signal });
  }

  async describeAsRdf(iri: string, syntax: DescriptionSyntax, signal?: AbortSignal): Promise<string> {
    return withStore(this.#queries).run("describeAsRdf", { iri, syntax }, { signal });
  }

  async close(): Promise<void> {
    await Promise.all([this.#executor, this.#documents, this.#queries, this.#searches].map((part) => part?.close()));
  }

  #jobOf({ rules, format, ...settings }: ExtractionSettings): Job {
    const { rulesFolder, models, limits } = this.settings;
    const requested = rules === undefined ? undefined : requestedRules(rulesFolder, rules);
    return jobOf({ ...settings, ...limits, models }, { format }, requested);
  }

  async #render(uploads: readonly Upload[], job: Job, signal?: AbortSignal): Promise<Extraction> {
    const limit = this.settings.limits.uploadMegabytes * MEGABYTE;
    if (uploads.reduce((sum, { bytes }) => sum + bytes.length, 0) > limit) throw tooLarge("the upload", limit);
    const extraction = extractionOf(
      await this.#executor.render(job, { documents: uploads.map(uploadedSource) }, signal),
    );
    for (const failure of extraction.failures) this.#hidePaths(failure);
    return extraction;
  }

  /** Callers learn the names of the service's folders, but not where they are. */
  #hidePaths(error: { message: string }): void {
    const { store, models } = this.settings;
    for (const folder of [store, models, bundledPath("models")]) {
      if (folder !== undefined)
        error.message = error.message.replaceAll(resolve(folder), () => basename(resolve(folder)));
    }
  }
}

function checkCount(documents: number, format: string): void {
  if (!formatNamed(format).perDocument || documents <= 1) return;
  const problem = `The ${format} format makes a file for each document. Send one document at a time.`;
  throw new OntomarkError("bad-option", problem);
}

function withStore(pool: ServicePool | undefined): ServicePool {
  if (pool) return pool;
  throw new OntomarkError("no-store", "There is no store to ask. Start with --store and its folder or address.");
}

import { type ExtractOptions, extractAll } from "../batch/extract-all.ts";
import { OntomarkError } from "../errors.ts";
import { Semaphore } from "../executor/threads/semaphore.ts";
import type { Activity } from "./activity.ts";
import { type Download, download } from "./download.ts";
import { ADDRESSES, CORRECTIONS, type Folder, PAGES, PAPERS, RULES, STORE } from "./folder.ts";
import type { Papers } from "./papers.ts";
import type { Site } from "./site.ts";
import type { DocumentCounts, Publication, PublishRequest } from "./views.ts";

/** Runs `ontomark extract` on a workspace's own files. */
export class Publishing {
  /** The one that was named, or else the workspace's own. */
  readonly store: string;
  readonly #turns = new Semaphore(1);
  readonly #closing = new AbortController();

  constructor(
    private readonly folder: Folder,
    private readonly activity: Activity,
    private readonly content: { readonly site: Site; readonly papers: Papers },
    private readonly options: Pick<ExtractOptions, "store" | "models">,
  ) {
    this.store = options.store ?? folder.path(STORE);
  }

  toStore(request: PublishRequest): Promise<Publication> {
    return this.#run(request, { store: this.store }, (extract) => extract({}));
  }

  toFile(format: string, request: PublishRequest): Promise<Publication & { file?: Download }> {
    // A download is passed on, so it must not tell where the workspace is.
    const relativeTo = this.folder.root;
    return this.#run(request, { format }, (extract) => download(format, (output) => extract({ output, relativeTo })));
  }

  close(): void {
    this.#closing.abort(new OntomarkError("shut-down", "The server is shutting down."));
  }

  async #run<Result>(
    { only, ...settings }: PublishRequest,
    target: Pick<ExtractOptions, "store" | "format">,
    run: (extract: (more: ExtractOptions) => Promise<DocumentCounts>) => Promise<Result>,
  ): Promise<Result & Pick<Publication, "command">> {
    const { folder } = this;
    const { site, papers } = this.content;
    if (only !== "papers") await site.learner.saved();
    const pages = only !== "papers" && folder.has(RULES) ? site.pages.length : 0;
    const pdfs = only === "pages" ? 0 : papers.names.length;
    if (pages + pdfs === 0)
      throw new OntomarkError("no-inputs", "There is nothing to publish. Label a page, or add a PDF.");
    const inputs = [...(pages ? [folder.path(PAGES)] : []), ...(pdfs ? [folder.path(PAPERS)] : [])];
    const options = {
      rules: pages ? folder.path(RULES) : undefined,
      corrections: pdfs ? folder.existing(CORRECTIONS) : undefined,
      models: pdfs ? this.options.models : undefined,
      addresses: folder.existing(ADDRESSES),
      ...settings,
      ...target,
    };
    const flags = Object.entries(options).flatMap(([name, value]) =>
      value === true ? [`--${name}`] : value ? [`--${name}`, String(value)] : [],
    );
    const result = await this.activity.during(
      "Publishing",
      (done) => this.#turns.run(() => run((more) => this.#extract(inputs, { ...options, ...more }, done))),
      pages + pdfs,
    );
    return { ...result, command: ["extract", ...inputs, ...flags] };
  }

  async #extract(inputs: readonly string[], options: ExtractOptions, done: Int32Array): Promise<DocumentCounts> {
    const failures: string[] = [];
    const { succeeded, published } = await extractAll(inputs, {
      ...options,
      signal: this.#closing.signal,
      onResult(result): void {
        done[0]!++;
        if ("error" in result) failures.push(result.error.message);
      },
    });
    return { succeeded, failures: published?.unsent ? [published.unsent, ...failures] : failures };
  }
}

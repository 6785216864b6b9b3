import type { ExtractOptions } from "../batch/extract-all.ts";
import { OntomarkError } from "../errors.ts";
import type { Activity } from "./activity.ts";
import { ADDRESSES, CORRECTIONS, type Folder, PAGES, PAPERS, RULES, STORE } from "./folder.ts";
import type { Papers } from "./papers.ts";
import type { Site } from "./site.ts";
import type { Download, PublishTask } from "./tasks/publishing.ts";
import type { Threads } from "./threads.ts";
import type { Publication, PublishRequest } from "./views.ts";

/** Runs `ontomark extract` on a workspace's own files. */
export class Publishing {
  /** The one that was named, or else the workspace's own. */
  readonly store: string;

  constructor(
    private readonly folder: Folder,
    private readonly threads: Threads,
    private readonly activity: Activity,
    private readonly content: { readonly site: Site; readonly papers: Papers },
    private readonly options: Pick<ExtractOptions, "store" | "models">,
  ) {
    this.store = options.store ?? folder.path(STORE);
  }

  toStore(request: PublishRequest): Promise<Publication> {
    return this.#run(request, { store: this.store }, (task) => this.threads.publishing.run("publish", task));
  }

  toFile(format: string, request: PublishRequest): Promise<Publication & { file?: Download }> {
    return this.#run(request, { format }, (task) => this.threads.publishing.run("download", task));
  }

  async #run<Result>(
    { only, ...settings }: PublishRequest,
    target: Pick<ExtractOptions, "store" | "format">,
    run: (task: PublishTask) => Promise<Result>,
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
      (done) => run({ root: folder.root, inputs, options, done }),
      pages + pdfs,
    );
    return { ...result, command: ["extract", ...inputs, ...flags] };
  }
}

import { OntomarkError } from "../errors.ts";
import { readFileBytes } from "../files.ts";
import {
  type Corrections,
  checkedCorrection,
  digestOf,
  readCorrections,
  writeCorrections,
} from "../paper/corrections/format.ts";
import type { Activity } from "./activity.ts";
import { CORRECTIONS, type Folder, PAPERS } from "./folder.ts";
import type { PaperTask } from "./tasks/papers.ts";
import type { Threads } from "./threads.ts";
import type { PagePicture, PaperView } from "./views.ts";

/** The PDFs of a workspace, with their corrections. */
export class Papers {
  names: readonly string[] = [];
  corrected: readonly string[] = [];

  constructor(
    private readonly folder: Folder,
    private readonly threads: Threads,
    private readonly activity: Activity,
    private readonly models?: string,
  ) {}

  load(): void {
    this.names = this.folder.documents(PAPERS);
    this.corrected = Object.values(this.#corrections).flatMap(({ file }) => file ?? []);
    this.activity.changed();
  }

  view(name: string): Promise<PaperView> {
    return this.threads.viewing.run("viewPaper", this.#task(name));
  }

  picture(name: string, page: number, signal?: AbortSignal): Promise<PagePicture> {
    return this.threads.viewing.run("pictureOf", { path: this.#pathOf(name), name, page }, { signal });
  }

  trueViz(name: string): Promise<string> {
    return this.threads.viewing.run("trueVizOf", this.#task(name));
  }

  /** Replaces a paper's correction, or with none leaves the paper to the models again. */
  correct(name: string, given: unknown): void {
    const correction = given === undefined ? undefined : checkedCorrection(given);
    const digest = digestOf(readFileBytes(this.#pathOf(name)));
    const { [digest]: _, ...others } = this.#corrections;
    writeCorrections(
      this.folder.writable(CORRECTIONS),
      correction ? { ...others, [digest]: { file: name, ...correction } } : others,
    );
    this.load();
  }

  get #corrections(): Corrections {
    return this.folder.has(CORRECTIONS) ? readCorrections(this.folder.path(CORRECTIONS)) : {};
  }

  #task(name: string): PaperTask {
    const path = this.#pathOf(name);
    const stored = this.#corrections[digestOf(readFileBytes(path))];
    const { file: _, ...correction } = stored ?? {};
    return { path, name, models: this.models, correction: stored && correction };
  }

  #pathOf(name: string): string {
    if (this.names.includes(name)) return this.folder.path(name);
    throw new OntomarkError("unknown-resource", `The workspace has no paper "${name}". Pick another.`);
  }
}
